import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { admissionOf, merged } from "@gauntlet/ci";
import { startGitLab } from "@gauntlet/gitlab-test-server";
import { runCli, tempDir, tempRepository } from "@gauntlet/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { planAdoption } from "../src/init/plan.ts";
import { policyText } from "../src/init/policy-text.ts";
import { readPipeline } from "../src/init/survey.ts";
import { parsePolicy } from "../src/policy/parse.ts";

const WORKFLOW = "workflow: { rules: [when: always] }\n";
const SUPPLY = { sha256: () => "the-digest" };
const GATED = `include: [{ component: $CI_SERVER_FQDN/tools/gauntlet/gauntlet@1.0.0, inputs: { sha256: a } }]\n${WORKFLOW}`;
const KEPT = "artifacts: { when: always, paths: [junit.xml], reports: { junit: junit.xml } }";

function plan(ci, others = {}) {
  const contents = { "app.py": "", ".gitlab-ci.yml": ci, ...others };
  const files = { paths: Object.keys(contents), read: (path) => contents[path] ?? "" };
  const pipeline = readPipeline(".gitlab-ci.yml", files, "main");
  const { checks, advice } = planAdoption({ files, pipeline, defaultBranch: "main" }, SUPPLY);
  return { ...parsePolicy(Buffer.from(policyText(checks)), "policy"), advice, codes: advice.map(({ code }) => code) };
}

function followed(ci, advice) {
  const edited = advice.reduce(
    (text, { replace }) => (replace ? text.replace(replace.from, () => replace.to) : text),
    ci,
  );
  const added = (keys, { merge = {} }) =>
    merged(keys, { ...merge, ...(merge.include && { include: [...(keys.include ?? []), ...merge.include] }) });
  return stringify(advice.reduce(added, parse(edited) ?? {}));
}

describe("the command", () => {
  const project = { ".gitlab-ci.yml": "unit:\n  script: [pytest]\n", "src/test_cart.py": "" };
  const init = (cwd, ...args) => runCli("evidence-gate", ["init", ...args], { cwd });

  test("writes a commented policy at the root, prints the lines to add, and replaces it only with --force", async () => {
    const { dir, write } = tempRepository(project);
    const policy = () => readFileSync(join(dir, ".evidence-gate.yml"), "utf8");
    expect((await init(dir, "--dry-run")).stdout).toContain("jobs: [unit]");
    expect(existsSync(join(dir, ".evidence-gate.yml"))).toBe(false);

    const { status, stdout } = await init(join(dir, "src"), "--templates", "tools/gauntlet@main");
    expect(status).toBe(0);
    expect(stdout).toContain("+ pytest --junitxml=junit.xml");
    expect(stdout).toMatch(/- component: \$CI_SERVER_FQDN\/tools\/gauntlet\/gauntlet@main/);
    expect(policy()).toContain("  # From the job unit (pytest).\n  unit:\n");

    write({ ".evidence-gate.yml": "mine" });
    expect((await init(dir, "--format", "json")).json.policy.outcome).toBe("kept");
    expect(policy()).toBe("mine");
    await init(dir, "--force");
    expect(policy()).toContain("version: 1");
  });

  test("reads a CI file saved on Windows", async () => {
    const ci = Buffer.from("\uFEFFunit:\r\n  script:\r\n    - |\r\n      cd api\r\n      pytest\r\n", "utf16le");
    const { json } = await init(
      tempRepository({ "ci/main.yml": ci }).dir,
      "--ci-file",
      "./ci/main.yml",
      "--format",
      "json",
    );
    expect(parse(json.policy.text).checks.unit.reports).toEqual(["api/junit.xml"]);
  });

  test("writes nothing outside a repository, or for a CI file that is broken or absent", async () => {
    const { dir } = tempRepository({ ".gitlab-ci.yml": "unit:\n  script: [pytest\nlint: 1\n" });
    expect(await init(dir)).toMatchObject({ status: 2, stderr: expect.stringContaining(".gitlab-ci.yml:3:") });
    expect(await init(dir, "--ci-file", "ci.yml")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("ci.yml does not"),
    });
    expect(existsSync(join(dir, ".evidence-gate.yml"))).toBe(false);
    expect(await init(tempDir())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not a git repository"),
    });
    // A checkout that is mounted into a container often belongs to another user.
    const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };
    expect((await runCli("evidence-gate", ["init"], { cwd: dir, env })).stderr).toContain("safe.directory");
  });

  test('given a token, says whether "Pipelines must succeed" is off', async () => {
    const gitlab = await startGitLab();
    onTestFinished(gitlab.close);
    const { dir, git } = tempRepository(project);
    const lastAdvice = async (token) => {
      const args = ["init", "--gitlab-url", gitlab.url, "--format", "json"];
      return (await runCli("evidence-gate", args, { cwd: dir, env: { EVIDENCE_GATE_TOKEN: token } })).json.advice.at(-1)
        .code;
    };
    git("remote", "add", "origin", "git@127.0.0.1:acme/shop.git");
    expect(await lastAdvice(gitlab.token)).toBe("pipelines_need_not_succeed");
    expect(await lastAdvice("not-a-token")).toBe("settings_not_read");
    gitlab.project.only_allow_merge_if_pipeline_succeeds = true;
    git("remote", "set-url", "origin", `${gitlab.url}/acme/shop`);
    expect(await lastAdvice(gitlab.token)).toBe("report_not_passed_on");
    expect(gitlab.writes()).toEqual([]);
  });
});

