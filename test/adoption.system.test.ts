import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startProject, TEMPLATES } from "@gauntlet/pipeline-testing";
import { projectRoot, runCli, runProcess, tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { merged } from "../internal/ci/src/values.ts";
import { checkOf, codesOf, SOURCES } from "./sample-project.ts";

const PYTHON_PROJECT = {
  ".gitlab-ci.yml": "stages: [test]\nunit:\n  script:\n    - /usr/bin/python3 -m pytest -q\n",
  "cart.py": "def total(prices):\n    return sum(prices)\n",
  "test_cart.py": "from cart import total\n\ndef test_total():\n    assert total([2, 3]) == 5\n",
  Dockerfile: 'FROM python:3.12\nUSER app\nHEALTHCHECK CMD ["true"]\n',
};

// Trivy runs on its built-in rules, and calls nobody.
const OFFLINE = ["SKIP_DB_UPDATE", "SKIP_CHECK_UPDATE", "SKIP_VERSION_CHECK", "OFFLINE_SCAN", "DISABLE_TELEMETRY"];

function trivyJobOfTheDocs() {
  const page = readFileSync(join(projectRoot, "docs/getting-started.md"), "utf8");
  return /```yaml\n(trivy:.*?)```/s.exec(page)[1];
}

/** Does what `init` says and nothing else, and returns the files that this changes. */
async function followInit({ repository }, ci, ...flags) {
  repository.write({ ".gitlab-ci.yml": ci });
  const run = async (...args) =>
    (await runCli("evidence-gate", [...args, "--format", "json"], { cwd: repository.dir })).json;
  const { policy, advice } = await run("init", ...flags);
  await run(.../`evidence-gate (.*?)`/.exec(advice[0].message)[1].split(" "));
  const edited = advice.reduce(
    (text, { replace }) => (replace ? text.replace(replace.from, () => replace.to) : text),
    ci,
  );
  const keys = advice.reduce((all, { merge = {} }) => merged(all, merge), parse(edited));
  return { ".evidence-gate.yml": policy.text, ".gitlab-ci.yml": stringify(keys) };
}

async function noteByGlab({ url, token }, { iid }) {
  const { host } = new URL(url);
  const config = { check_update: false, telemetry: false, host, hosts: { [host]: { api_protocol: "http" } } };
  const dir = tempDir({ "config.yml": JSON.stringify(config) });
  chmodSync(join(dir, "config.yml"), 0o600);
  const env = { HOME: dir, GLAB_CONFIG_DIR: dir, GLAB_CHECK_UPDATE: "false", GLAB_SEND_TELEMETRY: "false" };
  const args = ["mr", "view", `${iid}`, "--comments", "--repo", `${url}/acme/shop`];
  return (await runProcess("glab", args, { cwd: dir, env: { ...env, GITLAB_HOST: url, GITLAB_TOKEN: token } })).stdout;
}

test("a pytest project with Trivy is adopted by following init and the docs, and glab reads the note", async () => {
  const project = await startProject(PYTHON_PROJECT);
  const variables = {
    ...Object.fromEntries(OFFLINE.map((name) => [`TRIVY_${name}`, "true"])),
    TRIVY_CACHE_DIR: tempDir(),
  };

  const changes = await followInit(project, PYTHON_PROJECT[".gitlab-ci.yml"] + trivyJobOfTheDocs());
  const adoption = await project.mergeRequest(changes, { branch: "adopt", variables });
  expect(adoption.packet.verdict).toBe("needs_review");
  expect(adoption.packet.checks.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "unit passed",
    "secrets passed",
    "sast passed",
  ]);
  project.merge(adoption.mergeRequest);
  // The project carries all that it needs, so a bot that can read no other project gets a pipeline too.
  expect((await project.mainPipeline({ variables, startedBy: "bot" })).packet.verdict).toBe("ready");

  const token = ["ghp", "Zx81Qw27Er36Ty45Ui54Op63As72Df81Gh90"].join("_");
  const careless = {
    "cart.py": `TOKEN = "${token}"\n\ndef total(prices):\n    return max(prices)\n`,
    Dockerfile: PYTHON_PROJECT.Dockerfile.replace("USER app", "USER root"),
  };
  const run = await project.mergeRequest(careless, { variables });
  expect(run.packet.verdict).toBe("blocked");
  expect(codesOf(run)).toEqual(["test_failed", "finding", "finding"]);
  expect(checkOf(run, "secrets").reasons).toMatchObject([{ file: "cart.py", line: 1 }]);
  expect(checkOf(run, "sast").reasons).toMatchObject([{ file: "Dockerfile", line: 2 }]);

  const note = await noteByGlab(project.gitlab, run.mergeRequest);
  expect(note).toMatch(/BLOCKED.*test_total/s);
  expect(note + JSON.stringify(run.jobs["evidence-gate"])).not.toContain(token);
});

test("a JavaScript project whose tests run through npm is adopted by following init, with the templates on the server", async () => {
  const ci = "unit:\n  script:\n    - npm test\n";
  const manifest = JSON.stringify({ scripts: { test: "node --test test/1.test.js test/2.test.js" } });
  const project = await startProject({ ...SOURCES, "package.json": manifest, ".gitlab-ci.yml": ci });
  const adoption = await project.mergeRequest(await followInit(project, ci, "--templates", TEMPLATES.project));
  expect(adoption.packet.checks.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "unit passed",
    "sast passed",
    "secrets passed",
  ]);
  expect(checkOf(adoption, "unit").counts.passed).toBe(2);
  await expect(project.retry(adoption.mergeRequest, { startedBy: "bot" })).rejects.toThrow("access denied");
});
