import { sweepFaults } from "@gauntlet/gitlab-test-server";
import { describe, expect, test } from "vitest";
import { followUp } from "../src/override/follow-up.ts";
import { runRetry } from "../src/retry/run.ts";
import { codesOf, site } from "./merge-setup.ts";
import { RED } from "./samples.ts";
import { gate, policy, UNIT } from "./setup.ts";
import { breakingEach, team } from "./team-setup.ts";

const PEOPLE = { reviewers: ["@platform/leads"], overriders: ["@on-call"], protectedPaths: ["deploy/**"] };

/** Its change needs a review or, with `RED`, is blocked. */
async function staffed(report?) {
  const changed = { "deploy/run.sh": "", ...(report && { "reports/junit.xml": report }) };
  const scene = await team({ shared: policy({ unit: UNIT }, PEOPLE), changed });
  const { gitlab, mergeRequest } = scene;
  const [lead, responder] = ["lead", "responder"].map((name) => gitlab.addUser(name));
  const [leads, onCall] = [gitlab.addGroup("platform/leads", [lead]), gitlab.addGroup("on-call", [responder])];
  const override = (text = "gate override: checkout is down", author = responder) =>
    gitlab.addNote(mergeRequest, text, { author });
  return { ...scene, lead, responder, leads, onCall, override };
}

describe("a group", () => {
  test("clears review items through its own Developers, and the packet says why another does not", async () => {
    const { gitlab, mergeRequest, lead, leads, judge } = await staffed();
    const [guest, blocked] = [gitlab.addUser("guest"), gitlab.addUser("gone", { state: "blocked" })];
    leads.members.push(
      { user: guest, role: "reporter" },
      { user: blocked, role: "owner" },
      { user: gitlab.bot, role: "developer" },
    );
    gitlab.addGroup("platform", [gitlab.maintainer]);
    for (const user of [guest, blocked, gitlab.bot, gitlab.maintainer]) gitlab.approve(mergeRequest, user);
    const packet = await judge();
    expect(packet.verdict).toBe("needs_review");
    expect(packet.notes.join()).toContain(
      "approval of maintainer does not count: they are no direct member of platform/leads",
    );

    gitlab.approve(mergeRequest, lead);
    expect(await judge()).toMatchObject({ verdict: "ready", review: { approvedBy: ["lead"] } });
  });

  test("clears nothing when its members cannot be read, by a label either", async () => {
    const { gitlab, mergeRequest, lead, leads, judge } = await staffed();
    gitlab.approve(mergeRequest, lead);
    mergeRequest.labels.push(`reviewed-${mergeRequest.sha.slice(0, 8)}`);
    leads.access = "projects";
    const said = (text) => ({
      verdict: "needs_review",
      notes: expect.arrayContaining([expect.stringContaining(text)]),
    });
    expect(await judge()).toMatchObject(said("the members of platform/leads cannot be read (GitLab answered 403"));
    expect(await judge({ EVIDENCE_GATE_TOKEN: "" })).toMatchObject(said("takes a token in EVIDENCE_GATE_TOKEN"));
  });

  test("approves for merge, which never takes an override", async () => {
    const { gitlab, open, run, merged } = await site({
      merge: { approvers: ["@platform/leads"] },
      rest: { overriders: ["maintainer"] },
    });
    const leads = gitlab.addGroup("platform/leads");
    const red = open(undefined, { reports: { "reports/junit.xml": RED } });
    gitlab.addNote(red, "gate override: urgent", { author: gitlab.maintainer });
    open();
    expect(codesOf(await run())).toEqual([["approval_missing"], ["approval_missing"]]);
    leads.members.push({ user: gitlab.maintainer, role: "developer" });
    expect([codesOf(await run()), merged()]).toEqual([[["not_ready"], []], [2]]);
  });
});

