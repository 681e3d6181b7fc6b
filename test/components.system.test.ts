import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { component, listedJobs, startProject, TEMPLATES } from "@gauntlet/pipeline-testing";
import { tempDir } from "@gauntlet/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { A_CHANGE, SOURCES } from "./sample-project.ts";

const projectWith = (include, files = {}) =>
  startProject({ ...SOURCES, ".gitlab-ci.yml": `include: [${include}]\n`, ...files });

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return server;
}

describe("security", () => {
  test("each analyzer's report gets its own name, and a scan that fails says so", async () => {
    const inputs = { "dependency-scanning": true, "container-scanning": true };
    const project = await projectWith(component("security", inputs), {
      "mix.exs": "Code.eval_string(input)\n",
      "mix.lock": "",
    });
    const faults = "sobelow-sast:late-crash container_scanning:silent";
    const planted = { "gl-container-scanning-report.json": '{ "version": "14.0.0", "vulnerabilities": [] }' };
    const { jobs } = await project.mergeRequest(planted, { variables: { STAND_IN_FAULTS: faults } });

    expect(
      Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, Object.keys(job.files).sort()])),
    ).toEqual({
      "semgrep-sast": ["gl-sast-report-semgrep-sast.json"],
      "sobelow-sast": ["gl-sast-report-sobelow-sast-failed.json", "gl-sast-report-sobelow-sast.json"],
      secret_detection: ["gl-secret-detection-report.json"],
      "dependency-scanning": ["gl-dependency-scanning-report-dependency-scanning.json", "gl-sbom-stand-in.cdx.json"],
      container_scanning: ["gl-container-scanning-report-container-scanning-failed.json"],
    });
    expect(JSON.parse(Object.values(jobs.container_scanning.files)[0]).scan).toEqual({
      status: "failure",
      messages: [{ level: "fatal", value: "The job container-scanning wrote no report." }],
    });
  });
});

describe("security, on Ultimate and with an open merge request", () => {
  const filesOf = ({ jobs }) =>
    Object.values(jobs).flatMap(({ files }) => Object.keys(files).filter((path) => !path.includes("sbom")));

  test("Advanced SAST's crash is kept too, and a dependency scan with nothing to read is no crash", async () => {
    const project = await projectWith(component("security", { "dependency-scanning": true }), { "app.properties": "" });
    const variables = { GITLAB_ADVANCED_SAST_ENABLED: "true", STAND_IN_FAULTS: "gitlab-advanced-sast:crash" };
    const run = await project.mergeRequest(A_CHANGE, { variables });
    expect(run.jobs["dependency-scanning"].status).toBe("success");
    expect(filesOf(run).sort()).toEqual([
      "gl-sast-report-gitlab-advanced-sast-failed.json",
      "gl-sast-report-semgrep-sast.json",
      "gl-secret-detection-report.json",
    ]);
  });

  test("the default branch is scanned while it is a merge request's source", async () => {
    const project = await projectWith(component("security", { "dependency-scanning": true }), { "yarn.lock": "" });
    project.gitlab.addMergeRequest({ source_branch: "main", target_branch: "production" });
    const run = await project.mainPipeline({ variables: { STAND_IN_FAULTS: "dependency-scanning:silent" } });
    expect(filesOf(run).sort()).toEqual([
      "gl-dependency-scanning-report-dependency-scanning-failed.json",
      "gl-sast-report-semgrep-sast.json",
      "gl-secret-detection-report.json",
    ]);
  });
});

test("a schedule with init's switches runs the merge gate and nothing else", async () => {
  const include = [component("gauntlet", { "dependency-scanning": true }), component("findings"), component("merge")];
  const switches = ["SAST", "SECRET_DETECTION", "DEPENDENCY_SCANNING"].map((scan) => [`${scan}_DISABLED`, "true"]);
  const variables = { CI_PIPELINE_SOURCE: "schedule", ...Object.fromEntries(switches) };
  const run = await (await projectWith(include)).mainPipeline({ variables, args: ["--list-json"] });
  expect(listedJobs(run).map(({ name }) => name)).toEqual(["merge-gate"]);
});

