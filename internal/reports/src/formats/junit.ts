import type { Format } from "../format.ts";
import {
  bothEnds,
  emptySummary,
  type FailureText,
  isFailure,
  type TestCase,
  type TestOutcome,
  type TestSummary,
  tally,
} from "../model/tests.ts";
import { type Attributes, visitXml, type XmlVisitor } from "../xml.ts";

interface Suite {
  name: string;
  file?: string;
  declaredFailures: number;
  tookNoTime: boolean;
  /** `failureMarks` when the suite opened. */
  marksBefore: number;
}

const RANK: Record<TestOutcome, number> = { passed: 0, skipped: 1, failed: 2, errored: 3 };
const OUTCOME_OF_ELEMENT = new Map<string, TestOutcome>([
  ["skipped", "skipped"],
  ["failure", "failed"],
  ["rerunFailure", "failed"],
  ["error", "errored"],
  ["rerunError", "failed"],
]);
const FLAKY = new Set(["flakyFailure", "flakyError"]);
const OUTCOME_OF_STATUS: [RegExp, TestOutcome][] = [
  [/^(not[ _]?run|not[ _]?executed|disabled|ignored|pending|untested|suppressed|skip|skipped)$/i, "skipped"],
  [/^(fail|failed|failure|error|errored|broken|timeout)$/i, "failed"],
];
/** A case with only a time is all that pytest writes of a run that was stopped: its header counts no failure. */
const INTERRUPTED = {
  classname: "",
  name: "a test with no name",
  outcome: "errored",
  flaky: false,
  message: "the run was interrupted here, and later tests never ran",
} as const;
/** What these hold is the tests' own output, whatever it looks like. */
const OUTPUT = new Set(["system-out", "system-err"]);

const VITEST_ROOT = "vitest tests";
/** In a file with a failing test, this comment is all that node:test writes of an uncaught error or a missed threshold. */
const STRAY_ERROR = /^ Error: .*(?:generated asynchronous activity after the test ended|does not meet threshold)/;

/** CTest writes these when a test asks to be skipped. Any other "not run" is a test that it could not start. */
const SKIPPED_ON_PURPOSE = /^(SKIP_|Disabled)/;

/** Every `<testcase>` counts, at any depth. */
export const junit: Format<"tests"> = {
  title: "JUnit XML",
  kind: "tests",
  recognises: ({ root }) => isSuite(root),
  read({ path }, onCase): TestSummary {
    const visitor = new JunitVisitor(onCase);
    visitXml(path, visitor);
    return visitor.summary;
  },
};

function isSuite(element: string): boolean {
  return element === "testsuite" || element === "testsuites";
}

function hasFailed({ outcome }: TestCase): boolean {
  return isFailure(outcome);
}

class JunitVisitor implements XmlVisitor {
  readonly summary: TestSummary = emptySummary();
  private readonly suites: Suite[] = [];
  private readonly cases: TestCase[] = [];
  /** Failed attempts so far. Headers count attempts, not cases. */
  private failureMarks = 0;
  private opaqueDepth = 0;
  /** The failure whose text is being read. */
  private described: FailureText | undefined;
  /** The case, or the attempt, whose output is being read. */
  private printing: FailureText | undefined;
  /** The open case has CTest's status "notrun". */
  private notRun = false;

  constructor(private readonly onCase: (testCase: TestCase) => void) {}

  open(element: string, attributes: Attributes): void {
    if (this.opaqueDepth > 0) this.opaqueDepth++;
    else if (element === "testcase") this.openCase(attributes);
    else if (isSuite(element)) this.openSuite(attributes);
    else if (OUTPUT.has(element) || element === "properties") this.openOpaque(element);
    else this.openResult(element, attributes);
  }

  text(text: string): void {
    const { described, printing } = this;
    if (this.opaqueDepth === 0 && described) described.details = bothEnds(`${described.details}${text}`);
    if (this.opaqueDepth > 0 && printing) printing.output = bothEnds(`${printing.output}${text}`);
  }

  comment(text: string): void {
    if (STRAY_ERROR.test(text)) this.summary.strayError = true;
  }