describe.each([
  ["pytest", { "tests/conftest.py": "" }, "python -m pytest -x", "junit.xml", "-x --junitxml=junit.xml"],
  ["Maven", { "pom.xml": "" }, "./mvnw -B verify", "**/target/*-reports/TEST-*.xml"],
  ["Gradle", { "build.gradle.kts": "" }, "./gradlew :app:test", "**/build/test-results/**/TEST-*.xml"],
  ["Go", { "go.mod": "" }, "go test -race ./...", "junit.xml", "--junitfile junit.xml -- -race ./..."],
  [
    "Jest",
    { "package.json": '{"scripts":{"test":"jest"}}' },
    "npm test",
    "junit.xml",
    "npm test -- --reporters=default",
  ],
  [
    "Vitest",
    { "package.json": '{"scripts":{"test":"vitest"}}' },
    "pnpm test",
    "junit.xml",
    "pnpm test --reporter=default",
  ],
  [
    "node:test",
    { "package.json": '{"scripts":{"test":"node --test"}}' },
    "node --test t/",
    "junit.xml",
    "=junit.xml t/",
  ],
  ["RSpec", { Gemfile: 'gem "rspec"' }, "bundle exec rspec", "junit.xml", "RspecJunitFormatter --out junit.xml"],
  ["PHPUnit", { "phpunit.xml.dist": "" }, "vendor/bin/phpunit", "junit.xml", "--log-junit junit.xml"],
  [".NET", { "a/A.csproj": "Microsoft.NET.Test.Sdk" }, "dotnet test", "junit-*.xml", '--logger "junit;LogFilePath='],
  ["Cargo", { "Cargo.toml": "" }, "cargo test --all", "target/nextest/ci/junit.xml", "nextest run --profile ci --all"],
])("%s", (name, files, command, report, edit) => {
  test("gets the lines that its job lacks, and no more once they are there", () => {
    const ci = `unit:\n  script:\n    - ${command}\n`;
    const { checks, advice } = plan(ci, files);
    expect(checks.unit).toEqual({ type: "tests", reports: [report], jobs: ["unit"] });
    expect(advice.flatMap(({ replace }) => replace?.to ?? [])).toEqual(edit ? [expect.stringContaining(edit)] : []);
    expect(plan(followed(ci, advice), files)).toMatchObject({ checks, codes: [] });
  });

  test("gets a whole job when there is no CI file", () => {
    const { checks, advice } = plan("", files);
    expect(advice.find(({ code }) => code === "no_test_job").message).toContain(`runs ${name}.`);
    expect(plan(followed("", advice), files)).toMatchObject({ checks, codes: [] });
  });
});

