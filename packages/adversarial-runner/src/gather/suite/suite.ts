import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { impliedBuild, type ShellResult, shell, Workspace } from "@gauntlet/checkout";
import { differences, type Tree } from "@gauntlet/git";
import { Catalogue, type Launch } from "@gauntlet/project";
import { UnusableReport } from "@gauntlet/reports";
import { globSync } from "tinyglobby";
import type { Trial } from "../../facts.ts";
import { DEFAULT_TIMEOUT_SECONDS, type SuiteOptions } from "../../options.ts";
import type { Results } from "../../results.ts";
import type { Change } from "../change/change.ts";
import type { Roles } from "../change/roles.ts";
import { type RawCase, readCases } from "./cases.ts";
import { filledIn, launchFor, reportsAt, type Selection, type Session } from "./launch.ts";
import { Planter, type Planting } from "./plants.ts";
import { type Context, sortCases } from "./sort.ts";

const PURPOSES = {
  head: "the change",
  base: "the change's tests on the base's code",
  original: "the base's tests on the change's code",
  before: "the base as it is",
};

export interface Job extends Selection {
  name: keyof typeof PURPOSES;
  tree: Tree;
  planting: Planting;
}

/** Runs one job again, within these seconds, with these files written over. */
export type Rerun = (seconds: number, edits?: ReadonlyMap<string, string>) => Promise<Results>;

/** How a command ended, and either its report's cases or why there are none. `exitStatus` is kept even where it says nothing of the tests. */
type Attempt = ShellResult & {
  command: string;
  seconds: number;
  exitStatus?: number | null;
  cases?: RawCase[];
  unusable?: string;
};

/** The bug that a change fixes may be an endless loop, so the other sides do not get much longer than the head took. */
const OTHER_SIDES = { seconds: 120, timesHead: 5 };

/** Runs the project's tests on whichever tree it is given. */
export class Suite {
  private readonly runs: Trial["runs"] = [];
  private readonly planter = new Planter();
  private readonly session: Session;
  private opened: Tree = new Map();

  constructor(
    change: Change,
    roles: Roles,
    options: SuiteOptions,
    private readonly scratch: string,
  ) {
    this.session = { change, roles, options, workspace: new Workspace(change, scratch) };
  }

  /** What was run so far. */
  log(): Pick<Trial, "runs" | "failedInstalls"> {
    return { runs: this.runs, failedInstalls: this.session.workspace.failedInstalls };
  }

  /** Whether a job's `only` and `picked` are heeded. The user's own command runs whatever is in the checkout. */
  get takesFiles(): boolean {
    return this.session.options.command === undefined;
  }

  /** Runs a job in a fresh checkout. */
  async run(job: Job): Promise<Results> {
    const { name, tree } = job;
    const launch = await launchFor(this.session, tree, job);
    this.session.options.onProgress?.(`Running ${PURPOSES[name]}`);
    const context = await this.contextOf(job);
    const limit = this.secondsFor(name);
    const failed = (await this.checkOut(tree)) ?? (await this.prepare(context, launch, context.planted.texts));
    const attempt = failed ?? (await this.attempt(launch, limit));
    if (!failed)
      this.runs.push({
        name,
        command: attempt.command,
        exitCode: attempt.exitStatus ?? null,
        seconds: attempt.seconds,
      });
    return resultsOf(attempt, context, limit);
  }

  /** Checks a tree out for `rerunner`. It answers only if that fails. */
  async open(tree: Tree): Promise<Results | undefined> {
    const failed = await this.checkOut(tree);
    this.session.workspace.remember();
    this.opened = tree;
    return (
      failed &&
      resultsOf(failed, await this.contextOf({ name: "head", tree, planting: "none" }), this.secondsFor("head"))
    );
  }

  /** For a job that runs many times in the open checkout, which keeps its installed packages and compilers' caches. */
  async rerunner(job: Job): Promise<Rerun> {
    const { workspace } = this.session;
    const [launch, context] = [await launchFor(this.session, job.tree, job), await this.contextOf(job)];
    const hidden = differences(this.opened, job.tree);
    return async (limit, edits = new Map()): Promise<Results> => {
      workspace.restore();
      for (const path of hidden) rmSync(join(workspace.dir, path), { force: true });
      const failed = await this.prepare(context, launch, edits);
      return resultsOf(failed ?? (await this.attempt(launch, limit)), context, limit);
    };
  }