describe("an override", () => {
  test("passes the job and not the verdict, with one issue and one note however often it runs", async () => {
    const { gitlab, mergeRequest, repository, env, override } = await staffed(RED);
    const run = (...args) => gate(repository.dir, ["--format", "json", ...args], env());
    override("Gate override: checkout is down for @all\n/merge");
    expect((await run("--dry-run")).stderr).toContain("Would open the override's follow-up issue.");
    expect(gitlab.writes()).toEqual([]);

    gitlab.inject({ on: /^POST .*issues/, answer: { status: 403, json: { message: "403 Forbidden" } } });
    expect(await run()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("counts once its follow-up issue is open"),
    });
    const { status, json } = await run();
    expect([status, json.verdict, json.override]).toMatchObject([
      0,
      "blocked",
      { by: "responder", reason: "checkout is down for @all /merge" },
    ]);
    expect(gitlab.project.issues).toMatchObject([
      { labels: ["gate-override"], description: expect.stringContaining("- [ ] unit: ") },
    ]);

    gitlab.project.issues[0].state = "closed";
    expect((await run()).status).toBe(0);
    expect([gitlab.project.issues.length, mergeRequest.notes.length]).toEqual([1, 2]);
    expect(gitlab).toMatchObject({ quickActions: [], mentions: ["@responder"] });
  });

  test("has the personal values in its reason masked", async () => {
    const { override, judge } = await staffed(RED);
    override("gate override: jane.doe@corp-mail.de cannot pay with 4111 1111 1111 1111, says @support");
    expect((await judge()).override.reason).toMatch(/^[^@\d]+ cannot pay with [^@\d]+, says @support$/);
  });

  test("takes a reason, from an overrider, unedited, for this head", async () => {
    const { gitlab, mergeRequest, onCall, override, push, judge } = await staffed(RED);
    const refusal = async () => {
      const packet = await judge();
      mergeRequest.notes.length = 0;
      return packet.override ?? packet.notes.find((note) => note.includes("override"));
    };
    override("No gate override: not yet");
    expect(await refusal()).toBeUndefined();
    override("gate override: me too", gitlab.maintainer);
    expect(await refusal()).toContain("no direct member of on-call");
    onCall.members.push({ user: gitlab.bot, role: "developer" });
    override("gate override: by the gate's own token", gitlab.bot);
    expect(await refusal()).toContain("does not count");
    override("gate override:  ");
    expect(await refusal()).toContain("gives no reason");
    override().updated_at = gitlab.now();
    expect(await refusal()).toContain("was edited");
    override();
    push({ "src/more.js": "" });
    expect(await refusal()).toContain("older than the last push");
  });
});

test("no failed request lets a stranger's approval or override count", async () => {
  const { gitlab, mergeRequest, override, judge } = await staffed();
  gitlab.approve(mergeRequest);
  override("gate override: please", gitlab.maintainer);
  const requests = await breakingEach(gitlab, /groups|users|notes/, judge, (packet, where) =>
    expect([packet.verdict, packet.override], where).toEqual(["needs_review", undefined]),
  );
  expect(requests).toBe(4);
});

test("no failed request opens a second issue, or reports one that is not there", async () => {
  const { gitlab, env, override, judge } = await staffed(RED);
  override();
  const [packet, variables] = [await judge(), env()];
  const { issues } = gitlab.project;
  await sweepFaults(gitlab, {
    run: () =>
      followUp(packet, { env: variables, limits: { retries: 0, backoffMs: 1 } }).then(
        () => expect(issues).toHaveLength(1),
        (error) => expect(error.message).toContain("counts once"),
      ),
    finished: (where) => expect(issues.splice(0), where).toHaveLength(1),
  });
});

describe("retry", () => {
  async function scheduled(report?) {
    const scene = await staffed(report);
    const { gitlab, mergeRequest, repository, judge } = scene;
    const files = { "evidence-packet/packet.json": JSON.stringify(await judge()) };
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest, { status: "failed" });
    gitlab.addJob(pipeline, "evidence-gate", { status: "failed", files });
    const env = {
      ...{ CI_PIPELINE_SOURCE: "schedule", CI_COMMIT_BRANCH: "main", CI_COMMIT_REF_PROTECTED: "true" },
      ...{ CI_SERVER_URL: gitlab.url, CI_PROJECT_ID: `${gitlab.project.id}` },
      EVIDENCE_GATE_RETRY_TOKEN: gitlab.addToken(gitlab.addUser("retrier")),
    };
    const flags = { policy: ".evidence-gate.yml", gateJob: "evidence-gate", packetDir: "evidence-packet" };
    const retry = async (options = {}) =>
      (await runRetry({ ...flags, cwd: repository.dir, env, limits: { retries: 0 }, ...options })).mergeRequests;
    return { ...scene, pipeline, files, retry };
  }

  test("follows an approval that counts, once", async () => {
    const { gitlab, mergeRequest, lead, pipeline, files, retry } = await scheduled();
    gitlab.approve(mergeRequest);
    expect(await retry()).toEqual([]);
    gitlab.approve(mergeRequest, lead);
    expect([await retry({ dryRun: true }), gitlab.writes()]).toMatchObject([[{ outcome: "would_retry" }], []]);
    expect(await retry()).toEqual([{ iid: 1, outcome: "retried", why: "lead has approved it." }]);
    Object.assign(pipeline.jobs[1], { status: "failed", files });
    expect([await retry(), pipeline.jobs.length]).toEqual([[], 2]);
    await expect(retry({ env: {} })).rejects.toThrow("only in a scheduled pipeline");
  });

  test("follows an override of a block, but no approval of one, and never a fork", async () => {
    const { gitlab, mergeRequest, lead, override, retry } = await scheduled(RED);
    gitlab.approve(mergeRequest, lead);
    expect(await retry()).toEqual([]);
    override();
    expect(await retry({ dryRun: true })).toMatchObject([{ why: "responder has overridden it." }]);
    mergeRequest.source_project_id = gitlab.addProject("stranger/shop").id;
    expect(await retry()).toEqual([]);
  });

  test("retries once, whichever request fails", async () => {
    const { gitlab, override, pipeline, retry } = await scheduled();
    override();
    await sweepFaults(gitlab, {
      run: retry,
      rotate: true,
      finished: (where) => expect(pipeline.jobs.splice(1), where).toHaveLength(1),
    });
  });
});
