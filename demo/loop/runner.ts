// Stands in for GitLab's runner: it runs the commands of the components' jobs, and reports to the test server.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@gauntlet/cli";
import type { MergeRequest, TestGitLab, User } from "@gauntlet/gitlab-test-server";
import { narrate } from "../narrate.ts";
import { cliOf, type Workspace } from "../workspace.ts";
import { cloneAt, type Environment, type Host } from "./host.ts";

export interface Runner {
  gateUser: User;
  /** The tests, then the evidence gate. */
  pipeline(mergeRequest: MergeRequest): Promise<void>;
  /** One run of the scheduled merge gate. */
  mergeGate(): Promise<void>;
  /** Deploys the tip of main and tests it. A failure is rolled back. */
  deploy(environment: Environment, expected?: "success" | "failed"): Promise<void>;
  /** Runs gauntlet-flows on the tip of main. */
  flows(args: string[], expectedExit?: number): Promise<void>;
}

interface Job {
  cwd: string;
  env: Record<string, string>;
}

const REPORT = "delivery/smoke.json";
const ATTEMPT = '"$NODE" deploy.js && "$NODE" "$GATE" smoke --url "$DEPLOY_URL" --commit "$DEPLOY_COMMIT"';

export function createRunner(workspace: Workspace, gitlab: TestGitLab, host: Host): Runner {
  const gateUser = gitlab.addUser("merge-gate", { role: "maintainer" });
  const mergeToken = gitlab.addToken(gateUser);
  const tip = (): Promise<string> => workspace.git("rev-parse", "main");
  const onMain = async (variables: Job["env"] = {}): Promise<Job> => ({
    cwd: await cloneAt(workspace, await tip()),
    env: {
      CI_SERVER_URL: gitlab.url,
      CI_PROJECT_ID: `${gitlab.project.id}`,
      EVIDENCE_GATE_TOKEN: gitlab.token,
      ...variables,
    },
  });
  const run = async (job: Job, shown: string, [file, ...args]: string[], expected = 0): Promise<void> => {
    narrate.command(shown);
    const { all, exitCode } = await workspace.exec(`${file}`, args, job);
    if (all) console.log(all);
    if (exitCode !== expected) throw new UsageError(`The demo expected exit ${expected} there, and got ${exitCode}.`);
  };
  const cli = (job: Job, name: string, args: string[], expected = 0): Promise<void> => {
    const shown = [name, ...args].join(" ").replace(ATTEMPT, "'<deploy and smoke test>'");
    return run(job, shown, [process.execPath, cliOf(name), ...args], expected);
  };
  const artifacts = ({ cwd }: Job, ...paths: string[]): Record<string, Buffer> =>
    Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path))]));

  return {
    gateUser,
    async pipeline(mergeRequest): Promise<void> {
      const pipeline = gitlab.addMergeRequestPipeline(mergeRequest);
      const gate = gitlab.addJob(pipeline, "evidence-gate", { stage: ".post", status: "running" });
      const env = gitlab.pipelineEnv(mergeRequest, pipeline, gate);
      const job = { cwd: await cloneAt(workspace, mergeRequest.sha), env };
      const reporter = ["--test-reporter=junit", "--test-reporter-destination=junit.xml"];
      await run(job, "node regressions.test.js", [process.execPath, ...reporter, "regressions.test.js"]);
      gitlab.addJob(pipeline, "unit", { files: artifacts(job, "junit.xml") });
      await cli(job, "evidence-gate", ["check", "--out-dir", "evidence-packet"]);
      const packet = readdirSync(join(job.cwd, "evidence-packet")).map((name) => `evidence-packet/${name}`);
      Object.assign(gate, { status: "success", files: artifacts(job, ...packet) });
      pipeline.status = "success";
    },
    async mergeGate(): Promise<void> {
      const schedule = {
        CI_PIPELINE_SOURCE: "schedule",
        CI_PIPELINE_ID: `${gitlab.addPipeline({ sha: await tip(), source: "schedule" }).id}`,
        CI_COMMIT_BRANCH: "main",
        CI_COMMIT_REF_PROTECTED: "true",
      };
      const job = await onMain({
        ...schedule,
        EVIDENCE_GATE_MERGE_TOKEN: mergeToken,
        EVIDENCE_GATE_AUTO_MERGE: "true",
      });
      await cli(job, "evidence-gate", ["merge"]);
    },
    async deploy(environment, status = "success"): Promise<void> {
      const sha = await tip();
      const tools = { NODE: process.execPath, GATE: cliOf("evidence-gate"), HOST_URL: host.url };
      const job = await onMain({
        ...tools,
        DEPLOY_ENVIRONMENT: environment,
        DEPLOY_URL: host.urls[environment],
        DEPLOY_COMMIT: sha,
      });
      const shown = `node deploy.js && evidence-gate smoke   # ${environment}`;
      await run(job, shown, ["sh", "-c", `${ATTEMPT} --out ${REPORT}`], status === "success" ? 0 : 1);
      if (status === "failed") await cli(job, "gauntlet-flows", ["rollback", "--run", ATTEMPT]);
      const done = gitlab.addJob(gitlab.addPipeline({ sha }), `deliver-${environment}`, {
        status,
        files: artifacts(job, REPORT),
      });
      gitlab.addDeployment(sha, { environment, status, job: done });
    },
    flows: async (args, expectedExit): Promise<void> => cli(await onMain(), "gauntlet-flows", args, expectedExit),
  };
}
