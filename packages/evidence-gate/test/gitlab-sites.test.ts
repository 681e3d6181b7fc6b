import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SITES, startGitLab, startProxy } from "@gauntlet/gitlab-test-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { scanOf } from "./samples.ts";
import { codes, gate, judge, POLICY, policy, project, SAST, UNIT } from "./setup.ts";

async function onGitLab(repository, options) {
  const gitlab = await startGitLab({ repository: repository.dir, ...options });
  onTestFinished(gitlab.close);
  const mergeRequest = gitlab.addMergeRequest({ sha: repository.head, baseSha: repository.base });
  const check = (fields = {}, variables = {}) => {
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest, fields);
    gitlab.addJob(pipeline, "unit");
    const job = gitlab.addJob(pipeline, "gate", { stage: ".post", status: "running" });
    const env = { ...gitlab.pipelineEnv(mergeRequest, pipeline, job), ...variables };
    return repository.judge({ env, outDir: "out" });
  };
  return { gitlab, mergeRequest, check };
}

/** The target has an old finding, and its pipeline has stored the gate's run. */
async function withStoredRun(options) {
  const old = { "old.js": "eval(old);\n" };
  const repository = project({ [POLICY]: policy({ sast: { ...SAST, scope: "new" } }), ...old });
  repository.write({ "reports/sast.sarif": scanOf(old) });
  repository.git("switch", "--quiet", "main");
  const env = { GITLAB_CI: "true", CI_COMMIT_BRANCH: "main", CI_DEFAULT_BRANCH: "main" };
  await judge(repository.dir, { env, outDir: "out" });
  const files = { "out/packet.json": readFileSync(join(repository.dir, "out/packet.json")) };
  repository.git("switch", "--quiet", "change");
  const site = await onGitLab(repository, options);
  const job = site.gitlab.addJob(site.gitlab.addPipeline({ sha: repository.base }), "gate", { files });
  return { ...site, job, base: repository.base };
}

describe("the baseline", () => {
  test.each([
    ["Free with a token", { token: "access" }],
    ["Free with a token, on 18.0", { token: "access", version: "18.0" }],
    ["Community Edition with only a job token", { tier: "community" }],
    ["Ultimate with only a job token", { tier: "ultimate" }],
    ["Ultimate with only a job token, on 18.5", { tier: "ultimate", version: "18.5" }],
  ])("is found on %s", async (_, options) => {
    const { check, base } = await withStoredRun(options);
    expect(await check()).toMatchObject({ verdict: "ready", baseline: { commit: base } });
  });

  test("is found with no token in a public project on Free", async () => {
    const { gitlab, check, base } = await withStoredRun({});
    gitlab.project.visibility = "public";
    expect(await check()).toMatchObject({ verdict: "ready", baseline: { commit: base } });
  });

  test.each([
    ["Free", {}, {}, /only on Premium.*A Maintainer can set EVIDENCE_GATE_TOKEN/],
    ["Free 18.5", { version: "18.5" }, {}, /only on Premium.*A Maintainer can set EVIDENCE_GATE_TOKEN/],
    ["18.5", { tier: "ultimate", version: "18.5" }, { name: "other" }, /does not let CI_JOB_TOKEN list pipelines/],
    ["expiry", { token: "access" }, { files: {}, artifacts_expire_at: "2020-01-01T00:00:00Z" }, /have expired/],
    ["erasure", { token: "access" }, { files: {}, erased_at: "2020-01-01T00:00:00Z" }, /were erased/],
    ["a job that kept nothing", {}, { files: {} }, /kept no artifacts/],
    ["a job that is running", {}, { files: {}, status: "running" }, /has not finished/],
    ["another --out-dir", { token: "access" }, { files: { a: "" } }, /packet.json is absent/],
    ["no such job", {}, { name: "other" }, /no pipeline of main has run the job gate/],
  ])("that is missing because of %s is not blamed on anything else", async (why, options, fields, said) => {
    const { check, job } = await withStoredRun(options);
    Object.assign(job, fields);
    const packet = JSON.stringify(await check());
    expect(packet).toMatch(said);
    if (why !== "expiry") expect(packet).not.toContain("expired");
  });

  test("that an expired token would have read is blamed on that token, and not on the tier", async () => {
    const { gitlab, check } = await withStoredRun({});
    const EVIDENCE_GATE_TOKEN = gitlab.addToken(gitlab.bot, { expired: true });
    const packet = JSON.stringify(await check({}, { EVIDENCE_GATE_TOKEN }));
    expect(packet).toContain("EVIDENCE_GATE_TOKEN has expired");
    expect(packet).not.toContain("Premium");
  });
});