  private async contextOf({ name, tree, planting }: Job): Promise<Context> {
    const { change, roles, workspace } = this.session;
    const { contents, files, folder } = change;
    const testFiles = await contents.testFiles(tree, roles.holdsTests);
    const paths = testFiles.map(({ path }) => path);
    return {
      dir: workspace.dir,
      folder,
      tree,
      sources: contents.sources(tree, roles.isTest),
      catalogue: new Catalogue(testFiles),
      planted: await this.planter.plantIn(contents.textsOf(tree, paths), planting),
      renamed: new Map(name === "original" ? files.map(({ oldPath, path }) => [oldPath, path]) : []),
    };
  }

  /** Gives the checkout this tree and its dependencies. It answers only if that fails. */
  private async checkOut(tree: Tree): Promise<Attempt | undefined> {
    const { change, roles, options, workspace } = this.session;
    workspace.checkOut(tree);
    // The command may name a folder whose tests are all in another shard, or only on the other side.
    for (const { path } of await change.contents.testFiles(change.trees.head, roles.isTest)) {
      if (!tree.has(path) && !tree.has(dirname(path)))
        mkdirSync(join(workspace.dir, dirname(path)), { recursive: true });
    }
    if (options.install) return this.step(options.install);
    await workspace.provide(tree, (line, cwd) => this.shell(line, this.secondsFor("head"), cwd));
    return undefined;
  }

  /** Makes the checkout ready for the test command. It answers only if the build fails. */
  private async prepare(
    { tree, sources }: Context,
    { command, helpers = {} }: Launch,
    texts: ReadonlyMap<string, string>,
  ): Promise<Attempt | undefined> {
    const { change, options, workspace } = this.session;
    // The build may compile the tests too, so plants and mutants go in before it.
    for (const [path, text] of texts) writeFileSync(join(workspace.dir, path), text);
    const { setup = impliedBuild(change, tree, sources.values(), command) } = options;
    const failed = setup ? await this.step(setup) : undefined;
    // Code under test ran here before, and may have changed or removed these.
    mkdirSync(workspace.helpers, { recursive: true });
    for (const [name, text] of Object.entries(helpers)) writeFileSync(join(workspace.helpers, name), text);
    return failed;
  }

  private async step(line: string): Promise<Attempt | undefined> {
    const ended = await this.shell(line, this.secondsFor("head"));
    return ended.exitCode === 0
      ? undefined
      : { ...ended, command: line, seconds: 0, unusable: "failed before the tests could start" };
  }

  private async attempt({ command, reports: glob, exitsZeroOnFailure }: Launch, limit: number): Promise<Attempt> {
    const { cwd } = this.session.workspace;
    const folder = join(this.scratch, "reports");
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const report = join(mkdtempSync(join(folder, "report-")), "report.xml");
    const reports = (): string[] => (glob ? globSync(glob, { cwd, absolute: true }) : reportsAt(report));
    for (const stale of reports()) rmSync(stale);
    const started = performance.now();
    const result = await this.shell(filledIn(this.session, command, report), limit);
    const ended = {
      ...result,
      command,
      exitStatus: result.exitCode,
      seconds: Math.round(performance.now() - started) / 1000,
    };

    if (ended.timedOut || reports().length === 0) return { ...ended, unusable: "wrote no report" };
    if (ended.exitCode === null) return { ...ended, unusable: "was killed" };
    if (exitsZeroOnFailure && ended.exitCode !== 0) return { ...ended, unusable: "failed outside the tests" };
    try {
      return { ...ended, cases: reports().flatMap(readCases), exitCode: exitsZeroOnFailure ? null : ended.exitCode };
    } catch (error) {
      if (!(error instanceof UnusableReport)) throw error;
      return { ...ended, unusable: `wrote a report that ${error.message.replace(/\.$/, "")}` };
    }
  }

  private secondsFor(name: Job["name"]): number {
    const [head] = this.runs;
    const usual = name !== "head" && head && Math.ceil(OTHER_SIDES.seconds + OTHER_SIDES.timesHead * head.seconds);
    return this.session.options.timeout ?? Math.min(usual || DEFAULT_TIMEOUT_SECONDS, DEFAULT_TIMEOUT_SECONDS);
  }

  private shell(line: string, seconds: number, cwd = this.session.workspace.cwd): Promise<ShellResult> {
    const { workspace, options } = this.session;
    return shell(line, { cwd, env: workspace.env, seconds, signal: options.signal });
  }
}

function resultsOf({ cases = [], exitStatus: _, ...attempt }: Attempt, context: Context, limit: number): Results {
  const unusable = attempt.timedOut ? `did not end within ${Math.ceil(limit)} seconds` : attempt.unusable;
  return { ...sortCases(cases, context), ...attempt, unusable };
}
