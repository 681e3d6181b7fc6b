// What one run of the test command showed, and the questions that both gathering and judging ask of it.
import type { MatchedTest, PickedTest } from "@gauntlet/project";
import type { Outcome } from "./report.ts";

export interface TestResult {
  /** The same in every run that has this test. */
  id: string;
  name: string;
  file?: string;
  outcome: "passed" | "failed" | "skipped" | "flaky";
  details?: string;
  written?: MatchedTest;
  /** As the runner's report names it. */
  reported: Omit<PickedTest, "path">;
}

export interface Results {
  /** By id. Plants are not among them. */
  tests: Map<string, TestResult>;
  /** By the file that took the plant. */
  plants: Map<string, Outcome>;
  /** Files and packages that failed outside their tests. */
  notLoaded: { name: string; file?: string; details?: string }[];
  /** Files that ended with no failure and no test. */
  silentFiles: Set<string>;
  /** Files that declare a test which the report lacks. */
  unreported: Set<string>;
  /** Test files that were kept out of this run. */
  leftOut?: ReadonlySet<string>;
  command: string;
  seconds: number;
  /** Null when it says nothing of the tests. */
  exitCode: number | null;
  /** The end of what it printed. */
  output: string;
  /** Why there is no report to go by. */
  unusable?: string;
  timedOut?: boolean;
}

export function ran(outcome: Outcome | undefined): boolean {
  return outcome === "passed" || outcome === "failed" || outcome === "flaky";
}

export function passingIn({ tests }: Results): TestResult[] {
  return [...tests.values()].filter(({ outcome }) => outcome === "passed");
}

/** The files that did not load, and the tests that failed. */
export function failuresIn({ tests, notLoaded }: Results): Results["notLoaded"] {
  return [...notLoaded, ...[...tests.values()].filter(({ outcome }) => outcome === "failed")];
}

export function hasRealFailure(results: Results): boolean {
  return failuresIn(results).length > 0;
}

export function hasFailure(results: Results): boolean {
  return hasRealFailure(results) || [...results.plants.values()].includes("failed");
}

/** The command failed, and its report does not say why. */
export function hidesFailure(results: Results): boolean {
  return !results.unusable && Boolean(results.exitCode) && !hasFailure(results);
}

/** The same, and no threshold of coverage explains it: code that a run leaves out rightly misses one. */
export function failsUnexplained(results: Results): boolean {
  return hidesFailure(results) && !/coverage/i.test(results.output);
}

export function outcomeIn(results: Results, { id, file }: TestResult): Outcome {
  const outcome = results.tests.get(id)?.outcome;
  if (outcome) return outcome;
  if (file && results.leftOut?.has(file)) return "not_run";
  const broken = results.notLoaded.some((each) => !each.file || !file || each.file === file);
  return results.unusable || broken ? "not_loaded" : "absent";
}

/** `results`, in which a test that ended another way in `again` is flaky. */
export function withRepeat(results: Results, again: Results): Results {
  const tests = [...results.tests.values()].map((test): TestResult => {
    const other = again.tests.get(test.id);
    const differs = other && ran(test.outcome) && ran(other.outcome) && other.outcome !== test.outcome;
    return differs ? { ...test, outcome: "flaky", details: test.details || other.details } : test;
  });
  return { ...results, tests: new Map(tests.map((test) => [test.id, test])) };
}
