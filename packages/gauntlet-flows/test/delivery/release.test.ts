import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readNoteText, sweepFaults } from "@gauntlet/gitlab-test-server";
import { tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { DEFAULTS } from "../../src/delivery/command-line/options.ts";
import { outcomes } from "../../src/delivery/outcomes/outcomes.ts";
import { release } from "../../src/delivery/release/release.ts";
import { deliverySite, gateNote } from "./setup.ts";

const AGENT = "Import Fixer <service_account_group_7_ab12@noreply.example.com>";
const changeset = (level) => `\uFEFF---\r\n"shop": ${level}\r\n---\r\n\r\nRead \`Dutch\` files\r\n`;
const sectionOf = (notes, heading) => notes.split(`### ${heading}\n\n`)[1]?.split("\n\n")[0];

test("the bump is the highest that a commit or a changeset asks for, since the last stable tag", async () => {
  const repository = tempRepository({ ".changeset/old.md": changeset("major") });
  const propose = (options = {}) => release({ ...DEFAULTS, tagPrefix: "v", cwd: repository.dir, env: {}, ...options });
  const versionAfter = async (files, message) => repository.commit(files, message) && (await propose()).version;
  for (const tag of ["v1.9.0", "v1.10.0", "other-5.0.0"]) repository.git("tag", tag);

  expect(
    await versionAfter(
      { ".changeset/README.md": "Hello", ".changeset/old.md": changeset("Major") },
      "Tidy the features",
    ),
  ).toBe("1.10.1");
  repository.git("tag", "v2.0.0-rc.1");
  repository.commit({ ".changeset/a b.md": changeset("minor") });
  expect(await versionAfter({ ".changeset/a b.md": null }, "Version packages")).toBe("1.11.0");
  const { notes } = await propose();
  expect(notes).toContain("## Features\n\n- Read Dutch files");
  expect(notes).toContain("records were not read");
  repository.git("tag", "v1.11.0");
  expect(await propose()).toMatchObject({ version: "1.11.0", bump: "minor", tagged: true });

  expect(await versionAfter({}, "feat(import): Dutch")).toBe("1.12.0");
  expect(await versionAfter({}, "fix: rename\n\nBREAKING CHANGE: the flag is gone")).toBe("2.0.0");
  repository.commit({ ".changeset/b.md": changeset("mayor") });
  await expect(propose()).rejects.toThrow(".changeset/b.md is not a changeset");
  expect((await propose({ bump: "patch" })).version).toBe("1.11.1");
});

test("Governance says what the records do, and calls no request an approval", async () => {
  const { gitlab, repository, open, merge, withPacket, options } = await deliverySite();
  repository.git("tag", "v1.0.0");
  const waiver = { check: "sast", id: "f00d", reason: "A constant", owner: "@security", expires: "2099-01-01" };
  const handsOff = open({ committer: AGENT, title: "Read @all files", description: "Ships: #3" });
  gitlab.approve(handsOff);
  withPacket(merge(handsOff), [{ waived: [{ waiver }] }]);

  const asked = open({ reviewers: [{ user: gitlab.maintainer, state: "unreviewed" }] });
  gitlab.addNote(asked, "approved this merge request", { author: gitlab.maintainer });
  gitlab.addNote(asked, gateNote(asked.sha), { author: gitlab.author });
  gitlab.approve(asked, gitlab.bot);
  merge(asked, gitlab.author);

  const stale = open();
  gitlab.approve(stale);
  gitlab.push(stale, stale.sha);
  withPacket(merge(stale, gitlab.maintainer));
  gitlab.approve(stale, gitlab.author);
  repository.commit({}, "Push straight to main");

  const { notes } = await release({ ...options, tagPrefix: "v", gateUser: "merge-gate" });
  expect(notes).toContain("3 merge requests. 1 commit came with no merge request");
  expect(sectionOf(notes, "What agents did")).toBe("- !1: `Import Fixer` wrote 1 of 1 commit");
  expect(sectionOf(notes, "What people approved").split("\n")).toEqual([
    "- !1: `maintainer`",
    "- !3: `maintainer` (an earlier commit, not the one merged)",
    "- !3: `author` (only after the merge)",
  ]);
  expect(sectionOf(notes, "Merged with no person's approval of the final commit").split("\n")).toEqual([
    "- !2: the bot `gate-bot` approved; a review was requested from `maintainer`, and no approval given",
    "- !3: none is on record",
  ]);
  expect(sectionOf(notes, "What the gate merged")).toBe("- !1: as `merge-gate`");
  expect(sectionOf(notes, "What others merged")).toBe("- !2: `author`\n- !3: `maintainer`");
  expect(sectionOf(notes, "Waivers used")).toMatch(/^- !1: `sast f00d`.*A constant\n- Not known for !2:/);
  expect(readNoteText(notes)).toMatchObject({ mentions: [], quickActions: [] });
  expect(gitlab.writes()).toEqual([]);
});

test("--tag creates the tag and the release once, and never takes over another commit's tag", async () => {
  const { gitlab, repository, open, merge, head, cli } = await deliverySite();
  repository.git("tag", "v1.0.0");
  repository.git("tag", "v1.1.0", open().sha);
  merge(open({ message: "feat: add" }));
  expect(await cli(["release", "--tag"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("names another commit"),
  });

  const args = ["release", "--tag", "--bump", "major", "--format", "json", "--out", "notes.md"];
  expect((await cli([...args, "--dry-run"])).json.release.outcome).toBe("created");
  expect(gitlab.writes()).toEqual([]);
  expect((await cli(args)).json.release.outcome).toBe("created");
  expect((await cli(["release", "--tag"])).stderr).toContain("v2.0.0 exists already");
  expect(repository.git("rev-parse", "v2.0.0")).toBe(head());
  const description = readFileSync(join(repository.dir, "notes.md"), "utf8").trimEnd();
  expect(gitlab.project.releases).toEqual([{ tag_name: "v2.0.0", name: "v2.0.0", description }]);
});

test("a second run finishes the release after a fault at any request", async () => {
  const { gitlab, repository, open, merge, withPacket, options } = await deliverySite();
  withPacket(merge(open()));
  const texts = new Set();
  await sweepFaults(gitlab, {
    rotate: true,
    run: () => release({ ...options, tagPrefix: "v", tag: true }),
    finished(where) {
      const releases = gitlab.project.releases.splice(0);
      expect([repository.git("tag"), releases.length], where).toEqual(["v0.0.1", 1]);
      texts.add(releases[0].description);
      repository.git("tag", "--delete", "v0.0.1");
    },
  });
  expect(texts.size).toBe(1);
});

test("outcomes lists each agent run, and no person's work", async () => {
  const { gitlab, gate, open, merge, deployed, cli } = await deliverySite();
  const agent = gitlab.addUser("ai-triage-acme", { bot: true });
  const [fixed, unclear] = [
    gitlab.addIssue({ created_at: new Date(Date.now() - 26 * 3_600_000).toISOString() }),
    gitlab.addIssue(),
    gitlab.addIssue(),
  ];
  for (const issue of [fixed, unclear]) gitlab.addNote(issue, "Which bank?", { author: agent });
  gitlab.addNote(unclear, "Mine");

  const reviewed = open({ committer: AGENT, description: "Ships: #1", title: "Dutch | files" });
  gitlab.requestChanges(reviewed);
  gitlab.addNote(reviewed, "<!-- evidence-gate revise 1 -->\n\nPlease", { author: gate });
  gitlab.approve(reviewed);
  merge(reviewed);
  deployed(undefined, { status: "failed" });
  merge(open(), gitlab.maintainer);
  deployed();
  merge(open({ committer: AGENT }), gitlab.maintainer);
  deployed(undefined, { status: "failed" });
  merge(open({ committer: AGENT }));
  open({ committer: AGENT, state: "closed" });
  gitlab.addNote(open({ author: agent }), "<!-- evidence-gate hand-over -->\n\nYours", { author: gate });
  open({ committer: AGENT, created_at: "2020-01-01T00:00:00.000Z" });

  const { stdout } = await cli(["outcomes", "--gate-user", "merge-gate"]);
  expect(stdout).toContain("6 runs: 1 shipped;");
  const rows = stdout.split("\n").filter((line) => line.startsWith("| ["));
  expect(rows.map((row) => row.replace(/\(http.*?\)/, ""))).toEqual([
    "| [!1] Dutch \\| files | `Import Fixer` | shipped | 1 change request, 1 approval | 1 d 2 h |",
    "| [!3] A change | `Import Fixer` | failed in deployment | 1 merge |  |",
    "| [!4] A change | `Import Fixer` | merged, not deployed | none |  |",
    "| [!5] A change | `Import Fixer` | closed unmerged | none |  |",
    "| [!6] A change | `ai-triage-acme` | handed to a person | 1 commit |  |",
    "| [#2] A change | `ai-triage-acme` | with no merge request | 1 comment |  |",
  ]);
});

test.each([
  "Closes #1, #2 and #3",
  "Fixes #1. Also resolving issues #2, #3.",
  "Ships: #1, #2\n\nCloses #3\n\n<!-- Closes #4 -->",
])("outcomes takes every issue in %j as answered", async (description) => {
  const { gitlab, open, options } = await deliverySite();
  const agent = gitlab.addUser("ai-builder-acme", { bot: true });
  const issues = [1, 2, 3, 4].map(() => gitlab.addIssue());
  for (const issue of issues) gitlab.addNote(issue, "On it", { author: agent });
  gitlab.addNote(issues[1], "Thanks");
  open({ committer: AGENT, description });

  expect((await outcomes({ ...options, days: 30 })).runs).toMatchObject([
    { reference: "!1", issue: 1, issues: [1, 2, 3], touches: { comments: 1 } },
    { reference: "#4", outcome: "no_merge_request" },
  ]);
});

test("outcomes refuses an environment that the project lacks, and takes one that is only idle", async () => {
  const { gitlab, open, merge, options } = await deliverySite();
  merge(open({ committer: AGENT }));
  const run = (environment) => outcomes({ ...options, days: 30, environment });

  expect((await run("production")).runs).toMatchObject([{ outcome: "merged" }]);
  await expect(run("prodution")).rejects.toThrow('no environment "prodution"');
  gitlab.project.environments.push("live", "staging");
  await expect(run("production")).rejects.toMatchObject({ remedy: expect.stringContaining("live, staging") });
  expect((await run("live")).runs).toMatchObject([{ outcome: "merged" }]);
});

test("the notes are never written over a changeset that they were read from", async () => {
  const { cli } = await deliverySite({ ".changeset/a.md": changeset("minor") });
  const { status, stderr } = await cli(["release", "--out", ".changeset/a.md"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("would replace a file")]);
});
