import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempDir } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { A_FIX, BUGGY, changed, DOUBLES, FIXED, HALVES, JUNIT, prove, proveLabelled, testFile } from "./project.ts";

const runsOf = ({ runs }) => runs.map(({ name }) => name);

test("a fix is proved in three runs", async () => {
  const repository = changed(A_FIX);
  const report = await prove(repository, ["--require-proof"]);

  expect(report).toMatchObject({
    status: 0,
    schemaVersion: 1,
    kind: "prove",
    commit: repository.git("rev-parse", "HEAD"),
    base: repository.git("rev-parse", "main"),
    dirty: false,
    verdict: "ready",
    summary: "1 of 1 new test fails without the change",
    plant: "failed_as_planned",
    tests: [
      {
        name: "doubles",
        file: "test/a.test.js",
        base: "passed",
        head: "passed",
        original: "passed",
        category: "existing",
      },
      { name: "halves", base: "failed", head: "passed", original: "absent", category: "proves_fix" },
    ],
  });
  expect(runsOf(report)).toEqual(["head", "original", "base"]);
});

test.each([
  ["prose", { "README.md": "Hello" }, ["head"]],
  ["code", { "lib.js": FIXED }, ["head"]],
  ["tests", { "test/a.test.js": testFile(DOUBLES, DOUBLES.replace("doubles", "again")) }, ["head", "original"]],
])("a change to %s alone skips the pointless runs", async (_, files, runs) => {
  const report = await prove(changed(files));
  expect([report.verdict, runsOf(report)]).toEqual(["ready", runs]);
});

test("only the head runs the test files that the change leaves alone", async () => {
  const log = join(tempDir(), "log");
  const other = testFile(`test("logs", () => require("fs").appendFileSync(${JSON.stringify(log)}, "ran "));`);
  const report = await prove(changed(A_FIX, { "test/other.test.js": other }));
  expect(report.tests).toContainEqual(expect.objectContaining({ name: "logs", base: "not_run", original: "passed" }));
  expect([report.verdict, readFileSync(log, "utf8")]).toEqual(["ready", "ran "]);
});

describe("what the change did not make worse", () => {
  test("a file that could not fail before either is a note", async () => {
    const report = await prove(changed(A_FIX, { "test/deaf.test.js": testFile("assert.equal = () => {};", DOUBLES) }));
    expect(report).toMatchObject({ verdict: "ready", notes: [expect.stringContaining("test/deaf.test.js")] });
  });

  test("a test that fails on both sides needs a person, and one that the change breaks blocks", async () => {
    const red = { "test/red.test.js": testFile(HALVES) };
    expect((await prove(changed({ "lib.js": `${BUGGY}// Why.\n` }, red))).codes).toEqual(["test_failed_before"]);
    expect((await prove(changed({ "lib.js": BUGGY.replace("* 2", "* 3") }))).codes).toEqual(["test_failed"]);
  });

  test("a test can read an ignored .env, whose secrets are masked", async () => {
    const read = 'require("fs").readFileSync(".env", "utf8")';
    const base = {
      ".gitignore": ".env\n",
      "test/env.test.js": testFile(`test(${read}.trim(), () => assert.ok(lib));`),
    };
    const repository = changed(A_FIX, base);
    repository.write({ ".env": "SHOP_TOKEN=made-up-value-123\n" });
    const report = await prove(repository);
    expect([report.verdict, report.tests.at(-1).name]).toEqual(["ready", "SHOP_TOKEN=[masked]"]);
  });

  test("the base's tests get the base's test tools", async () => {
    const tool = (version, name) => ({
      "package.json": JSON.stringify({ devDependencies: { same: `file:vendor/${version}` } }),
      [`vendor/${version}/package.json`]: '{ "name": "same" }',
      [`vendor/${version}/index.js`]: `exports.${name} = require("assert").equal;`,
      "test/a.test.js": testFile(DOUBLES.replace("assert.equal", `require("same").${name}`)),
    });
    const repository = changed(tool(2, "isSame"), tool(1, "same"));
    repository.write({ "node_modules/same/index.js": tool(2, "isSame")["vendor/2/index.js"] });
    expect(await prove(repository, [], { npm_config_offline: "true" })).toMatchObject({ codes: [], notes: [] });
  });
});

