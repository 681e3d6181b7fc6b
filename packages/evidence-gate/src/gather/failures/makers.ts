import { groupBy } from "@gauntlet/cli";
import type { Files } from "@gauntlet/project";
import type { Evidence, Maker, ScriptTraits } from "../../facts.ts";
import type { Check } from "../../policy/policy.ts";
import type { CiJobs } from "../ci-jobs.ts";
import type { Cleaner } from "../clean.ts";
import { startsTests, traitsOf } from "../exits/script-traits.ts";
import { stopSetting } from "../exits/stop-settings.ts";
import { thresholdOf } from "../exits/thresholds.ts";

interface Sources {
  ci: CiJobs | undefined;
  files: Files;
  clean: Cleaner;
}

/** Who wrote a check's reports: the command of `run`, or the jobs that the policy and the CI file point to. */
export async function makersOf(check: Check, evidence: Evidence, { ci, files, clean }: Sources): Promise<Maker[]> {
  const { reports, command, content } = evidence;
  const failures = content.kind === "tests" ? content.counts.failed + content.counts.errored : 0;
  const traitsIn = async (lines: readonly string[], strict: boolean): Promise<ScriptTraits> => {
    const traits = traitsOf(lines, files, strict);
    return { ...traits, stopsEarly: traits.stopsEarly ?? (await stopSetting(lines, files, failures)) };
  };
  const paths = reports.map(({ path }) => path);
  const cleaned = (traits: ScriptTraits[]): ScriptTraits => {
    const first = (key: keyof ScriptTraits): string | undefined =>
      clean.line(traits.find((each) => each[key])?.[key] ?? "") || undefined;
    return { hidesFailure: first("hidesFailure"), stopsEarly: first("stopsEarly"), afterTests: first("afterTests") };
  };
  if (command) {
    const preset = { hidesFailure: command.neverFails ? command.line : undefined };
    const script = cleaned([await traitsIn([command.line], false), preset]);
    const threshold = await thresholdOf([command.line], files);
    const unseenThreshold = threshold?.isTold ? undefined : threshold;
    return [{ jobs: [], reports: paths, script, otherCause: command.otherCause, unseenThreshold }];
  }

  const jobsOf = (path: string): string[] => {
    const { jobs = [], sure } = ci?.writersOf(path) ?? {};
    // Many jobs may keep a report's folder, and of those only one that runs tests can have written it.
    const writers = (sure ? jobs : jobs.filter(({ script }) => startsTests(script))).map(({ name }) => name);
    return sure ? writers : [...new Set([...writers, ...(check.jobs ?? [])])];
  };
  const written = paths.map((path) => ({ path, jobs: jobsOf(path) })).filter(({ jobs }) => jobs.length > 0);
  const makers = [...groupBy(written, ({ jobs }) => jobs.join("\n")).values()].map(async (group): Promise<Maker> => {
    const { jobs } = group[0];
    const known = ci?.asRun(jobs).filter(({ script }) => script.length > 0) ?? [];
    const traits = await Promise.all(known.map(({ script }) => traitsIn(script, true)));
    const thresholds = await Promise.all(known.map(({ script }) => thresholdOf(script, files)));
    return {
      jobs,
      unseenThreshold: thresholds.find((each) => each && !each.isTold) ?? thresholds.find(Boolean),
      reports: group.map(({ path }) => path),
      script: known.length === jobs.length ? cleaned(traits) : undefined,
    };
  });
  return Promise.all(makers);
}
