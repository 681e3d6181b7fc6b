// All that delivery can do to an environment, and see of it. `shell-host.ts` is the real one; the tests have a model.
import { UsageError } from "@gauntlet/cli";
import type { SmokeReport } from "../builds/smoke-report.ts";
import type { Clock } from "./clock.ts";

export interface Answers {
  /** With no credentials or query. */
  url: string;
  /** Their ids. Several during a rolling deploy, and none if the service is down. */
  builds: string[];
}

/** One commit, with its own deploy command and its own probes. */
export interface Build {
  commit: string;
  /** What went wrong, if the command failed or ran out of time. Success does not mean that the build answers yet. */
  deploy(seconds: number): Promise<string | undefined>;
  /** Waits for this build to answer, and probes it. */
  test(seconds: number): Promise<SmokeReport>;
  /** Sends its probes to the build that answers with this id, and keeps no report. */
  testAs(commit: string, seconds: number): Promise<SmokeReport>;
  /** Whichever builds answer now. It throws for a fault in the probe file. */
  answering(): Promise<Answers>;
}

export interface Host {
  /** The commit of the job's own checkout. */
  own: Build;
  /** Makes an earlier commit ready to be deployed from this job. */
  open(commit: string): Promise<Build>;
  close(): void;
  clock: Clock;
}

const SHORT_COMMIT_ID = /^[0-9a-f]{7,64}$/i;

export function isCommitId(id: string): boolean {
  return SHORT_COMMIT_ID.test(id);
}

export function isBuildOf(commit: string, id: string | undefined): boolean {
  return id !== undefined && isCommitId(id) && commit.startsWith(id.toLowerCase());
}

/** For `.catch()`, in a job that may lack the address or a probe's variable. */
export function noAnswer(error: unknown): Answers {
  if (error instanceof UsageError) return { url: "", builds: [] };
  throw error;
}

export async function answersAlone(asker: Build, commit: string): Promise<boolean> {
  const { builds } = await asker.answering();
  return builds.length === 1 && isBuildOf(commit, builds[0]);
}
