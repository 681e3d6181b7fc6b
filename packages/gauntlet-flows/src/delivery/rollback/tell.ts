import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { ignoreNotFound, markdownCode, upsertNote } from "@gauntlet/gitlab";
import type { Site } from "../../invocation/site.ts";
import { failedProbesList, parseSmokeReport } from "../builds/smoke-report.ts";
import { deliveredBy, issuesShippedBy } from "../history/changes.ts";
import { short } from "../history/repository.ts";
import type { Rollback, RollbackOptions } from "./model.ts";

/** One note on each issue that the failed build would have shipped, or on the merge request where it names none. */
export async function tell(site: Site, root: string, result: Rollback, options: RollbackOptions): Promise<string[]> {
  const { commit, build, environment } = result;
  const { env = process.env } = options;
  const cause = await causeOf(commit, options);
  const told: string[] = [];
  for (const merged of await deliveredBy(site, root, commit, build ?? undefined)) {
    const text = [
      "### Not shipped yet",
      `!${merged.iid} is in the build \`${short(commit)}\`, which failed in ${markdownCode(environment)}.`,
      cause,
      outcomeText(result),
      ...(env.CI_JOB_URL ? [`The job: <${env.CI_JOB_URL}>`] : []),
    ].join("\n\n");
    const issues = issuesShippedBy(merged);
    const on = issues.length > 0 ? "issue" : "merge_request";
    for (const iid of issues.length > 0 ? issues : [merged.iid]) {
      const marker = `gauntlet-flows rollback ${commit}`;
      const note = upsertNote(site.gitlab, { project: site.project, on, iid, marker, compose: () => text });
      if (await note.catch(ignoreNotFound)) told.push(`${on === "issue" ? "#" : "!"}${iid}`);
    }
  }
  return [...new Set(told)];
}

export function outcomeText({ outcome, build }: Rollback): string {
  const good = `The last good build, ${short(build ?? "")},`;
  return {
    found: `The last good build is ${build}.`,
    restored: `${good} was deployed again and passed its smoke test.`,
    restore_failed: `${good} could not be restored. A person must look at the environment now.`,
    no_good_build:
      "No earlier build is known to have passed its smoke test, so nothing can be restored. A person must look at the environment now.",
  }[outcome];
}

async function causeOf(commit: string, { cwd = ".", report: path }: RollbackOptions): Promise<string> {
  const report = parseSmokeReport(await readFile(resolve(cwd, path), "utf8").catch(() => ""));
  if (report?.commit !== commit || report.failed.length === 0)
    return "The deployment failed, with no failed probe on record.";
  return `These probes failed:\n\n${failedProbesList(report)}`;
}
