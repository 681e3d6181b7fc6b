import { EXIT, printJson, refuseToOverwrite, startProgress, writeOut } from "@gauntlet/cli";
import type { PostingFlags } from "../invocation/flags.ts";
import { openSite } from "../invocation/site.ts";
import type { FindingsPlan } from "./model.ts";
import { planFindings } from "./plan.ts";
import { postFindings } from "./post.ts";
import { asText } from "./text.ts";

export interface PlanFlags extends Pick<PostingFlags, "format" | "dryRun"> {
  secrets?: string[];
  out?: string;
}

export interface PostFlags extends PlanFlags, PostingFlags {
  maxMergeRequests: number;
}

export function planAction(reports: string[], flags: PlanFlags): void {
  show(planOf(reports, flags), flags);
}

export async function postAction(reports: string[], flags: PostFlags): Promise<void> {
  const plan = planOf(reports, flags);
  const progress = startProgress();
  const { gitlab, project } = await openSite({ ...flags, pushes: true, onProgress: progress.update });
  const options = { ...flags, project, onProgress: progress.update };
  show(await postFindings(gitlab, plan, options).finally(progress.done), flags);
}

function planOf(reports: string[], { secrets, out }: PlanFlags): FindingsPlan {
  const plan = planFindings({ reports, secrets });
  refuseToOverwrite(
    out,
    plan.reports.map(({ path }) => path),
  );
  return plan;
}

/** Findings are this command's work, and no failure of it. A scan that cannot be read is one. */
function show(plan: FindingsPlan, { out, format, dryRun = false }: PlanFlags): void {
  if (out) writeOut(out, `${JSON.stringify(plan, null, 2)}\n`);
  if (format === "json") printJson(plan);
  else process.stdout.write(asText(plan, dryRun));
  process.exitCode = plan.reports.some(({ problem }) => problem) ? EXIT.refused : EXIT.ready;
}
