import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sweepFaults } from "@gauntlet/gitlab-test-server";
import { tempDir, tempRepository } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { authorize } from "../../src/delivery/authorize/authorize.ts";
import { issuesShippedBy, unreadShipsLines } from "../../src/delivery/history/issue-lines.ts";
import { survives } from "../../src/delivery/history/survival.ts";
import { incident } from "../../src/delivery/incident/incident.ts";
import { rollback } from "../../src/delivery/rollback/rollback.ts";
import { shipped } from "../../src/delivery/shipped/shipped.ts";
import { deliverySite, gateNote, smokeReport } from "./setup.ts";

const NO_WAITING = { now: () => 0, sleep: async () => {}, left: () => Number.POSITIVE_INFINITY };
const bodies = ({ notes }) => notes.map(({ body }) => body);

test("production is automatic only for the gate's own merge, with its note for that head", async () => {
  const { gitlab, repository, gate, open, merge, options, cli } = await deliverySite();
  const code = async (env = {}) =>
    (await authorize({ ...options, gateUser: "@Merge-Gate", env: { ...options.env, ...env } })).code;

  const own = merge(open());
  expect(await code()).toBe("gate_merge");
  expect(await code({ GAUNTLET_MANUAL_DEPLOY: "true" })).toBe("kill_switch");
  const [note] = own.notes;
  for (const [fields, expected] of [
    [{ body: gateNote(own.sha, "merging") }, "gate_merge"],
    [{ body: gateNote(own.sha, "withdrawn") }, "no_gate_note"],
    [{ body: gateNote("a".repeat(40)) }, "no_gate_note"],
    [{ author: gitlab.author }, "no_gate_note"],
  ]) {
    own.notes = [{ ...note, ...fields }];
    expect(await code()).toBe(expected);
  }

  const byHand = merge(open(), gitlab.maintainer);
  for (const author of [gate, gitlab.maintainer]) gitlab.addNote(byHand, gateNote(byHand.sha), { author });
  expect(await code()).toBe("other_merger");
  repository.commit({}, "Merged by evidence-gate\n\nSee merge request acme/shop!1");
  expect(await cli(["authorize", "--gate-user", "merge-gate"])).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/^MANUAL: No merge request/),
  });
});

test.each([
  ["Ships: #4", [4]],
  ["Cause\r\n\r\nships:#4, #5 and #6.\r\n- **Ships:** #4\r\nShips #7", [4, 5, 6, 7]],
  ["Closes #4\nIt ships: #5\nShips: other/project#6\nShips: #7x", []],
  ["<!--\nShips: #1\n-->\n```\nShips: #2\n```\nShips: #3\n<!--\nShips: #4", [3]],
])("the issues that %j ships", (description, expected) => {
  expect(issuesShippedBy({ description })).toEqual(expected);
});

test("a Ships line may spell out this project, and one that names another is reported", () => {
  const webUrl = "https://example.com/acme/shop/-/merge_requests/9";
  const description =
    "Ships: shop#1, https://example.com/acme/shop/-/issues/2\nShips: #3, acme/workshop#4\nShips: 5\nShips: none";
  expect(issuesShippedBy({ description, webUrl })).toEqual([1, 2, 3]);
  expect(unreadShipsLines({ description, webUrl })).toEqual(["Ships: #3, acme/workshop#4", "Ships: 5"]);
});

test("authorize looks at every commit since the last delivery, and knows a fast-forward merge's as the gate's", async () => {
  const { gitlab, repository, gate, open, merge, deployed, options } = await deliverySite();
  const code = async () => (await authorize({ ...options, gateUser: "merge-gate" })).code;
  const baseSha = deployed();
  repository.commit({ a: "1" });
  const sha = repository.commit({ a: "2" });
  const forward = gitlab.addMergeRequest({ sha, baseSha, state: "merged", merge_user: gate, merged_at: gitlab.now() });
  gitlab.addNote(forward, gateNote(sha), { author: gate });
  expect(await code()).toBe("gate_merge");
  repository.commit({ a: "3" });
  merge(open());
  expect(await code()).toBe("held_commit");
});

