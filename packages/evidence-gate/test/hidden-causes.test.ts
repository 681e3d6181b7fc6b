// A failing exit that old findings, or excused failures, seem to explain.
import { runProcess } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { endingOf, otherCauseIn } from "../src/gather/exits/ending.ts";
import { FindingsScript } from "../src/gather/exits/findings-script.ts";
import { thresholdOf } from "../src/gather/exits/thresholds.ts";
import { unit, workOn } from "./run-setup.ts";
import { failing, junit, passing, result, sarif } from "./samples.ts";
import { checkOf, codes, judgeAsIs, mergeRequestOf, POLICY, policy, project } from "./setup.ts";

const filesOf = (files) => ({ paths: Object.keys(files), read: (path) => files[path] ?? "" });
const notesOf = ({ checks }) => checks.flatMap(({ notes }) => notes).join("\n");
const OLD_FINDING = sarif([result("src/a.js", 1)]);
const STAMP = "2027-01-05T10:00:00.000000Z 01O ";
const logOf = (exitCode, ...lines) =>
  [
    "Traceback (most recent call last):\nsection_start:1:step_script\r\u001b[0K",
    ...lines,
    "section_end:2:step_script\r\u001b[0Kcp: cannot stat 'log': No such file or directory",
    `\u001b[31;1mERROR: Job failed: exit code ${exitCode}\n`,
  ].join(`\n${STAMP}`);

/** `ended` judges a pipeline in which the job `work` has failed, as it may. */
async function pipelineOf(job, check, report, rest = {}) {
  const ci = (keys) => JSON.stringify({ work: { artifacts: { paths: check.reports }, ...job, ...keys } });
  const repository = project({ [POLICY]: policy({ unit: check }, rest), ".gitlab-ci.yml": ci(), "src/a.js": "a;\n" });
  const { gitlab, mergeRequest, env, push } = await mergeRequestOf(repository);
  repository.write({ [check.reports[0]]: report });
  const ended = (log, variables = {}) => {
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest);
    gitlab.addJob(pipeline, "work", { status: "failed", allow_failure: true, log });
    return repository.judge({ env: { ...env(pipeline), ...variables } });
  };
  return { ended, redefine: (keys) => push({ ".gitlab-ci.yml": ci(keys) }) };
}
const NO_TOKEN = { EVIDENCE_GATE_TOKEN: undefined };

