import { answers } from "@gauntlet/gitlab-test-server";
import { tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import {
  ACCESS_LEVEL,
  ArtifactsNotAllowed,
  accessLevel,
  artifactFile,
  commitPipelines,
  getMergeRequest,
  getProject,
  lastPush,
  listApprovals,
  listMaintainers,
  pipelineJobs,
  rawFile,
} from "../src/index.ts";
import { failureOf, setup } from "./setup.ts";

test("a project and its merge request, by path", async () => {
  const { server, gitlab, project, mergeRequest } = await setup();
  expect(await getProject(gitlab, "acme/shop")).toMatchObject({ id: project, pipelinesMustSucceed: false });
  expect(await getMergeRequest(gitlab, "acme/shop", 1)).toEqual({
    iid: 1,
    title: "A change",
    description: "",
    createdAt: mergeRequest.created_at,
    mergeStatus: "mergeable",
    diffComplete: true,
    diffBase: mergeRequest.versions[0].base_commit_sha,
    state: "opened",
    draft: false,
    sha: mergeRequest.sha,
    author: { id: server.author.id, username: "author" },
    sourceBranch: "change",
    targetBranch: "main",
    sourceProjectId: project,
    targetProjectId: project,
    labels: [],
    webUrl: `${server.url}/acme/shop/-/merge_requests/1`,
  });
});

test("approvals can be set against the last push", async () => {
  const { server, gitlab, project, mergeRequest } = await setup();
  expect(await listApprovals(gitlab, project, 1)).toEqual([]);
  server.approve(mergeRequest);
  for (let count = 0; count < 25; count++) server.push(mergeRequest);

  const [timed] = await listApprovals(gitlab, project, 1);
  const push = await lastPush(gitlab, project, 1);
  expect(timed.user.username).toBe("maintainer");
  expect(push.sha).toBe(mergeRequest.sha);
  expect(Date.parse(timed.approvedAt)).toBeLessThan(Date.parse(push.pushedAt));
  expect(await lastPush(gitlab, project, server.addMergeRequest({ versions: [] }).iid)).toBeUndefined();
  server.settings.version = "18.3";
  expect(await listApprovals(gitlab, project, 1)).toEqual([{ user: timed.user, approvedAt: undefined }]);
});

test("the job token lists the latest attempt of every job and bridge, across pages", async () => {
  const { server, clientWith, project, mergeRequest } = await setup();
  const pipeline = server.addMergeRequestPipeline(mergeRequest);
  server.addJob(pipeline, "unit");
  for (let shard = 1; shard <= 150; shard++) server.addJob(pipeline, `shard ${shard}`);
  server.addJob(pipeline, "child", { bridge: true, status: "running" });
  server.addJob(pipeline, "unit", { status: "failed", allow_failure: true });
  const gitlab = await clientWith(server.pipelineEnv(mergeRequest, pipeline));

  const { jobs, bridgesReadable } = await pipelineJobs(gitlab, project, pipeline.id);
  expect([jobs.length, bridgesReadable]).toEqual([152, true]);
  expect(jobs.filter(({ retried }) => retried)).toMatchObject([{ name: "unit", stage: "test" }]);
  expect(jobs).toContainEqual(expect.objectContaining({ name: "unit", status: "failed", allowFailure: true }));
  expect(jobs).toContainEqual(expect.objectContaining({ name: "child", kind: "bridge", status: "running" }));
  expect((await failureOf(pipelineJobs(gitlab, project, Number.NaN))).message).toContain("not a pipeline's id");
});

test("a commit's pipelines come newest first, whether or not they passed", async () => {
  const { server, gitlab, project } = await setup();
  const failed = server.addPipeline({ sha: "abc", status: "failed" });
  const other = server.addPipeline({ sha: "abc", ref: "topic" });
  server.addPipeline();
  expect(await commitPipelines(gitlab, project, "abc")).toMatchObject([{ id: other.id }, { id: failed.id }]);
  expect(await commitPipelines(gitlab, project, "abc", "main")).toMatchObject([{ id: failed.id, status: "failed" }]);
});

test.each([false, true])("an artifact arrives byte for byte (from an object store: %s)", async (redirected) => {
  const { server, clientWith, project } = await setup({ tier: "premium" });
  const gitlab = await clientWith({ CI_JOB_TOKEN: server.jobToken });
  const bytes = Buffer.from([0xff, 0xfe, 0, 13, 10]);
  const job = server.addJob(server.addPipeline(), "gate", { files: { "out dir/a#1?%.json": bytes } });
  server.settings.redirectArtifacts = redirected;

  expect(await artifactFile(gitlab, project, job.id, "./out dir/a#1?%.json")).toEqual(bytes);
  expect(await artifactFile(gitlab, project, job.id, "absent.json")).toBeUndefined();
  expect(server.objectStore.requests).toHaveLength(redirected ? 1 : 0);
  expect(JSON.stringify(server.objectStore.requests)).not.toContain(server.jobToken);
});

test("a raw file is undefined only when the file itself is absent", async () => {
  const repository = tempRepository({ "ci/.gate.yml": "old", empty: "" });
  repository.git("branch", "release/1");
  repository.commit({ "ci/.gate.yml": "new" });
  const { server, gitlab, project } = await setup({ repository: repository.dir });

  expect(`${await rawFile(gitlab, project, "release/1", "ci/.gate.yml")}`).toBe("old");
  expect(await rawFile(gitlab, project, "main", "empty")).toHaveLength(0);
  expect(await rawFile(gitlab, project, "main", "absent.yml")).toBeUndefined();
  expect((await failureOf(rawFile(gitlab, project, "gone", "empty"))).message).toContain("404 Commit Not Found");
  expect((await failureOf(rawFile(gitlab, "no/such", "main", "empty"))).message).toContain("404 Project Not Found");
  server.inject({ on: /raw/, answer: answers.signInPage });
  expect((await failureOf(rawFile(gitlab, project, "main", "empty"))).message).toContain("sign-in page");
});

test("on early 18.x the job token lists the jobs, and is told that it could not list the bridges", async () => {
  const { server, gitlab, clientWith, project } = await setup({ version: "18.5" });
  const pipeline = server.addPipeline();
  server.addJob(pipeline, "unit");
  server.addJob(pipeline, "child", { bridge: true });
  const job = await clientWith({ CI_JOB_TOKEN: server.jobToken });

  expect(await pipelineJobs(job, project, pipeline.id)).toMatchObject({
    jobs: [{ name: "unit" }],
    bridgesReadable: false,
  });
  expect(await pipelineJobs(gitlab, project, pipeline.id)).toMatchObject({ jobs: [{}, {}], bridgesReadable: true });
  server.inject({ on: /bridges/, answer: answers.serverError, times: 99 });
  expect(await failureOf(pipelineJobs(job, project, pipeline.id))).toMatchObject({ status: 500 });
});

const PAST = "2020-01-01T00:00:00Z";

test.each([
  ["kept", { files: { a: "a" } }],
  ["kept", { files: { a: "a" }, artifacts_expire_at: PAST }],
  ["none", {}],
  ["none", { reports: ["junit"], artifacts_expire_at: PAST }],
  ["expired", { artifacts_expire_at: PAST }],
  ["erased", { erased_at: PAST }],
])("an archive is %s for the job %j", async (state, fields) => {
  const { server, gitlab, project } = await setup();
  const pipeline = server.addPipeline();
  server.addJob(pipeline, "unit", fields);
  expect((await pipelineJobs(gitlab, project, pipeline.id)).jobs).toMatchObject([{ archive: { state } }]);
});

test.each([
  ["community", "private", false, true],
  ["free", "public", false, true],
  ["free", "public", true, false],
  ["free", "private", false, false],
])(
  "on %s, in a %s project (restricted: %s), a job gets an artifact: %s",
  async (tier, visibility, restricted, gets) => {
    const { server, clientWith, project } = await setup({ tier });
    server.project.visibility = visibility;
    const job = server.addJob(server.addPipeline({ ref: "release/1" }), "gate", { files: { a: "text" }, restricted });
    const gitlab = await clientWith({ CI_JOB_TOKEN: server.jobToken });

    for (const source of [job.id, { ref: "release/1", job: "gate" }]) {
      const read = (path) => artifactFile(gitlab, project, source, path);
      if (gets) expect([`${await read("a")}`, await read("absent")]).toEqual(["text", undefined]);
      else expect(await failureOf(read("a"))).toBeInstanceOf(ArtifactsNotAllowed);
    }
  },
);

test("Maintainers are the people who can act as one, wherever their role comes from", async () => {
  const { server, gitlab, clientWith, project } = await setup();
  for (let count = 0; count < 110; count++) server.addUser(`developer-${count}`);
  const owner = server.addUser("group-owner", { role: "owner", inherited: true });
  const blocked = server.addUser("left", { role: "maintainer", state: "blocked" });
  const stranger = server.addUser("stranger", { role: "none" });
  server.addUser("project_1_bot_a", { role: "maintainer", bot: true });

  expect(await listMaintainers(gitlab, project)).toMatchObject([{ username: "maintainer" }, { id: owner.id }]);
  expect(await listMaintainers(gitlab, project, 1)).toHaveLength(1);
  const levels = await Promise.all(
    [owner, server.author, blocked, stranger].map((user) => accessLevel(gitlab, project, user)),
  );
  expect(levels).toEqual([ACCESS_LEVEL.owner, ACCESS_LEVEL.developer, 0, 0]);
  const outsider = await clientWith({ GITLAB_TOKEN: server.addToken(stranger) });
  expect(await failureOf(accessLevel(outsider, project, owner))).toMatchObject({ status: 404 });
});
