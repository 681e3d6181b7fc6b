import { git } from "@gauntlet/git";
import { listMergeRequests, type MergeRequest } from "@gauntlet/gitlab";
import type { Site } from "../../invocation/site.ts";

export interface Commit {
  sha: string;
  isMerge: boolean;
  /** In milliseconds. */
  committedAt: number;
  message: string;
}

export type Merged = MergeRequest & Required<Pick<MergeRequest, "merge">>;

export const DAY_MS: number = 24 * 60 * 60_000;

const ISSUE_LIST = /(#\d+\b(?:(?:[ \t,]|and|issues?)+#\d+\b)*)/.source;
const SHIPS = new RegExp(/^[ \t]*(?:[-*] )?\**ships\**:?\**[ \t]*/.source + ISSUE_LIST, "gim");
// The words with which a description closes issues, unless GitLab's administrator has chosen others.
const CLOSING_WORD = /\b(?:(?:clos|resolv)(?:e|es|ed|ing)|fix(?:es|ed|ing)?|implement(?:s|ed|ing)?)/.source;
const CLOSES = new RegExp(`${CLOSING_WORD}:? +(?:issues? +)?${ISSUE_LIST}`, "gi");
// A template's hint, or an example, names no issue.
const NOT_PROSE = /<!--[\s\S]*?(?:-->|$(?![\s\S]))|^(```|~~~)[\s\S]*?(?:^\1|$(?![\s\S]))/gm;

/** Newest first. `range` is as for `git log`. */
export function commitsIn(root: string, ...range: string[]): Commit[] {
  const log = git(root, "log", "-z", "--no-show-signature", "--format=%H%n%P%n%ct%n%B", ...range, "--");
  return log
    .split("\0")
    .filter(Boolean)
    .map((entry) => {
      const [sha = "", parents = "", seconds, ...lines] = entry.split("\n");
      return { sha, isMerge: parents.includes(" "), committedAt: Number(seconds) * 1000, message: lines.join("\n") };
    });
}

/** The merge requests that GitLab records as having brought these commits, whatever their messages claim. */
export async function mergedIn({ gitlab, project }: Site, commits: Commit[]): Promise<Merged[]> {
  if (commits.length === 0) return [];
  const oldest = commits.reduce((time, { committedAt }) => Math.min(time, committedAt), Date.now());
  const updatedAfter = new Date(oldest - DAY_MS).toISOString();
  const shas = new Set(commits.map(({ sha }) => sha));
  const listed = await listMergeRequests(gitlab, project, { state: "merged", updatedAfter });
  return listed.filter((each): each is Merged => shas.has(each.merge?.commit ?? ""));
}

/** What deploying `commit` brings that `live` lacks, less what was reverted on the way. With no `live`, its own merge. */
export async function deliveredBy(
  site: Site,
  root: string,
  commit: string,
  live: string | undefined,
): Promise<Merged[]> {
  const commits = live ? commitsIn(root, `${live}..${commit}`) : commitsIn(root, "--max-count=1", commit);
  const reverts = commits.flatMap(({ message }) => [
    ...message.matchAll(/^This reverts (?:commit|merge request) (!?\w+)/gm),
  ]);
  const reverted = new Set(reverts.map(([, what]) => what));
  return (await mergedIn(site, commits)).filter(
    (each) => reverted.size === 0 || ![`!${each.iid}`, ...commitsOf(root, each)].some((name) => reverted.has(name)),
  );
}

/** The merge's own commit, and those that it joined to the target. */
export function commitsOf(root: string, { merge }: Merged): string[] {
  return git(root, "rev-list", "--ignore-missing", merge.commit, `^${merge.commit}^`).trim().split("\n");
}

/** The issues in a description's `Ships: #1, #2` lines. */
export function issuesShippedBy({ description }: Pick<MergeRequest, "description">): number[] {
  return issuesListed(description, SHIPS);
}

/** The issues that a description closes, as with `Closes #1 and #2`. */
export function issuesClosedBy({ description }: Pick<MergeRequest, "description">): number[] {
  return issuesListed(description, CLOSES);
}

function issuesListed(description: string, pattern: RegExp): number[] {
  const lists = [...description.replace(NOT_PROSE, "").matchAll(pattern)].map(([, list]) => list);
  return [...new Set(lists.join().match(/\d+/g)?.map(Number))];
}