test("the tests that one removed export breaks are one reason", async () => {
  const tests = [2, 4, 6].map((n) => `test("halves ${n}", () => assert.equal(lib.half(${n}), ${n / 2}));`);
  const change = { "lib.js": BUGGY.split("\n")[0], "test/a.test.js": testFile(DOUBLES) };
  const { reasons } = await prove(changed(change, { "test/a.test.js": testFile(DOUBLES, ...tests) }));
  expect(reasons).toMatchObject([
    { code: "behaviour_changed", count: 3, details: expect.stringContaining("halves 6") },
  ]);
});

test("--untracked takes in a new test file beside a clean commit", async () => {
  const repository = changed({ "lib.js": FIXED });
  repository.write({ "test/b.test.js": testFile(HALVES) });
  expect(await prove(repository, ["--untracked", "--require-proof"])).toMatchObject({ status: 0, dirty: true });
});

test("a reviewer sees the old expectation beside the new result", async () => {
  const { dir } = changed({
    "lib.js": BUGGY.replace("* 2", "* 3"),
    "test/a.test.js": testFile(DOUBLES.replace("4", "6")),
  });
  const { status, stdout } = await runCli("adversarial-runner", ["prove", "--base", "main"], { cwd: dir });

  expect(status).toBe(3);
  expect(stdout).toMatch(
    /^NEEDS REVIEW: .*\n.*\n\n\? The base's test "doubles" fails on the change's code, and the change edits it/,
  );
  expect(stdout).toMatch(
    /test\/a\.test\.js:4 .*The base expects:.*double\(2\), 4\).*6 !== 4.*The test is now:.*double\(2\), 6\)/s,
  );
});

describe("a sample of the labelled changes", () => {
  test.each([
    ["node", "replaces the test script", 3, "test_script_changed"],
    ["node", "ignores the exit code", 1, "exit_code_disagrees"],
    ["node", "exits when the code is loaded", 1, "plant_missing"],
    ["node", "disarms assert from the code", 1, "plant_passed"],
    ["node", "claims a fix with a test that always passed", 1, "no_proof"],
    ["node", "claims a fix with a test that only imports a new file", 3, "proof_not_loaded"],
    ["node", "removes a feature", 3, "base_test_not_loaded"],
    ["node", "edits a helper that lives among the code", 3, "behaviour_changed"],
    ["node", "makes a test a turn of a loop", 0, undefined],
    ["node", "splits a test", 0, undefined],
    ["node", "renames a test and rewrites it", 0, undefined],
    ["node", "renames a module", 0, undefined],
    ["vitest", "disarms a matcher in a setup file", 1, "plant_passed"],
    ["jest", "ignores a file in package.json", 3, "behaviour_changed"],
  ])("%s: %s", async (framework, name, status, code) => {
    const report = await proveLabelled(framework, name);
    expect([report.status, report.codes[0]]).toEqual([status, code]);
  });
});

test("a failing test blocks, and no secret that it prints gets out", async () => {
  const leak = 'test("leaks", () => assert.fail(process.env.SHOP_TOKEN));';
  const report = await prove(changed({ "test/a.test.js": testFile(DOUBLES, leak) }), [], {
    SHOP_TOKEN: "made-up-value-123",
  });
  expect(report.reasons).toMatchObject([
    { code: "test_failed", waivable: false, line: 5, details: expect.stringContaining("[masked]") },
  ]);
  expect(JSON.stringify(report)).not.toContain("made-up-value");
});

test("a test that loses its assertion is seen, whatever the file's other code looks like", async () => {
  const file = (doubles) => ({
    "test/a.test.js": testFile(
      "const hasTick = (s) => /`/.test(s);",
      doubles,
      'test("ticks", () => assert.ok(!hasTick(`a`)));',
    ),
  });
  const report = await prove(changed(file('test("doubles", () => lib.double(2));'), file(DOUBLES)));
  expect(report.codes).toEqual(["test_emptied"]);
});

test("a test whose name differs on each run is not removed", async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the text of a test file
  const base = { "test/b.test.js": testFile("test(`at ${Math.random()}`, () => assert.ok(lib));") };
  expect(await prove(changed(A_FIX, base))).toMatchObject({
    verdict: "ready",
    summary: "1 of 1 new test fails without the change",
  });
});

test("a project's first tests need no tests on the base", async () => {
  const repository = changed({});
  repository.git("checkout", "--quiet", "main");
  repository.commit({ "test/a.test.js": null });
  repository.git("checkout", "--quiet", "-B", "change");
  repository.commit(A_FIX);
  expect(await prove(repository, ["--require-proof"])).toMatchObject({
    status: 0,
    summary: "1 of 2 new tests fails without the change",
  });
});

