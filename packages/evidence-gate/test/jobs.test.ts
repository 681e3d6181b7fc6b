import { expect, test } from "vitest";
import { GREEN, RED, sarif } from "./samples.ts";
import { codes, mergeRequestOf, POLICY, policy, project, SAST, UNIT } from "./setup.ts";

/** `withJobs` judges a new pipeline that has these jobs, each a status or its fields. */
async function pipelineOf(onMain) {
  const repository = project(onMain);
  const { gitlab, mergeRequest, env } = await mergeRequestOf(repository);
  const withJobs = (jobs, extra = {}) => {
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest);
    for (const [name, job] of Object.entries(jobs))
      gitlab.addJob(pipeline, name, typeof job === "string" ? { status: job } : job);
    return repository.judge({ env: { ...env(pipeline), ...extra } });
  };
  return { ...repository, withJobs };
}

test("a job that failed or was cancelled blocks, though the policy does not name it", async () => {
  const { withJobs } = await pipelineOf({});
  const failed = await withJobs({ "e2e 1/3": "failed", "e2e 2/3": "success", "e2e 3/3": "failed", lint: "canceled" });
  expect(failed).toMatchObject({
    verdict: "blocked",
    reasons: [{ id: "job_failed:e2e 1/3" }, { id: "job_failed:lint" }],
  });
  const mayFail = { status: "failed", allow_failure: true };
  expect(codes(await withJobs({ audit: mayFail, deploy: "manual", later: "created" }))).toEqual([]);
  const unseen = await withJobs({ lint: "failed" }, { EVIDENCE_GATE_TOKEN: "", CI_JOB_TOKEN: "" });
  expect(unseen).toMatchObject({ verdict: "ready", notes: [expect.stringContaining("jobs cannot be read")] });
});

test("a job that waits for the gate, or is another gate, does not", async () => {
  const { withJobs } = await pipelineOf({
    ".gitlab-ci.yml": `stages: [test, judge, ship]
gate: { stage: judge, script: evidence-gate }
web: { stage: judge, script: evidence-gate check --policy web.yml }
probes: { stage: test, script: evidence-gate smoke --url $URL }
notify: { stage: judge, needs: [gate], script: a }
deploy: { stage: ship, script: a }
early: { stage: ship, needs: [], script: a }`,
  });
  const stages = { web: "judge", notify: "judge", deploy: "ship", probes: "test", early: "ship" };
  const jobs = Object.fromEntries(Object.entries(stages).map(([name, stage]) => [name, { status: "failed", stage }]));
  const { reasons } = await withJobs(jobs, { CI_JOB_STAGE: "judge" });
  expect(reasons.map(({ id }) => id)).toEqual(["job_failed:probes", "job_failed:early"]);
});

test.each([
  ["the policy names it", { [POLICY]: policy({ unit: { ...UNIT, jobs: ["unit"] } }) }],
  [
    "the CI file shows it",
    { ".gitlab-ci.yml": "unit: { script: a, artifacts: { reports: { junit: reports/junit.xml } } }" },
  ],
])("a failed test and its failed job are one thing to fix, where %s", async (_, onMain) => {
  const { withJobs, write } = await pipelineOf(onMain);
  write({ "reports/junit.xml": RED });
  expect(codes(await withJobs({ unit: "failed" }))).toEqual(["test_failed"]);
  expect(codes(await withJobs({ unit: "failed", lint: "failed" }))).toEqual(["test_failed", "job_failed"]);
  write({ "reports/junit.xml": GREEN });
  expect(codes(await withJobs({ unit: "failed" }))).toEqual(["job_failed"]);
});

test("an optional check's report is due once its job has run", async () => {
  const { withJobs, write } = await pipelineOf({
    [POLICY]: policy({ unit: UNIT, sast: { ...SAST, required: false } }),
    ".gitlab-ci.yml": `scan: { script: a, artifacts: { paths: [reports/sast.sarif] } }
lint: { script: a, artifacts: { paths: [reports/] } }`,
  });
  expect(codes(await withJobs({ scan: "success" }))).toEqual(["report_not_written"]);
  expect(codes(await withJobs({ scan: "manual", lint: "success" }))).toEqual([]);
  write({ "reports/sast.sarif": sarif() });
  expect(codes(await withJobs({ scan: "success" }))).toEqual([]);
});

test("a command that picks tests by the diff may find none, if its job succeeds", async () => {
  const { withJobs, write } = await pipelineOf({
    [POLICY]: policy({ unit: { ...UNIT, jobs: ["unit"], selective: true } }),
  });
  write({ "reports/junit.xml": null });
  expect(await withJobs({ unit: "success" })).toMatchObject({ verdict: "ready", checks: [{ status: "not_checked" }] });
  expect(codes(await withJobs({ unit: "failed" }))).toEqual(["report_missing"]);
});