describe("old findings", () => {
  const tree = filesOf({
    "package.json": JSON.stringify({ scripts: { lint: "eslint -o r.json", lax: "eslint -o r.json; cp a b" } }),
    Makefile: "lint:\n\truff check -o r.json\n",
    "lax.sh": "ruff check -o r.json\nrm -r cache\n",
    "kept.sh": "ruff check -o r.json\nstatus=$?\ncat r.json\nexit $status\n",
  });
  const explain = (line, exitCode, output = "") => {
    const script = new FindingsScript([line], false, tree, ["r.json"]);
    const ending = endingOf(exitCode, output);
    return !(script.stepAfter ?? script.doubtOfScript("r.json") ?? script.doubtOfEnding("r.json", ending));
  };

  test.each([
    ["npm ci && npm run lint && echo done", 1],
    ["mypy src && eslint -f gitlab .", 1],
    ["pylint src | convert > r.json", 20],
    ["docker run acme/stylelint:16 -o r.json", 2],
    ["trivy fs --exit-code 7 -o r.json .", 7],
    ["git ls-files | xargs shellcheck > r.json", 123],
    ["make lint", 2, "make: *** [Makefile:2: lint] Error 1"],
    ["sh kept.sh", 1],
    ["ruff check -o r.json || { cat r.json; exit 1; }", 1],
    ["./own-tool", 1, 'a.py:1:1: E501\n1 | print("Traceback (most recent call last):")\nKilled 3 workers'],
  ])("explain %j with exit %i", (...given) => {
    expect(explain(...given)).toBe(true);
  });

  test.each([
    ["npm run lint", 2],
    ["pylint src | convert > r.json", 21],
    ["ruff check --exit-zero -o r.json", 1],
    ["git ls-files | xargs shellcheck > r.json", 125],
    ["make lint", 2, "make: *** [Makefile:2: lint] Error 2"],
    ["make lint", 2, "make: *** [Makefile:2: lint] Killed"],
    ["flake8 > r.json", 1, "Traceback (most recent call last):\n  File"],
    ["ruff check -o r.json || exit 1", 1, "sh: line 1:  77 Killed                  ruff check"],
    ["ruff check -o r.json && cp a b", 1, "cp: cannot stat 'a'"],
    ["ruff check -o r.json && false", 1],
    ["ruff check -o r.json; cp a b", 1],
    ["ruff check -o r.json || ./notify", 1],
    ["ruff check -o r.json && ./budget r.json", 1],
    ["eslint -f gitlab . && tsc", 1],
    ["./own-tool; ./other", 1],
    ["npm run lax", 1],
    ["sh lax.sh", 1],
    ["mypy src || s=1; ruff check -o r.json || s=1; exit $s", 1],
  ])("do not explain %j with exit %i", (...given) => {
    expect(explain(...given)).toBe(false);
  });

  test("explain a linter's usual exit under `run`, and not its crash", async () => {
    const style = { type: "lint", reports: ["reports/l.sarif"], blockAt: "critical", scope: "all", run: "node l.js" };
    const linter = (end) => `require("fs").copyFileSync("old.sarif", "reports/l.sarif");\n${end}`;
    const work = workOn({ "old.sarif": OLD_FINDING, "l.js": linter("process.exit(1);") }, { style });
    expect(codes(await work.run())).toEqual([]);
    work.write({ "l.js": linter("null.rule;") });
    expect((await work.run()).checks[0].reasons).toMatchObject([{ remedy: expect.stringContaining("shows a crash") }]);
  });

  const LINT = { type: "lint", reports: ["reports/l.sarif"] };
  const RUFF = { script: ["pip install ruff", "ruff check -o reports/l.sarif"] };

  test("explain a named job only if its log, or its exit_codes, show the usual exit", async () => {
    const { ended, redefine } = await pipelineOf(RUFF, { ...LINT, jobs: ["work"] }, OLD_FINDING);
    expect(codes(await ended(logOf(1)))).toEqual([]);
    expect(codes(await ended(logOf(137)))).toEqual(["job_failed"]);
    expect(notesOf(await ended(logOf(1, "thread 'main' panicked at a.rs")))).toContain("shows a crash");
    expect(notesOf(await ended(logOf(1), NO_TOKEN))).toContain("exit_codes: 1");
    redefine({ allow_failure: { exit_codes: 1 } });
    expect(codes(await ended("", NO_TOKEN))).not.toContain("job_failed");
    redefine({ script: [...RUFF.script, "mypy src"] });
    expect(notesOf(await ended(logOf(1)))).toContain('"mypy src" comes after the linter');
  });

  test("do not explain the crash of a job that no check names", async () => {
    const { ended } = await pipelineOf(RUFF, LINT, OLD_FINDING);
    expect(codes(await ended(logOf(2)))).toEqual(["job_failed"]);
    expect(codes(await ended(logOf(1)))).toEqual([]);
  });
});

