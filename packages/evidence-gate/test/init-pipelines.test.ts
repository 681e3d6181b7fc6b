import { admissionOf, branchPipeline, mergeRequestPipeline, readCiPipeline } from "@gauntlet/ci";
import { describe, expect, test } from "vitest";
import { adopt, CI_FILE, GATED, KEPT, WORKFLOW } from "./init-setup.ts";

const UNIT = `unit: { script: [./run-tests], ${KEPT} }\n`;
const REQUEST = "$CI_MERGE_REQUEST_IID";
const MAIN = "{ if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH }";
const EVERY_CHANGE = { branches: ["**"] };
const OPTIONAL = { required: false };

const inMergeRequests = (keys, variables = {}) => admissionOf(keys, mergeRequestPipeline("main"), variables);

describe("a job is required when it must pass today", () => {
  test.each([
    [
      `rules: [{ if: ${REQUEST}, changes: [src/**/*] }, { changes: { paths: [$DIR/*] } }]`,
      { changes: ["src/**/*", "lib/*"] },
    ],
    ["rules: [{ changes: [$P/*] }], parallel: { matrix: [P: [a, b]] }", { changes: ["a/*", "b/*"] }],
    ["rules: [{ changes: [a] }, { when: always }]", {}],
    ["rules: [{ changes: [src/**] }]", { changes: ["src/*"] }],
    ["only: { refs: [merge_requests, /^ma/], changes: [a] }", { changes: ["a"] }],
    ["rules: [{ if: $SKIP, when: never }, { when: always }]", {}],
    ["rules: [if: $SKIP == null]", {}],
    ["rules: [if: $CI_COMMIT_MESSAGE !~ /skip-tests/]", {}],
    ["rules: [exists: [app.py]]", {}],
    [`rules: [if: ${REQUEST}]`, EVERY_CHANGE],
    // The workflow admits protected branches, where the gate runs and this job does not.
    [`rules: [if: ${REQUEST}, ${MAIN}]`, EVERY_CHANGE],
    ["rules: [{ changes: [$UNKNOWN/a] }]", OPTIONAL],
    ["rules: [{ changes: [docs/*], when: never }, { when: always }]", OPTIONAL],
    ["except: { changes: [docs/*] }", OPTIONAL],
    [`rules: [{ if: $CI_MERGE_REQUEST_LABELS =~ /slow/ }, ${MAIN}]`, OPTIONAL],
    ["rules: [{ if: $RUN != '1', when: never }, { when: always }]", OPTIONAL],
  ])("%s", (keys, when) => {
    const { checks } = adopt(`${GATED}variables: { DIR: lib }\n${UNIT}lint: { script: [./lint], ${keys} }`);
    expect(checks.lint).toEqual({ type: "job", jobs: ["lint"], ...when });
  });

  test.each([
    "allow_failure: true",
    "allow_failure: { exit_codes: 2 }",
    "rules: [allow_failure: true]",
    "when: manual",
    "when: on_failure",
    "only: [main]",
    "rules: [exists: [absent]]",
    "stage: .post",
  ])("and not with %s", (keys) => {
    expect(Object.keys(adopt(`${GATED}${UNIT}lint: { script: [./lint], ${keys} }`).checks)).toEqual([
      "unit",
      "sast",
      "secrets",
    ]);
  });

  test("nor if GitLab's last merge request pipeline did without it", () => {
    const ci = `${GATED}${UNIT}lint: { script: [./lint], rules: [if: $OFF == null] }`;
    const withJobs = (mergeRequestJobs) =>
      adopt(ci, {}, { server: { uploads: {}, mergeRequestJobs } }).checks.lint.required;
    expect([withJobs(["unit"]), withJobs(["unit", "lint"])]).toEqual([false, undefined]);
  });
});

