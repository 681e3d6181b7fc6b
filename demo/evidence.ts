import { rmSync } from "node:fs";
import { join } from "node:path";
import { EXIT, UsageError } from "@gauntlet/cli";
import type { Result } from "execa";
import { narrate } from "./narrate.ts";
import { cliOf, type Workspace } from "./workspace.ts";

/** What a pipeline would run as one job. It leaves a report in `reports/`, and only the gate judges that. */
export interface Job {
  title: string;
  run(workspace: Workspace): Promise<Result>;
}

export const PROOF: Job = {
  title: "main's tests against this branch's code (adversarial-runner prove)",
  run: runner("prove", "--out", "reports/proof.json"),
};

export const JOBS: Job[] = [
  { title: "the app's own tests (Vitest)", run: script("test") },
  {
    title: "the Breaker's tests, written from the issues (adversarial-runner run)",
    run: runner("run", "--tests", "adversarial/**", "--repeat", "1", "--out", "reports/breaker.json"),
  },
  { title: "code scan (ast-grep)", run: script("scan:code") },
  { title: "secret scan (secretlint)", run: script("scan:secrets") },
  { title: "smoke probes against the running service", run: smokeTest },
];

export async function gatherEvidence(workspace: Workspace, jobs: Job[] = JOBS): Promise<void> {
  // As in a new pipeline, no report is left from an earlier run.
  rmSync(join(workspace.dir, "reports"), { recursive: true, force: true });
  for (const { title, run } of jobs) {
    const { exitCode, all } = await run(workspace);
    if (exitCode === undefined || exitCode === EXIT.couldNotJudge)
      throw new UsageError(`Could not run: ${title}.`, String(all));
    narrate.step(title, exitCode === 0);
  }
}

function script(name: string): Job["run"] {
  return ({ exec }) => exec("npm", ["run", name]);
}

function runner(...args: string[]): Job["run"] {
  return ({ exec }) => exec(process.execPath, [cliOf("adversarial-runner"), ...args, "--base", "main"]);
}

async function smokeTest({ exec, git }: Workspace): Promise<Result> {
  const env = { HOST: "127.0.0.1", PORT: "0", DATABASE: ":memory:", BUILD_ID: await git("rev-parse", "HEAD") };
  // Not `npm start`, which would leave the service running when it is told to stop.
  const service = exec(process.execPath, ["--import", "tsx", "src/server.ts"], { env });
  // The loop ends only when the service has.
  for await (const line of service) {
    const [url] = /http:\S+/.exec(String(line)) ?? [];
    if (!url) continue;
    const args = ["smoke", "--url", url, "--out", "reports/smoke.json"];
    return await exec(process.execPath, [cliOf("evidence-gate"), ...args]).finally(() => service.kill());
  }
  throw new UsageError("The service did not start.", String((await service).all));
}
