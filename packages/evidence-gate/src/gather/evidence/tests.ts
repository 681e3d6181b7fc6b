import { plural } from "@gauntlet/cli";
import type { Locator } from "@gauntlet/project/locate";
import { isSourcePath } from "@gauntlet/project/paths";
import { detached, readTests, type TestCase } from "@gauntlet/reports";
import type { TestRun } from "../../facts.ts";
import { MAX_LISTED_TESTS, type TestList } from "../../inventory.ts";
import type { Cleaner } from "../clean.ts";
import { GROUP_SEPARATOR } from "../tests/cases.ts";
import type { Reader, Reading, Report } from "./reader.ts";

const MAX_FAILURES = 10_000;
const MAX_DETAILED = 100;
const MAX_FLAKY = 5;
// "src/a.ts:12", and Python's 'File "src/a.py", line 12'.
const FRAME = /(?<![\w./\\@-])((?:[A-Za-z]:)?[\w./\\@-]{1,300}\.[A-Za-z]{1,6})(?::|", line |:line )(\d+)/g;

export function testsReader({ clean, inventory, onProgress }: Reading): Reader {
  const run: TestRun = {
    kind: "tests",
    counts: { total: 0, passed: 0, failed: 0, errored: 0, skipped: 0, flaky: 0 },
    failures: [],
    suiteErrors: [],
    unexplained: [],
    flaky: [],
  };
  let seen = 0;
  return {
    content: () => run,
    read(report): void {
      const list = inventory && lister(inventory, report, clean);
      const { counts, suiteErrors, unexplainedFailures } = readTests(report.file, (test) => {
        list?.(test);
        if (++seen % 10_000 === 0) onProgress?.(`Read ${plural(seen, "test")}`);
        if (test.flaky && run.flaky.length < MAX_FLAKY) run.flaky.push(nameOf(test, clean));
        if (test.outcome !== "failed" && test.outcome !== "errored") return;
        const position = run.failures.length;
        if (position < MAX_FAILURES) run.failures.push(failureOf(test, report, clean, position < MAX_DETAILED));
      });
      for (const key of Object.keys(counts) as (keyof typeof counts)[]) run.counts[key] += counts[key];
      for (const { suite, message } of suiteErrors.slice(0, MAX_FAILURES)) {
        run.suiteErrors.push({ report: report.record.path, suite: clean.line(suite), message: clean.line(message) });
      }
      if (unexplainedFailures > 0) run.unexplained.push({ report: report.record.path, failures: unexplainedFailures });
    },
  };
}

/** node:test gives every case the class "test". */
function groupOf({ classname, suite }: TestCase): string {
  return classname === "" || classname === "test" ? suite : classname;
}

function nameOf(test: TestCase, clean: Cleaner): string {
  const [group, name] = [groupOf(test).trim(), test.name.trim()];
  return clean.line(name.startsWith(group) ? name : group + GROUP_SEPARATOR + name);
}

function failureOf(test: TestCase, report: Report, clean: Cleaner, detailed: boolean): TestRun["failures"][number] {
  const details = clean.block(test.details ?? "");
  const message = clean.line(test.message ?? "", 200) || clean.line(details.split("\n", 1).join(), 200);
  return {
    name: nameOf(test, clean),
    errored: test.outcome === "errored",
    message,
    ...(detailed && { details: details && details !== message ? details : undefined, ...placeOf(test, report) }),
  };
}

/** The line of the test that failed or, when its file is not named, the first of the repository's in the trace. */
function placeOf(
  { file: written, line, details = "" }: TestCase,
  { locate }: Report,
): { file?: string; line?: number } {
  const file = written && locate.one(written);
  for (const [, path = "", number] of details.matchAll(FRAME)) {
    const frame = path.includes("node_modules") ? undefined : locate.one(path);
    if (frame && (!file || frame === file)) return { file: frame, line: Number(number) };
  }
  return file ? { file, line } : {};
}

/** Vitest gives a test's file as its class. */
function fileOf({ file, classname }: TestCase, locate: Locator): string | undefined {
  const written = file ?? (isSourcePath(classname) ? classname : undefined);
  return written && locate.one(written);
}

function lister(list: TestList, { record: { path }, locate }: Report, clean: Cleaner): (test: TestCase) => void {
  const groups = new Map<string, TestList["groups"][number]>();
  let count = list.groups.reduce((sum, { ran, skipped }) => sum + ran.length + skipped.length, 0);
  return (test) => {
    if (++count > MAX_LISTED_TESTS) list.complete = false;
    if (!list.complete) return;
    // Under node:test and Mocha, one suite's name can stand in several files.
    const key = `${groupOf(test)}\n${test.file ?? ""}`;
    let group = groups.get(key);
    if (!group) {
      group = {
        report: path,
        name: detached(clean.line(groupOf(test))),
        file: fileOf(test, locate),
        ran: [],
        skipped: [],
      };
      groups.set(detached(key), group);
      list.groups.push(group);
    }
    group[test.outcome === "skipped" ? "skipped" : "ran"].push(detached(nameOf(test, clean)));
  };
}
