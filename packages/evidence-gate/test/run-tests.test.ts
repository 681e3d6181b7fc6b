import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { projectRoot, runProcess } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { unit, workOn } from "./run-setup.ts";
import { codes, POLICY, policy } from "./setup.ts";

const MANIFEST = { "package.json": JSON.stringify({ scripts: { test: "eslint . && node --test && size-limit" } }) };
const JUNIT = "node --test --test-reporter=junit --test-reporter-destination=reports/unit.xml";
const BROKEN = { "src/a.js": "exports.a = 2;\n" };

/** Each test notes that it ran, and `runs` says how often it has. */
function suite(tests) {
  const cases = Object.entries(tests).map(([name, body]) => `noted(${JSON.stringify(name)}, (runs) => { ${body} });`);
  return {
    "test/a.test.js": `const { test } = require("node:test"), assert = require("node:assert"), fs = require("node:fs");
const { a } = require("../src/a.js"), log = process.env.OUT + "/log";
const noted = (name, body) => test(name, () => {
  fs.appendFileSync(log, name + "\\n");
  body(fs.readFileSync(log, "utf8").split("\\n").filter((line) => line === name).length);
});
${cases.join("\n")}
`,
  };
}

const plain = (value) => ({
  "test/a.test.js": `require("node:test")("is a", () => require("node:assert").equal(require("../src/a.js").a, ${value}));\n`,
});

describe("with no policy", () => {
  test("it finds the tests, leaves no file, and gives a command that runs the one that fails", async () => {
    const work = workOn({ ...MANIFEST, ...suite({ "is 1 (it's $a)": "assert.equal(a, 1)", other: "" }) });
    expect(await work.run()).toMatchObject({
      verdict: "ready",
      target: "main",
      checks: [{ counts: { passed: 2 }, notes: [expect.stringContaining("not run: size-limit.")] }],
    });

    work.write(BROKEN);
    const [failure] = (await work.run()).checks[0].reasons;
    expect(failure).toMatchObject({ file: "test/a.test.js", message: expect.stringContaining("2 == 1") });
    expect(failure.remedy).not.toMatch(/main/);
    expect(work.git("status", "--porcelain", "--ignored")).toBe("M src/a.js");
    expect(existsSync(join(work.dir, ".git/evidence-gate/reports"))).toBe(false);

    const before = work.trace("log").length;
    const { status } = await runProcess("sh", ["-c", failure.rerun], { cwd: work.dir, env: { OUT: work.out } });
    expect([status, work.trace("log").slice(before)]).toEqual([1, ["is 1 (it's $a)"]]);
  });

  test("a change that touches tests is proved, even uncommitted", async () => {
    const work = workOn({ ...MANIFEST, ...plain(1) });
    work.write({ ...BROKEN, ...plain(2) });
    expect(await work.run()).toMatchObject({
      verdict: "needs_review",
      checks: [{}, { name: "proof", status: "review" }],
    });
    expect(await work.run("--no-prove")).toMatchObject({ verdict: "ready" });
  });

  test("so is a test that git does not track yet", async () => {
    const work = workOn(MANIFEST);
    work.git("switch", "--quiet", "--create", "change");
    work.commit(BROKEN);
    work.write(plain(2));
    expect((await work.run()).checks[1].summary).toMatch(/^1 of 1 new test fails without the change/);
  });

  test("each member of a workspace runs, and an example only when it is touched", async () => {
    const member = (folder) => ({
      [`${folder}/package.json`]: MANIFEST["package.json"],
      [`${folder}/test/a.test.js`]: 'require("node:test")("works", () => {});\n',
    });
    const work = workOn({ "package.json": "{}", ...member("packages/a"), ...member("packages/b") });
    expect((await work.run()).checks.map(({ name, status }) => `${name} ${status}`)).toEqual([
      "tests packages/a/node passed",
      "tests packages/b/node passed",
    ]);

    const mixed = workOn({ ...member("."), "examples/go.mod": "module example\n", "examples/a_test.go": "not Go\n" });
    expect(await mixed.run()).toMatchObject({ verdict: "ready" });
    mixed.write({ "examples/a.go": "not Go\n" });
    expect(await mixed.run()).toMatchObject({
      verdict: "blocked",
      checks: [{ status: "passed" }, { name: "tests examples/go" }],
    });
  });

  test("a Vitest worker that is killed blocks, whatever the report says", async () => {
    const tests =
      'import { test } from "vitest";\ntest("dies", () => process.kill(process.pid, "SIGKILL"));\ntest("never runs", () => {});\n';
    const work = workOn({
      "package.json": '{ "scripts": { "test": "vitest" } }',
      ".gitignore": "node_modules\n",
      "a.test.mjs": tests,
    });
    symlinkSync(join(projectRoot, "node_modules"), join(work.dir, "node_modules"));
    expect((await work.run()).checks[0].reasons).toMatchObject([{ code: "command_failed", rerun: "npx vitest run" }]);
  });

  test("process.exit(0) hides no test of node:test, and a plain script still passes", async () => {
    const tests = suite({ only: "" });
    const work = workOn({ ...MANIFEST, ...tests, "test/script.test.js": "console.log('fine');\n" });
    work.write(BROKEN);
    expect(await work.run()).toMatchObject({ verdict: "ready", checks: [{ summary: "2 passed" }] });

    work.write({ "src/a.js": "process.exit(0);\n" });
    expect(codes(await work.run())).toEqual(["tests_absent"]);

    const waiting =
      'require("node:test")("waits", () => new Promise(() => setTimeout(require("../src/a.js").stop, 300)));';
    work.commit({ "test/a.test.js": waiting, "src/a.js": "exports.stop = () => process.exit(0);\n" });
    const [failure] = (await work.run()).checks[0].reasons;
    expect(failure).toMatchObject({ level: "block", message: expect.stringMatching(/waits.*process\.exit/) });
  });

  test("--test-force-exit loses no report", async () => {
    const manifest = JSON.stringify({ scripts: { test: "node --test --test-force-exit" } });
    const work = workOn({ "package.json": manifest, ...suite({ leaks: "setInterval(() => {}, 1000)", other: "" }) });
    expect(await work.run()).toMatchObject({ verdict: "ready", checks: [{ counts: { passed: 2 } }] });
  });

  test("no tests is no verdict", async () => {
    expect(await workOn({}).cli(["run"])).toMatchObject({ status: 2, stderr: expect.stringContaining("run:") });
  });
});

