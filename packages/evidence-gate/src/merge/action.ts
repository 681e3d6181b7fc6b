import { colours, EXIT, maskSecrets, oneLine, printJson, startProgress, warn } from "@gauntlet/cli";
import type { ScheduleOptions } from "../schedule.ts";
import type { Action, MergeReport, Result } from "./report.ts";
import { runMerge } from "./run.ts";

export interface MergeFlags extends ScheduleOptions {
  format: "text" | "json";
}

const ACTIONS: Record<Action, string> = {
  rebase: "GitLab to rebase it",
  ask_reviser: "the flow to apply the requested changes",
  hand_over: "a person to take over",
};

export async function mergeAction({ format, ...options }: MergeFlags): Promise<void> {
  const progress = startProgress();
  const report = await runMerge({ ...options, onProgress: progress.update, onWarning: warn }).finally(progress.done);
  if (format === "json") printJson(report);
  else process.stdout.write(`${asText(report, options.dryRun)}\n`);
  const failed = report.mergeRequests.some(({ reasons }) => reasons.some(({ code }) => code === "unreadable"));
  if (failed) warn("A call failed, so this run is not complete. The next one takes up the rest.");
  process.exitCode = failed ? EXIT.couldNotJudge : EXIT.ready;
}

function asText({ dryRun, mergeRequests }: MergeReport, askedForDryRun = false): string {
  const cause = askedForDryRun ? "" : ", because EVIDENCE_GATE_AUTO_MERGE is not true";
  const blocks = mergeRequests.map((result) => resultText(result, dryRun));
  if (blocks.length === 0) blocks.push("No merge request is open.");
  if (dryRun) blocks.push(`This was a dry run${cause}. Nothing was written.`);
  return maskSecrets(blocks.join("\n\n"));
}

function resultText({ iid, title, outcome, reasons, action }: Result, dryRun: boolean): string {
  const { bold, dim, green, yellow } = colours();
  const label = { merged: green("MERGED"), would_merge: green("WOULD MERGE"), not_merged: yellow("NOT MERGED") };
  return [
    `${bold(label[outcome])} !${iid} ${oneLine(title, 80)}`,
    ...reasons.map(({ code, message }) => `  ${oneLine(message, 600)} ${dim(code)}`),
    ...(action ? [`  → ${dryRun ? "Would ask" : "Asked"} ${ACTIONS[action]}.`] : []),
  ].join("\n");
}
