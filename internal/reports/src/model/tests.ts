export type TestOutcome = "passed" | "failed" | "errored" | "skipped";

export interface TestCase {
  /** The name of the innermost suite. */
  suite: string;
  classname: string;
  name: string;
  outcome: TestOutcome;
  /** Passed, but only on a rerun. */
  flaky: boolean;
  /** node:test runs a `todo` test, and does not hold its failure against the run. */
  todo?: true;
  file?: string;
  line?: number;
  message?: string;
  /** The start of the failure's text, usually a stack trace. */
  details?: string;
}

export interface TestCounts extends Record<TestOutcome, number> {
  total: number;
  flaky: number;
}

export interface TestSummary {
  counts: TestCounts;
  /** Errors that belong to no case, such as a crash in a suite's set-up. */
  suiteErrors: { suite: string; message: string }[];
  /** How many more failures a header declares than the cases and their reruns explain. */
  unexplainedFailures: number;
}

/** How much of a failure's text is kept. */
export const MAX_DETAILS = 4000;

export function emptySummary(): TestSummary {
  return {
    counts: { total: 0, passed: 0, failed: 0, errored: 0, skipped: 0, flaky: 0 },
    suiteErrors: [],
    unexplainedFailures: 0,
  };
}

/** Counts the case, and gives it back. */
export function tally({ counts }: TestSummary, testCase: TestCase): TestCase {
  counts.total++;
  counts[testCase.outcome]++;
  if (testCase.flaky) counts.flaky++;
  return testCase;
}
