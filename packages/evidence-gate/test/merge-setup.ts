import { startGitLab } from "@gauntlet/gitlab-test-server";
import { tempDir, tempRepository } from "@gauntlet/testing";
import { onTestFinished } from "vitest";
import { runMerge } from "../src/merge/run.ts";
import { GREEN } from "./samples.ts";
import { POLICY, policy, UNIT } from "./setup.ts";

export const MERGE = {
  authors: ["@Author"],
  branchPrefixes: ["fix/"],
  labels: ["auto-merge"],
  allowPaths: ["src/**", "test/**"],
  approvers: ["maintainer"],
  reviser: "ai-fixer",
};
const FIXTURE = "date;amount\n".repeat(20);

export const codesOf = (report) => report.mergeRequests.map(({ reasons }) => reasons.map(({ code }) => code));

/** A project whose gate may merge. `open` adds a merge request that meets every rule. */
export async function site({ merge = {}, checks = { unit: UNIT }, files = {}, rest = {}, server = {} } = {}) {
  const repository = tempRepository({
    [POLICY]: policy(checks, { merge: { ...MERGE, ...merge }, ...rest }),
    "src/cart.js": "export const total = 1;\n",
    "deploy/prod.sh": "echo deploy\n".repeat(20),
    "test/fixtures/bank.csv": FIXTURE,
    ...files,
  });
  const gitlab = await startGitLab({ repository: repository.dir, ...server });
  onTestFinished(gitlab.close);
  const gate = gitlab.addUser("merge-gate", { role: "maintainer" });
  const token = gitlab.addToken(gate);
  const tip = () => repository.git("rev-parse", "main");

  const commitOn = (branch, changes, isNew = false) => {
    repository.git("switch", "--quiet", ...(isNew ? ["--create"] : []), branch);
    const sha = repository.commit(changes);
    repository.git("switch", "--quiet", "main");
    return sha;
  };
  const runPipeline = (mergeRequest, reports = { "reports/junit.xml": GREEN }, fields = {}) => {
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest, { status: "success", ...fields });
    gitlab.addJob(pipeline, "unit", { files: reports });
    return pipeline;
  };
  const open = (changes?, { reports = undefined, ...fields } = {}) => {
    const branch = `fix/${gitlab.project.mergeRequests.length + 1}`;
    const sha = commitOn(branch, changes ?? { [`src/${branch}.js`]: "// fixed\n" }, true);
    const given = { sha, baseSha: tip(), source_branch: branch, labels: ["auto-merge"], ...fields };
    const mergeRequest = gitlab.addMergeRequest(given);
    runPipeline(mergeRequest, reports);
    gitlab.approve(mergeRequest);
    return mergeRequest;
  };
  const push = (mergeRequest) =>
    gitlab.push(mergeRequest, commitOn(mergeRequest.source_branch, { "src/more.js": `// ${mergeRequest.sha}\n` }));

  const clone = () => {
    const dir = tempDir();
    repository.git("clone", "--quiet", "--depth=1", "--branch=main", `file://${repository.dir}`, dir);
    return dir;
  };
  let pipelineId = 9000;
  const env = (variables = {}) => ({
    GITLAB_CI: "true",
    CI_PIPELINE_SOURCE: "schedule",
    CI_PIPELINE_ID: `${++pipelineId}`,
    CI_COMMIT_BRANCH: "main",
    CI_COMMIT_REF_PROTECTED: "true",
    CI_SERVER_URL: gitlab.url,
    CI_PROJECT_ID: `${gitlab.project.id}`,
    EVIDENCE_GATE_MERGE_TOKEN: token,
    EVIDENCE_GATE_AUTO_MERGE: "true",
    ...variables,
  });
  let checkout: string | undefined;
  const run = ({ variables = {}, limits = {}, ...options } = {}) => {
    checkout ??= clone();
    const flags = { policy: POLICY, gateJob: "evidence-gate", packetDir: "evidence-packet" };
    return runMerge({ ...flags, cwd: checkout, env: env(variables), limits: { backoffMs: 1, ...limits }, ...options });
  };
  const merged = () => gitlab.project.mergeRequests.filter(({ state }) => state === "merged").map(({ iid }) => iid);
  const notesOf = ({ notes }) => notes.filter(({ author }) => author === gate).map(({ body }) => body);
  return { repository, gitlab, gate, token, tip, open, push, runPipeline, clone, env, run, merged, notesOf };
}
