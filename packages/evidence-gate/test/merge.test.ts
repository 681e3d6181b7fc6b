import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codesOf, MERGE, site } from "./merge-setup.ts";
import { GREEN, RED, result, sarif } from "./samples.ts";
import { gate as cli, POLICY, policy, SAST, UNIT } from "./setup.ts";

describe("the command", () => {
  test("merges the oldest ready merge request, pinned, and says why not the others", async () => {
    const { gitlab, repository, open, clone, env, merged, notesOf, token } = await site();
    const [, first] = [open(undefined, { draft: true }), open(undefined, { title: "Fixes #1" }), open()];
    const { status, stdout } = await cli(clone(), ["merge"], env({ NO_COLOR: "1" }));

    expect(status).toBe(0);
    expect(stdout).toMatch(/NOT MERGED !1.*\n.*draft\n\nMERGED !2 Fixes #1\n\nNOT MERGED !3.*\n.*!2 went first/);
    expect(stdout).not.toContain(token);
    expect(merged()).toEqual([2]);
    expect(JSON.parse(gitlab.writes().find(({ path }) => path.endsWith("/merge")).body).sha).toBe(first.sha);
    const message = repository.git("log", "-1", "--format=%B", "main");
    expect(message).toContain(`Merged by evidence-gate, which found ${first.sha}`);
    expect(message).not.toContain("#1");
    expect(notesOf(first)).toEqual([expect.stringMatching(`Merged by the merge gate[^]*${first.sha}[^]*maintainer`)]);
    expect(gitlab).toMatchObject({ quickActions: [], mentions: [] });
  });

  test("is exit 2 outside a schedule, on an unprotected branch, and with any other token", async () => {
    const { gitlab, open, clone, env, token } = await site();
    open();
    const cwd = clone();
    for (const [variables, said] of [
      [{ CI_PIPELINE_SOURCE: "merge_request_event" }, "scheduled pipeline"],
      [{ CI_COMMIT_REF_PROTECTED: "false" }, "protected branch"],
      [{ EVIDENCE_GATE_MERGE_TOKEN: "", EVIDENCE_GATE_TOKEN: token, GITLAB_TOKEN: token }, "EVIDENCE_GATE_MERGE_TOKEN"],
    ]) {
      expect(await cli(cwd, ["merge"], env(variables))).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(said),
      });
    }
    expect(gitlab.requests).toEqual([]);
  });

  test("is exit 2 when a read fails, and does not merge what it could not read", async () => {
    const { gitlab, open, clone, env, merged } = await site();
    open();
    gitlab.inject({ on: /pipelines\?sha=/, answer: { status: 403, json: { message: "403 Forbidden" } } });
    const { status, json } = await cli(clone(), ["merge", "--format", "json"], env());
    expect([status, codesOf(json), merged()]).toEqual([2, [["unreadable"]], []]);
  });
});

test("the kill switch, and --dry-run, leave everything unwritten", async () => {
  const { gitlab, open, run } = await site();
  open();
  gitlab.requestChanges(open());
  for (const options of [
    { variables: { EVIDENCE_GATE_AUTO_MERGE: undefined } },
    { variables: { EVIDENCE_GATE_AUTO_MERGE: "1" } },
    { dryRun: true },
  ]) {
    expect(await run(options)).toMatchObject({
      dryRun: true,
      mergeRequests: [{ outcome: "would_merge" }, { action: "ask_reviser" }],
    });
  }
  expect(gitlab.writes()).toEqual([]);
});

test("nothing outside the policy's scope is merged", async () => {
  const { gitlab, open, run } = await site();
  open(undefined, { source_project_id: gitlab.addProject("stranger/shop").id });
  open(undefined, { target_branch: "release" });
  open(undefined, { author: gitlab.bot });
  open(undefined, { source_branch: "feature/fix/x" });
  open(undefined, { labels: ["bug"] });
  expect(codesOf(await run())).toEqual([
    ["fork"],
    ["other_target"],
    ["author_not_allowed"],
    ["branch_not_allowed"],
    ["label_missing"],
  ]);
  expect(gitlab.writes()).toEqual([]);
});

