import { answers, startGitLab } from "@gauntlet/gitlab-test-server";
import { runCli, tempRepository } from "@gauntlet/testing";
import { expect, onTestFinished, test } from "vitest";

const BAD_PIN = "ERROR: Could not find a version that satisfies the requirement tea==9.9 (from versions: 1.0, 1.1)";
const failedTest = (name) => `E   assert 1 == 2\nFAILED test_a.py::${name}\n= 1 failed in 0.1s =`;

async function setup() {
  const repository = tempRepository({
    "requirements.txt": "tea==9.9\npytest\n",
    "test_a.py": "def test_a(): pass\ndef test_b(): pass\n",
  });
  const gitlab = await startGitLab({ repository: repository.dir });
  onTestFinished(gitlab.close);
  const sha = repository.git("rev-parse", "HEAD");
  repository.git("branch", "change");
  const env = { CI_SERVER_URL: gitlab.url, CI_PROJECT_ID: `${gitlab.project.id}`, GITLAB_TOKEN: gitlab.token };
  return {
    repository,
    gitlab,
    env,
    sha,
    fail: (pipeline, name, log, fields = {}) => gitlab.addJob(pipeline, name, { status: "failed", log, ...fields }),
    doctor: async (pipeline, ...args) => {
      const command = ["doctor", "--pipeline", `${pipeline.id}`, "--format", "json", ...args];
      return (await runCli("gauntlet-flows", command, { cwd: repository.dir, env })).json;
    },
    repairBranches: () => repository.git("branch", "--list", "fix/*", "--format=%(refname:short)"),
  };
}

test("one bad pin gives one branch, merge request, issue and note, however often it is seen", async () => {
  const { repository, gitlab, sha, fail, doctor, repairBranches } = await setup();
  const pipeline = gitlab.addPipeline({ sha });
  const job = fail(pipeline, "unit", BAD_PIN);
  fail(pipeline, "lint", BAD_PIN);
  const flags = ["--post", "--repair", "commit"];

  expect(await doctor(pipeline, ...flags, "--dry-run")).toMatchObject({ note: { outcome: "created" }, dryRun: true });
  expect(gitlab.writes()).toEqual([]);
  expect(gitlab.requests.filter(({ path }) => path.endsWith("/trace"))).toHaveLength(2);

  gitlab.inject({ on: /^POST .*merge_requests/, answer: answers.badGateway, afterEffect: true });
  await doctor(pipeline, ...flags);
  const writes = gitlab.writes().length;
  expect((await doctor(pipeline, ...flags)).jobs[1].repair).toMatchObject({ outcome: "unchanged" });
  expect(gitlab.writes()).toHaveLength(writes);

  const next = gitlab.addPipeline({ sha });
  fail(next, "unit", BAD_PIN);
  await doctor(next, "--repair", "merge-request");

  expect(repairBranches()).toBe(`fix/auto-heal-${job.id}`);
  expect(repository.git("show", `${repairBranches()}:requirements.txt`)).toBe("tea==1.1\npytest");
  expect(repository.git("rev-parse", "main")).toBe(sha);
  expect(gitlab.project.mergeRequests).toMatchObject([{ title: "Use tea 1.1 in place of 9.9", target_branch: "main" }]);
  expect(gitlab.project.issues).toMatchObject([{ notes: [{ body: expect.stringContaining("/merge_requests/1") }] }]);
});

test("a ci-fix commit goes on the failing branch, and is never followed by another", async () => {
  const { repository, gitlab, sha, fail, doctor } = await setup();
  const mergeRequest = gitlab.addMergeRequest({ sha });
  const first = gitlab.addMergeRequestPipeline(mergeRequest);
  fail(first, "unit", BAD_PIN);
  await doctor(first, "--repair", "commit", "--post");
  expect(repository.git("log", "--format=%s", "main..change")).toBe("ci-fix: Use tea 1.1 in place of 9.9");

  const second = gitlab.addMergeRequestPipeline(mergeRequest);
  fail(second, "unit", BAD_PIN.replace("9.9", "1.1"));
  const { jobs } = await doctor(second, "--repair", "commit", "--post");
  expect(jobs[0].repair).toMatchObject({ outcome: "declined", summary: expect.stringContaining("itself a repair") });

  expect((await doctor(first, "--post")).note.outcome).toBe("skipped");
  await doctor(gitlab.addMergeRequestPipeline(mergeRequest), "--post");
  expect(mergeRequest.notes).toMatchObject([{ body: expect.stringContaining("no job is failing") }]);
});