  close(element: string): void {
    if (this.opaqueDepth > 0) this.opaqueDepth--;
    else if (element === "testcase") this.closeCase();
    else if (isSuite(element)) this.closeSuite();
    else if (OUTCOME_OF_ELEMENT.has(element) || FLAKY.has(element)) this.described = undefined;
  }

  private openOpaque(element: string): void {
    this.opaqueDepth = 1;
    this.printing = OUTPUT.has(element) ? (this.described ?? this.cases.at(-1)) : undefined;
    if (this.printing) this.printing.output = this.printing.output ? `${this.printing.output}\n` : "";
  }

  private openSuite({ name = "", file, failures, errors, time }: Attributes): void {
    const declaredFailures = Math.max(0, Number(failures) || 0) + Math.max(0, Number(errors) || 0);
    this.suites.push({
      name,
      file: file ?? this.suites.at(-1)?.file,
      declaredFailures,
      tookNoTime: time === "0",
      marksBefore: this.failureMarks,
    });
  }

  private closeSuite(): void {
    const suite = this.suites.pop();
    const surplus = suite ? suite.declaredFailures - (this.failureMarks - suite.marksBefore) : 0;
    this.summary.unexplainedFailures = Math.max(this.summary.unexplainedFailures, surplus);
  }

  private openCase({ classname, name, time, file, line, status, result }: Attributes): void {
    const suite = this.suites.at(-1);
    if (name === undefined && classname === undefined && time !== undefined) {
      this.cases.push({ ...INTERRUPTED, suite: suite?.name ?? "" });
      return;
    }
    this.notRun = status === "notrun" && name === classname;
    const stated =
      status || result
        ? OUTCOME_OF_STATUS.findLast(([words]) => words.test(status ?? "") || words.test(result ?? ""))
        : undefined;
    this.cases.push({
      suite: suite?.name ?? "",
      classname: classname ?? "",
      name: name ?? "",
      outcome: stated?.[1] ?? "passed",
      flaky: false,
      file: file ?? suite?.file,
      line: Number(line) || undefined,
    });
  }

  private openResult(element: string, { message, type }: Attributes): void {
    const testCase = this.cases.at(-1);
    const flaky = FLAKY.has(element);
    const outcome = flaky ? "passed" : OUTCOME_OF_ELEMENT.get(element);
    if (!outcome) return;
    if (outcome !== "skipped") this.failureMarks++;
    else if (testCase && type === "todo") testCase.todo = true;
    if (!testCase) {
      const suite = this.suites.at(-1)?.name ?? "";
      if (RANK[outcome] >= RANK.failed) this.summary.suiteErrors.push({ suite, message: message ?? type ?? "" });
    } else if (this.notRun && outcome === "skipped" && message && !SKIPPED_ON_PURPOSE.test(message)) {
      Object.assign(testCase, { outcome: "errored", message });
    } else if (flaky) {
      this.described = { message: message && bothEnds(message), details: "" };
      testCase.flaky = true;
      testCase.failedAttempts ??= [];
      testCase.failedAttempts.push(this.described);
    } else if (hasFailed(testCase) && testCase.details !== undefined) {
      if (outcome === "skipped") return;
      // A second failure may be the one that matters, so it is part of the text.
      testCase.details = bothEnds(`${testCase.details}\n${message ?? ""}\n`);
      if (outcome === "errored") testCase.outcome = outcome;
      this.described = testCase;
    } else if (RANK[outcome] >= RANK[testCase.outcome]) {
      Object.assign(testCase, { outcome, message: message && bothEnds(message), details: "" });
      this.described = testCase;
    }
  }

  private closeCase(): void {
    const testCase = this.cases.pop();
    if (!testCase) return;
    if (testCase.todo) testCase.outcome = "skipped";
    testCase.flaky &&= testCase.outcome === "passed";
    // That is how Vitest writes the tests of a worker that was killed.
    if (testCase.outcome === "passed" && this.suites.at(-1)?.tookNoTime && this.suites[0]?.name === VITEST_ROOT) {
      this.summary.unfinished = testCase.suite;
    }
    tally(this.summary, testCase);
    if (testCase.output !== undefined && !hasFailed(testCase)) testCase.output = undefined;
    this.onCase(hasFailed(testCase) ? structuredClone(testCase) : testCase);
  }
}
