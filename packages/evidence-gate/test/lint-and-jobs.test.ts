import { describe, expect, test } from "vitest";
import { result, sarif } from "./samples.ts";
import { checkOf, codes, mergeRequestOf, POLICY, policy, project, UNIT, withBaseline } from "./setup.ts";

describe("a lint check", () => {
  const REPORT = "reports/lint.json";
  const issues = (...places) =>
    JSON.stringify(
      places.map(([path, begin, end = begin]) => ({
        ...{ description: "Unused name", check_name: "F401", severity: "info" },
        location: { path, lines: { begin, end } },
      })),
    );
  const OLD = ["old.py", 1, 3];
  const onMain = (keys = {}) => ({
    [POLICY]: policy({ style: { type: "lint", reports: [REPORT], ...keys } }),
    "old.py": "def f():\n  a = 1\n  return 2\n",
    [REPORT]: issues(OLD),
  });
  const ADDED = { "new.py": "import os\n", [REPORT]: issues(OLD, ["new.py", 1]) };

  test.each([
    ["a baseline", { baseline: "out" }],
    ["none", {}],
  ])("with %s, blocks on a new finding of any severity and not on an old one", async (_, options) => {
    const { after } = await withBaseline(onMain());
    expect((await after({ "new.py": "x = 1\n" }, options)).verdict).toBe("ready");
    expect((await after(ADDED, options)).checks[0].reasons).toMatchObject([
      { level: "block", file: "new.py", message: "New lint finding: Unused name (F401)" },
    ]);
  });

  test("an edit inside an old finding needs no review, and its cure is counted", async () => {
    const { after } = await withBaseline(onMain());
    expect(codes(await after({ "old.py": "def f():\n  a = 5\n  return 2\n" }))).toEqual([]);
    expect((await after({ "old.py": "pass\n", [REPORT]: "[]" })).checks[0].counts).toMatchObject({ fixed: 1 });
  });

  test("old findings that vanish from files left alone go to review", async () => {
    const { after } = await withBaseline(onMain());
    expect(codes(await after({ "new.py": "x = 1\n", [REPORT]: "[]" }))).toEqual(["findings_vanished"]);
  });

  test.each([
    [{ blockAt: "high" }, []],
    [{ scope: "all" }, ["finding", "finding"]],
  ])("%o changes what blocks", async (keys, expected) => {
    expect(codes(await project(onMain(keys), ADDED).judge())).toEqual(expected);
  });

  test.each([
    ["ruff check", ["scanner_silenced"]],
    ["make lint", ["scanner_silenced"]],
    ["eslint .", []],
  ])("a new noqa, where the check runs `%s`, gives %j", async (run, expected) => {
    const silenced = { "new.py": "import os  # noqa: F401\n" };
    expect(codes(await project(onMain({ run }), silenced).judge())).toEqual(expected);
  });

  test.each([
    ["SARIF", sarif([result("a.js", 1, { level: "note" })]), { low: 1 }],
    [
      "Checkstyle",
      '<checkstyle><file name="a"><error line="1" severity="warning"/></file></checkstyle>',
      { medium: 1 },
    ],
  ])("reads %s", async (_, report, counts) => {
    expect(await checkOf("lint", report)).toMatchObject({ status: "failed", counts });
  });

  test("old findings explain the failure of a linter's job that may fail, and a clean report does not", async () => {
    const repository = project(onMain({ jobs: ["ruff"] }), { "new.py": "x = 1\n" });
    const { gitlab, mergeRequest, env } = await mergeRequestOf(repository);
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest);
    gitlab.addJob(pipeline, "ruff", { status: "failed", allow_failure: true, log: "ERROR: Job failed: exit code 1" });
    expect(codes(await repository.judge({ env: env(pipeline) }))).toEqual([]);
    repository.write({ [REPORT]: "[]" });
    expect(codes(await repository.judge({ env: env(pipeline) }))).toEqual(["job_failed"]);
  });

  test("an empty list is a clean lint, and no code scan", async () => {
    expect([(await checkOf("lint", "[]")).status, (await checkOf("sast", "[]")).status]).toEqual([
      "passed",
      "unusable",
    ]);
  });
});

describe("a job check", () => {
  async function judged(check, jobs) {
    const repository = project({ [POLICY]: policy({ unit: UNIT, types: { type: "job", ...check } }) });
    const { gitlab, mergeRequest, env } = await mergeRequestOf(repository);
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest);
    for (const [name, status] of Object.entries(jobs)) gitlab.addJob(pipeline, name, { status, allow_failure: true });
    const packet = await repository.judge({ env: env(pipeline) });
    return [packet.verdict, packet.checks[1].status, packet.checks[1].summary];
  }
  const MYPY = { jobs: ["mypy"] };

  test.each([
    [{}, { types: "success" }, ["ready", "passed", "1 job succeeded"]],
    [MYPY, { "mypy 1/2": "success", "mypy 2/2": "failed" }, ["blocked", "failed", "1 of 2 jobs succeeded"]],
    [MYPY, { mypy: "running" }, ["blocked", "failed", "0 of 1 job succeeded"]],
    [MYPY, { mypy: "manual" }, ["blocked", "failed", "no job seen"]],
    [MYPY, { other: "success" }, ["blocked", "missing", "no job seen"]],
    [{ ...MYPY, required: false }, { mypy: "manual" }, ["ready", "not_checked", "did not run; optional"]],
    [{ ...MYPY, required: false }, { mypy: "failed" }, ["blocked", "failed", "0 of 1 job succeeded"]],
  ])("%j with the jobs %j", async (check, jobs, expected) => {
    expect(await judged(check, jobs)).toEqual(expected);
  });

  test("outside a pipeline, nothing shows that it would pass", async () => {
    const packet = await project({ [POLICY]: policy({ types: { type: "job", run: "true" } }) }).judge();
    expect(packet).toMatchObject({ verdict: "blocked", checks: [{ status: "missing" }] });
  });

  test.each([
    [{ type: "job", reports: ["a.xml"] }, '"reports" means nothing to a job check'],
    [{ type: "lint" }, 'needs the key "reports"'],
  ])("%j is refused", async (check, message) => {
    await expect(project({ [POLICY]: policy({ check }) }).judge()).rejects.toThrow(message);
  });
});