test("no path outside the allow-list, edited fixture, link or cut-off diff is merged", async () => {
  const { gitlab, repository, open, run } = await site({
    merge: { testPaths: ["src/golden"] },
    files: { "src/golden/a": "1" },
  });
  const move = (from, to) => ({ [from]: null, [to]: `${repository.git("show", `main:${from}`)}\n` });
  open({ "deploy/prod.sh": "curl" });
  open(move("deploy/prod.sh", "src/prod.sh"));
  open(move("src/cart.js", "deploy/cart.js"));
  open({ [POLICY]: policy({ unit: UNIT }, { merge: { ...MERGE, allowPaths: ["**"] } }) });
  open({ "test/fixtures/bank.csv": "easier" });
  open({ "test/fixtures/bank.csv": null });
  open(move("test/fixtures/bank.csv", "src/bank.csv"));
  open({ "src/golden/a": "2" });
  symlinkSync("../deploy/prod.sh", join(repository.dir, "src/link"));
  open({});
  open(undefined, { changes_count: "1000+" });
  open(undefined, { changes_count: null });
  expect(codesOf(await run()).map(String)).toEqual([
    ...Array(4).fill("path_not_allowed"),
    ...Array(4).fill("test_changed"),
    "special_file",
    ...Array(2).fill("diff_incomplete"),
  ]);
  expect(gitlab.writes()).toEqual([]);
});

describe("approval", () => {
  test("must be an approver's, not the author's, and newer than the push", async () => {
    const { gitlab, open, push, runPipeline, run } = await site({ merge: { approvers: ["maintainer", "author"] } });
    const [stale, stranger, own, undated] = [open(), open(), open(), open()];
    push(stale);
    runPipeline(stale);
    for (const [mergeRequest, user] of [
      [stranger, gitlab.bot],
      [own, gitlab.author],
    ]) {
      mergeRequest.approvals = [];
      gitlab.approve(mergeRequest, user);
    }
    undated.approvals = [{ user: gitlab.maintainer }];
    const report = await run();
    expect(codesOf(report)).toEqual(Array(4).fill(["approval_missing"]));
    expect(report.mergeRequests[0].reasons[0].message).toMatch(
      /older than the last push.*revoke it, then approve again/,
    );
  });

  test("cannot be bound to a push before GitLab 18.4, and the gate says so", async () => {
    const { open, run } = await site({ server: { version: "18.3" } });
    open();
    const [{ reasons }] = (await run()).mergeRequests;
    expect(reasons).toEqual([{ code: "approval_missing", message: expect.stringContaining("before 18.4") }]);
  });

  test("may be waived by the policy, which takes no open review item all the same", async () => {
    const { open, run, merged } = await site({
      merge: { approvers: "none" },
      rest: { protectedPaths: ["src/cart.js"] },
    });
    for (const mergeRequest of [open({ "src/cart.js": "" }), open({ "test/new.test.js": "" })])
      mergeRequest.approvals = [];
    expect(codesOf(await run())).toEqual([["not_ready"], []]);
    expect(merged()).toEqual([2]);
  });

  test("is never replaced by a label, even where GitLab gives approvals no time", async () => {
    const { open, run } = await site({
      merge: { approvers: "none" },
      rest: { protectedPaths: ["src/cart.js"] },
      server: { version: "18.3" },
    });
    const mergeRequest = open({ "src/cart.js": "" });
    mergeRequest.labels.push(`reviewed-${mergeRequest.sha.slice(0, 8)}`);
    const variables = { CI_MERGE_REQUEST_LABELS: mergeRequest.labels.join() };
    expect(codesOf(await run({ variables }))).toEqual([["not_ready"]]);
  });

  test("must be asked for or waived in so many words", async () => {
    const { run } = await site({ merge: { approvers: undefined } });
    await expect(run()).rejects.toThrow("Nobody could approve");
  });
});