describe("smoke", () => {
  const probes = { "smoke.yml": "version: 1\nwait: { seconds: 20 }\nprobes: [{ name: home, path: / }]\n" };

  test("probes a service that it starts, and stops it", async () => {
    const spare = await listen();
    const { port } = spare.address();
    spare.close();
    const server = `require("node:http")
      .createServer((_, response) => response.end(JSON.stringify({ build: process.env.BUILD })))
      .listen(${port}, "127.0.0.1");`;
    const inputs = { url: `http://127.0.0.1:${port}`, start: 'export BUILD="$CI_COMMIT_SHA"; node server.js; true' };
    const project = await projectWith(component("smoke", inputs), { ...probes, "server.js": server });
    const { jobs, mergeRequest } = await project.mergeRequest(A_CHANGE);

    expect(jobs).toEqual({ "smoke-probes": expect.objectContaining({ status: "success" }) });
    expect(JSON.parse(jobs["smoke-probes"].files["smoke.json"])).toMatchObject({ build: mergeRequest.sha });
    await expect(fetch(inputs.url)).rejects.toThrow();
  });

  test("deploys the merge request first, and keeps the report of a failed probe", async () => {
    const deployed = join(tempDir(), "build");
    const staging = await listen(({ url }, response) => {
      const build = existsSync(deployed) ? readFileSync(deployed, "utf8").trim() : "";
      response.writeHead(url === "/1/version.json" ? 200 : 500).end(JSON.stringify({ build }));
    });
    const url = `http://127.0.0.1:${staging.address().port}/$CI_MERGE_REQUEST_IID`;
    const deploy = String.raw`echo "<$CI_COMMIT_SHA>" | sed 's/<\(.*\)>/\1/' > '${deployed}'`;
    const inputs = { url, deploy, stop: "exit 1" };
    const { jobs } = await (await projectWith(component("smoke", inputs), probes)).mergeRequest(A_CHANGE);

    expect(Object.entries(jobs).map(([name, { status }]) => [name, status])).toEqual([
      ["smoke-probes-deploy", "success"],
      ["smoke-probes", "failed"],
    ]);
    const report = JSON.parse(jobs["smoke-probes"].files["smoke.json"]);
    expect(report.probes.map(({ passed }) => passed)).toEqual([true, true, false]);
  });
});

test("gauntlet gives the same jobs as a component, a project file and a remote file", async () => {
  const inputs = {
    "gate-stage": "deploy",
    "container-scanning": true,
    "smoke-services": [{ name: "shop", alias: "app" }],
  };
  const includes = [
    JSON.stringify({ component: `$CI_SERVER_FQDN/${TEMPLATES.project}/gauntlet@${TEMPLATES.ref}`, inputs }),
    JSON.stringify({ project: TEMPLATES.project, ref: TEMPLATES.ref, file: "/templates/gauntlet.yml", inputs }),
    JSON.stringify({ remote: `${TEMPLATES.url}/gauntlet.yml`, inputs: { ...inputs, "templates-url": TEMPLATES.url } }),
  ];
  const previews = [];
  for (const include of includes) {
    const { output } = await (await projectWith(include)).mergeRequest({}, { args: ["--preview"] });
    previews.push(parse(output.slice(output.indexOf("---\n")).replace(/^(parsing|json schema) .*\n/gm, "")));
  }
  expect(previews[0]).toMatchObject({
    "evidence-gate": { stage: "deploy" },
    "smoke-probes": { services: [{ name: "shop", alias: "app" }] },
    container_scanning: { allow_failure: true },
  });
  expect(previews).toEqual([previews[0], previews[0], previews[0]]);
});
