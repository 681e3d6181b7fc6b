import { tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { includedFiles, jobNamed, pipelineAt, readCiPipeline } from "../src/index.ts";

const read = (files, options) =>
  readCiPipeline("ci.yml", { read: (path) => files[path], list: () => Object.keys(files) }, options);
const jobsIn = (text) => Object.fromEntries(read({ "ci.yml": text }).jobs.map((job) => [job.name, job]));

test("a job is read through includes, extends, references and defaults", () => {
  const { jobs, stages, outside } = read({
    "ci.yml": `
include: [ci/**.yml, { template: Jobs/SAST.gitlab-ci.yml }, absent.yml]
stages: [.pre, build, check]
default: { before_script: [npm ci] }
unit:
  extends: .tests
  needs: [build, { job: lint, optional: true }, { project: a/b, job: theirs, ref: main }]
  script: [!reference [.tests, script], npm run e2e]`,
    "ci/deep/tests.yml": ".tests: { stage: check, allow_failure: true, script: npm test, rules: [{ if: $A }] }",
  });
  expect(jobs).toMatchObject([
    {
      name: "unit",
      file: "ci.yml",
      line: 5,
      stage: "check",
      needs: ["build", "lint"],
      script: ["npm ci", "npm test", "npm run e2e"],
      mayFail: true,
      rules: [{ if: "$A" }],
    },
  ]);
  expect(stages).toEqual(["build", "check"]);
  expect(outside.map(({ address }) => address)).toEqual(["Jobs/SAST.gitlab-ci.yml", "absent.yml"]);
});

test("no needs is not the same as empty needs, and some exit codes are not all", () => {
  const { a, b } = jobsIn("a: { script: x, allow_failure: { exit_codes: 3 } }\nb: { script: x, needs: [] }");
  expect([a.needs, b.needs, a.stage, a.mayFail]).toEqual([undefined, [], "test", false]);
});

test("a job inherits all, none or some of the defaults and variables", () => {
  const { all, none, some } = jobsIn(`
.setup: { script: [setup] }
before_script: !reference [.setup, script]
variables: { A: a, B: { value: b } }
all: { script: x }
none: { script: x, inherit: { default: false, variables: false } }
some: { script: x, inherit: { default: [image], variables: [B] } }`);
  expect([all, none, some].map(({ script, variables }) => [script, variables])).toEqual([
    [["setup", "x"], { A: "a", B: "b" }],
    [["x"], {}],
    [["x"], { B: "b" }],
  ]);
});

test("a job that only an include with rules brings is optional", () => {
  const { jobs } = read({
    "ci.yml": "include: [{ local: web.yml, rules: [{ changes: [web/*] }] }]\nboth: { script: x }",
    "web.yml": "include: inner.yml\nboth: { stage: build }",
    "inner.yml": "web: { script: x }",
  });
  expect(Object.fromEntries(jobs.map((job) => [job.name, job.isOptional]))).toEqual({ web: true, both: false });
});

test("a child pipeline is read only when asked for, with its parent's variables", () => {
  const files = {
    "ci.yml": "ship: { variables: { TO: production }, trigger: { include: child.yml } }",
    "child.yml": "variables: { TO: staging }\ndeploy: { script: x, environment: $TO/$REGION }",
  };
  expect(read(files).jobs[0].child).toEqual([]);
  expect(read(files, { children: true }).jobs[0].child[0].environment).toEqual({ name: "production/*" });
});

test("the copies that GitLab lists lead back to their definition", () => {
  const { jobs } = read({
    "ci.yml": "unit: { parallel: 3 }\nunit-db: { parallel: { matrix: [{ DB: [a, b] }] } }\nlint: { script: x }",
  });
  const listed = ["unit 2/3", "unit-db: [a]", "lint", "lint 1/2", "unit tests"];
  expect(listed.map((name) => jobNamed(jobs, name)?.name)).toEqual(["unit", "unit-db", "lint", undefined, undefined]);
});

test("each commit has its own pipeline, and one that cannot be read is not an empty one", () => {
  const repository = tempRepository({ "ci.yml": "include: [jobs/*.yml]", "jobs/a.yml": "a: { script: x }" });
  const first = repository.git("rev-parse", "HEAD").trim();
  repository.commit({ "ci.yml": "include: [other.yml\n  - $DIR/more.yml" });
  expect(pipelineAt(repository.dir, first, "ci.yml").jobs.map(({ name }) => name)).toEqual(["a"]);
  expect(pipelineAt(repository.dir, "HEAD", "ci.yml")).toBeUndefined();
  expect(pipelineAt(repository.dir, first, "absent.yml")).toBeUndefined();
  expect(includedFiles(repository.dir, [first, "HEAD"], "ci.yml")).toEqual([
    "ci.yml",
    "jobs/*.yml",
    "other.yml",
    "**/more.yml",
  ]);
});