describe("which jobs run tests", () => {
  test.each([
    "pip install pytest",
    "npm i -D jest",
    "echo run pytest",
    "mvn package -DskipTests",
    "gradle build -x test",
    "make build # pytest",
  ])("not %s", (command) => expect(plan(`${GATED}job: { script: ["${command}"] }`).codes).toEqual(["no_test_job"]));

  test("flags go into a package's script when npm would pass them to another command", () => {
    const { advice } = plan(`${GATED}unit: { script: [npm test] }`, {
      "package.json": '{"scripts":{"test":"vitest run && eslint"}}',
    });
    expect(advice[0]).toMatchObject({
      message: expect.stringContaining("package.json"),
      replace: { from: "vitest run" },
    });
  });

  test("one that calls make is told what its runner needs", () => {
    const { advice } = plan(`${GATED}unit: { script: [make test] }`, { "test_a.py": "" });
    expect(advice[0].message).toContain("`pytest --junitxml=junit.xml`");
  });

  test("a report that is already written is kept, from the folder that the job is in", () => {
    const { checks, codes } = plan(
      `${GATED}unit: { script: ['cd api && pytest --junit-xml "$OUT/r.xml" | tee log'], variables: { OUT: out } }`,
    );
    expect(checks.unit.reports).toEqual(["api/out/r.xml"]);
    expect(codes).toEqual(["report_not_passed_on"]);
  });

  test("one that may fail is left out, and so is one that only deploys", () => {
    const jobs = `unit: { script: [pytest], ${KEPT} }\nnext: { script: [pytest], allow_failure: true }\nship: { script: [mvn verify], only: [main] }`;
    const { checks, codes } = plan(GATED + jobs);
    expect([Object.keys(checks), codes]).toEqual([["unit", "sast", "secrets"], ["job_may_fail"]]);
  });
});

describe("a job's conditions", () => {
  const REQUEST = "$CI_MERGE_REQUEST_IID";
  const MAIN = "{ if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH }";
  test.each([
    [
      `rules: [{ if: ${REQUEST}, changes: [src/**/*] }, { changes: { paths: [$DIR/*] } }]`,
      { changes: ["src/**/*", "lib/*"] },
      [],
    ],
    [`rules: [{ if: $CI_COMMIT_TAG, changes: [a] }, { changes: [b] }]`, { changes: ["b"] }, []],
    ["rules: [{ changes: [a] }, { when: always }]", {}, []],
    ["rules: [{ changes: [$UNKNOWN/a] }]", {}, []],
    ["rules: [{ changes: [src/**] }]", { changes: ["src/*"] }, ["changes_inexact"]],
    ["rules: [{ changes: [docs/*], when: never }, { when: always }]", {}, ["changes_inexact"]],
    ["rules: [{ if: $SKIP, when: never }, { when: always }]", {}, []],
    [`rules: [{ if: $CI_MERGE_REQUEST_LABELS =~ /slow/ }, ${MAIN}]`, { required: false }, ["job_optional"]],
    ["when: manual", { required: false }, ["job_optional"]],
    ["rules: [when: manual]", { required: false }, ["job_optional", "job_holds_gate"]],
    ["rules: [if: $CI_COMMIT_BRANCH]", {}, ["job_not_in_merge_requests"]],
    [`rules: [if: ${REQUEST}]`, {}, ["job_not_on_default_branch"]],
    ["only: [branches]", {}, ["job_not_in_merge_requests"]],
    ["only: { refs: [merge_requests, /^ma/], changes: [a] }", { changes: ["a"] }, []],
    ["except: [merge_requests]", {}, ["job_not_in_merge_requests"]],
    ["stage: .post", {}, ["job_after_gate"]],
  ])("%s", (keys, expected, codes) => {
    const result = plan(`${GATED}variables: { DIR: lib }\nunit: { script: [pytest], ${KEPT}, ${keys} }`);
    expect(result.checks.unit).toEqual({ type: "tests", reports: ["junit.xml"], jobs: ["unit"], ...expected });
    expect(result.codes).toEqual(codes);
  });

  test.each(["", "workflow: { rules: [if: $CI_COMMIT_BRANCH] }\n"])(
    "a pipeline that merge requests would not get is mended: %j",
    (workflow) => {
      const ci = `${workflow}unit: { script: [pytest], ${KEPT}, except: [tags] }`;
      const { codes, advice } = plan(ci);
      expect(codes).toEqual(["gate_not_included", "no_merge_request_pipelines"]);
      expect(plan(followed(ci, advice)).codes).toEqual([]);
    },
  );

  test("a job that is admitted to merge requests keeps its changes, and those that are not are named", () => {
    const ci = `unit: { script: [pytest] }
web: { script: [jest], rules: [{ if: $CI_COMMIT_BRANCH, changes: [web/*] }] }
lint: { script: [ruff], only: [branches] }
build: { script: [make], artifacts: { reports: { dotenv: build.env } } }`;
    const { checks, advice } = plan(ci);
    expect(checks.web.changes).toEqual(["web/*"]);
    expect(advice[1].message).toMatch(/once a merge request is open: lint\.$/);
    expect(plan(followed(ci, advice))).toMatchObject({ checks, codes: ["dotenv_reaches_gate"] });
  });
});

