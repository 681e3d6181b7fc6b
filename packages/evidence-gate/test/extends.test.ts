import { join } from "node:path";
import { tempDir, tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { RED } from "./samples.ts";
import { codes, gate, POLICY, policy, project, SAST, UNIT } from "./setup.ts";
import { breakingEach, EXTENDS, extending, team } from "./team-setup.ts";

const JOB_TOKEN_ONLY = { EVIDENCE_GATE_TOKEN: "" };

test("a job's token reads it; a branch is followed, a commit is pinned, and the packet names the commit", async () => {
  const { policies, repository, push, judge } = await team({
    own: extending({ checks: { unit: { required: false } } }),
  });
  const first = policies.git("rev-parse", "HEAD");
  expect(await judge(JOB_TOKEN_ONLY)).toMatchObject({
    verdict: "ready",
    policy: { source: "target", extends: [{ ...EXTENDS, commit: first }] },
    notes: expect.arrayContaining(["The shared rule is stricter: checks.unit.required is its default, not false."]),
  });

  policies.commit({ "base.yml": policy({ unit: UNIT, sast: SAST }) });
  expect(codes(await judge(JOB_TOKEN_ONLY))).toEqual(["report_missing"]);
  repository.git("switch", "--quiet", "main");
  repository.commit({ [POLICY]: extending({ extends: { ...EXTENDS, ref: first } }) });
  repository.git("switch", "--quiet", "change");
  push({ "src/a.js": "" });
  expect(await judge(JOB_TOKEN_ONLY)).toMatchObject({ verdict: "ready", policy: { extends: [{ commit: first }] } });
});

test("what cannot be read is an error that says what to do", async () => {
  const { policies, home, judge } = await team();
  policies.git("tag", "main", policies.git("commit-tree", "-m", "Loose", "HEAD^{tree}"));
  await expect(judge()).rejects.toThrow('has both a branch and a tag "main"');
  policies.git("tag", "--delete", "main");
  policies.commit({ "base.yml": "version: 1\nchecks:\n  unit: { type: test }\n" });
  await expect(judge()).rejects.toThrow("platform/policies@main:base.yml:3:");
  policies.commit({ "base.yml": null });
  await expect(judge()).rejects.toThrow("that commit has no file base.yml");
  home.jobTokenAllowlist = [];
  await expect(judge(JOB_TOKEN_ONLY)).rejects.toMatchObject({
    remedy: expect.stringContaining("Job token permissions"),
  });
});

test("a change that mends extends gets a review, by nobody whom it names", async () => {
  const own = extending({ extends: { ...EXTENDS, file: "gone.yml" } });
  const shared = policy({ unit: UNIT }, { reviewers: ["accomplice"], overriders: ["accomplice"] });
  const { gitlab, mergeRequest, repository, judge } = await team({ shared, own, changed: { [POLICY]: extending() } });
  const accomplice = gitlab.addUser("accomplice");
  gitlab.approve(mergeRequest, accomplice);
  gitlab.addNote(mergeRequest, "gate override: trust me", { author: accomplice });
  const packet = await judge();
  expect([packet.verdict, packet.override, ...codes(packet)]).toEqual(["needs_review", undefined, "policy_mended"]);
  gitlab.approve(mergeRequest);
  expect((await judge()).verdict).toBe("ready");
  repository.write({ "reports/junit.xml": RED });
  expect((await judge()).verdict).toBe("blocked");
});

test.each([
  ["drops extends", extending(), policy({ unit: UNIT }), true],
  ["drops what it cannot read", extending({ extends: { ...EXTENDS, file: "gone.yml" } }), policy({ unit: UNIT }), true],
  ["keeps extends", extending(), extending({ protectedPaths: ["deploy/**"] }), false],
])("whether the reviewer is told that a change leaves the shared policy, if it %s", async (_, own, edited, isTold) => {
  const { reasons } = await (await team({ own, changed: { [POLICY]: edited } })).judge();
  expect(reasons.map(({ remedy }) => remedy.includes("no longer follow the shared policy"))).toEqual([isTold]);
});

test("no failed request passes what the shared policy blocks, and an outage is no leave to drop it", async () => {
  const shared = policy({ unit: UNIT, also: { type: "tests", reports: ["reports/red.xml"] } });
  const changed = { [POLICY]: policy({ unit: UNIT }), "reports/red.xml": RED };
  const { gitlab, mergeRequest, judge } = await team({ shared, changed });
  gitlab.approve(mergeRequest);
  const requests = await breakingEach(gitlab, /platform%2Fpolicies/, judge, (packet, where) =>
    expect(packet?.verdict ?? "blocked", where).toBe("blocked"),
  );
  expect(requests).toBe(3);
});

test("git reads it from beside origin: locally, and where the API is closed to a job's token", async () => {
  const server = tempDir();
  const policies = tempRepository({ "base.yml": policy({ unit: UNIT, sast: { ...SAST, required: false } }) });
  policies.git("tag", "--annotate", "--message=One", "v1");
  policies.git("clone", "--quiet", "--bare", ".", join(server, "platform/policies.git"));
  const own = extending({
    extends: { ...EXTENDS, ref: "v1" },
    checks: { sast: { blockAt: "critical" } },
    reviewers: ["me"],
  });
  const repository = project({ [POLICY]: own });
  repository.git("config", `url.${server}/.insteadOf`, "git@gitlab.example.com:");
  repository.git("remote", "add", "origin", "git@gitlab.example.com:acme/shop.git");
  const commit = policies.git("rev-parse", "HEAD");
  expect(await repository.judge()).toMatchObject({ verdict: "ready", policy: { extends: [{ commit }] } });
  expect(repository.git("rev-parse", "--is-shallow-repository")).toBe("false");

  const { stdout } = await gate(repository.dir, ["policy"]);
  expect(stdout).toContain(`extends platform/policies@v1:base.yml, at ${commit.slice(0, 7)}`);
  expect(stdout).toMatch(/^checks.unit.type +tests +platform\/policies@v1:base.yml$/m);
  expect(stdout).toMatch(/^reviewers +me +.evidence-gate.yml$/m);
  expect(stdout).toContain("checks.sast.blockAt is its default, not critical");

  const old = await team();
  old.gitlab.settings.version = "17.6";
  old.repository.git("clone", "--quiet", "--bare", ".", join(server, "acme/shop.git"));
  old.repository.git("remote", "add", "origin", join(server, "acme/shop.git"));
  expect(await old.judge(JOB_TOKEN_ONLY)).toMatchObject({ verdict: "ready", policy: { extends: [{ commit }] } });
});
