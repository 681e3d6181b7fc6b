import { printJson } from "@gauntlet/cli";
import type { PostingFlags } from "../invocation/flags.ts";
import { openSite } from "../invocation/site.ts";
import { postSummary, readSummary } from "./post.ts";

export async function postAction(file: string, flags: PostingFlags): Promise<void> {
  const summary = readSummary(file);
  const { gitlab, project } = await openSite(flags);
  const { body, ...issue } = await postSummary(gitlab, project, summary, flags.dryRun);
  const { outcome, webUrl } = issue;
  if (flags.format === "json") printJson({ schemaVersion: 1, kind: "impact-issue", ...issue });
  else if (outcome === "skipped")
    process.stdout.write(webUrl ? `${webUrl} is closed, and stays so.\n` : "There is nothing to approve.\n");
  else if (flags.dryRun) process.stdout.write(`The approval issue would be ${outcome}:\n\n${body}\n`);
  else process.stdout.write(`Approval issue ${outcome}: ${webUrl}\n`);
}
