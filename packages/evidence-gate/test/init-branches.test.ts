import { admissionOf, branchPipeline, mergeRequestPipeline, readCiPipeline } from "@gauntlet/ci";
import { describe, expect, test } from "vitest";
import { adopt, CI_FILE, GATED, KEPT } from "./init-setup.ts";

const UNIT = `unit: { script: [./run-tests], ${KEPT} }\n`;
const BRANCH = "$CI_COMMIT_BRANCH";
const MAIN = `if: ${BRANCH} == $CI_DEFAULT_BRANCH`;
const SOURCES = ["topic", "feature/x", "fix/x", "wip-1", "main"];

function requestFrom(branch) {
  const { variables, refs } = mergeRequestPipeline("production");
  const names = { CI_COMMIT_REF_NAME: branch, CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: branch, CI_DEFAULT_BRANCH: "main" };
  return { variables: { ...variables, ...names }, refs };
}

const pushTo = (branch) => branchPipeline(branch, "main");
const TAG = { variables: { ...pushTo("v1").variables, CI_COMMIT_BRANCH: null, CI_COMMIT_TAG: "v1" }, refs: ["tags"] };

function runOf({ workflow, jobs }, occasion) {
  const { keys } = jobs.find(({ name }) => name === "other");
  return admissionOf(workflow, occasion, {}).runs === "never" ? "never" : admissionOf(keys, occasion, {}).runs;
}

/** The source branches for whose merge requests the job `other` starts by itself, once nothing else is seen to change. */
function sourcesAfter(ci) {
  const { pipeline, checks, again } = adopt(ci);
  const before = readCiPipeline(CI_FILE, { read: () => ci });
  for (const occasion of [...SOURCES.map(pushTo), TAG]) expect(runOf(pipeline, occasion)).toBe(runOf(before, occasion));
  expect(again()).toMatchObject({ checks, changed: [] });
  const sources = SOURCES.filter((branch) => runOf(pipeline, requestFrom(branch)) === "always");
  expect(sources.filter((branch) => runOf(before, pushTo(branch)) !== "always")).toEqual([]);
  return { sources: sources.join(" "), check: checks.other };
}

