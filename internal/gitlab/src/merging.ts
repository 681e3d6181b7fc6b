import { type GitLab, listOf, type ProjectId } from "./client.ts";
import type { Note } from "./notes.ts";
import { type User, userOf } from "./users.ts";

export interface Reviewer {
  user: User;
  /** Such as unreviewed, requested_changes or approved. A push does not reset it, but a mere comment can. */
  state: string;
}

/** As the commit's author wrote them. */
export interface CommitAuthor {
  name: string;
  email: string;
}

export async function listReviewers(gitlab: GitLab, project: ProjectId, iid: number): Promise<Reviewer[]> {
  const reviewers = await listOf(
    gitlab.api.mergeRequests.showReviewers(project, iid) as unknown as Promise<Reviewer[]>,
  );
  return reviewers.map(({ user, state }) => ({ user: userOf(user), state }));
}

/** GitLab's own note is the only lasting record that a reviewer asked, and of when. */
export function isChangeRequest({ system, body }: Note): boolean {
  return system && body.startsWith("requested changes");
}

/** GitLab's own note, which stays when the approval is revoked or reset. It is written a moment after the approval. */
export function isApproval({ system, body }: Note): boolean {
  return system && body.startsWith("approved this merge request");
}

/** One for each commit. */
export async function listCommitAuthors(gitlab: GitLab, project: ProjectId, iid: number): Promise<CommitAuthor[]> {
  const commits = await listOf(gitlab.api.mergeRequests.allCommits(project, iid));
  return commits.map(({ author_name, author_email }) => ({ name: author_name, email: author_email ?? "" }));
}

/** Never later, and never another head. After a failure, read the merge request: it may be merged all the same. */
export async function mergeNow(
  gitlab: GitLab,
  project: ProjectId,
  iid: number,
  { sha, message }: { sha: string; message: string },
): Promise<void> {
  await gitlab.api.mergeRequests.merge(project, iid, {
    sha,
    mergeCommitMessage: message,
    squashCommitMessage: message,
  });
}

/** GitLab does it in the background. */
export async function requestRebase(gitlab: GitLab, project: ProjectId, iid: number): Promise<void> {
  await gitlab.api.mergeRequests.rebase(project, iid);
}