test("only a later pass of the same job on the same commit earns a retry", async () => {
  const { repository, gitlab, sha, fail, doctor, repairBranches } = await setup();
  const earlier = gitlab.addPipeline({ sha });
  for (const name of ["once", "twice"]) gitlab.addJob(earlier, name);
  const pipeline = gitlab.addPipeline({ sha });
  for (const name of ["once", "twice", "twice", "never"]) fail(pipeline, name, failedTest("test_b"));
  gitlab.addJob(gitlab.addPipeline({ sha, source: "schedule" }), "never");
  gitlab.addJob(gitlab.addPipeline(), "never");
  const flaky = fail(pipeline, "retried", failedTest("test_a"));
  gitlab.addJob(pipeline, "retried");

  expect((await doctor(pipeline, "--repair", "merge-request")).jobs).toMatchObject([
    { name: "once", class: "flaky_test", cause: "passed_before", repair: null },
    { name: "twice", class: "real_bug", repair: null },
    { name: "never", class: "real_bug", repair: null },
    { name: "retried", class: "flaky_test", recovered: true, repair: { files: ["test_a.py", "requirements.txt"] } },
  ]);
  expect(repairBranches()).toBe(`fix/auto-heal-${flaky.id}`);
  expect(repository.git("show", `${repairBranches()}:test_a.py`)).toContain(
    "reruns=2)\ndef test_a(): pass\ndef test_b",
  );
});

test("bugs and configuration errors get a note and no change, and the log's text stays text", async () => {
  const { gitlab, sha, fail, doctor } = await setup();
  const mergeRequest = gitlab.addMergeRequest({ sha });
  const pipeline = gitlab.addPipeline({ sha, ref: "change" });
  const child = gitlab.addPipeline({ sha, source: "parent_pipeline" });
  fail(child, "unit @all", `AssertionError: \`\`\` @all ${gitlab.token}\n/merge`);
  fail(pipeline, "services", "", { bridge: true, downstream: child });
  fail(pipeline, "build", "bash: make: command not found");
  fail(pipeline, "stuck", "", { failure_reason: "stuck_or_timeout_failure" });
  fail(pipeline, "optional", BAD_PIN, { allow_failure: true });
  fail(pipeline, "evidence-gate", "1 failing", { stage: ".post" });

  const { jobs } = await doctor(pipeline, "--post", "--repair", "commit", "--mention", "@ai-doctor");
  expect(jobs.map((job) => job.class)).toEqual(["real_bug", "config_error", "infrastructure"]);
  expect(gitlab.writes().map(({ path }) => path)).toEqual([expect.stringMatching(/merge_requests\/1\/notes$/)]);
  expect(gitlab).toMatchObject({ quickActions: [], mentions: ["@ai-doctor"] });
  const [{ body }] = mergeRequest.notes;
  for (const part of ["3 jobs failed", "make: command not found", jobs[1].action, jobs[1].url])
    expect(body).toContain(part);
  expect(body + JSON.stringify(jobs)).not.toContain(gitlab.token);
});

test("a failed monitor gets one incident, and no repair whatever its log says", async () => {
  const { gitlab, sha, fail, doctor, repairBranches } = await setup();
  for (const outcome of ["created", "unchanged"]) {
    const pipeline = gitlab.addPipeline({ sha, source: "schedule" });
    fail(pipeline, "monitor", BAD_PIN);
    expect((await doctor(pipeline, "--post", "--repair", "merge-request")).incident).toMatchObject({ outcome });
  }
  expect(gitlab.project.issues).toMatchObject([{ labels: ["incident"], notes: [] }]);
  expect(repairBranches()).toBe("");
});

test("a monitor that has opened its own incident gets no second one", async () => {
  const { gitlab, sha, fail, doctor } = await setup();
  gitlab.addIssue({ author: gitlab.bot, description: "<!-- gauntlet-flows incident 00ff -->\n\n1 probe failed" });
  const pipeline = gitlab.addPipeline({ sha, source: "schedule" });
  fail(pipeline, "uptime", "");
  expect((await doctor(pipeline, "--post", "--monitor", "uptime")).incident.url).toMatch(/issues\/1$/);
  expect(gitlab.writes()).toEqual([]);
});

test("a repair that GitLab refuses is reported on the named issue", async () => {
  const { gitlab, sha, fail, doctor } = await setup();
  const issue = gitlab.addIssue();
  const pipeline = gitlab.addPipeline({ sha, ref: "change" });
  fail(pipeline, "unit", BAD_PIN);
  gitlab.inject({ on: /^POST .*commits/, answer: { status: 403, json: { message: "403 Forbidden" } } });
  await doctor(pipeline, "--post", "--repair", "commit", "--issue", `${issue.iid}`);
  expect(issue.notes).toMatchObject([{ body: expect.stringMatching(/Not repaired.*403 Forbidden/) }]);
});

test("a Reporter's token posts the note, and only the repair is made with the token that may push", async () => {
  const { gitlab, env, sha, fail, doctor } = await setup();
  const reporter = gitlab.addUser("reporter", { role: "reporter" });
  env.GITLAB_TOKEN = gitlab.addToken(reporter);
  const pipeline = gitlab.addPipeline({ sha });
  fail(pipeline, "unit", BAD_PIN);
  const repair = async () => (await doctor(pipeline, "--post", "--repair", "merge-request")).jobs[0].repair;

  expect(await repair()).toMatchObject({
    outcome: "declined",
    summary: expect.stringContaining("GAUNTLET_PUSH_TOKEN"),
  });
  env.GAUNTLET_PUSH_TOKEN = gitlab.token;
  expect(await repair()).toMatchObject({ outcome: "created" });
  expect(gitlab.project.mergeRequests).toMatchObject([{ author: gitlab.bot }]);
  expect(gitlab.project.issues).toMatchObject([{ author: reporter, notes: [{ author: reporter }] }]);
});
