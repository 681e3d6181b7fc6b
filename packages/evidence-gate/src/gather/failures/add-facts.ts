// Sets the failures that were read beside the jobs, the quarantines and the history.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { testKey, testKeyIn } from "@gauntlet/failures";
import { type History, timesSeen } from "@gauntlet/failures/history";
import { workingFiles } from "@gauntlet/git";
import type { Files } from "@gauntlet/project";
import type { Evidence, Maker, PipelineJob, Rules, TestRun } from "../../facts.ts";
import type { TestInventory, TestList } from "../../inventory.ts";
import { hasFailed, instancesOf } from "../../job-names.ts";
import type { Waiver } from "../../policy/policy.ts";
import type { CiJobs } from "../ci-jobs.ts";
import type { Cleaner } from "../clean.ts";
import { otherCauseIn, runnerCrashed } from "../exits/ending.ts";
import type { Situation } from "../situation.ts";
import { makersOf } from "./makers.ts";
import type { EarlierAttempts } from "./retried-jobs.ts";

export interface FailureRequest extends Situation {
  rules: Rules;
  /** It is completed in place. */
  evidence: Evidence[];
  tests: TestInventory;
  jobs?: PipelineJob[];
  clean: Cleaner;
  ci(): Promise<CiJobs | undefined>;
}

export async function addFailureFacts(request: FailureRequest, history: History | undefined): Promise<void> {
  const { rules, evidence, tests, jobs, workspace, remote, pipeline, clean } = request;
  const isRetried = jobs?.some(({ retried }) => retried) ?? false;
  for (const [index, check] of rules.checks.entries()) {
    const each = evidence[index] as Evidence;
    const run = each.content;
    if (run.kind !== "tests") continue;
    const list = tests.checks[check.name];
    const waivers = [...rules.waivers, ...rules.proposedWaivers].filter((waiver) => waiver.check === check.name);

    if ((run.failures.length > 0 || isRetried) && (jobs || each.command)) {
      run.makers = await makersOf(check, each, {
        ci: jobs && (await request.ci()),
        files: filesOf(workspace),
        clean,
      });
    }
    if (isRetried && remote && pipeline && run.makers?.length) {
      const { earlierAttempts } = await import("./retried-jobs.ts");
      addRetries(run, await earlierAttempts(run.makers, { remote, pipeline, workspace, clean }), list);
    }
    // Reading a log is worth its cost only where a failure may be excused.
    const mayExcuse = check.scope === "new" || waivers.length > 0;
    if (mayExcuse && run.failures.length > 0 && jobs?.some(hasFailed)) {
      for (const maker of run.makers ?? []) await addEndings(maker, jobs, request);
    }
    if (list) markNamesakes(run, list);
    if (list?.complete) run.orphans = orphansAmong(waivers, list);
    const past = history?.checks.find(({ name }) => name === check.name)?.failures ?? [];
    const seen = new Map(past.map((failure) => [failure.id, timesSeen(failure)]));
    for (const failure of [...run.failures, ...run.flakes]) failure.seen = seen.get(failure.id);
  }
}

/** Some causes of a job's failure are only in its log. */
async function addEndings(maker: Maker, jobs: PipelineJob[], situation: Situation): Promise<void> {
  const { jobEndings } = await import("../exits/job-endings.ts");
  const endings = [...(await jobEndings(maker.jobs, situation)).values()];
  maker.crashed = endings.some(runnerCrashed) || undefined;
  maker.otherCause ??= endings.map(otherCauseIn).find(Boolean);
  // A log that GitLab has cut lacks the exit code, and the summary before it.
  const whole = endings.filter(({ exitCode }) => exitCode !== undefined);
  const isRead = whole.length === instancesOf(maker.jobs, jobs).filter(hasFailed).length;
  if (isRead && maker.unseenThreshold?.isTold) maker.unseenThreshold = undefined;
}

/** An earlier attempt's failure is a flake only if that test has since run and passed. */
function addRetries(run: TestRun, { failures, unread }: EarlierAttempts, list: TestList | undefined): void {
  const ran = list?.complete ? new Set(list.groups.flatMap((group) => group.ran)) : undefined;
  const known = new Set([...run.failures, ...run.flakes].map(({ name }) => name));
  const passed = failures.filter(({ name }) => !known.has(name) && (ran?.has(name) ?? true));
  run.flakes.push(...new Map(passed.map((failure) => [failure.id, failure])).values());
  run.counts.flaky += new Set(passed.map(({ name }) => name)).size;
  run.retriedJobs = unread;
}

/** The list has each case that ran, so a name that it holds more often than the failures do has passed too. */
function markNamesakes({ failures, unlisted }: TestRun, { groups }: TestList): void {
  if (failures.length === 0 || unlisted) return;
  const passes = new Map<string, number>();
  for (const { name } of failures) passes.set(name, (passes.get(name) ?? 0) - 1);
  for (const name of groups.flatMap(({ ran }) => ran)) {
    const count = passes.get(name);
    if (count !== undefined) passes.set(name, count + 1);
  }
  for (const failure of failures) failure.namesakePassed = (passes.get(failure.name) ?? 0) > 0 || undefined;
}

function orphansAmong(waivers: Waiver[], { groups }: TestList): string[] {
  const quarantines = waivers.filter(({ id }) => testKeyIn(id));
  if (quarantines.length === 0) return [];
  const keys = new Set(groups.flatMap(({ ran, skipped }) => [...ran, ...skipped]).map(testKey));
  return quarantines.map(({ id }) => id).filter((id) => !keys.has(testKeyIn(id) ?? ""));
}

export function filesOf({ root, inGit }: Situation["workspace"]): Files {
  const read = (path: string): string => {
    try {
      return readFileSync(join(root, path), "utf8");
    } catch {
      return "";
    }
  };
  return { paths: inGit ? workingFiles(root) : [], read };
}
