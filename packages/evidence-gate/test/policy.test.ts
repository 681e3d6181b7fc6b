import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { GREEN, gitlabReport, junit, proof, RED, result, sarif, smoke } from "./samples.ts";
import { codes, gate, judge, POLICY, policy, project, SAST, UNIT } from "./setup.ts";
import { extending, team } from "./team-setup.ts";

const statuses = ({ checks }) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));

describe("where the policy comes from", () => {
  test("the target's present tip, never the change", async () => {
    const repository = project({}, { [POLICY]: policy({ easy: UNIT }) });
    repository.git("switch", "--quiet", "main");
    repository.commit({ [POLICY]: policy({ unit: UNIT, sast: SAST }) });
    repository.git("switch", "--quiet", "change");
    repository.git("tag", "main");
    const packet = await repository.judge();
    expect(packet.policy.source).toBe("target");
    expect(statuses(packet)).toEqual({ unit: "passed", sast: "missing" });
    expect(codes(packet)).toContain("policy_changed");
  });

  test("a first policy judges its own change, with NEEDS REVIEW at best", async () => {
    const repository = project();
    repository.git("switch", "--quiet", "main");
    repository.commit({ [POLICY]: null });
    repository.git("switch", "--quiet", "--create", "adopt");
    repository.commit({ [POLICY]: policy({ unit: UNIT }, { reviewers: ["author"] }) });
    const packet = await repository.judge();
    expect(packet).toMatchObject({ verdict: "needs_review", policy: { source: "change" }, review: { reviewers: [] } });
    expect(codes(packet)).toEqual(["policy_adopted"]);
  });

  test("a policy that Windows saved, from a folder below the root", async () => {
    const text = "\uFEFFversion: 1\r\nchecks:\r\n  unit: { type: Tests, reports: reports/junit.xml }\r\n";
    const { dir } = project({ [POLICY]: Buffer.from(text, "utf16le"), "src/a": "" });
    expect((await judge(join(dir, "src"), { base: "main" })).verdict).toBe("ready");
  });

  test("a flag adds to the policy, and loosens nothing", async () => {
    const repository = project(
      { [POLICY]: policy({ tests: UNIT }) },
      { "reports/junit.xml": RED, "reports/other.xml": GREEN },
    );
    const packet = await repository.judge({ reports: { tests: ["reports/other.xml"], sast: ["absent"] } });
    expect(statuses(packet)).toEqual({ tests: "failed", sast: "missing" });
    expect(packet.checks[0].counts.total).toBe(3);
  });

  test("with neither, tests, code and secrets are required at the usual places", async () => {
    const files = { "target/surefire-reports/TEST-a.xml": GREEN, "gl-sast-report.json": gitlabReport() };
    const packet = await judge(tempDir(files));
    expect(statuses(packet)).toMatchObject({
      tests: "passed",
      sast: "passed",
      secrets: "missing",
      smoke: "not_checked",
    });
    expect(packet.checks.find(({ name }) => name === "secrets").reasons[0].remedy).toMatch(
      /--secrets.*--only tests.*init/,
    );
    expect((await judge(tempDir({ ...files, "gl-secret-detection-report.json": gitlabReport() }))).verdict).toBe(
      "ready",
    );
  });
});