test("authorize says manual after a failed deployment, until a fix is merged", async () => {
  const { open, merge, deployed, options } = await deliverySite();
  const code = async () => (await authorize({ ...options, gateUser: "merge-gate" })).code;
  deployed();
  merge(open());
  deployed(undefined, { status: "failed" });
  merge(open());
  expect(await code()).toBe("line_stopped");
  merge(open({ labels: ["hotfix"] }));
  expect(await code()).toBe("gate_merge");
});

test("a change survives whatever is done around it, but not being taken back", () => {
  const file = (...lines) => `${["import tax", "", "# totals", ...lines, "# end", "print(total)"].join("\n")}\n`;
  const [OLD, NEW] = [file("total = price"), file("total = price + tax")];
  const ADDED = { "rates.py": "VAT = 21\nREDUCED = 9\n" };
  const FIX = { "cart.py": NEW, ...ADDED, "unused.py": null, "tests/test_cart.py": "1", ".changeset/tax.md": "Tax" };
  const { git, commit } = tempRepository({ "cart.py": OLD, "unused.py": "pass\n" });
  const [before, after] = [git("rev-parse", "HEAD"), commit(FIX)];
  const root = git("rev-parse", "--show-toplevel");
  const stories = {
    "an edit nearby": [true, { "cart.py": `import os\n${NEW}` }],
    "a follow-up": [true, { "cart.py": file("total = round(price + tax)"), "rates.py": "VAT = 21\nREDUCED = 6\n" }],
    "a move": [true, { "cart.py": null, "shop/cart.py": NEW, "rates.py": null, "shop/rates.py": ADDED["rates.py"] }],
    "a release": [true, { ".changeset/tax.md": null }],
    "a revert of a revert": [true, { "cart.py": OLD }, { "cart.py": NEW }],
    "a revert of one file": [false, { "cart.py": OLD }],
    "a revert among other edits": [false, { "cart.py": `import os\n${OLD}` }],
    "a revert, then another change of that line": [false, { "cart.py": OLD }, { "cart.py": file("total = cost") }],
    "other lines in a new file's place": [false, { "rates.py": "import os\n" }],
    "a deleted file's return": [false, { "unused.py": "pass\n" }],
  };
  for (const [story, [expected, ...steps]] of Object.entries(stories)) {
    git("reset", "--quiet", "--hard", after);
    expect(survives({ root, before, after }, steps.map((step) => commit(step)).at(-1)), story).toBe(expected);
  }
});

