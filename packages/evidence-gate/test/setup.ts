import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { startGitLab } from "@gauntlet/gitlab-test-server";
import { runCli, tempDir, tempRepository } from "@gauntlet/testing";
import { onTestFinished } from "vitest";
import { checkEvidence } from "../src/index.ts";
import { GREEN } from "./samples.ts";

export const POLICY = ".evidence-gate.yml";
export const UNIT = { type: "tests", reports: ["reports/junit.xml"] };
export const SAST = { type: "sast", reports: ["reports/sast.sarif"] };

/** JSON is YAML too. */
export const policy = (checks, rest = {}) => JSON.stringify({ version: 1, checks, ...rest });

/** Tests write code and reports in one breath. This makes it as if the tools had then run. */
export function justRan(cwd) {
  const folder = join(cwd, "reports");
  const soon = new Date(Date.now() + 1000);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) utimesSync(join(folder, name), soon, soon);
  return cwd;
}

export const judgeAsIs = (cwd, options = {}) => checkEvidence({ cwd, env: {}, ...options });
export const judge = (cwd, options = {}) => judgeAsIs(justRan(cwd), options);
export const gate = (cwd, args = [], env = {}) => runCli("evidence-gate", args, { cwd: justRan(cwd), env });

/** The check that one report gives. */
export async function checkOf(type, content) {
  return (await judge(tempDir({ report: content }), { reports: { [type]: ["report"] } })).checks[0];
}

export const codes = (packet) =>
  [...(packet.checks ?? []), packet].flatMap(({ reasons }) => reasons.map(({ code }) => code));

/** A repository on the branch `change`, with green tests in its ignored `reports/`. */
export function project(onMain = {}, changed = {}) {
  const repository = tempRepository({ ".gitignore": "reports/\nout/\n", [POLICY]: policy({ unit: UNIT }), ...onMain });
  const base = repository.git("rev-parse", "HEAD");
  repository.git("switch", "--quiet", "--create", "change");
  const head = repository.commit({ "reports/junit.xml": GREEN, ...changed });
  return { ...repository, base, head, judge: (options = {}) => judge(repository.dir, { base: "main", ...options }) };
}

/** Stores a run on `main`; `after` then commits a change and judges it against that run, or with no baseline. */
export async function withBaseline(onMain) {
  const repository = project(onMain, onMain);
  repository.git("switch", "--quiet", "main");
  const stored = await judge(repository.dir, { outDir: "out" });
  const after = (changed, options = { baseline: "out" }) => {
    repository.git("switch", "--quiet", "--force-create", "change", "main");
    repository.commit(changed);
    return repository.judge(options);
  };
  return { ...repository, stored, after };
}

/** That project as a merge request on the test server. `env()` starts a pipeline for its present head. */
export async function mergeRequestOf(repository) {
  const gitlab = await startGitLab({ repository: repository.dir });
  onTestFinished(gitlab.close);
  const mergeRequest = gitlab.addMergeRequest({ sha: repository.head, baseSha: repository.base });
  const env = (pipeline) => ({
    ...gitlab.pipelineEnv(mergeRequest, pipeline),
    CI_JOB_NAME: "gate",
    CI_JOB_URL: `${gitlab.url}/acme/shop/-/jobs/7`,
    EVIDENCE_GATE_TOKEN: gitlab.token,
    NO_COLOR: "1",
  });
  const push = (files) => gitlab.push(mergeRequest, repository.commit(files));
  return { gitlab, mergeRequest, env, push };
}
