import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Answer, type Context, findMergeRequest, findProject, hasRole, Refusal, type Route } from "../http.ts";
import type { Project } from "../model.ts";
import { paged } from "../paging.ts";
import { showMergeRequest } from "./merge-requests.ts";
import { git, tipOf } from "./proposals.ts";
import { showUser } from "./users.ts";

const MERGE_REQUEST = "/projects/:project/merge_requests/:iid";

export const mergingRoutes: Route[] = [
  { on: `GET ${MERGE_REQUEST}/reviewers`, flowToken: true, answer: listReviewers },
  { on: `GET ${MERGE_REQUEST}/commits`, flowToken: true, answer: listCommits },
  { on: `PUT ${MERGE_REQUEST}/merge`, answer: merge },
  { on: `PUT ${MERGE_REQUEST}/rebase`, answer: rebase },
];

function listReviewers(context: Context): Answer {
  const { reviewers = [] } = findMergeRequest(context);
  return paged(context, reviewers, ({ user, state }) => ({ user: showUser(context, user), state }));
}

function listCommits(context: Context): Answer {
  const { sha, versions } = findMergeRequest(context);
  const log = git(findProject(context), [
    "log",
    "--format=%H%x00%an%x00%ae",
    `${versions.at(-1)?.base_commit_sha}..${sha}`,
  ]);
  return paged(context, log ? log.split("\n") : [], (line) => {
    const [id, author_name, author_email] = line.split("\0");
    return { id, author_name, author_email };
  });
}

/** Like GitLab with its default settings, it merges a branch that is behind, unapproved or red. */
function merge(context: Context): Answer {
  const { params, state, token } = context;
  const [project, mergeRequest] = [findProject(context), findMergeRequest(context)];
  const { sha, source_branch, target_branch } = mergeRequest;
  if (!hasRole(context, "maintainer")) throw new Refusal(401, { message: "401 Unauthorized" });
  if (mergeRequest.state !== "opened" || mergeRequest.draft || mergeRequest.detailed_merge_status !== "mergeable") {
    throw new Refusal(405, { message: "405 Method Not Allowed" });
  }
  if (params.sha !== undefined && params.sha !== sha) {
    throw new Refusal(409, { message: `SHA does not match HEAD of source branch: ${sha}` });
  }
  const message = params.merge_commit_message ?? `Merge branch '${source_branch}' into '${target_branch}'`;
  const commit = moveBranch(context, project, target_branch, ["merge", "--no-ff", "--message", message, sha]);
  if (!commit) throw new Refusal(422, { message: "Branch cannot be merged" });
  Object.assign(mergeRequest, {
    state: "merged",
    merge_user: token.user,
    merged_at: state.now(),
    merge_commit_sha: commit,
  });
  return { json: showMergeRequest(context, mergeRequest) };
}

/** GitLab answers 202 whether or not the rebase will succeed. */
function rebase(context: Context): Answer {
  const [project, mergeRequest] = [findProject(context, "developer"), findMergeRequest(context)];
  const tip = `${tipOf(project, mergeRequest.target_branch)}`;
  const commit = moveBranch(context, project, mergeRequest.source_branch, ["rebase", tip]);
  if (commit && commit !== mergeRequest.sha) context.state.addVersion(mergeRequest, commit, tip);
  return { status: 202, json: { rebase_in_progress: true } };
}

/** Runs a git command on a scratch checkout of the branch, then moves the branch, and its checkout if it has one. */
function moveBranch({ token }: Context, project: Project, branch: string, command: string[]): string | undefined {
  const dir = mkdtempSync(join(tmpdir(), "gauntlet-gitlab-"));
  const { username } = token.user;
  const identity = ["-c", `user.name=${username}`, "-c", `user.email=${username}@example.com`];
  const run = (cwd: string, ...args: string[]): string | undefined =>
    git({ ...project, repository: cwd }, [...identity, ...args], undefined, {});
  const home = `${project.repository}`;
  try {
    run(home, "worktree", "add", "--detach", dir, `refs/heads/${branch}`);
    const commit = run(dir, ...command) === undefined ? undefined : run(dir, "rev-parse", "HEAD");
    if (!commit) return undefined;
    if (run(home, "branch", "--show-current") === branch) run(home, "reset", "--keep", commit);
    else run(home, "update-ref", `refs/heads/${branch}`, commit);
    return commit;
  } finally {
    rmSync(dir, { recursive: true });
    run(home, "worktree", "prune");
  }
}
