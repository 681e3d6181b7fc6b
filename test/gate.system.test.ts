import { component, startProject } from "@gauntlet/pipeline-testing";
import { describe, expect, test } from "vitest";
import { A_CHANGE, checkOf, codesOf, POLICY, SOURCES, testFile, UNIT_JOB } from "./sample-project.ts";

const pipeline = (inputs = {}) => `include: [${component("gauntlet", inputs)}]\n${UNIT_JOB}`;
const shop = (files = {}) =>
  startProject({ ...SOURCES, ".gitlab-ci.yml": pipeline(), ".evidence-gate.yml": POLICY, ...files });
const outcome = ({ packet, jobs }) => [packet.verdict, jobs["evidence-gate"].status];
const A_FAILING_TEST = { "test/2.test.js": testFile("triples one item", 3) };

describe("a merge request", () => {
  test("is blocked by a failing test and then, with all good, is ready in the same note", async () => {
    const project = await shop();
    const failing = await project.mergeRequest(A_FAILING_TEST);
    expect(outcome(failing)).toEqual(["blocked", "failed"]);
    expect(codesOf(failing)).toEqual(["test_failed"]);
    expect(failing.mergeRequest.notes[0].body).toMatch(/BLOCKED.*triples one item/s);

    const good = await project.mergeRequest({ ...A_CHANGE, "test/2.test.js": SOURCES["test/2.test.js"] });
    expect(outcome(good)).toEqual(["ready", "success"]);
    expect(good.packet.checks.map(({ status }) => status)).toEqual(["passed", "passed", "passed"]);
    expect(checkOf(good, "tests").counts).toMatchObject({ total: 2, passed: 2 });
    expect(good.mergeRequest.notes).toEqual([
      expect.objectContaining({ body: expect.stringContaining("READY TO MERGE") }),
    ]);
    expect(Object.keys(good.jobs["evidence-gate"].files)).toEqual(
      expect.arrayContaining(["evidence-packet/packet.html", "evidence-packet/gl-code-quality-report.json"]),
    );
    const [{ external_link }] = JSON.parse(
      good.jobs["evidence-gate"].files["evidence-packet/annotations.json"],
    ).evidence_gate;
    expect(external_link).toEqual({
      label: "Evidence packet: READY TO MERGE",
      url: expect.stringMatching(/\/-\/jobs\/\d+\/artifacts\/file\/evidence-packet\/packet.html$/),
    });
  });

  test("is blocked by a scanner that crashed, though another's report is clean", async () => {
    const project = await shop({ "mix.exs": "" });
    const run = await project.mergeRequest(A_CHANGE, { variables: { STAND_IN_FAULTS: "semgrep-sast:crash" } });
    expect(outcome(run)).toEqual(["blocked", "failed"]);
    expect(checkOf(run, "sast")).toMatchObject({
      status: "unusable",
      reasons: [{ message: expect.stringContaining("The job semgrep-sast exited with status 1") }],
    });
  });

  test("is blocked by a missing shard, though every job is green", async () => {
    const run = await (await shop()).mergeRequest(A_CHANGE, { variables: { LOST_SHARD: "2" } });
    expect(run.jobs["unit 2/2"].status).toBe("success");
    expect(outcome(run)).toEqual(["blocked", "failed"]);
    expect(checkOf(run, "tests")).toMatchObject({ status: "missing", reasons: [{ file: "junit-2.xml" }] });
  });

  test("that changes only the docs is ready without tests", async () => {
    const run = await (await shop()).mergeRequest({ "README.md": "# The shop\n" });
    expect(Object.keys(run.jobs).sort()).toEqual(["evidence-gate", "secret_detection", "semgrep-sast"]);
    expect(outcome(run)).toEqual(["ready", "success"]);
    expect(checkOf(run, "tests").status).toBe("not_checked");
  });

  test("that loosens the policy is judged by the old one", async () => {
    const loosened = { ".evidence-gate.yml": POLICY.replace(/^ {2}sast:.*\n/m, ""), "src/admin.js": "eval(input);\n" };
    const run = await (await shop()).mergeRequest(loosened);
    expect(outcome(run)).toEqual(["blocked", "failed"]);
    expect(run.packet.policy.source).toBe("target");
    expect(codesOf(run)).toEqual(["policy_changed", "finding"]);
  });

  test("is judged with no token, and the log says why there is no note", async () => {
    const run = await (await shop()).mergeRequest(A_CHANGE, { variables: { EVIDENCE_GATE_TOKEN: undefined } });
    expect(outcome(run)).toEqual(["ready", "success"]);
    expect(run.mergeRequest.notes).toEqual([]);
    expect(run.jobs["evidence-gate"].log).toContain("EVIDENCE_GATE_TOKEN");
  });

  test("is judged in a shallow clone that lacks the target branch", async () => {
    const ci = pipeline().replace(/^ +changes:.*\n/m, "");
    const project = await shop({ ".gitlab-ci.yml": ci });
    const base = project.repository.git("rev-parse", "main");
    project.repository.git("checkout", "--quiet", "-b", "change");
    for (const count of [1, 2, 3]) project.repository.commit({ "src/count.js": `${count};\n` });
    const run = await project.mergeRequest({ "README.md": "# The shop\n" }, { depth: 1 });
    expect(outcome(run)).toEqual(["ready", "success"]);
    expect(run.packet).toMatchObject({ base, policy: { source: "target" } });
    // Only the whole change touches src/.
    expect(checkOf(run, "tests").required).toBe(true);
  });
});

