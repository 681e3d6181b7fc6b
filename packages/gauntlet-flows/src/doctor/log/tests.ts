export interface FailedTest {
  /** As the runner printed it. */
  name: string;
  /** Only for the runners whose tests can be given a retry. */
  place?: { runner: "pytest" | "vitest" | "jest"; file: string; titles: string[] };
}

export interface Quote {
  line: number;
  text: string;
}

type Result = "failed" | "passed" | "retrying";

/** More failures than this are not flakiness, and are not listed. */
const MOST_TESTS = 100;

/** Each names a test and its result, in either order. */
const RESULTS = [
  /^(?<name>\S+\.py::\S+?(?:\[.*\])?) (?<result>PASSED|FAILED|ERROR|RERUN)\b/,
  /^(?:\[gw\d+\] (?:\[ *\d+%\] )?)?(?<result>PASSED|FAILED|ERROR|RERUN) (?<name>\S+\.py::[^\s[]+(?:\[.*?\](?= - |$))?)/,
  /^(?<result>FAIL|✓) +(?:\S+ +)?(?<name>\S+\.[cm]?[jt]sx? > .+?)(?: \d+ms)?$/,
  /^(?:--- |=== )(?<result>PASS|FAIL): (?:\S+ (?=Test))?(?<name>\S+)/,
  /^(?<result>PASS|FAIL) \S*\.(?<name>Test\S+) \(/, // gotestsum
  /^test (?<name>\S+) \.\.\. (?<result>ok|FAILED)$/,
  /^(?<name>\S+ > .+) (?<result>PASSED|FAILED)$/,
  /^(?:\d+\/\d+ )?Test +#\d+: (?<name>\S+) \.*[ *]*(?<result>Passed|Failed)/,
  /^Test Case '(?<name>.+)' (?<result>passed|failed)/,
  /^(?<name>\/\/\S+) +(?<result>FAILED) in/,
];
/** Most lines have none of these, and are spared the patterns above. */
const MAY_BE_RESULT = /PASS|FAIL|ERROR|RERUN|^(?:✓|test |Test |\d+\/)/;
const JEST_FILE = /^(?:FAIL|PASS) +(?:\S+ +)?(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
const JEST_TEST = /^● (?!Console$|Validation |Deprecation |Test suite failed|Cannot log after)(.+)/;
/** Playwright lists its flaky tests after this count of those that never passed. */
const NEVER_PASSED = /^[1-9]\d* failed$/;

/** The same test may rightly fail in one environment and pass in the next, so a pass counts only after one of these. */
const RERUN =
  /^\W{0,6}(?:re-?(?:try|run)(?:n?ing)?\b(?! \(Retry)|attempt #?[2-9]|run-last-failure: rerun|DONE .* failures? in )|^The command .* failed\. Retrying/i;
/** Flags with which a command runs the same test again, so that its later pass counts. */
const REPEATS = /\s(?:-count[= ](?:[2-9]|\d\d)|--repeat[ =]until-pass|--rerun-fails|-retry-tests-on-failure)/;
const ALL_PASSED =
  /^(?:=+ )?\d+ passed(?:, \d+ (?:skipped|deselected|warnings?|xfailed))* in [\d.]+ ?s|^Tests:? +(?:\d+ skipped, )?\d+ passed|^\d+ examples?, 0 failures/;
const RUNNER_SAYS_FLAKY = new RegExp(
  [
    /^[1-9]\d* flaky$/, // Playwright
    /^(?:\[\w+\] +)?(?:Run [2-9]: PASS|Tests run: \d+, Failures: 0, Errors: 0, .*Flakes: [1-9])/, // Surefire
    /^(?:\/\/\S+ +)?FLAKY\b|^TRY [2-9] PASS|^Summary \[.* passed \(.*\d flaky\)(?!.* failed)/, // Bazel, nextest
    /^(?:=+ )?\d+ passed,(?!.*(?:failed|error)\b).* \d+ rerun in /, // pytest-rerunfailures
    /^✓ .*\(retry x\d+\)/, // Vitest
    /^SUCCESS! -- .* [1-9]\d* Flaked/, // Ginkgo
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** Follows the tests of one log, to tell those that stayed failed from those that passed when run again. */
export class TestLedger {
  readonly #failing = new Map<string, { test: FailedTest; rerun: boolean }>();
  readonly recovered: FailedTest[] = [];
  /** The last line that shows a pass after a failure. */
  recovery: Quote | undefined;
  #overflowed = false;
  #rerunning = false;
  #repeats = false;
  #jestFile: string | undefined;

  get failing(): FailedTest[] {
    return [...this.#failing.values()].map(({ test }) => test).filter(({ name }) => !NEVER_PASSED.test(name));
  }

  get allRecovered(): boolean {
    return this.#failing.size === 0 && !this.#overflowed;
  }

  read(quote: Quote): void {
    const { text } = quote;
    if (text.startsWith("$ ")) this.#repeats = REPEATS.test(text);
    else if (RUNNER_SAYS_FLAKY.test(text)) this.#recover(quote, false);
    else if (NEVER_PASSED.test(text)) this.#record({ name: text }, "failed", quote);
    else if (MAY_BE_RESULT.test(text) || text.startsWith("●")) this.#readResult(quote);

    if (this.#failing.size === 0) return;
    if (RERUN.test(text)) {
      this.#rerunning = true;
      for (const entry of this.#failing.values()) entry.rerun = true;
    } else if (this.#rerunning && ALL_PASSED.test(text)) this.#recover(quote, true);
  }

  #readResult(quote: Quote): void {
    const { text } = quote;
    const title = JEST_TEST.exec(text)?.[1];
    if (title && this.#jestFile) {
      const place = { runner: "jest" as const, file: this.#jestFile, titles: title.split(" › ") };
      this.#record({ name: `${this.#jestFile} › ${title}`, place }, "failed", quote);
    }
    this.#jestFile = JEST_FILE.exec(text)?.[1] ?? this.#jestFile;
    for (const pattern of RESULTS) {
      const { name, result = "" } = pattern.exec(text)?.groups ?? {};
      if (!name) continue;
      // pytest's closing list of reruns repeats tests whose end is already known.
      if (text.startsWith("RERUN") && this.#knows(name)) return;
      const passed = /^(?:pass|ok|✓)/i.test(result);
      if (passed && !this.#failing.has(name)) return;
      this.#record(
        { name, place: placeOf(name) },
        passed ? "passed" : result === "RERUN" ? "retrying" : "failed",
        quote,
      );
      return;
    }
  }

  #knows(name: string): boolean {
    return this.#failing.has(name) || this.recovered.some((test) => test.name === name);
  }

  #record(test: FailedTest, result: Result, quote: Quote): void {
    if (result === "passed") {
      if (this.#repeats || this.#failing.get(test.name)?.rerun) this.#pass(test, quote);
    } else if (this.#failing.size < MOST_TESTS || this.#failing.has(test.name)) {
      this.#failing.set(test.name, { test, rerun: result === "retrying" });
      this.#rerunning = false;
    } else this.#overflowed = true;
  }

  #recover(quote: Quote, afterRerun: boolean): void {
    for (const { test, rerun } of this.#failing.values()) if (rerun) this.#pass(test, quote);
    if (!afterRerun) this.recovery = quote;
  }

  #pass(test: FailedTest, quote: Quote): void {
    this.#failing.delete(test.name);
    if (this.recovered.length < MOST_TESTS && !this.#knows(test.name)) this.recovered.push(test);
    this.recovery = quote;
  }
}

function placeOf(name: string): FailedTest["place"] {
  const isPython = /^\S+\.py::/.test(name);
  const [file = "", ...titles] = isPython ? name.replace(/\[.*/, "").split("::") : name.split(" > ");
  if (isPython) return { runner: "pytest", file, titles };
  return /\.[cm]?[jt]sx?$/.test(file) ? { runner: "vitest", file, titles } : undefined;
}
