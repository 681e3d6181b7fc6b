import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sweepFaults } from "@gauntlet/gitlab-test-server";
import { tempDir } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { authorize } from "../../src/delivery/authorize/authorize.ts";
import { issuesShippedBy } from "../../src/delivery/history/changes.ts";
import { incident } from "../../src/delivery/incident/incident.ts";
import { rollback } from "../../src/delivery/rollback/rollback.ts";
import { shipped } from "../../src/delivery/shipped/shipped.ts";
import { deliverySite, gateNote, smokeReport } from "./setup.ts";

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

  test("covers each merge since the last good build, but not one that was reverted", async () => {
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
    expect(issues.map(({ state }) => state)).toEqual(["opened", "closed", "opened", "closed"]);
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
      expect.stringMatching(/Not shipped yet[\s\S]*quotes: total is[\s\S]*deployed again and passed/),
    ]);
    expect(bodies(unnamed).at(-1)).toContain("Not shipped yet");
    expect(gitlab).toMatchObject({ quickActions: [], mentions: [] });
  });

  test("calls for a person when there is no good build, or it fails too", async () => {
    const { gitlab, open, merge, deployed, head, options, cli } = await deliverySite();
    const [issue, start] = [gitlab.addIssue(), head()];
    merge(open({ description: "Ships: #1" }));
    expect((await rollback({ ...options, run: "true" })).outcome).toBe("no_good_build");
    expect(bodies(issue)).toEqual([expect.stringContaining("nothing can be restored")]);
    deployed(start);
    expect((await cli(["rollback", "--run", "false; true"])).status).toBe(1);
    expect(bodies(issue)).toEqual([expect.stringContaining("could not be restored")]);
  });

  test("is finished by a second run after a fault at any request", async () => {
    const { gitlab, open, merge, deployed, options } = await deliverySite();
    const issue = gitlab.addIssue();
    deployed();
    merge(open({ description: "Ships: #1" }));
    await sweepFaults(gitlab, {
      run: () => rollback({ ...options, run: "true" }),
      finished(where) {
        expect(bodies(issue), where).toEqual([expect.stringContaining("deployed again")]);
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
