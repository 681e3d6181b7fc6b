import { EXIT, maskSecrets, oneLine, printJson, startProgress, warn } from "@gauntlet/cli";
import type { ScheduleOptions } from "../schedule.ts";
import { type Retry, runRetry } from "./run.ts";

export interface RetryFlags extends ScheduleOptions {
  format: "text" | "json";
}

const LABELS: Record<Retry["outcome"], string> = {
  retried: "Retried",
  would_retry: "Would retry",
  unreadable: "Could not look at",
};

export async function retryAction({ format, ...options }: RetryFlags): Promise<void> {
  const progress = startProgress();
  const report = await runRetry({ ...options, onProgress: progress.update }).finally(progress.done);
  const lines = report.mergeRequests.map(({ iid, outcome, why }) => `${LABELS[outcome]} !${iid}: ${oneLine(why, 600)}`);
  if (format === "json") printJson(report);
  else process.stdout.write(`${maskSecrets(lines.join("\n")) || "No gate waits for a retry."}\n`);
  const failed = report.mergeRequests.some(({ outcome }) => outcome === "unreadable");
  if (failed) warn("A call failed, so this run is not complete. The next one takes up the rest.");
  process.exitCode = failed ? EXIT.couldNotJudge : EXIT.ready;
}
