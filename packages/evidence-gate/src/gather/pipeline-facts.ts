import {
  currentUser,
  type GitLab,
  getMergeRequest,
  lastPush,
  listApprovals,
  type ProjectId,
  pipelineJobs,
} from "@gauntlet/gitlab";
import type { Approvals, Facts, Rules } from "../facts.ts";
import type { Remote } from "./gitlab.ts";
import type { Pipeline } from "./pipeline.ts";

export async function readJobs(remote: Remote, { project, id }: Pipeline, { checks }: Rules): Promise<Facts["jobs"]> {
  if (!checks.some(({ jobs }) => jobs?.length)) return null;
  return remote.read(async (gitlab) =>
    (await pipelineJobs(gitlab, project, id)).jobs.map(({ name, status }) => ({ name, status })),
  );
}

export async function readApprovals(
  remote: Remote,
  { mergeRequest }: Pipeline,
  { reviewers }: Rules,
): Promise<Facts["approvals"]> {
  if (!mergeRequest || reviewers.length === 0) return null;
  if (!remote.personal) return { problem: "that takes a token in EVIDENCE_GATE_TOKEN." };
  const { project, iid } = mergeRequest;
  return remote.read((gitlab) => approvalsOn(gitlab, project, iid));
}

export async function approvalsOn(gitlab: GitLab, project: ProjectId, iid: number): Promise<Approvals> {
  // Approvals first: a push that comes meanwhile then makes them stale, as it should.
  const approvals = await listApprovals(gitlab, project, iid);
  const [push, { author }, self] = await Promise.all([
    lastPush(gitlab, project, iid),
    getMergeRequest(gitlab, project, iid),
    currentUser(gitlab),
  ]);
  return {
    approvals: approvals.map(({ user, approvedAt }) => ({ user: user.username, at: approvedAt ?? null })),
    lastPush: push ? { at: push.pushedAt, commit: push.sha } : null,
    author: author.username,
    tokenUser: self.username,
  };
}
