import { contains, fetchCommit, git } from "@gauntlet/git";
import {
  currentUser,
  editIssue,
  getIssue,
  ignoreNotFound,
  listNotes,
  markdownCode,
  markedNotes,
  upsertNote,
} from "@gauntlet/gitlab";
import { openSite, type Site, type SiteOptions } from "../../invocation/site.ts";
import { type BuildOptions, lastGoodBuild } from "../builds/good-builds.ts";
import { deliveredBy, issuesShippedBy } from "../history/changes.ts";
import { durationText, secondsBetween } from "../history/duration.ts";
import { openHistory } from "../history/repository.ts";
import { type PacketOptions, packetUrl } from "../review/packets.ts";

export interface ShippedOptions extends SiteOptions, BuildOptions, PacketOptions {
  commit?: string;
  release?: string;
}

export interface Shipped {
  schemaVersion: 1;
  kind: "shipped";
  dryRun: boolean;
  commit: string;
  environment: string;
  version: string;
  live: boolean;
  issues: { iid: number; mergeRequest: number; outcome: Outcome }[];
}

type Outcome = "announced" | "already_announced" | "not_found";

interface News {
  iid: number;
  mergeRequest: number;
  version: string;
  deployedAt: string;
}

/** Covers every merge since the build before, so a fix whose own deployment failed or was skipped is announced too. */
export async function shipped(options: ShippedOptions): Promise<Shipped> {
  const { environment, dryRun = false } = options;
  const { root, commit } = openHistory(options);
  const site = await openSite(options);
  const version = options.release ?? git(root, "describe", "--tags", "--always", "--abbrev=8", commit).trim();
  const result: Shipped = {
    schemaVersion: 1,
    kind: "shipped",
    dryRun,
    commit,
    environment,
    version,
    live: false,
    issues: [],
  };

  const latest = await lastGoodBuild(site, options, () => true);
  if (latest) fetchCommit(root, latest.sha);
  if (!latest || !contains(root, latest.sha, commit)) return result;
  const before = await lastGoodBuild(site, options, (sha) => sha !== commit && contains(root, commit, sha));
  for (const merged of await deliveredBy(site, root, commit, before?.sha)) {
    for (const iid of issuesShippedBy(merged)) {
      const outcome = await announce(site, { iid, mergeRequest: merged.iid, version, deployedAt: latest.at }, options);
      result.issues.push({ iid, mergeRequest: merged.iid, outcome });
    }
  }
  return { ...result, live: true };
}

/** The note comes last and marks the job as done, so a later run leaves alone an issue that someone has reopened. */
async function announce(site: Site, news: News, options: ShippedOptions): Promise<Outcome> {
  const { gitlab, project } = site;
  const { iid, mergeRequest, version, deployedAt } = news;
  const issue = await getIssue(gitlab, project, iid).catch(ignoreNotFound);
  if (!issue) return "not_found";
  const place = { project, on: "issue", iid } as const;
  const marker = `gauntlet-flows shipped !${mergeRequest}`;
  if (markedNotes(await listNotes(gitlab, place), await currentUser(gitlab), marker).length > 0)
    return "already_announced";
  if (options.dryRun) return "announced";

  const packet = await packetUrl(site, mergeRequest, options);
  const text = [
    "### Fix shipped",
    "",
    `It is live in ${markdownCode(options.environment)}, and passed the smoke test there.`,
    "",
    `- Version: ${markdownCode(version)}`,
    `- Merge request: !${mergeRequest}`,
    `- Evidence packet: ${packet ? `<${packet}>` : "none was found"}`,
    `- Lead time: ${durationText(secondsBetween(issue.createdAt, deployedAt))} from this issue's opening`,
  ].join("\n");
  if (issue.state === "opened") await editIssue(gitlab, project, iid, { stateEvent: "close" });
  await upsertNote(gitlab, { ...place, marker, compose: (previous) => previous ?? text });
  return "announced";
}