describe("a policy that cannot be used", () => {
  const check = (keys) => `version: 1\nchecks:\n  unit:\n    type: tests\n    reports: [a.xml]\n    ${keys}\n`;
  test.each([
    [check("requierd: true"), /yml:6: .*requierd/],
    [check("required: false"), /requires nothing/],
    [check("shards: 2"), /yml:6: No report is named with \{shard\}/],
    [check("blockAt: high"), /yml:6: "blockAt" means nothing to a tests check/],
    ["version: 1\nchecks: {}\n", /requires nothing/],
    ["", /empty/],
    [
      policy({ unit: UNIT }, { waivers: [{ check: "a", id: "b", reason: "c", owner: "d", expires: "2027-02-30" }] }),
      /no day 2027-02-30/,
    ],
  ])("is refused: %#", async (text, message) => {
    await expect(judge(tempDir({ [POLICY]: text }))).rejects.toThrow(message);
  });

  test("is exit 2 with its line and the right spelling, in advisory mode too", async () => {
    const { status, stdout, stderr } = await gate(tempDir({ [POLICY]: check("requierd: true") }), ["--advisory"]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/\.evidence-gate\.yml:6:.*\n.*"required"/);
  });

  test("so is a policy or a base that is not there", async () => {
    await expect(judge(tempDir(), { policy: "gate.yml" })).rejects.toThrow("gate.yml does not exist");
    await expect(judge(tempDir({ ".evidence-gate.yaml": "" }))).rejects.toThrow("not read as the policy");
    await expect(judge(tempDir(), { base: "main" })).rejects.toThrow("not a git repository");
    await expect(project().judge({ base: "trunk" })).rejects.toThrow('no branch or commit "trunk"');
  });

  test("a change that would break it is blocked, even if it is approved", async () => {
    const changed = { [POLICY]: extending({ extend: "" }), ".gitlab-ci.yml": "a: { script: b }" };
    const { gitlab, mergeRequest, judge } = await team({ changed });
    gitlab.approve(mergeRequest);
    const packet = await judge();
    expect([packet.verdict, ...codes(packet)]).toEqual(["blocked", "policy_broken"]);
    expect(packet.reasons[0].remedy).toContain('Unknown key "extend"');
  });
});

describe("which evidence is due", () => {
  const statusOf = async (check, files) =>
    (await judge(tempDir({ [POLICY]: policy({ check, ok: { ...UNIT, reports: ["ok"] } }), ok: GREEN, ...files })))
      .checks[0];

  test("every shard, though one may be empty", async () => {
    const sharded = { type: "tests", reports: ["unit-{shard}*.xml"], shards: 10 };
    const others = Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`unit-${index + 2}.xml`, GREEN]));
    expect((await statusOf(sharded, others)).reasons).toMatchObject([{ code: "report_missing", file: "unit-1*.xml" }]);
    expect((await statusOf({ ...sharded, required: false }, others)).status).toBe("missing");
    expect((await statusOf(sharded, { ...others, "unit-1.xml": junit() })).status).toBe("passed");
  });

  test("a shard outside the count is read too", async () => {
    const sharded = { type: "tests", reports: ["unit-{shard}.xml"], shards: 1 };
    const statusWith = async (name) => (await statusOf(sharded, { "unit-1.xml": GREEN, [name]: RED })).status;
    expect(await Promise.all(["unit-0.xml", "unit-12.xml", "unit-old.xml"].map(statusWith))).toEqual([
      "failed",
      "failed",
      "passed",
    ]);
  });

  test("a report of another kind of scan is none, but secret detection may call itself sast", async () => {
    const statusFor = async (type, said, id = "analyzer") =>
      (await statusOf({ type, reports: ["a"] }, { a: gitlabReport([], { type: said, scanner: { id } }) })).status;
    expect(await statusFor("sast", "secret_detection")).toBe("missing");
    expect(await statusFor("secrets", "sast")).toBe("missing");
    expect([await statusFor("sast", "sast"), await statusFor("secrets", "sast", "gitleaks")]).toEqual([
      "passed",
      "passed",
    ]);
  });

  test("a scanner that says it read no file needs a person", async () => {
    const read = (loc) => ({ a: sarif([], { properties: { metrics: { _totals: { loc } } } }) });
    const statuses = await Promise.all(
      [0, 9].map(async (loc) => (await statusOf({ type: "sast", reports: ["a"] }, read(loc))).status),
    );
    expect(statuses).toEqual(["review", "passed"]);
  });

  test("`required: false` forgives absence and nothing else", async () => {
    const optional = { type: "tests", reports: ["a"], required: false };
    const found = await Promise.all([{}, { a: "" }, { a: RED }].map((files) => statusOf(optional, files)));
    expect(found.map(({ status }) => status)).toEqual(["not_checked", "unusable", "failed"]);
  });

  test("`changes` and `branches` say when a check is required", async () => {
    const checks = { unit: UNIT, web: { ...SAST, changes: ["web/**"] }, fixes: { ...SAST, branches: ["fix/*"] } };
    const repository = project({ [POLICY]: policy(checks), "web/a.js": "some code\n" }, { "README.md": "" });
    expect(await repository.judge()).toMatchObject({ verdict: "ready" });
    repository.git("switch", "--quiet", "--create", "fix/auth/login");
    repository.commit({ "web/a.js": null, "a.js": "some code\n" });
    expect(statuses(await repository.judge())).toEqual({ unit: "passed", web: "missing", fixes: "missing" });
    expect(statuses(await judge(repository.dir))).toMatchObject({ web: "not_checked", fixes: "not_checked" });
  });

  test("when the diff cannot be read, a conditional check is required and a person must look", async () => {
    const repository = project({ [POLICY]: policy({ unit: UNIT, web: { ...SAST, changes: ["web/**"] } }) });
    repository.git("checkout", "--quiet", "--orphan", "unrelated");
    repository.commit({}, "Another start");
    expect(codes(await repository.judge())).toEqual(["report_missing", "change_unreadable"]);
  });

  test("`blockAt` sets the lowest severity that blocks", async () => {
    const report = { a: sarif([result("a.js", 1, { level: "warning" })]) };
    const at = async (blockAt) => (await statusOf({ type: "sast", reports: ["a"], blockAt }, report)).status;
    expect([await at("high"), await at("medium")]).toEqual(["passed", "failed"]);
  });

  test("a report that the change commits is no evidence, through a link too", async () => {
    const repository = project({ "fixtures/junit.xml": GREEN }, { "junit.xml": GREEN });
    symlinkSync("fixtures", join(repository.dir, "results"));
    repository.commit();
    const packet = await repository.judge({ reports: { tests: ["junit.xml", "results/junit.xml"] } });
    expect(codes(packet)).toEqual(["report_committed", "report_committed"]);
  });
});

