import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FORMATS, readCoverage, readFindings, readTests } from "@gauntlet/reports";
import { projectRoot, tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";

const saved = (report) => join(tempDir({ report }), "report");

test("the table of formats, its folder and the docs agree", () => {
  const files = readdirSync(join(import.meta.dirname, "../src/formats")).map((name) => name.replace(/\.ts$/, ""));
  expect(files.sort()).toEqual([...Object.keys(FORMATS), "index"].sort());
  const page = readFileSync(join(projectRoot, "docs/check.md"), "utf8");
  expect(Object.values(FORMATS).filter(({ title }) => !page.includes(title))).toEqual([]);
});

test.each([
  [
    '<testcase name="a" classname="a" status="notrun"><skipped message="Unable to find executable"/></testcase>',
    "errored",
  ],
  ['<testcase name="a" classname="a" status="notrun"><skipped message="SKIP_RETURN_CODE=77"/></testcase>', "skipped"],
  ['<testcase name="DISABLED_a" classname="Suite" status="notrun"/>', "skipped"],
  ['<testcase name="a" status="ignored"/>', "skipped"],
  ['<testcase name="a"><skipped type="todo"/><failure message="not yet"/></testcase>', "skipped"],
  ['<testcase name="a"><skipped/><failure message="in tear-down"/></testcase>', "failed"],
])("%s is %s", (testCase, outcome) => {
  const { counts } = readTests(saved(`<testsuite>${testCase}</testsuite>`), () => undefined);
  expect(counts).toMatchObject({ total: 1, [outcome]: 1 });
});

test("line 0 is no line", () => {
  const [{ lines }] = readCoverage(saved("SF:a.js\nDA:0,0\nDA:1,3\nend_of_record\n"));
  expect([...lines]).toEqual([[1, true]]);
});

test("a SARIF result that is absent since the tool's own baseline is no finding", () => {
  const results = ["absent", "unchanged"].map((baselineState) => ({ ruleId: baselineState, baselineState }));
  const { findings } = readFindings(saved(JSON.stringify({ version: "2.1.0", runs: [{ results }] })));
  expect(findings.map(({ rule }) => rule)).toEqual(["unchanged"]);
});

test("an advisory that OSV-Scanner's SARIF does not rate has an unknown severity, and another tool's warning is medium", () => {
  const severityBy = (name) => {
    const runs = [{ tool: { driver: { name } }, results: [{ ruleId: "GO-2026-1", level: "warning" }] }];
    return readFindings(saved(JSON.stringify({ version: "2.1.0", runs }))).findings[0].severity;
  };
  expect(["osv-scanner", "ESLint"].map(severityBy)).toEqual(["unknown", "medium"]);
});