describe("in a project that has only branch pipelines", () => {
  test.each([
    ["tags: []", "always"],
    ["only: [branches]", "always"],
    ["only: branches, except: [main]", "always"],
    ["only: { changes: [a] }", "on_changes"],
    ["except: [merge_requests, tags]", "always"],
    ["rules: [if: $CI_COMMIT_BRANCH]", "always"],
    ["rules: [{ if: $CI_PIPELINE_SOURCE == 'merge_request_event', when: never }, { when: always }]", "always"],
    ["rules: [{ if: $CI_COMMIT_BRANCH, changes: [web/*] }]", "on_changes"],
    ["rules: [{ if: $CI_COMMIT_BRANCH && $SLOW }]", "sometimes"],
    [`rules: [${MAIN}, { if: $CI_COMMIT_BRANCH, when: manual, allow_failure: true }]`, "manually"],
    ["only: [main]", "never"],
    ["except: [branches]", "never"],
    ["rules: [{ if: $CI_COMMIT_BRANCH, when: never }, { when: always }]", "never"],
  ])("a job with %s runs for merge requests as it did for their branches", (keys, runs) => {
    const before = `${UNIT}other: { script: [./other], ${keys} }`;
    const { jobs, pipeline, checks, again } = adopt(before);
    expect([inMergeRequests(pipeline.workflow).runs, inMergeRequests(jobs.other).runs]).toEqual(["always", runs]);
    const [, old] = readCiPipeline(CI_FILE, { read: () => before }).jobs;
    const onMain = (keywords) => admissionOf(keywords, branchPipeline("main", "main"), {}).runs;
    expect(onMain(jobs.other)).toBe(onMain(old.keys));
    expect(again()).toMatchObject({ checks, changed: [] });
  });

  test("an opt-out still holds", () => {
    const { jobs } = adopt("unit: { script: [a], rules: [{ if: $SKIP, when: never }, if: $CI_COMMIT_BRANCH] }");
    expect([inMergeRequests(jobs.unit, { SKIP: "1" }).runs, inMergeRequests(jobs.unit).runs]).toEqual([
      "never",
      "always",
    ]);
  });

  test.each([
    "workflow: { rules: [{ if: $CI_COMMIT_BRANCH, variables: { A: b } }] }\n",
    "include: [template: Workflows/Branch-Pipelines.gitlab-ci.yml]\n",
  ])("the workflow is mended: %s", (workflow) => {
    const { pipeline, again } = adopt(workflow + UNIT);
    expect(inMergeRequests(pipeline.workflow).runs).toBe("always");
    expect(pipeline.workflow.rules.at(-1).variables).toEqual(workflow.includes("A: b") ? { A: "b" } : undefined);
    expect(again().changed).toEqual([]);
  });

  test("what an edit cannot keep is said", () => {
    const { messageOf } = adopt(
      `${UNIT}a: { script: [b], only: [/^release/] }\nimage-job: { script: [push $CI_COMMIT_BRANCH] }`,
    );
    expect(messageOf("job_not_in_merge_requests")).toContain("Give a a rule");
    expect(messageOf("branch_variable_unset")).toContain("If image-job needs");
  });

  test("a child pipeline is waited for, and keeps its jobs", () => {
    const { checks, jobs, edited, again } = adopt("web: { trigger: { include: web/ci.yml } }", { "web/ci.yml": UNIT });
    expect([checks.web, jobs.web.trigger.strategy]).toEqual([{ type: "job", jobs: ["web"] }, "depend"]);
    expect(edited["web/ci.yml"]).toBe(`workflow:\n  rules:\n    - when: always\n\n${UNIT}`);
    expect(again().changed).toEqual([]);
  });
});

test("where merge requests have their own jobs, those for branches stay as they are", () => {
  expect(adopt(`${GATED}${UNIT}publish: { script: [a], only: [branches] }`).changed).toEqual([]);
  expect(adopt(GATED + UNIT.replace("{", "{ only: [branches],")).jobs.unit.only).toEqual([
    "branches",
    "merge_requests",
  ]);
});

test("a manual job that may not fail does not hold the gate back", () => {
  const { jobs, again } = adopt(`${GATED}${UNIT}ship: { stage: deploy, script: [a], rules: [when: manual] }`);
  const needed = jobs["evidence-gate"].needs.map(({ job }) => job);
  expect([needed.includes("unit"), needed.includes("secret_detection"), needed.includes("ship")]).toEqual([
    true,
    true,
    false,
  ]);
  expect(again().changed).toEqual([]);
});

