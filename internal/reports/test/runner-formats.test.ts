import { join } from "node:path";
import { readTests, UnusableReport } from "@gauntlet/reports";
import { tempDir, writeFiles } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";

function read(text, dir = tempDir()) {
  writeFiles(dir, { report: text });
  const cases = [];
  const { suiteErrors, unexplainedFailures } = readTests(join(dir, "report"), (each) => cases.push(each));
  return { outcomes: cases.map(({ name, outcome }) => `${name} ${outcome}`), cases, suiteErrors, unexplainedFailures };
}

describe("go test -json", () => {
  const events = (...rows) =>
    rows.map(([Action, Test, Output]) => `${JSON.stringify({ Action, Package: "shop", Test, Output })}\n`).join("");
  const RED = events(
    ["start"],
    ["run", "TestA"],
    ["pass", "TestA"],
    ["run", "TestB"],
    ["output", "TestB", "=== RUN   TestB\n"],
    ["output", "TestB", "got 3\n"],
    ["fail", "TestB"],
    ["fail"],
  );

  test("a failed test explains its package's failure", () => {
    expect(read(`go: downloading x\n${RED}`)).toMatchObject({
      outcomes: ["TestA passed", "TestB failed"],
      cases: [{ classname: "shop" }, { details: "got 3\n" }],
      suiteErrors: [],
    });
  });

  test.each([
    ["a package with no tests", events(["start"], ["skip"]), [], 0],
    ["a benchmark", events(["run", "BenchmarkA"], ["output", "BenchmarkA", "1 ns/op"], ["pass"]), [], 0],
    ["a test that exits", events(["run", "TestA"], ["pass"]), ["TestA failed"], 0],
    [
      "a panic after a pass",
      events(["run", "TestA"], ["pass", "TestA"], ["output", "TestA", "panic"], ["fail"]),
      ["TestA passed"],
      1,
    ],
    ["an old Go's failed build", "FAIL\tshop [build failed]\n", [], 1],
  ])("%s", (_, text, outcomes, errors) => {
    expect(read(text)).toMatchObject({ outcomes, suiteErrors: { length: errors } });
  });

  test("a failed build brings the compiler's words", () => {
    const build = '{"ImportPath":"shop [shop.test]","Action":"build-output","Output":"undefined: X"}\n';
    const end = '{"Action":"fail","Package":"shop","FailedBuild":"shop [shop.test]"}\n';
    expect(read(build + end).suiteErrors).toEqual([{ suite: "shop", message: "undefined: X" }]);
  });

  test("a package's events are unusable wherever they are cut", () => {
    const dir = tempDir();
    for (let end = 0; end < RED.length - 1; end++) expect(() => read(RED.slice(0, end), dir)).toThrow(UnusableReport);
  });
});

test("Jest's JSON keeps retries, files that cannot load, and failures that only its header counts", () => {
  const assertionResults = [
    { ancestorTitles: ["cart"], title: "adds", status: "passed", invocations: 2 },
    { title: "later", status: "todo" },
  ];
  const testResults = [
    { name: "a.test.js", status: "passed", assertionResults },
    { name: "b.test.js", status: "failed", message: "Cannot find module", assertionResults: [] },
  ];
  const text = JSON.stringify({ numFailedTestSuites: 1, numFailedTests: 1, testResults });
  expect(read(text)).toMatchObject({
    outcomes: ["cart > adds passed", "later skipped"],
    cases: [{ flaky: true, file: "a.test.js" }, {}],
    suiteErrors: [{ suite: "b.test.js", message: "Cannot find module" }],
    unexplainedFailures: 1,
  });
  expect(() => read(text.slice(0, -1))).toThrow(/cut off/);
});
