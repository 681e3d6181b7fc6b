import { listedJobs, startProject } from "@gauntlet/pipeline-testing";
import { runCli } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { workingTree } from "./working-tree.ts";

const files = workingTree(".gitlab-ci.yml", ".evidence-gate.yml", "templates", "vitest.config.ts");
const start = () => startProject(files);
const LIST = { args: ["--list-json"] };

const namesIn = (run) => listedJobs(run).map(({ name }) => name);

test("our own pipeline is valid, has every job that our policy needs, and releases nothing from a merge request", async () => {
  const project = await start();
  const variables = { PUBLISH_TO_NPM: "true" };
  const { checks } = parse(files[".evidence-gate.yml"].toString());
  const needed = [
    ...Object.values(checks).flatMap(({ jobs = [] }) => jobs),
    "pack",
    "semgrep-sast",
    "secret_detection",
    "pii-check",
    "smoke-probes",
    "evidence-gate",
  ];

  const inRequest = namesIn(await project.mergeRequest({}, { ...LIST, variables }));
  expect(inRequest).toEqual(expect.arrayContaining(needed));
  expect(inRequest.filter((name) => /^(publish|catalog|deliver-|merge-gate)/.test(name))).toEqual([]);
  expect(namesIn(await project.mainPipeline({ ...LIST, variables }))).toEqual(
    expect.arrayContaining([...needed, "publish", "container_scanning", "deliver-production"]),
  );
  const scheduled = namesIn(await project.mainPipeline({ ...LIST, variables: { CI_PIPELINE_SOURCE: "schedule" } }));
  expect(scheduled.filter((name) => /^(pack|merge-gate|deliver-.*|.*-tests|.*-image)$/.test(name)).sort()).toEqual([
    "merge-gate",
    "pack",
  ]);
  const tag = { CI_COMMIT_TAG: "1.0.0", CI_COMMIT_BRANCH: undefined };
  expect(namesIn(await project.mainPipeline({ ...LIST, variables: tag }))).toContain("catalog");
});

test("init finds no step left to do in it", async () => {
  const { json } = await runCli("evidence-gate", ["init", "--format", "json"], { cwd: (await start()).repository.dir });
  expect(json.advice.filter(({ kind }) => kind === "step")).toEqual([]);
});