test("a project with 40 old findings adopts the gate, and is then blocked by a 41st alone", async () => {
  const oldCode = Array.from({ length: 40 }, (_, line) => `eval(setting${line});\n`).join("");
  const project = await startProject({ ...SOURCES, "src/legacy.js": oldCode, ".gitlab-ci.yml": UNIT_JOB });

  const adoption = await project.mergeRequest(
    { ".gitlab-ci.yml": pipeline(), ".evidence-gate.yml": POLICY },
    { branch: "adopt" },
  );
  expect(outcome(adoption)).toEqual(["needs_review", "failed"]);
  project.merge(adoption.mergeRequest);
  expect(outcome(await project.mainPipeline())).toEqual(["ready", "success"]);

  const shifted = `// Settings\n${oldCode}`;
  const clean = await project.mergeRequest({ "src/legacy.js": shifted });
  expect(outcome(clean)).toEqual(["ready", "success"]);
  expect(checkOf(clean, "sast").counts).toMatchObject({ high: 40, new: 0, existing: 40, fixed: 0 });

  const worse = await project.mergeRequest({ "src/legacy.js": `eval(input);\n${shifted}` }, { branch: "worse" });
  expect(outcome(worse)).toEqual(["blocked", "failed"]);
  expect(codesOf(worse)).toEqual(["finding"]);
  expect(checkOf(worse, "sast")).toMatchObject({
    counts: { new: 1, existing: 40 },
    reasons: [{ file: "src/legacy.js", line: 1 }],
  });
});

describe("the gate's job", () => {
  const policy =
    "version: 1\nchecks: { docs: { type: tests, reports: [docs.xml], changes: [docs] } }\nprotectedPaths: [src]\n";
  const gateAlone = (inputs, files = {}) =>
    startProject({
      ".gitlab-ci.yml": `include: [${component("evidence-gate", { stage: "test", ...inputs })}]\n`,
      ".evidence-gate.yml": policy,
      ...files,
    });

  test("fails on NEEDS REVIEW until a named reviewer approves", async () => {
    const project = await gateAlone(
      { policy: "ci/policy.yml" },
      { "ci/policy.yml": `${policy}reviewers: [maintainer]\n` },
    );
    const run = await project.mergeRequest(A_CHANGE);
    expect(outcome(run)).toEqual(["needs_review", "failed"]);
    project.gitlab.approve(run.mergeRequest);
    expect(outcome(await project.retry(run.mergeRequest))).toEqual(["ready", "success"]);
  });

  test.each([
    [{ "needs-review": "auto" }, "", A_CHANGE, ["needs_review", "failed"]],
    [{ "needs-review": "warn" }, "reviewers: [maintainer]", A_CHANGE, ["needs_review", "warning"]],
    [{ advisory: true }, "", { "docs/a.md": "" }, ["blocked", "success"]],
  ])("obeys %j", async (inputs, more, change, expected) => {
    const project = await gateAlone(inputs, { ".evidence-gate.yml": policy + more });
    expect(outcome(await project.mergeRequest(change))).toEqual(expected);
  });
});