describe("shipped", () => {
  test("tells and closes the issue once it is live, and only once", async () => {
    const { gitlab, repository, open, merge, deployed, withPacket, head, cli } = await deliverySite();
    const issue = gitlab.addIssue({ created_at: new Date(Date.now() - 185 * 60_000).toISOString() });
    deployed();
    const job = withPacket(merge(open({ description: "Ships: #1, #99" })));
    repository.git("tag", "v1.2.0");
    deployed(head(), { report: smokeReport(head(), "500") });
    expect((await cli(["shipped"])).status).toBe(1);
    deployed();
    expect((await cli(["shipped", "--dry-run"])).stdout).toContain("#1 (!1): would be told and closed");
    expect(gitlab.writes()).toEqual([]);

    const { json } = await cli(["shipped", "--format", "json"]);
    expect(json.issues.map(({ outcome }) => outcome)).toEqual(["announced", "not_found"]);
    expect(issue.state).toBe("closed");
    expect(bodies(issue)).toEqual([
      expect.stringMatching(
        `Fix shipped[^]*v1.2.0[^]*!1[^]*jobs/${job.id}/artifacts/file/evidence-packet/packet.html[^]*3 h 5 min`,
      ),
    ]);

    issue.state = "opened";
    expect((await cli(["shipped"])).stdout).toContain("was told before");
    expect([issue.state, issue.notes.length]).toEqual(["opened", 1]);
  });

  test("covers each merge in the live build, but not one that was reverted", async () => {
    const { gitlab, repository, open, merge, deployed, options } = await deliverySite();
    const issues = [1, 2, 3, 4].map(() => gitlab.addIssue());
    merge(open({ description: "Ships: #1" }));
    deployed();
    merge(open({ description: "Ships: #2" }));
    deployed(undefined, { status: "failed" });
    const { sha } = merge(open({ description: "Ships: #3" }));
    repository.git("revert", "--no-edit", sha);
    merge(open({ description: "Ships: #4" }));
    deployed();
    await shipped(options);
    expect(issues.map(({ state }) => state)).toEqual(["closed", "closed", "opened", "closed"]);
  });

  test("with no service to ask, goes by how the last deployment ended", async () => {
    const { gitlab, open, merge, deployed, options } = await deliverySite();
    const commit = deployed();
    merge(open());
    deployed(undefined, { status: "canceled", neverStarted: true });
    const isLive = async () => (await shipped({ ...options, commit })).live;
    expect(await isLive()).toBe(true);
    deployed(undefined, { status: "failed" });
    expect(await isLive()).toBe(false);
    const record = { schemaVersion: 1, kind: "deploy", outcome: "restored", wayBack: commit };
    gitlab.project.deployments.at(-1).job.files[options.record] = JSON.stringify(record);
    expect(await isLive()).toBe(true);
  });

  test("is finished by a second run after a fault at any request", async () => {
    const { gitlab, open, merge, deployed, withPacket, options } = await deliverySite();
    const issue = gitlab.addIssue();
    withPacket(merge(open({ description: "Ships: #1" })));
    deployed();
    await sweepFaults(gitlab, {
      run: () => shipped({ ...options, release: "1.0.0" }),
      finished(where) {
        expect([issue.state, bodies(issue)], where).toEqual([
          "closed",
          [expect.stringMatching(/Fix shipped[\s\S]*packet\.html/)],
        ]);
        Object.assign(issue, { state: "opened", notes: [] });
      },
    });
  });
});

