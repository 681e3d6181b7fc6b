import { lentSettings, withScratch } from "@gauntlet/checkout";
import { secretsIn } from "@gauntlet/cli";
import { type Location, locateChange } from "./gather/change/locate.ts";
import { gatherMutants } from "./gather/mutate.ts";
import { gatherProof } from "./gather/prove.ts";
import { gatherRun } from "./gather/run.ts";
import { gatherScope } from "./gather/scope.ts";
import type { Judgement } from "./judge/judgement.ts";
import { judgeMutants } from "./judge/mutate.ts";
import { judgeProof } from "./judge/prove.ts";
import { judgeRun } from "./judge/run.ts";
import { judgeScope } from "./judge/scope.ts";
import { reportOf } from "./judge/verdict.ts";
import {
  checkSuiteOptions,
  type MutateOptions,
  type ProveOptions,
  type RunOptions,
  type ScopeOptions,
  type SuiteOptions,
} from "./options.ts";
import type { Report } from "./report.ts";

/** Shows what a change's tests prove, and whether it got its green run by tampering with them. */
export async function prove(options: ProveOptions): Promise<Report> {
  checkSuiteOptions(options);
  return examine("prove", options, gatherProof, judgeProof);
}

/** Shows which faults in the changed lines no test catches. It does none of `prove`'s other work. */
export async function mutate(options: MutateOptions): Promise<Report> {
  checkSuiteOptions(options);
  return examine("mutate", options, gatherMutants, judgeMutants);
}

/** Runs some tests on both sides of a change, several times, and sorts them by what they show. */
export async function run(options: RunOptions): Promise<Report> {
  checkSuiteOptions(options);
  return examine("run", options, gatherRun, judgeRun);
}

/** Refuses a change, or one author's commits in it, that touches a path outside the allow-list. */
export function scope(options: ScopeOptions): Promise<Report> {
  // It runs no tests, so it has no shards, even in a parallel job.
  return examine("scope", { ...options, shard: undefined }, gatherScope, judgeScope);
}

async function examine<Options extends SuiteOptions, Facts>(
  kind: Report["kind"],
  options: Options,
  gather: (location: Location, scratch: string, options: Options) => Facts | Promise<Facts>,
  judge: (facts: Facts) => Judgement,
): Promise<Report> {
  const location = locateChange(options);
  const facts = await withScratch((scratch) => gather(location, scratch, options));
  const secrets = [process.env, ...lentSettings(location.root)].flatMap(secretsIn).sort((a, b) => b.length - a.length);
  return reportOf(kind, { ...location, shard: options.shard }, judge(facts), secrets);
}