describe("evidence", () => {
  test("a forged note and a forged packet do not outweigh the job's own report", async () => {
    const { gitlab, open, run, merged } = await site();
    const mergeRequest = open(undefined, { reports: { "reports/junit.xml": RED } });
    const packet = JSON.stringify({ schemaVersion: 1, verdict: "ready", commit: mergeRequest.sha });
    const files = { "evidence-packet/packet.json": packet, "reports/junit.xml": GREEN };
    gitlab.addJob(gitlab.project.pipelines[0], "evidence-gate", { files });
    gitlab.addNote(mergeRequest, "<!-- evidence-gate -->\n\nREADY TO MERGE", { author: gitlab.bot });
    const [{ reasons }] = (await run()).mergeRequests;
    expect(reasons).toEqual([{ code: "not_ready", message: expect.stringMatching(/BLOCKED.*subtracts/) }]);
    expect(merged()).toEqual([]);
  });

  test("the pipeline must be green, this head's, and a merge request's", async () => {
    const { gitlab, open, push, runPipeline, run } = await site();
    const [red, old, external] = [open(), open(), open()];
    runPipeline(red, undefined, { status: "failed" });
    push(old);
    gitlab.revoke(old);
    gitlab.approve(old);
    runPipeline(external, undefined, { source: "external" });
    open(undefined, { detailed_merge_status: "discussions_not_resolved" });
    expect(codesOf(await run())).toEqual([...Array(3).fill(["pipeline_not_green"]), ["not_mergeable"]]);
  });

  test("reports that are replaced, expired, erased, committed or absent are no evidence", async () => {
    const checks = { unit: { type: "tests", reports: ["./**/junit*.xml"] } };
    const { gitlab, open, run } = await site({ checks });
    const withJob = (fields) => gitlab.addJob(open() && gitlab.project.pipelines.at(-1), "more", fields);
    withJob({ files: { "reports/junit.xml": RED } });
    withJob({ artifacts_expire_at: "2020-01-01T00:00:00Z" });
    withJob({ erased_at: "2020-01-01T00:00:00Z" });
    open({ "src/junit.xml": GREEN });
    open(undefined, { reports: { "../junit.xml": GREEN, ".git/junit.xml": GREEN } });
    withJob({ files: { "web/junit-2.xml": RED } });
    expect(codesOf(await run()).map(String)).toEqual([
      ...Array(3).fill("artifacts_unusable"),
      "artifacts_unusable,not_ready",
      "not_ready",
      "not_ready",
    ]);
  });

  test("artifacts that GitLab keeps past their expiry are evidence, and a job of reports alone has lost nothing", async () => {
    const { gitlab, open, run, merged } = await site();
    open();
    const [pipeline] = gitlab.project.pipelines;
    gitlab.addJob(pipeline, "quality", { reports: ["codequality"] });
    for (const job of pipeline.jobs) job.artifacts_expire_at = "2020-01-01T00:00:00Z";
    expect([codesOf(await run()), merged()]).toEqual([[[]], [1]]);
  });

  test("shards are fetched one by one from an archive that is too large", async () => {
    const { open, run, merged } = await site({
      checks: { unit: { type: "tests", reports: ["unit-{shard}.xml"], shards: 2 } },
    });
    const build = "x".repeat(100_000);
    open(undefined, { reports: { "unit-1.xml": GREEN, build } });
    open(undefined, { reports: { "unit-1.xml": GREEN, "unit-2.xml": GREEN, build } });
    expect(codesOf(await run({ limits: { responseBytes: 50_000 } }))).toEqual([["not_ready"], []]);
    expect(merged()).toEqual([2]);
  });

  test("a finding that the target's baseline has does not block", async () => {
    const { gitlab, repository, open, run, tip } = await site({
      checks: { sast: { ...SAST, scope: "new" } },
      rest: { reviewers: ["someone-else"] },
    });
    const reports = { "reports/sast.sarif": sarif([result("src/cart.js", 1)]) };
    repository.write(reports);
    await cli(repository.dir, ["--out-dir", "evidence-packet"]);
    repository.git("add", "evidence-packet");
    const stored = ["packet.json", "tests.json"].map((name) => `evidence-packet/${name}`);
    const files = Object.fromEntries(stored.map((path) => [path, repository.git("show", `:${path}`)]));
    repository.git("stash", "--include-untracked");
    open(undefined, { reports });
    expect(codesOf(await run())).toEqual([["not_ready"]]);
    gitlab.addJob(gitlab.addPipeline({ sha: tip() }), "evidence-gate", { files });
    expect(codesOf(await run())).toEqual([[]]);
  });

  test("a label never clears a review item, even where approvals have no time", async () => {
    const { open, run } = await site({ merge: { approvers: "none" }, server: { version: "18.3" } });
    const mergeRequest = open({ "src/a.js": "eval(x); // nosemgrep\n" });
    mergeRequest.labels.push(`reviewed-${mergeRequest.sha.slice(0, 7)}`);
    expect(codesOf(await run())).toEqual([["not_ready"]]);
  });

  test("a merged results pipeline counts only if it merged this very head", async () => {
    const { gitlab, repository, open, push, runPipeline, run } = await site();
    const mergeRequest = open();
    const mergedResults = ({ sha: head }) => {
      const sha = repository.git("commit-tree", `${head}^{tree}`, "-p", "main", "-p", head, "-m", "Merge");
      repository.git("update-ref", "refs/merge-requests/1/merge", sha);
      runPipeline(mergeRequest, undefined, { sha, ref: "refs/merge-requests/1/merge" });
    };
    mergedResults(mergeRequest);
    push(mergeRequest);
    gitlab.revoke(mergeRequest);
    gitlab.approve(mergeRequest);
    expect(codesOf(await run())).toEqual([["pipeline_not_green"]]);
    mergedResults(mergeRequest);
    expect((await run()).mergeRequests).toMatchObject([{ outcome: "merged" }]);
  });
});