test("our own reports must be whole, and about this commit", async () => {
  const { head, base, write, judge } = project();
  const removed = {
    code: "test_removed",
    id: "test_removed:1",
    level: "review",
    message: "Gone",
    remedy: "Restore it",
  };
  const cases = [
    ["smoke", smoke(head), []],
    ["smoke", smoke(base), ["wrong_commit"]],
    ["smoke", smoke(head, { dirty: true }), ["dirty_tree"]],
    ["smoke", smoke(head, { build: base }), ["wrong_build"]],
    ["smoke", smoke(head, { probes: [{ name: "home", passed: false }] }), ["probe_failed"]],
    ["smoke", smoke(head, { probes: [] }), ["report_malformed"]],
    ["smoke", smoke(head, { schemaVersion: 2 }), ["report_foreign"]],
    ["adversarial", proof(head, base), []],
    ["adversarial", proof(head, head), ["wrong_base"]],
    ["adversarial", proof(head, base, { verdict: "blocked" }), ["report_malformed"]],
    ["adversarial", proof(head, base, { verdict: "needs_review", reasons: [removed] }), ["test_removed"]],
    ["adversarial", proof(head, base, { shard: { index: 1, total: 2 } }), ["report_missing"]],
  ];
  for (const [type, report, expected] of cases) {
    write({ "reports/own.json": report });
    expect(codes(await judge({ reports: { [type]: ["reports/own.json"] } })), report).toEqual(expected);
  }
});

test("the exit code is the verdict's, and stdout holds one document", async () => {
  const { dir, write, commit } = project({ [POLICY]: policy({ unit: UNIT, sast: SAST }) });
  const run = async (...args) => {
    const { status, json } = await gate(dir, ["--base", "main", "--format", "json", ...args]);
    return [status, json.verdict, json.partial];
  };
  expect(await run()).toEqual([1, "blocked", false]);
  expect(await run("--advisory")).toEqual([0, "blocked", false]);
  expect(await run("--only", "unit")).toEqual([0, "ready", true]);
  write({ "reports/sast.sarif": sarif() });
  commit({ ".npmrc": "" });
  expect(await run("--junit", "reports/*.xml")).toEqual([3, "needs_review", false]);
});