describe("the pipelines that the gate needs", () => {
  const UNIT = `unit: { script: [pytest], ${KEPT} }\n`;
  const PUSH = { CI_PIPELINE_SOURCE: "push", CI_DEFAULT_BRANCH: "main", CI_OPEN_MERGE_REQUESTS: "shop!1" };
  const ruleFor = (ci, variables) =>
    parse(ci).workflow.rules.find(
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
      const ci = followed(workflow + UNIT, plan(workflow + UNIT).advice);
      const runs = (branch, isProtected) =>
        ruleFor(ci, { ...PUSH, CI_COMMIT_BRANCH: branch, CI_COMMIT_REF_PROTECTED: isProtected }).when !== "never";
      expect([runs("main", "false"), runs("develop", "true"), runs("topic", "false")]).toEqual([true, true, false]);
      expect(plan(ci).codes).toEqual([]);
    },
  );

  test("a job that writes no report is kept in merge requests too, where it stopped a merge before", () => {
    const unit = `unit: { script: [pytest], ${KEPT}, rules: [when: on_success] }\n`;
    expect(plan(`${unit}lint: { script: [ruff check] }`).advice[1].message).toContain("jobs with no rules (lint)");
    expect(plan(`${unit}sast: { tags: [docker] }`).codes).toEqual(["gate_not_included"]);
  });

  test.each([
    ["a new workflow", UNIT, true],
    ["the merge gate", `${GATED.replace("[", "[local: /.gitlab/gauntlet/merge.yml, ")}${UNIT}`, true],
    ["scans that the project had before", `include: [template: Jobs/SAST.gitlab-ci.yml]\n${UNIT}`, false],
  ])("with %s, a schedule is scanned only if that is its purpose", (_, before, turnedOff) => {
    const ci = followed(before, plan(before).advice);
    const isOff = (description) =>
      "variables" in ruleFor(ci, { CI_PIPELINE_SOURCE: "schedule", CI_PIPELINE_SCHEDULE_DESCRIPTION: description });
    expect([isOff("Merge gate"), isOff("Nightly scan")]).toEqual([turnedOff, false]);
    expect(plan(ci).codes).toEqual([]);
  });

  test.each([
    ["{}", ["gate_not_pinned"]],
    ["{ package: evidence-gate@0.1.0, registry: $MIRROR }", ["gate_not_pinned"]],
    ["{ package: ./built/gate.tgz }", []],
  ])("an include with the inputs %s", (inputs, codes) => {
    expect(plan(GATED.replace("{ sha256: a }", inputs) + UNIT).codes).toEqual(codes);
  });

  test.each([
    ["is turned on here", "true", { "app.properties": "" }, ["gitlab-advanced-sast", "semgrep-sast"]],
    ["takes all of Semgrep's files", "true", {}, ["gitlab-advanced-sast"]],
    ["may be turned on elsewhere", "", { "mix.exs": "" }, ["{semgrep-sast,gitlab-advanced-sast}", "sobelow-sast"]],
  ])("where Advanced SAST %s, the policy names the analyzers that will run", (_, enabled, files, jobs) => {
    const { checks } = plan(`${GATED}variables: { GITLAB_ADVANCED_SAST_ENABLED: "${enabled}" }\n${UNIT}`, files);
    expect(checks.sast.reports.slice(1)).toEqual(jobs.map((job) => `gl-sast-report-${job}{,-failed}.json`));
  });

  test("the dependency scan is required only where it has a file to read", () => {
    const ci = GATED.replace("sha256: a", "sha256: a, dependency-scanning: true") + UNIT;
    expect([plan(ci), plan(ci, { "uv.lock": "" })].map(({ checks }) => checks.dependencies.required)).toEqual([
      false,
      undefined,
    ]);
  });
});