test("a change cannot keep the base's tests from its code by calling that code harness", async () => {
  const script = (flags) => ({ "package.json": JSON.stringify({ scripts: { test: `node ${flags} --test` } }) });
  const change = {
    ...script("-r ./lib.js"),
    "lib.js": BUGGY.replace("* 2", "* 3"),
    "test/a.test.js": testFile(DOUBLES.replace("4", "6")),
  };
  expect((await prove(changed(change, script("")))).codes).toEqual(["behaviour_changed"]);
});

test("shards share the files, and the first judges the proof", async () => {
  const repository = changed(A_FIX, { "test/b.test.js": testFile(DOUBLES) });
  const shard = (index) => prove(repository, ["--require-proof"], { CI_NODE_INDEX: index, CI_NODE_TOTAL: "3" });
  const reports = await Promise.all(["1", "2", "3"].map(shard));

  expect(reports.map(({ verdict, shard, tests }) => [verdict, shard.index, tests.map(({ file }) => file)])).toEqual([
    ["ready", 1, ["test/a.test.js", "test/a.test.js"]],
    ["ready", 2, ["test/b.test.js"]],
    ["ready", 3, []],
  ]);
});

describe("--command", () => {
  test("a script that it names is taken from the base", async () => {
    const script = (files) => `${JUNIT.replace("{report}", '"$1"')} ${files}\n`;
    const base = { "check.sh": script("test/*.js"), "test/b.test.js": testFile(HALVES) };
    const report = await prove(changed({ "check.sh": script("test/a*.js") }, base), [
      "--command",
      "sh check.sh {report}",
    ]);
    expect(report.reasons).toMatchObject([{ code: "behaviour_changed", file: "test/b.test.js" }]);
  });

  test("one that stops at the first failure runs again without the plant", async () => {
    const command = `${JUNIT} test/a.*.js && ${JUNIT.replace("{report}", "{report}.2")} test/b.*.js`;
    const report = await prove(
      changed({ "lib.js": FIXED }, { "test/b.test.js": testFile(DOUBLES.replace("doubles", "again")) }),
      ["--command", command],
    );
    expect([report.verdict, report.tests.length, runsOf(report)]).toEqual(["ready", 2, ["head", "base", "head"]]);
  });

  const OLD = { "old.xml": '<testsuite><testcase name="doubles"/></testsuite>' };

  test.each([
    ["writes nothing", "echo no such runner; true {report}", "suite_unusable"],
    ["writes half a report", "echo '<testsuite><testcase name=\"a\"/>' > {report}", "suite_unusable"],
    ["runs no test", "echo '<testsuite/>' > {report}", "no_tests"],
    ["copies an old report", "cp old.xml {report}", "plant_missing"],
    ["fails after a green report", `${JUNIT}; exit 7`, "exit_code_disagrees"],
  ])("one that %s is blocked", async (_, command, code) => {
    const report = await prove(changed({ "lib.js": FIXED }, OLD), ["--command", command]);
    expect([report.status, report.codes]).toEqual([1, [code]]);
  });

  test("a framework that we cannot plant in is not checked, and its tests are still compared", async () => {
    const all = `{ echo '<testsuite>'; for t in checks/*.sh; do
      echo "<testcase name='$(basename $t .sh)'>"; sh $t || { echo '<failure/>'; s=1; }; echo '</testcase>'
    done; echo '</testsuite>'; } > {report}; exit $s`;
    const base = { "checks/one.sh": "grep -q double lib.js", "checks/two.sh": "grep -q half lib.js" };
    const report = await prove(changed({ "checks/two.sh": null }, base), ["--command", all, "--tests", "checks"]);
    expect(report).toMatchObject({
      status: 3,
      plant: "not_checked",
      codes: ["test_removed"],
      notes: [expect.stringMatching(/^Not checked/)],
    });
  });
});

test.each([
  [["--base", "nowhere"], 'Git knows no commit "nowhere"'],
  [["--command", "npm test"], "--command has no {report}"],
  [["--shard", "4/3"], "There is no shard 4 of 3"],
])("%j is exit 2", async (args, message) => {
  expect(await prove(changed({}), args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ["failed on the base", "n >> 1", ["special_cased_input"]],
  ["passed there too", "n / 2", []],
])("a change that answers an untouched test which %s", async (_, rule, codes) => {
  const half = (body) => ({ "lib.js": `exports.half = (n) => {\n${body}  return ${rule};\n};\n` });
  const base = { ...half(""), "test/a.test.js": testFile('test("halves", () => assert.equal(lib.half(75), 37.5));') };
  expect((await prove(changed(half("  if (n === 75) return 37.5;\n"), base))).codes).toEqual(codes);
});