describe("a failing test", () => {
  test("is rerun alone, twice at most, and blocks even if it then passes", async () => {
    const tests = { steady: "assert.equal(a, 1)", flaky: "assert.notEqual(runs, 1)", fine: "" };
    const work = workOn({}, { unit: unit(JUNIT) });
    work.write({ ...BROKEN, ...suite(tests) });
    const { verdict, checks } = await work.run();

    expect(verdict).toBe("blocked");
    expect(checks[0].reasons.map(({ remedy }) => /second attempt/.test(remedy))).toEqual([false, true]);
    expect(work.trace("log")).toEqual(["steady", "flaky", "fine", "steady", "flaky", "steady"]);
  });

  test("that fails on the base too says so, and is excused only by a quarantine or by scope: new", async () => {
    const work = workOn(suite({ old: "assert.equal(a, 5)", fine: "" }), { unit: unit(JUNIT) });
    const [{ id, remedy }] = (await work.run()).checks[0].reasons;
    expect(remedy).toMatch(/also fails.* on main/i);

    const waivers = [{ check: "unit", id, reason: "The sandbox is down", owner: "me", expires: "2099-01-01" }];
    work.commit({ [POLICY]: policy({ unit: unit(JUNIT) }, { waivers }) });
    expect(await work.run()).toMatchObject({ verdict: "ready" });

    work.commit({ [POLICY]: policy({ unit: unit(JUNIT, { scope: "new" }) }) });
    expect(await work.run()).toMatchObject({ verdict: "ready" });
    work.write({ "src/a.js": "exports.a = 1;\nsetTimeout(() => { throw new Error('late'); }, 500);\n" });
    expect(codes(await work.run())).toEqual(["command_failed"]);
    work.write(BROKEN);
    expect(codes(await work.run())).toEqual(["test_failed"]);
  });
});

test("the runner's mutants of uncommitted work serve a mutation check", async () => {
  const run = "adversarial-runner mutate --base main --out reports/mutants.json";
  const mutants = { type: "mutation", reports: ["reports/mutants.json"], minChanged: 70, run };
  const work = workOn({ ...MANIFEST, ...plain(1) }, { mutants });
  work.write({ "src/a.js": "exports.a = 3 - 2;\n" });
  expect(await work.run()).toMatchObject({ verdict: "ready", checks: [{ summary: expect.stringMatching(/^100%/) }] });
});