describe("an excused failure", () => {
  const RED = junit(passing("adds"), failing("syncs", "Timed out"));
  const waiverOf = (id) => ({
    waivers: [{ check: "unit", id, reason: "Slow", owner: "@shop", expires: "2999-01-01" }],
  });
  const quarantine = async () => waiverOf((await checkOf("tests", RED)).reasons[0].id);
  const MISSED = "FAIL Required test coverage of 80% not reached. Total coverage: 50.00%";

  test.each([
    [MISSED, true],
    ['Jest: "global" coverage threshold for lines (80%) not met: 50%', true],
    ["\u001b[31mERROR: Coverage for lines (50%) does not meet global threshold (80%)", true],
    ["# Error: late\n#     at process.emit (node:events:524:28)\n# Node.js v20.20.2", true],
    ["Required test coverage of 80% reached. Total coverage: 90.00%", false],
    ["Error: a child of the test\n    at main (a.js:1:1)\n\nNode.js v20.20.2", false],
  ])("has another cause beside it in %j: %s", (output, expected) => {
    expect(otherCauseIn(endingOf(1, output)) !== undefined).toBe(expected);
  });

  const vitest = (keys) => ({ "vitest.config.js": `export default { test: { coverage: { ${keys} } } };` });
  const JEST = { "package.json": '{ "jest": { "coverageThreshold": { "global": { "lines": 80 } } } }' };
  const PYTHON = { "pyproject.toml": "[tool.coverage.report]\nfail_under = 80\n" };
  test.each([
    ["pytest --cov", PYTHON, true],
    ["pytest --cov > log", PYTHON, false],
    ["pytest --cov --cov-fail-under=80 --no-cov-on-fail", {}, false],
    ["pytest", PYTHON, undefined],
    ["pytest --cov", {}, undefined],
    ["jest --coverage", JEST, true],
    ["jest", JEST, undefined],
    ["vitest run --coverage", vitest("thresholds: { lines: 80 }"), false],
    ["vitest run --coverage", vitest("thresholds: { lines: 80 }, reportOnFailure: true"), true],
    ["vitest run --coverage.enabled=false", vitest("enabled: true, thresholds: { lines: 80 }"), undefined],
    ["c8 node --test", { ".c8rc": '{ "check-coverage": true }' }, true],
    ["c8 node --test", { "package.json": '{ "scripts": { "other": "c8 --100 a" } }' }, undefined],
    ["bundle exec rspec", { "spec/spec_helper.rb": "SimpleCov.minimum_coverage 90\n" }, false],
    ["bundle exec rspec", { "spec/spec_helper.rb": "# SimpleCov.minimum_coverage 90\n" }, undefined],
  ])("leaves the threshold of %j, with %j, to be told: %s", async (line, files, isTold) => {
    expect((await thresholdOf([line], filesOf(files)))?.isTold).toBe(isTold);
  });

  test("explains a job with a coverage threshold only if its log shows no miss", async () => {
    const check = { type: "tests", reports: ["reports/junit.xml"] };
    const { ended } = await pipelineOf({ script: "pytest --cov --cov-fail-under=80" }, check, RED, await quarantine());
    expect(codes(await ended(logOf(1)))).toEqual([]);
    expect(notesOf(await ended(logOf(1, MISSED)))).toContain("missed a coverage threshold");
    expect(codes(await ended(logOf(1), NO_TOKEN))).toEqual(["job_failed"]);
    expect(codes(await ended(logOf(137)))).toEqual(["job_failed"]);
  });

  test("does not explain a command that missed a threshold, however much it prints afterwards", async () => {
    const line = "cp $OUT/red.xml reports/unit.xml && cat said.txt && seq 20000 && exit 1";
    const outside = { "red.xml": RED };
    const work = workOn({ "said.txt": "" }, { unit: unit(line) }, { outside, ...(await quarantine()) });
    expect(codes(await work.run())).toEqual([]);
    work.write({ "said.txt": `${MISSED}\n` });
    expect(codes(await work.run())).toEqual(["command_failed"]);
  });

  test("does not explain a command that fails without it too, as for an exit handler under node:test", async () => {
    const checks = { unit: unit("node --test --test-reporter=junit --test-reporter-destination=reports/unit.xml") };
    const tests = `const test = require("node:test"), { a } = require("../src/a.js");
let ran = false;
test("old", () => { ran = true; throw new Error("The sandbox is down"); });
test("needs the old one", () => { if (!ran) throw new Error("Alone"); });`;
    const work = workOn({ "test/a.test.js": tests }, checks);
    const report = await runProcess("node", ["--test-reporter=junit", "test/a.test.js"], { cwd: work.dir });
    const [{ id }] = (await checkOf("tests", report.stdout)).reasons;
    work.commit({ [POLICY]: policy(checks, waiverOf(id)) });
    expect(codes(await work.run())).toEqual([]);

    work.write({ "src/a.js": 'process.on("exit", () => { throw new Error("Not flushed"); });\n' });
    const { reasons } = (await work.run()).checks[0];
    expect(reasons).toMatchObject([{ code: "command_failed", details: expect.stringContaining("Not flushed") }]);
    expect(codes(await judgeAsIs(work.dir))).toEqual(["command_failed"]);
  });
});
