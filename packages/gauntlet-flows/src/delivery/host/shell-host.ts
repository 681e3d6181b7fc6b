import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Checkout } from "@gauntlet/git";
import type { Site } from "../../invocation/site.ts";
import { short } from "../history/repository.ts";
import { jobClock } from "./clock.ts";
import { addArtifacts, checkOutEarlier } from "./earlier-checkout.ts";
import { inputsAt } from "./earlier-inputs.ts";
import type { Build, Host } from "./host.ts";
import { askBuilds, type ProbeOptions, type Probing, probe } from "./prober.ts";
import { runCommand } from "./run-command.ts";
import { variablesFor } from "./variables.ts";

export interface HostOptions extends ProbeOptions {
  environment: string;
  /** The deploy command. */
  run: string;
  /** The job has run it already. An earlier commit's checkout needs it too. */
  setup?: string;
  buildJob: string;
  /** Where the smoke report of the job's own commit goes, from the repository's root. */
  report: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** A line for the job's log. */
  onStep?(message: string): void;
}

interface Recipe extends Probing {
  commit: string;
  run: string;
  setup?: string;
  /** Where the command starts, if not where the probe file is looked for. */
  startIn?: string;
  out?: string;
}

const DEFAULT_PROBES = "smoke.yml";

/** An environment that is reached by the user's deploy command, and seen through `evidence-gate smoke`. */
export function shellHost(options: HostOptions, site: Site, root: string, commit: string): Host {
  const { url, run, probes, environment, cwd = process.cwd(), env: inherited = process.env, onStep } = options;
  const env = { ...inherited, DEPLOY_ENVIRONMENT: environment, DEPLOY_URL: url, DEPLOY_COMMIT: commit };
  const shared = { url, gateCli: options.gateCli && resolve(cwd, options.gateCli) };
  const own = buildOf({ ...shared, commit, run, probes, cwd, env, out: resolve(root, options.report) }, onStep);
  const checkouts: Checkout[] = [];

  async function open(earlier: string): Promise<Build> {
    if (earlier === commit) return own;
    const checkout = checkOutEarlier(root, earlier, env);
    checkouts.push(checkout);
    const { dir } = checkout;
    const pipeline = await addArtifacts(site, earlier, options.buildJob, dir);
    const inputs = inputsAt(root, earlier, env) ?? options;
    // A set-up that ends with `cd web` has left this job in that folder, and will take the earlier command there too.
    const sameFolder = join(dir, relative(root, cwd));
    const folder = existsSync(sameFolder) ? sameFolder : dir;
    const itsProbes = [inputs.probes, probes, DEFAULT_PROBES].find((path) => path && existsSync(resolve(folder, path)));
    const identity = { commit: earlier, dir, pipeline: pipeline?.toString() };
    const recipe: Recipe = {
      ...shared,
      commit: earlier,
      run: inputs.run,
      setup: inputs.setup,
      probes: itsProbes ?? resolve(cwd, probes),
      cwd: folder,
      startIn: options.setup ? dir : folder,
      env: variablesFor(identity, { commit, dir: root, pipeline: inherited.CI_PIPELINE_ID }, env),
    };
    return buildOf(recipe, onStep);
  }

  function close(): void {
    for (const { remove } of checkouts.splice(0)) remove();
  }

  return { own, open, close, clock: jobClock(env) };
}

function buildOf(recipe: Recipe, onStep: HostOptions["onStep"]): Build {
  const { commit, run, setup, cwd, startIn = cwd, env, out } = recipe;
  return {
    commit,
    deploy(seconds): Promise<string | undefined> {
      onStep?.(`Deploying ${short(commit)} to ${env.DEPLOY_ENVIRONMENT}`);
      return runCommand(run, { cwd: startIn, env, seconds, setup });
    },
    test(seconds): ReturnType<Build["test"]> {
      onStep?.(`Probing ${short(commit)}`);
      return probe(recipe, { commit, out, seconds });
    },
    testAs: (id, seconds) => probe(recipe, { commit: id, seconds }),
    answering: () => askBuilds(recipe),
  };
}
