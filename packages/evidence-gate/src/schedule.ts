import { UsageError } from "@gauntlet/cli";
import type { Limits } from "@gauntlet/gitlab";

/** Those of `merge` and `retry`, which a schedule runs over the open merge requests. */
export interface ScheduleOptions {
  /** From the repository's root. */
  policy: string;
  gateJob: string;
  packetDir: string;
  dryRun?: boolean;
  gitlabUrl?: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  limits?: Partial<Limits>;
  onProgress?(message: string): void;
  onWarning?(message: string): void;
}

/** For a command whose token can do more than a change's author may. */
export function requireSchedule(env: NodeJS.ProcessEnv, command: string): void {
  if (env.CI_PIPELINE_SOURCE === "schedule" && env.CI_COMMIT_REF_PROTECTED === "true" && env.CI_COMMIT_BRANCH) return;
  throw new UsageError(
    `${command} runs only in a scheduled pipeline of a protected branch, where no change can read its token.`,
    "Include the merge component, and add a pipeline schedule for the default branch.",
  );
}
