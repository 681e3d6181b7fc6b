import { groupBy, memoize } from "@gauntlet/cli";
import { accountOf, failureId, withoutForeignFrames } from "@gauntlet/failures";
import { isSourcePath } from "@gauntlet/project/paths";
import { CUT_MARK, detached, type FailureText, type TestCase } from "@gauntlet/reports";
import type { Evidence, Failure, Flake, TestRun } from "../../facts.ts";
import type { Finding } from "../../packet.ts";
import type { Cleaner } from "../clean.ts";
import { linesOf, rangeOf } from "./flagged-text.ts";
import type { Report } from "./reader.ts";
import { nameOf } from "./test-names.ts";

const MAX_LISTED = 10_000;
/** The excerpts of one check together. A packet that held more would be too heavy to open. */
const MAX_EXCERPT_CHARACTERS = 4_000_000;
// "src/a.ts:12", and Python's 'File "src/a.py", line 12'.
const FRAME = /(?<![\w./\\@-])((?:[A-Za-z]:)?[\w./\\@-]{1,300}\.[A-Za-z]{1,6})(?::|", line |:line )(\d+)/g;
/** What pytest, Jest and our own reader say in place of the tests that never ran. */
const NEVER_RAN = /^collection failure|Test suite failed to run|^the run was interrupted/;

/** The failures and the flaky tests of one check's reports. */
export class FailureList {
  private readonly failures: Failure[] = [];
  private readonly flakes: Flake[] = [];
  private unlisted = 0;
  private room = MAX_EXCERPT_CHARACTERS;
  private readonly sourceOf: (file: string) => string[];

  constructor(
    private readonly root: string,
    private readonly clean: Cleaner,
  ) {
    this.sourceOf = memoize((file) => linesOf(root, file));
  }

  add(test: TestCase, report: Report): void {
    if (test.outcome === "failed" || test.outcome === "errored") {
      if (this.failures.length < MAX_LISTED) this.failures.push(this.failureOf(test, test, report));
      else this.unlisted++;
    } else if (test.flaky && this.flakes.length < MAX_LISTED) {
      const attempts = test.failedAttempts ?? [];
      const passedOn = attempts.length > 0 ? attempts.length + 1 : undefined;
      this.flakes.push({ ...this.failureOf(test, attempts[0] ?? {}, report), passedOn });
    }
  }

  all(): Pick<TestRun, "failures" | "flakes" | "unlisted"> {
    // Go fails a test, without a word, because one of its subtests failed.
    const parents = new Set(this.failures.flatMap(({ name }) => parentsOf(name)));
    const failures = this.failures.filter(({ name, inexcusable }) => inexcusable !== "silent" || !parents.has(name));
    return { failures, flakes: this.flakes, unlisted: this.unlisted || undefined };
  }

  private failureOf(test: TestCase, text: FailureText, report: Report): Failure {
    const { clean, root } = this;
    const name = detached(nameOf(test, clean));
    const { file, line, isFrame } = placeOf(test, text, report);
    const { message, cause, excerpt, signs } = accountOf({
      message: clean.masked(text.message ?? ""),
      details: withoutForeignFrames(clean.masked(text.details ?? "")),
      output: () => clean.masked(text.output ?? ""),
      statement: () => (file && line && isFrame ? clean.masked(this.sourceOf(file)[line - 1] ?? "").trim() : undefined),
      name: test.name.trim(),
      root,
    });
    this.room -= excerpt.length;
    const details = this.room >= 0 ? excerpt : excerpt && `… left out for size: see ${report.record.path}`;
    return {
      id: failureId(name, signs),
      name,
      errored: test.outcome === "errored",
      message: detached(message),
      cause: detached(cause),
      details: detached(details) || undefined,
      file,
      line,
      report: report.record.path,
      inexcusable: whyInexcusable(test, text, signs),
    };
  }
}

/** A failure's id and message are made from its line, and a digest of a short secret gives it to whoever tries each value. */
export function withholdPrivateFailures(evidence: Evidence[], sensitive: Finding[]): void {
  const failures = evidence.flatMap(({ content }) =>
    content.kind === "tests" ? [...content.failures, ...content.flakes] : [],
  );
  const byFile = groupBy(sensitive, ({ file }) => file);
  for (const failure of failures) {
    const { name, file, line = 0 } = failure;
    const ranges = byFile.get(file)?.map((finding) => rangeOf(finding)) ?? [];
    if (!ranges.some((range) => range && range[0] <= line && line <= range[1])) continue;
    Object.assign(failure, {
      id: failureId(name, []),
      message: "",
      cause: "",
      details: undefined,
      inexcusable: "private",
    });
  }
}

function whyInexcusable(test: TestCase, { message, details }: FailureText, signs: string[]): Failure["inexcusable"] {
  // Vitest and node:test name a file that would not load, and gotestsum calls such a package TestMain.
  const isWholeFile = (isSourcePath(test.name) && !/\s/.test(test.name)) || test.name === "TestMain";
  if (isWholeFile || [message, details, test.name].some((text) => text && NEVER_RAN.test(text))) return "halting";
  if (signs.length === 0) return "silent";
  // What was cut may be just what sets this failure apart.
  return signs.includes(CUT_MARK) || details?.includes(CUT_MARK) ? "too_long" : undefined;
}

/** The line of the test that failed or, when its file is not named, the first of the repository's in the trace. */
function placeOf(
  { file: written, line }: TestCase,
  { details = "" }: FailureText,
  { locate }: Report,
): { file?: string; line?: number; isFrame?: boolean } {
  const file = written && locate.one(written);
  let tried: string | undefined;
  for (const [, path = "", number] of details.matchAll(FRAME)) {
    // A trace often has several frames of one file in a row.
    if (path === tried) continue;
    tried = path;
    const frame = path.includes("node_modules") ? undefined : locate.one(path);
    if (frame && (!file || frame === file)) return { file: frame, line: Number(number), isFrame: true };
  }
  return file ? { file, line } : {};
}

/** "a/b/c" gives "a" and "a/b". */
function parentsOf(name: string): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
}
