import { createHash } from "node:crypto";
import {
  currentUser,
  type GitLab,
  type IssueResult,
  listIssues,
  type UpsertIssueOptions,
  upsertIssue,
} from "@gauntlet/gitlab";

export interface IncidentIssue extends Pick<UpsertIssueOptions, "project" | "labels" | "compose" | "dryRun"> {
  /** The address whose probes fail. Absent when all that is known is that the monitor's job failed. */
  url?: string;
}

const SERVICE_MARKER = "gauntlet-flows incident";
const MONITOR_MARKER = "production-monitor";
const URL_DIGEST_LENGTH = 16;

/** One open issue for each address, so that a drill never touches a real incident. */
export async function keepIncidentIssue(
  gitlab: GitLab,
  { url, labels = ["incident"], ...issue }: IncidentIssue,
): Promise<Pick<IssueResult, "outcome" | "iid" | "webUrl">> {
  if (url === undefined) {
    // A monitor that runs `gauntlet-flows incident` has opened its own issue, which says more than its log does.
    const open = await listIssues(gitlab, issue.project, { state: "opened", authorId: (await currentUser(gitlab)).id });
    const own = open.findLast(({ description }) => description.startsWith(`<!-- ${SERVICE_MARKER} `));
    if (own) return { outcome: "unchanged", iid: own.iid, webUrl: own.webUrl };
  }
  const { outcome, iid, webUrl } = await upsertIssue(gitlab, { ...issue, ...identityOf(url), labels });
  return { outcome, iid, webUrl };
}

function identityOf(url: string | undefined): { marker: string; title: string } {
  if (url === undefined) return { marker: MONITOR_MARKER, title: "The production monitor is failing" };
  const digest = createHash("sha256").update(url).digest("hex").slice(0, URL_DIGEST_LENGTH);
  return { marker: `${SERVICE_MARKER} ${digest}`, title: `Smoke probes fail at ${url}` };
}