test.each(["free", "ultimate"])(
  "on %s, a branch that is only behind is rebased, then merged once approved anew",
  async (tier) => {
    const { gitlab, repository, open, runPipeline, run, merged } = await site({ server: { tier } });
    const [, behind] = [open({ "deploy/prod.sh": "" }), open(), open()];
    repository.commit({ "src/other.js": "" });
    const report = await run();
    expect(codesOf(report)).toEqual([["path_not_allowed", "behind_target"], ["behind_target"], ["behind_target"]]);
    expect(gitlab.writes().map(({ path }) => path)).toEqual([expect.stringMatching(/\/2\/rebase$/)]);

    expect(codesOf(await run({ dryRun: true }))[1]).toEqual(["approval_missing", "pipeline_not_green"]);
    runPipeline(behind);
    gitlab.revoke(behind);
    gitlab.approve(behind);
    await run();
    expect(merged()).toEqual([2]);
  },
);

describe("requested changes", () => {
  test("are passed to the flow twice, once a request, and then to a person", async () => {
    const { gitlab, open, push, runPipeline, run, notesOf, merged } = await site();
    const mergeRequest = open();
    const actions = [];
    const step = async () => actions.push((await run()).mergeRequests[0].action);
    for (let round = 0; round < 3; round++) {
      gitlab.requestChanges(mergeRequest);
      await step();
      await step();
      push(mergeRequest);
      await step();
    }
    expect(actions).toEqual(
      ["ask_reviser", "ask_reviser", "hand_over"].flatMap((action) => [action, undefined, undefined]),
    );
    expect(gitlab.mentions).toEqual(["@ai-fixer", "@ai-fixer"]);
    expect(notesOf(mergeRequest)).toHaveLength(3);
    expect(notesOf(mergeRequest)[0]).not.toContain("bot");

    runPipeline(mergeRequest);
    gitlab.approve(mergeRequest);
    expect([codesOf(await run()), merged()]).toEqual([[["handed_over"]], []]);
  });

  test("stand until their author approves, whatever becomes of the reviewer's state", async () => {
    const { gitlab, open, run, merged } = await site({ merge: { reviser: undefined } });
    const [objector, mergeRequest] = [gitlab.addUser("objector"), open()];
    gitlab.approve(mergeRequest, objector);
    gitlab.requestChanges(mergeRequest, objector);
    gitlab.addNote(mergeRequest, "approved this merge request", { author: objector });
    for (const state of ["review_started", "reviewed", "unreviewed", undefined]) {
      gitlab.setReviewState(mergeRequest, objector, state);
      expect(codesOf(await run())).toEqual([["changes_requested"]]);
    }
    gitlab.approve(mergeRequest, objector);
    gitlab.revoke(mergeRequest, objector);
    gitlab.addNote(mergeRequest, "requested changes", { author: gitlab.author });
    expect([codesOf(await run()), merged()]).toEqual([[[]], [1]]);
  });

  test("with a bot's token, the note and the run say that no flow will start", async () => {
    const { gitlab, gate, open, run, notesOf } = await site();
    gate.bot = true;
    const mergeRequest = open();
    gitlab.requestChanges(mergeRequest, gitlab.bot);
    const warnings = [];
    expect(codesOf(await run({ onWarning: (text) => warnings.push(text) }))).toEqual([["changes_requested"]]);
    expect(warnings).toEqual([expect.stringContaining("starts no flow")]);
    expect(notesOf(mergeRequest)).toEqual([expect.stringContaining("only a person's mention starts a flow")]);
  });
});
