import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { plural } from "@gauntlet/cli";
import type { Locator } from "@gauntlet/project/locate";
import { isNamedAsTest, isSourcePath } from "@gauntlet/project/paths";
import { detached, readTests, type TestCase, type TestCounts } from "@gauntlet/reports";
import type { TestRun } from "../../facts.ts";
import { MAX_LISTED_TESTS, type TestList } from "../../inventory.ts";
import type { Cleaner } from "../clean.ts";
import { standsForFile } from "../tests/cases.ts";
import { FailureList } from "./failures.ts";
import type { Reader, Reading, Report } from "./reader.ts";
import { suiteErrorsOf } from "./suite-errors.ts";
import { groupOf, isClassless, nameOf } from "./test-names.ts";

export function testsReader({ root, clean, inventory, onProgress }: Reading): Reader {
  const counts: TestCounts = { total: 0, passed: 0, failed: 0, errored: 0, skipped: 0, flaky: 0 };
  const [suiteErrors, unexplained]: [TestRun["suiteErrors"], TestRun["unexplained"]] = [[], []];
  const failures = new FailureList(root, clean);
  let seen = 0;
  const doubts: Pick<TestRun, "unfinished" | "strayError" | "silentFile"> = {};
  return {
    content: () => ({ kind: "tests", counts, suiteErrors, unexplained, ...doubts, ...failures.all() }),
    read(report): void {
      const { path } = report.record;
      const list = inventory && lister(inventory, report, clean);
      const summary = readTests(report.file, (test) => {
        list?.(test);
        if (++seen % 10_000 === 0) onProgress?.(`Read ${plural(seen, "test")}`);
        if (isSilentFile(test, report, root)) doubts.silentFile = true;
        failures.add(test, report);
      });
      for (const key of Object.keys(counts) as (keyof TestCounts)[]) counts[key] += summary.counts[key];
      suiteErrors.push(...suiteErrorsOf(summary.suiteErrors, { report: path, root, clean }));
      if (summary.unfinished) doubts.unfinished ??= clean.line(summary.unfinished);
      if (summary.strayError) doubts.strayError = true;
      if (summary.unexplainedFailures > 0) unexplained.push({ report: path, failures: summary.unexplainedFailures });
    },
  };
}

/** node:test also runs the helpers in a folder of tests, and those rightly show none. */
function isSilentFile({ name, classname, outcome }: TestCase, { locate }: Report, root: string): boolean {
  const path = outcome === "passed" && isClassless(classname) && standsForFile(name) && locate.one(name);
  if (!path) return false;
  const file = resolve(root, path);
  return isNamedAsTest(path) || (existsSync(file) && readFileSync(file, "utf8").includes("node:test"));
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
    // Such a name holds the checkout's folder, which is another in the baseline's run.
    const named = standsForFile(test.name) ? { ...test, name: locate.one(test.name) ?? test.name } : test;
    group[test.outcome === "skipped" ? "skipped" : "ran"].push(detached(nameOf(named, clean)));
  };
}