describe("an include that is not in the repository", () => {
  const ci =
    "include: [{ project: other/ci, file: security.yml }]\nlint: { extends: .theirs, stage: verify, script: [a] }\n";

  test("may have a workflow and stages of its own, and nothing that is added overrides or needs them", () => {
    const { edited, pipeline, messageOf, again } = adopt(ci);
    expect(edited[CI_FILE]).toMatch(/^include: \[\{ local: \/.gitlab\/merge-request-pipelines.yml \}, \{ project/);
    expect(edited[CI_FILE]).not.toContain("workflow");
    expect(pipeline.outside.at(-1).inputs).toEqual({ stage: "verify" });
    expect(messageOf("include_not_read")).toContain("security.yml");
    expect(again().changed).toEqual([]);
  });

  test("is settled by GitLab's merged configuration", () => {
    const mergedYaml = `stages: [.pre, verify, .post]
.theirs: { allow_failure: true }
lint: { extends: .theirs, stage: verify, script: [a], allow_failure: true }
unit: { stage: verify, script: [pytest --junitxml=r.xml], only: [branches], artifacts: { reports: { junit: [r.xml] } } }
e2e: { stage: verify, script: [pytest e2e] }`;
    const { checks, edited, jobs, codes } = adopt(ci, {}, { server: { mergedYaml, uploads: {} } });
    expect(checks).toMatchObject({ unit: { reports: ["r.xml"] }, e2e: { type: "job" } });
    expect(checks.lint).toBeUndefined();
    expect(jobs.unit).toMatchObject({ only: ["branches", "merge_requests"], artifacts: { paths: ["r.xml"] } });
    expect(edited[CI_FILE]).not.toContain("pytest");
    expect(codes).not.toContain("include_not_read");
  });
});

describe("the pipelines that the gate needs", () => {
  const PUSH = { CI_PIPELINE_SOURCE: "push", CI_DEFAULT_BRANCH: "main", CI_OPEN_MERGE_REQUESTS: "shop!1" };
  const ruleFor = ({ pipeline }, variables) =>
    pipeline.workflow.rules.find(
      (rule) => !rule.if || admissionOf({ rules: [{ if: rule.if }] }, { variables, refs: [] }, {}).runs === "always",
    );
  const GITLABS_OWN = `workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - { if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS, when: never }
    - if: $CI_COMMIT_BRANCH
`;

  test.each(["", GITLABS_OWN])(
    "a target branch keeps its pipeline while it is a merge request's source (%#)",
    (workflow) => {
      const result = adopt(workflow + UNIT);
      const runs = (branch, isProtected) =>
        ruleFor(result, { ...PUSH, CI_COMMIT_BRANCH: branch, CI_COMMIT_REF_PROTECTED: isProtected }).when !== "never";
      expect([runs("main", "false"), runs("develop", "true"), runs("topic", "false")]).toEqual([true, true, false]);
      expect(result.again().codes).toEqual([]);
    },
  );

  test.each([
    ["a new workflow", UNIT, true],
    ["the merge gate", `${GATED.replace("[", "[local: /.gitlab/gauntlet/merge.yml, ")}${UNIT}`, true],
    ["scans that the project had before", `include: [template: Jobs/SAST.gitlab-ci.yml]\n${UNIT}`, false],
  ])("with %s, a schedule is scanned only if that is its purpose", (_, before, turnedOff) => {
    const result = adopt(before);
    const isOff = (description) =>
      "variables" in ruleFor(result, { CI_PIPELINE_SOURCE: "schedule", CI_PIPELINE_SCHEDULE_DESCRIPTION: description });
    expect([isOff("Merge gate"), isOff("Nightly scan")]).toEqual([turnedOff, false]);
    expect(result.again().codes).toEqual([]);
  });

  test.each([
    ["{}", "the-digest"],
    ["{ package: evidence-gate@0.1.0, registry: $MIRROR }", "the-digest"],
    ["{ package: ./built/gate.tgz }", undefined],
  ])("an include with the inputs %s", (inputs, sha256) => {
    expect(adopt(GATED.replace("{ sha256: a }", inputs) + UNIT).pipeline.outside[0].inputs.sha256).toBe(sha256);
  });

  test("a dotenv report, and runners that take only tagged jobs, are pointed out", () => {
    const ci = `${GATED}unit: { script: [./run-tests], tags: [a], artifacts: { reports: { dotenv: a.env } } }`;
    expect(adopt(ci).codes).toEqual(expect.arrayContaining(["dotenv_reaches_gate", "gate_needs_tags"]));
    expect(adopt(`default: { tags: [a] }\n${GATED}${UNIT}`).codes).toEqual([]);
  });
});

describe("the checks of components", () => {
  test.each([
    ["is turned on here", "true", { "app.properties": "" }, ["gitlab-advanced-sast", "semgrep-sast"]],
    ["takes all of Semgrep's files", "true", {}, ["gitlab-advanced-sast"]],
    ["may be turned on elsewhere", "", { "mix.exs": "" }, ["{semgrep-sast,gitlab-advanced-sast}", "sobelow-sast"]],
  ])("where Advanced SAST %s, the policy names the analyzers that will run", (_, enabled, files, jobs) => {
    const { checks } = adopt(`${GATED}variables: { GITLAB_ADVANCED_SAST_ENABLED: "${enabled}" }\n${UNIT}`, files);
    expect(checks.sast.reports.slice(1)).toEqual(jobs.map((job) => `gl-sast-report-${job}{,-failed}.json`));
  });

  test.each([
    ["variables: { SAST_DISABLED: 'true' }", false],
    [`semgrep-sast: { rules: [${MAIN}] }`, false],
    ["semgrep-sast: { tags: [docker] }", undefined],
  ])("with %s, SAST is required only if it still runs", (keys, required) => {
    expect(adopt(`${GATED}${UNIT}${keys}`).checks.sast.required).toBe(required);
  });

  test("the dependency scan is required only where it has a file to read", () => {
    const ci = GATED.replace("sha256: a", "sha256: a, dependency-scanning: true") + UNIT;
    expect([adopt(ci), adopt(ci, { "uv.lock": "" })].map(({ checks }) => checks.dependencies.required)).toEqual([
      false,
      undefined,
    ]);
  });

  test("GitLab's scans are left out where a job of the project has the name of one", () => {
    const { checks, pipeline, messageOf } = adopt(`${WORKFLOW}${UNIT}sast: { script: [./scan] }`);
    expect([checks.sast.type, pipeline.outside.length]).toEqual(["job", 1]);
    expect(messageOf("scans_not_included")).toContain("Rename sast,");
  });

  test("and are not missed where the project's own jobs scan for both", () => {
    const own = 'sast: { script: ["semgrep --sarif > code.sarif", "gitleaks git --report-path=leaks.sarif"] }';
    expect(adopt(WORKFLOW + UNIT + own).codes).not.toContain("scans_not_included");
  });

  test("the pii component gets a check, alone or through gauntlet", () => {
    const piiOf = (entry) => adopt(`include: [${entry}]\n${UNIT}`).checks.pii?.reports;
    expect(piiOf("local: /.gitlab/gauntlet/pii.yml")).toEqual(["pii.sarif"]);
    expect(piiOf("{ component: a/b/gauntlet@1.0.0, inputs: { pii-paths: . } }")).toEqual(["pii.sarif"]);
    expect(piiOf("component: a/b/gauntlet@1.0.0")).toBeUndefined();
  });
});

test("under a policy that is kept, the pipeline gets only what that asks for", () => {
  const kept = { checks: { unit: { type: "job" } }, isExtended: false };
  const ci = `${WORKFLOW}unit: { script: [pytest] }\nlint: { script: [ruff check] }\n`;
  const { jobs, pipeline, messageOf } = adopt(ci, {}, { kept, hasRunner: true });
  expect([jobs.unit, pipeline.outside.map(({ address }) => address)]).toEqual([
    { script: ["pytest"] },
    ["/.gitlab/gauntlet/evidence-gate.yml"],
  ]);
  expect(messageOf("job_not_in_policy")).toContain("does not name lint.");
});

test("a shared policy is not read, which is said with the paths that were picked", () => {
  const under = (isExtended) => adopt("unit: { script: [pytest] }", {}, { kept: { checks: {}, isExtended } });
  expect(under(true).messageOf("policy_not_read")).toContain("junit.xml");
  expect(under(true).again().codes).toContain("policy_not_read");
  expect(under(false).codes).not.toContain("policy_not_read");
});

const doubling = Array.from(
  { length: 9 },
  (_, level) => `.l${level}: { s: [${`!reference [.l${level + 1}, s],`.repeat(9)}] }`,
);
test.each([
  ["a: { extends: b }\nb: { extends: a }", "leads back to itself"],
  ["a: { script: !reference [a, script] }", "leads back to itself"],
  ["a: &a { b: *a }", "not valid YAML"],
  ["- a list", "not a pipeline"],
  [`${doubling.join("\n")}\na: { script: !reference [.l0, s] }`, "2,000,000 values"],
])("a CI file that cannot be followed is refused (%#)", (ci, message) => expect(() => adopt(ci)).toThrow(message));
