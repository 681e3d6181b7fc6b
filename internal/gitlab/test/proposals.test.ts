import { answers } from "@gauntlet/gitlab-test-server";
import { tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { commitOnBranch, jobLog, pipelineAttempts, proposeChange } from "../src/index.ts";
import { failureOf, setup } from "./setup.ts";

async function setupChange() {
  const repository = tempRepository({ "app/pins.txt": "old\n" });
  const context = await setup({ repository: repository.dir });
  const parent = repository.git("rev-parse", "HEAD");
  const change = {
    project: context.project,
    branch: "fix/pin",
    parent,
    message: "Fix the pin",
    files: { "app/pins.txt": "new\n" },
  };
  return {
    ...context,
    repository,
    propose: (more = {}) => proposeChange(context.gitlab, { ...change, title: "Fix", description: "/merge", ...more }),
    commit: (more = {}) => commitOnBranch(context.gitlab, { ...change, ...more }),
    opened: () => context.server.project.mergeRequests.filter(({ source_branch }) => source_branch === "fix/pin"),
    added: () => repository.git("log", "--format=%s", "main..fix/pin"),
  };
}

test("a change becomes one commit and one merge request, whatever the number of runs", async () => {
  const { server, repository, propose, opened, added } = await setupChange();
  expect(await propose({ dryRun: true })).toEqual({ outcome: "created" });
  expect(server.writes()).toEqual([]);

  const racing = await Promise.all([propose({ labels: ["bot"] }), propose({ labels: ["bot"] })]);
  expect(racing.map(({ outcome }) => outcome).sort()).toEqual(["created", "unchanged"]);
  expect(await propose()).toMatchObject({ outcome: "unchanged", iid: racing[0].iid });
  expect(opened()).toMatchObject([{ target_branch: "main", labels: ["bot"] }]);
  expect(added()).toBe("Fix the pin");
  expect(repository.git("show", "fix/pin:app/pins.txt")).toBe("new");
  expect(server.quickActions).toEqual([]);

  opened()[0].state = "closed";
  repository.git("branch", "-D", "fix/pin");
  expect(await propose()).toMatchObject({ outcome: "closed" });
  expect(repository.git("branch", "--list", "fix/*")).toBe("");
});

test.each([true, false])("lost answers leave no twin (the write took effect: %s)", async (afterEffect) => {
  const { server, propose, opened, added } = await setupChange();
  server.inject({ on: /^POST .*commits/, answer: "drop", afterEffect });
  server.inject({ on: /^POST .*merge_requests/, answer: answers.badGateway, afterEffect });
  expect(await propose()).toMatchObject({ outcome: "created", iid: 2 });
  expect([opened().length, added()]).toEqual([1, "Fix the pin"]);
});

test("the default branch and other people's branches are never written, and a fork's is not mistaken for ours", async () => {
  const { server, repository, propose, commit } = await setupChange();
  for (const write of [propose, commit]) {
    expect((await failureOf(write({ branch: "main" }))).message).toContain("default branch");
  }
  repository.git("branch", "theirs");
  expect((await failureOf(propose({ branch: "theirs" }))).message).toContain("other work");
  expect(server.writes()).toEqual([]);

  server.addMergeRequest({ source_branch: "fix/pin", source_project_id: 1 });
  expect(await propose()).toMatchObject({ outcome: "created" });
});

test("a branch takes a commit once, and not after it has gone or moved", async () => {
  const { server, repository, commit, added } = await setupChange();
  expect(await commit()).toEqual({ outcome: "moved" });
  repository.git("branch", "fix/pin");
  server.inject({ on: /^POST/, answer: "drop", afterEffect: true });
  expect([(await commit()).outcome, (await commit()).outcome, added()]).toEqual([
    "created",
    "unchanged",
    "Fix the pin",
  ]);

  repository.git("switch", "--create", "busy");
  server.inject({ on: /^POST/, before: () => repository.commit({ "app/pins.txt": "theirs\n" }) });
  expect(await commit({ branch: "busy" })).toEqual({ outcome: "moved" });
  expect(repository.git("show", "busy:app/pins.txt")).toBe("theirs");
});

test("every attempt of a job is listed, with its log", async () => {
  const { server, gitlab, project } = await setup();
  const pipeline = server.addPipeline();
  const failed = server.addJob(pipeline, "unit", {
    status: "failed",
    failure_reason: "runner_system_failure",
    log: "boom",
  });
  server.addJob(pipeline, "unit");
  server.addJob(pipeline, "child", { bridge: true, downstream: server.addPipeline({ id: 7 }) });
  expect((await pipelineAttempts(gitlab, project, pipeline.id)).jobs).toMatchObject([
    { status: "failed", failureReason: "runner_system_failure" },
    { status: "success" },
    { kind: "bridge", downstream: { id: 7, projectId: project } },
  ]);
  expect(await (await jobLog(gitlab, project, failed.id)).text()).toBe("boom");
});
