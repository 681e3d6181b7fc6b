import { utimesSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { GREEN, junit, lcov, passing, sarif } from "./samples.ts";
import { codes, judge, judgeAsIs, POLICY, policy, project, UNIT } from "./setup.ts";

const IN_PIPELINE = { CI_MERGE_REQUEST_IID: "1", CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main" };

function setAges(dir, secondsByPath) {
  for (const [path, seconds] of Object.entries(secondsByPath)) {
    const time = new Date(Date.now() - seconds * 1000);
    utimesSync(join(dir, path), time, time);
  }
}

test("a report that names another commit is no evidence", async () => {
  const { base, head, write, judge } = project();
  const trivy = (Commit) =>
    JSON.stringify({ SchemaVersion: 2, ArtifactName: ".", ArtifactType: "repository", Metadata: { Commit } });
  const scanOf = (...commits) => sarif([], { versionControlProvenance: commits.map((revisionId) => ({ revisionId })) });
  for (const [report, expected] of [
    [trivy(base), ["wrong_commit"]],
    [scanOf(base), ["wrong_commit"]],
    [trivy(head), []],
    [scanOf("0123456789", head), []],
  ]) {
    write({ "reports/scan": report });
    expect(codes(await judge({ reports: { sast: ["reports/scan"] } })), report).toEqual(expected);
  }
});

test("a report that git has held since long ago is no evidence, until a job overwrites it", async () => {
  const { write, judge } = project({
    [POLICY]: policy({ unit: { ...UNIT, reports: ["junit.xml"] } }),
    "junit.xml": GREEN,
  });
  expect(codes(await judge({ env: IN_PIPELINE }))).toEqual(["report_committed"]);
  write({ "junit.xml": junit(passing("adds"), passing("rounds")) });
  expect(await judge({ env: IN_PIPELINE })).toMatchObject({ verdict: "ready" });
  expect(await judge()).toMatchObject({ verdict: "ready", dirty: false });
});

test("outside a pipeline, reports that are older than an edit are one item, with the command to run", async () => {
  const onMain = {
    [POLICY]: policy({ unit: { ...UNIT, reports: ["reports/*.xml"] } }),
    ".gitlab-ci.yml": "unit: { script: [npm ci, npm test], artifacts: { paths: [reports/] } }",
    "src/old.js": "old",
  };
  const { dir, write } = project(onMain, { "a.js": "1", "README.md": "1", "reports/more.xml": GREEN });
  const reasons = async (env = {}) => (await judgeAsIs(dir, { base: "main", env })).checks[0].reasons;
  setAges(dir, { "reports/junit.xml": 60, "reports/more.xml": 60, "a.js": 30 });
  expect(await reasons()).toMatchObject([{ code: "report_stale", remedy: expect.stringMatching(/npm test$/) }]);
  expect(await reasons(IN_PIPELINE)).toEqual([]);

  setAges(dir, { "a.js": 90 });
  write({ "output.log": "written after the report" });
  expect(await reasons()).toEqual([]);
  write({ "src/old.js": null });
  expect(await reasons()).toMatchObject([{ message: expect.stringContaining("src/old.js") }]);
});

test("a report is stale too once a commit has undone the edit that it tested", async () => {
  const { dir, commit } = project({ "a.js": "old" }, { "a.js": "new" });
  setAges(dir, { "reports/junit.xml": 60 });
  commit({ "a.js": "old" });
  expect(codes(await judgeAsIs(dir, { base: "main" }))).toEqual(["report_stale"]);
});

test.each([
  ["code", "b.js", ["report_stale"]],
  ["prose", "NOTES.md", []],
])("a rebase that brings the target's new %s after the tests ran", async (_, file, expected) => {
  const { dir, commit, git } = project({ "a.js": "old" }, { "a.js": "new" });
  const branch = git("branch", "--show-current").trim();
  git("switch", "--quiet", "main");
  commit({ [file]: "theirs" });
  git("switch", "--quiet", branch);
  git("rebase", "--quiet", "main");
  // As when the change's own files are prose, or were left untouched: only the target's file is newer than the report.
  setAges(dir, { "a.js": 120, "reports/junit.xml": 60 });
  expect(codes(await judgeAsIs(dir, { base: "main" }))).toEqual(expected);
});

test("an untracked file is part of the change, and what the tools wrote is not", async () => {
  const checks = { coverage: { type: "coverage", reports: ["coverage/lcov.info"], minChanged: 80 } };
  const { write, judge } = project({ [POLICY]: policy(checks), "a.js": "one();\n" });
  const report = {
    "coverage/page.js": "/* eslint-disable */\nshow();\n",
    "coverage/lcov.info": lcov({ "a.js": { 1: 1 } }),
  };
  write(report);
  await judge({ outDir: "packet" });
  expect(await judge({ outDir: "packet" })).toMatchObject({ verdict: "ready", dirty: false });
  write({ "new.js": "two();\n" });
  write(report);
  expect(await judge()).toMatchObject({
    dirty: true,
    checks: [{ reasons: [{ code: "changed_below_minimum", file: "new.js" }] }],
  });
});

test("with no --base, a branch is judged against the remote's default, and that branch against nothing", async () => {
  const { dir, git } = project({}, { ".npmrc": "" });
  expect(await judge(dir)).toMatchObject({ verdict: "ready", target: null });
  git("remote", "add", "origin", tempDir());
  git("update-ref", "refs/remotes/origin/trunk", "main");
  git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk");
  expect(await judge(dir)).toMatchObject({ verdict: "needs_review", target: "origin/trunk" });
  git("branch", "--move", "trunk");
  expect(await judge(dir)).toMatchObject({ verdict: "ready", target: null });
});
