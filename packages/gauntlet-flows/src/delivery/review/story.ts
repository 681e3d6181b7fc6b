import {
  HAND_OVER_MARKER,
  isChangeRequest,
  lastPush,
  listApprovals,
  listCommitAuthors,
  listNotes,
  listReviewers,
  type MergeRequest,
  markedNotes,
  type Note,
  type User,
} from "@gauntlet/gitlab";
import type { Site } from "../../invocation/site.ts";
import type { Cast } from "./cast.ts";
import { hasGateNote } from "./gate-note.ts";

export interface StoryApproval {
  user: string;
  byPerson: boolean;
  /** What it was an approval of. */
  of: "final_commit" | "earlier_commit" | "after_merge" | "unknown";
}

export interface Authorship {
  /** Its author, if that is an agent, and the agents among its commits' authors. */
  agents: string[];
  commits: { byAgents: number; byOthers: number };
}

/** What GitLab records of one merge request: who did what. */
export interface Story extends Authorship {
  approvals: StoryApproval[];
  /** Asked for a review, and gave no approval. */
  onlyAsked: string[];
  /** People's, here and below. */
  changeRequests: number;
  comments: number;
  mergedBy: { user: string; kind: "gate" | "person" | "bot" } | null;
  handedOver: boolean;
}

// Our own notes may be posted with a person's token.
const OUR_NOTE = /^<!-- (evidence-gate|gauntlet)/;

export async function readAuthorship(site: Site, cast: Cast, { iid, author }: MergeRequest): Promise<Authorship> {
  const authors = await listCommitAuthors(site.gitlab, site.project, iid);
  const byAgents = authors.filter(cast.isAgentCommit).map(({ name }) => name);
  return {
    agents: [...new Set([...(cast.isAgent(author) ? [author.username] : []), ...byAgents])],
    commits: { byAgents: byAgents.length, byOthers: authors.length - byAgents.length },
  };
}

export async function readStory(site: Site, cast: Cast, mergeRequest: MergeRequest): Promise<Story> {
  const { gitlab, project } = site;
  const { iid, merge } = mergeRequest;
  const [authorship, notes, approvals, push, reviewers] = await Promise.all([
    readAuthorship(site, cast, mergeRequest),
    listNotes(gitlab, { project, on: "merge_request", iid }),
    listApprovals(gitlab, project, iid),
    lastPush(gitlab, project, iid),
    listReviewers(gitlab, project, iid),
  ]);
  const judged: StoryApproval[] = [];
  for (const { user, approvedAt } of approvals) {
    judged.push({
      user: user.username,
      byPerson: await cast.isPerson(user),
      of: subjectOf(approvedAt, push?.pushedAt, merge?.at),
    });
  }
  return {
    ...authorship,
    approvals: judged,
    onlyAsked: reviewers.map(({ user }) => user.username).filter((name) => !judged.some(({ user }) => user === name)),
    changeRequests: await countByPeople(notes.filter(isChangeRequest), cast),
    comments: await countComments(notes, cast),
    mergedBy: merge?.by
      ? { user: merge.by.username, kind: await kindOfMerger(merge.by, hasGateNote(mergeRequest, notes), cast) }
      : null,
    handedOver: notes.some((note) => markedNotes([note], note.author, HAND_OVER_MARKER).length > 0),
  };
}

export function countComments(notes: Note[], cast: Cast): Promise<number> {
  return countByPeople(
    notes.filter(({ system, body }) => !system && !OUR_NOTE.test(body)),
    cast,
  );
}

async function countByPeople(notes: Note[], cast: Cast): Promise<number> {
  let count = 0;
  for (const { author } of notes) if (await cast.isPerson(author)) count++;
  return count;
}

async function kindOfMerger(user: User, withGateNote: boolean, cast: Cast): Promise<"gate" | "person" | "bot"> {
  if (withGateNote && (await cast.mayBeGate(user))) return "gate";
  return (await cast.isPerson(user)) ? "person" : "bot";
}

function subjectOf(approvedAt?: string, pushedAt?: string, mergedAt?: string): StoryApproval["of"] {
  if (!approvedAt || !pushedAt) return "unknown";
  if (mergedAt && Date.parse(approvedAt) > Date.parse(mergedAt)) return "after_merge";
  return Date.parse(approvedAt) > Date.parse(pushedAt) ? "final_commit" : "earlier_commit";
}