describe("rollback", () => {
  test("restores the last build that passed its smoke test, from that build's checkout, and tells the issue why", async () => {
    const { gitlab, repository, open, merge, deployed, head, cli } = await deliverySite();
    const issue = gitlab.addIssue();
    deployed();
    merge(open());
    const good = deployed();
    const unnamed = merge(open());
    deployed(head(), { status: "failed" });
    deployed(head(), { environment: "staging" });
    deployed(head(), { report: smokeReport(head(), "500") });
    deployed(head(), { report: smokeReport(good) });
    deployed(head(), { job: undefined });
    merge(open({ description: "Ships: #1" }));
    repository.write({ "delivery/smoke.json": smokeReport(head(), "total is @all\n/close") });

    const log = join(tempDir(), "log");
    const args = [
      "rollback",
      "--format",
      "json",
      "--run",
      `echo "$DEPLOY_COMMIT $CI_COMMIT_SHA $(cat version)" | tee ${log}`,
    ];
    expect((await cli([...args, "--dry-run"])).json).toMatchObject({ outcome: "found", build: good });
    expect([existsSync(log), gitlab.writes()]).toEqual([false, []]);

    const { status, json } = await cli(args);
    expect([status, json.outcome, json.told]).toEqual([0, "restored", ["!2", "#1"]]);
    expect(readFileSync(log, "utf8")).toBe(`${good} ${good} 1\n`);
    expect(issue.state).toBe("opened");
    expect(bodies(issue)).toEqual([
      expect.stringMatching(/Not shipped yet[\s\S]*quotes: total is[\s\S]*restore command, which succeeded/),
    ]);
    expect(bodies(unnamed).at(-1)).toContain("Not shipped yet");
    expect(gitlab).toMatchObject({ quickActions: [], mentions: [] });
  });

  test("calls for a person when there is no good build, or it fails too", async () => {
    const { gitlab, open, merge, deployed, head, options } = await deliverySite();
    const [issue, start] = [gitlab.addIssue(), head()];
    merge(open({ description: "Ships: #1" }));
    expect((await rollback({ ...options, run: "true" })).outcome).toBe("no_good_build");
    expect(bodies(issue)).toEqual([expect.stringContaining("nothing can be restored")]);
    deployed(start);
    expect((await rollback({ ...options, run: "false; true" }, NO_WAITING)).outcome).toBe("restore_failed");
    expect(bodies(issue)).toEqual([expect.stringContaining("could not be restored")]);
    expect(gitlab.project.issues.slice(1)).toMatchObject([{ labels: ["incident"] }]);
  });

  test("keeps the live commit when its own job runs again, and goes back when a person asks", async () => {
    const { open, merge, deployed, options } = await deliverySite();
    const older = deployed();
    merge(open());
    const live = deployed();
    expect((await rollback(options)).build).toBe(older);
    deployed(live, { status: "running" });
    expect((await rollback(options)).build).toBe(live);
  });

  test("is unconfirmed when the failed build never answered", async () => {
    const { repository, open, merge, deployed, head, options } = await deliverySite();
    const build = deployed();
    merge(open());
    repository.write({ "delivery/smoke.json": JSON.stringify({ ...JSON.parse(smokeReport(head(), "late")), build }) });
    expect((await rollback({ ...options, run: "true" })).outcome).toBe("unconfirmed");
  });

  test("is finished by a second run after a fault at any request", async () => {
    const { gitlab, open, merge, deployed, options } = await deliverySite();
    const issue = gitlab.addIssue();
    deployed();
    merge(open({ description: "Ships: #1" }));
    await sweepFaults(gitlab, {
      run: () => rollback({ ...options, run: "true" }),
      finished(where) {
        expect(bodies(issue), where).toEqual([expect.stringContaining("which succeeded")]);
        issue.notes = [];
      },
    });
  });
});

describe("incident", () => {
  test("opens one issue for a URL, and keeps it up to date", async () => {
    const { gitlab, repository, options, cli } = await deliverySite();
    const { issues } = gitlab.project;
    let job = 0;
    const see = async (failure?, url?) => {
      repository.write({ "smoke.json": smokeReport("a1b2c3d", failure, url) });
      const env = { ...options.env, CI_JOB_URL: `${gitlab.url}/jobs/${++job}` };
      return (await incident({ ...options, env, report: "smoke.json" })).issue.outcome;
    };
    expect([await see(), await see("500"), await see("500"), await see("502 @all")]).toEqual([
      "skipped",
      "created",
      "unchanged",
      "updated",
    ]);
    expect(issues).toMatchObject([{ labels: ["incident"], description: expect.stringContaining("quotes: 502") }]);
    expect([await see(), await see()]).toEqual(["updated", "unchanged"]);
    expect(issues).toMatchObject([{ state: "opened", description: expect.stringContaining("Passing again") }]);

    expect(await see("500", "https://drill.example.com")).toBe("created");
    expect(gitlab.mentions).toEqual([]);
    expect((await cli(["incident", "--report", "smoke.json"])).status).toBe(1);
    expect(await cli(["incident", "--report", "version"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not a smoke report"),
    });
    expect(issues).toHaveLength(2);
  });

  test("leaves one issue after a fault at any request", async () => {
    const { gitlab, options } = await deliverySite({ "smoke.json": smokeReport("a1b2c3d", "500") });
    await sweepFaults(gitlab, {
      run: () => incident({ ...options, report: "smoke.json" }),
      finished: (where) => expect(gitlab.project.issues.splice(0), where).toHaveLength(1),
    });
  });
});