describe("a job runs for merge requests only from the branches on which it ran", () => {
  test.each([
    [`rules: [{ if: '${BRANCH} =~ /^(feature|fix)\\//', when: never }, when: on_success]`, "topic wip-1 main"],
    [`rules: [if: ${BRANCH} !~ /^feature/]`, "topic fix/x wip-1 main"],
    [`rules: [if: ${BRANCH} != $CI_DEFAULT_BRANCH]`, "topic feature/x fix/x wip-1"],
    [`rules: [{ if: ${BRANCH} == "wip-1", when: never }, if: ${BRANCH}]`, "topic feature/x fix/x main"],
    [`rules: [{ if: ${BRANCH} =~ /^wip/, when: manual }, when: always]`, "topic feature/x fix/x main"],
    [`rules: [if: $CI_PIPELINE_SOURCE =~ /push|web/ && ${BRANCH} !~ /^wip/]`, "topic feature/x fix/x main"],
    [`rules: [{ if: ${BRANCH} !~ /^feature/, when: never }, when: always]`, "feature/x"],
    ["rules: [{ if: $CI_COMMIT_REF_NAME =~ /^wip/, when: never }, when: always]", "topic feature/x fix/x main"],
    [`rules: [${MAIN}, if: ${BRANCH} =~ /^feature/]`, "feature/x"],
    ["except: [/^feature/.*/, wip-1, tags]", "topic fix/x main"],
    ["except: [/.*wip.*|^$/]", "topic feature/x fix/x main"],
    ["only: [branches], except: [main]", "topic feature/x fix/x wip-1"],
    ["only: [main, /^feature\\/.*/]", "feature/x"],
    [`only: { variables: [${BRANCH} !~ /^wip/] }`, "topic feature/x fix/x main"],
    [`except: { variables: [${BRANCH} =~ /^wip/] }`, "topic feature/x fix/x main"],
  ])("and is not required of all with %s", (keys, sources) => {
    expect(sourcesAfter(`${UNIT}other: { script: [./other], ${keys} }`)).toEqual({
      sources,
      check: { type: "job", jobs: ["other"], required: false },
    });
  });

  test.each([
    "except: [tags, schedules]",
    `rules: [${MAIN}, if: ${BRANCH}]`,
    `rules: [if: ${BRANCH} != null]`,
    "rules: [if: $CI_COMMIT_REF_NAME == 'main', when: always]",
  ])("and is required of all with %s", (keys) => {
    expect(sourcesAfter(`${UNIT}other: { script: [./other], ${keys} }`)).toEqual({
      sources: SOURCES.join(" "),
      check: { type: "job", jobs: ["other"] },
    });
  });

  test.each([`rules: [{ if: ${BRANCH} != "main", when: never }, when: always]`, `rules: [${MAIN}]`, "only: [main]"])(
    "and is left alone with %s",
    (keys) => expect(adopt(`${UNIT}other: { script: [./other], ${keys} }`).edited[CI_FILE]).toContain(`${keys} }`),
  );

  test.each([
    [`{ if: ${BRANCH} =~ /^wip/, when: never }, if: ${BRANCH}`, "topic feature/x fix/x main"],
    [`${MAIN}, if: ${BRANCH} =~ /^feature/`, "feature/x"],
    [MAIN, ""],
  ])("under a workflow with %s", (rules, sources) => {
    const ci = `workflow: { rules: [${rules}] }\n${UNIT}other: { script: [./other] }`;
    expect(sourcesAfter(ci).sources).toBe(sources);
    expect(adopt(ci).messageOf("job_not_in_merge_requests")?.includes("unit")).toBe(sources ? undefined : true);
  });

  test("and not where a variable alone started it", () => {
    const rules = `[if: $DEPLOY, { if: ${BRANCH}, when: never }, when: always]`;
    expect(sourcesAfter(`${UNIT}other: { script: [./other], rules: ${rules} }`).sources).toBe("");
  });

  test.each(["manual", "on_failure"])("with when: %s too", (when) => {
    const { jobs } = adopt(`other: { script: [./other], when: ${when}, except: [wip-1] }`);
    const runs = (branch) => admissionOf({ except: jobs.other.except }, requestFrom(branch), {}).runs;
    expect([runs("wip-1"), runs("topic")]).toEqual(["never", "always"]);
  });

  test("with the variables that its branch gave it", () => {
    const rules = `[{ if: ${BRANCH} =~ /^wip/, variables: { TO: review } }, { variables: { TO: production } }]`;
    const { jobs } = adopt(`other: { script: [./other], rules: ${rules} }`);
    const first = jobs.other.rules.find(
      (rule) => admissionOf({ rules: [rule] }, requestFrom("wip-1"), {}).runs === "always",
    );
    expect(first.variables).toEqual({ TO: "review" });
  });
});

describe("where no edit can keep a job to its branches, that is said", () => {
  const CHILD = "web: { trigger: { include: child.yml } }";
  test.each([
    ["include: [{ project: a/b, file: c.yml }]", {}, "c.yml"],
    ["other: { extends: .theirs, script: [a] }", {}, "other"],
    [`include: [{ local: a.yml, rules: [if: ${BRANCH} != "wip"] }]`, { "a.yml": "other: { script: [a] }" }, "other"],
    [`workflow: { rules: [if: ${BRANCH}] }\nother: { script: [a], only: [merge_requests] }`, {}, "other"],
    [CHILD, { "child.yml": `other: { script: [a], rules: [if: ${BRANCH} != "wip"] }` }, "web"],
  ])("%s", (ci, files, name) => {
    expect(adopt(`${ci}\n${UNIT}`, files).messageOf("job_may_start")).toContain(name);
  });

  test("and a child pipeline is not given the workflow that would start it", () => {
    const { changed, codes } = adopt(CHILD, { "child.yml": "other: { script: [a], except: [/^wip/] }" });
    expect([changed, codes.includes("job_may_start")]).toEqual([[CI_FILE], true]);
  });

  test.each(["other: { script: [a], only: [merge_requests] }\n", `${GATED}other: { extends: .theirs, script: [a] }\n`])(
    "but not where merge requests had the job already (%#)",
    (ci) => {
      expect(adopt(ci + UNIT).codes).not.toContain("job_may_start");
    },
  );
});