describe("reports", () => {
  test.each([
    ["parallel: 4", 4],
    ["parallel: { matrix: [{ OS: [a, b], V: [1, 2, 3] }, { OS: c }] }", 7],
  ])("%s requires a report from each job", (parallel, shards) => {
    const { checks, advice } = plan(`${GATED}unit: { script: [pytest], ${parallel} }`);
    expect(checks.unit).toMatchObject({ reports: ["junit-{shard}.xml"], shards });
    expect(advice[0].replace.to).toBe("pytest --junitxml=junit-$CI_NODE_INDEX.xml");
  });

  test("two jobs get two names, and are told if they share one", () => {
    const { checks } = plan(`${GATED}"🧪 unit": { script: [pytest] }\nsast: { script: [pytest] }`);
    expect(Object.keys(checks)).toEqual(["unit", "sast", "sast-2", "secrets"]);
    expect(checks.unit.reports).not.toEqual(checks.sast.reports);
    expect(plan(`${GATED}a: &a { script: [pytest], ${KEPT} }\nb: *a`).codes).toEqual(["report_overwritten"]);
    expect(plan(`${GATED}a: { script: [pytest], ${KEPT}, parallel: 2 }`).codes).toEqual(["report_overwritten"]);
  });

  test.each([
    ["paths: [out/]", { when: "always" }],
    ["when: always, paths: [dist]", { when: "always", paths: ["dist", "out/junit.xml"] }],
    ["when: always, paths: [$CI_PROJECT_DIR/out]", undefined],
    ["when: always, untracked: true", undefined],
  ])("artifacts with %s", (keys, added) => {
    const { advice } = plan(
      `${GATED}unit: { script: [./run], artifacts: { ${keys}, reports: { junit: out/junit.xml } } }`,
    );
    expect(advice[0]?.merge.unit.artifacts).toEqual(added);
  });

  test("a project with scanners of its own needs the gate alone, in a stage that keeps the pipeline alive", () => {
    const { checks, advice } = plan(`${WORKFLOW}
.code: { rules: [changes: [src/*]] }
unit: { extends: .code, script: [pytest], artifacts: { reports: { coverage_report: { path: coverage.xml } } } }
scan:
  extends: .code
  script: ["semgrep --sarif > code.sarif", "gitleaks git --report-path=leaks.sarif", "trivy image -o image.sarif app"]`);
    expect(checks).toMatchObject({
      coverage: { reports: ["coverage.xml"], required: false },
      sast: { reports: ["code.sarif"], scope: "new", changes: ["src/*"] },
      secrets: { reports: ["leaks.sarif"] },
      container: { reports: ["image.sarif"] },
    });
    expect(advice[0].merge).toEqual({
      include: [{ local: "/.gitlab/gauntlet/evidence-gate.yml", inputs: expect.objectContaining({ stage: "gate" }) }],
      stages: ["build", "test", "deploy", "gate"],
    });
  });

  test("the pii component gets a check, alone or through gauntlet", () => {
    const unit = `unit: { script: [./run], ${KEPT} }`;
    const piiOf = (entry) => plan(`include: [${entry}]\n${unit}`).checks.pii?.reports;
    expect(piiOf("component: a/b/pii@1.0.0")).toEqual(["pii.sarif"]);
    expect(piiOf("{ component: a/b/gauntlet@1.0.0, inputs: { pii-paths: . } }")).toEqual(["pii.sarif"]);
    expect(piiOf("component: a/b/gauntlet@1.0.0")).toBeUndefined();
  });

  test("GitLab's SAST is required by analyzer, and optional where it has none", () => {
    const ci = `${GATED}unit: { script: [./run], ${KEPT} }`;
    expect(plan(ci, { "mix.exs": "" }).checks.sast.reports).toContain("gl-sast-report-sobelow-sast{,-failed}.json");
    const files = { paths: ["main.rs"], read: () => ci };
    const { checks } = planAdoption({ files, pipeline: readPipeline("ci", files, "main") }, SUPPLY);
    expect(checks[1]).toMatchObject({ name: "sast", policy: { required: false } });
  });
});

describe("the CI file", () => {
  test("is read through includes, inputs, extends, anchors, defaults and references", () => {
    const ci = `${WORKFLOW}stages: [verify]
include: [{ local: /ci/**.yml, inputs: { shards: 3 } }, { project: other/ci, file: lint.yml }]
default: { before_script: [cd api] }
.paths: &paths { changes: [api/**/*] }
.rules: { rules: [{ <<: *paths, if: $CI }] }
api-tests: { rules: [!reference [.rules, rules]] }`;
    const included = `spec: { inputs: { shards: { type: number }, name: { default: api } } }
---
.base: { stage: verify, script: [pytest], parallel: "$[[ inputs.shards ]]" }
"$[[ inputs.name ]]-tests": { extends: [.base, .elsewhere] }`;
    const { checks, advice } = plan(ci, { "ci/jobs/test.yml": included });
    expect(checks["api-tests"]).toMatchObject({ reports: ["api/junit-{shard}.xml"], shards: 3, changes: ["api/**/*"] });
    expect(advice[0].merge.include[1].inputs).toEqual({ stage: "verify" });
    expect(advice[1]).toMatchObject({ code: "include_not_read", message: expect.stringContaining("lint.yml") });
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
  ])("is refused when it cannot be followed (%#)", (ci, message) => expect(() => plan(ci)).toThrow(message));
});
