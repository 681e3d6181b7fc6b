import { readTests } from "@gauntlet/reports";
import type { TestResult } from "../../results.ts";

/** One entry of a runner's report, before we know which file and test it is. */
export interface RawCase {
  name: string;
  outcome: TestResult["outcome"];
  /** A path as the runner wrote it. */
  file?: string;
  /** A class, module or package, or a path again. */
  classname?: string;
  suite?: string;
  /** It stands for a whole file or package, which failed without running its tests. */
  notLoaded?: boolean;
  details?: string;
}

/** How pytest, jest-junit, gotestsum and unittest report a whole file's failure as if it were a test. */
const LOAD_FAILURE =
  /^collection failure$|^Test suite failed to run$|\[(build|setup) failed\]|unittest\.loader\._FailedTest/;

/** XML cannot hold a colour code, so pytest spells it out. */
const ESCAPED_COLOUR = /#x1B\[[\d;]*m/g;

/** Throws `UnusableReport`. */
export function readCases(path: string): RawCase[] {
  const cases: RawCase[] = [];
  const summary = readTests(path, ({ name, classname, suite, file, outcome, flaky, message = "", details = "" }) => {
    const failed = outcome === "failed" || outcome === "errored";
    cases.push({
      name,
      classname,
      suite,
      // Cargo names a file only for a failure, and it is where the panic was.
      file: file?.endsWith(".rs") ? undefined : file,
      outcome: failed ? "failed" : flaky ? "flaky" : outcome,
      notLoaded: failed && [message, classname, name].some((text) => LOAD_FAILURE.test(text)),
      details: (details.trim() || message).replace(ESCAPED_COLOUR, ""),
    });
  });
  for (const { suite, message } of summary.suiteErrors) {
    cases.push({ name: suite, outcome: "failed", notLoaded: true, details: message });
  }
  if (summary.unexplainedFailures > 0) {
    const details = "The report's header counts failures that none of its test cases shows.";
    cases.push({ name: "failures that the report does not name", outcome: "failed", details });
  }
  return cases;
}