test.each(SITES)("on $name, at 18.0, a check that names its job is judged", async (site) => {
  const repository = project({ [POLICY]: policy({ unit: { ...UNIT, jobs: ["unit"] } }) });
  const { check } = await onGitLab(repository, { ...site, version: "18.0" });
  expect(codes(await check())).toEqual([]);
});

test.each(SITES)("on $name, an approval clears a review only if it can be read and is of this head", async (site) => {
  const repository = project({ [POLICY]: policy({ unit: UNIT }, { reviewers: ["maintainer"] }) }, { ".npmrc": "" });
  const { gitlab, mergeRequest, check } = await onGitLab(repository, site);
  gitlab.bot.role = "reporter";
  const whenApproved = site.token === "access" ? "ready" : "needs_review";
  gitlab.approve(mergeRequest);
  expect((await check()).verdict).toBe(whenApproved);

  gitlab.push(mergeRequest, repository.commit({ a: "" }));
  const stale = await check();
  expect(stale.verdict).toBe("needs_review");
  // Ultimate has reset the approval, and Free still shows it.
  if (site.tier === "free" && site.token === "access") expect(JSON.stringify(stale)).toMatch(/revoke/);
  gitlab.revoke(mergeRequest);
  gitlab.approve(mergeRequest);
  expect((await check()).verdict).toBe(whenApproved);
});

test("on a merge train, a change is judged for its own files and not for those of the car ahead", async () => {
  const repository = project({ [POLICY]: policy({ unit: UNIT }, { protectedPaths: ["deploy/**"] }) }, { a: "" });
  const { check } = await onGitLab(repository, { tier: "premium" });
  const car = (ahead, source) => {
    repository.git("switch", "--quiet", "--detach", ahead);
    repository.git("merge", "--quiet", "--no-ff", "--no-edit", source);
    return { sha: repository.git("rev-parse", "HEAD"), targetSha: ahead, ref: "refs/merge-requests/1/train" };
  };
  repository.git("switch", "--quiet", "--detach", "main");
  const guarded = repository.commit({ "deploy/prod.sh": "" });

  const first = car(repository.base, guarded);
  expect(codes(await check(first))).toEqual(["protected_path"]);
  const second = car(first.sha, repository.head);
  expect(codes(await check(second))).toEqual([]);
  // A variable that names the pipeline's own commit would leave nothing to judge.
  expect(codes(await check({ ...second, targetSha: second.sha }))).toEqual(["protected_path"]);
});

test("behind a proxy, the built gate posts its note, and smoke reaches its service", async () => {
  const repository = project({
    "smoke.yml": "version: 1\nprobes: [{ name: gone, path: /x, expect: { status: 404 } }]\n",
  });
  const { gitlab, mergeRequest } = await onGitLab(repository, { token: "access" });
  const proxy = await startProxy(gitlab.url);
  onTestFinished(proxy.close);
  const network = { http_proxy: proxy.url, no_proxy: "example.com" };

  await gate(repository.dir, [], { ...gitlab.pipelineEnv(mergeRequest), CI_SERVER_URL: proxy.hiddenUrl, ...network });
  expect(mergeRequest.notes).toHaveLength(1);
  const smoke = await gate(repository.dir, ["smoke", "--any-build", "--url", proxy.hiddenUrl], network);
  expect([smoke.status, proxy.requests.at(-1).line], smoke.stderr).toEqual([0, `GET ${proxy.hiddenUrl}/x`]);

  const misspelt = await gate(repository.dir, ["smoke", "--any-build", "--url", gitlab.url], { http_proxy: "a:b:c" });
  expect([misspelt.status, misspelt.stderr]).toEqual([2, expect.stringContaining("not the address of a proxy")]);
});
