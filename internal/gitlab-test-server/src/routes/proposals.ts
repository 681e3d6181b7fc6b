import { spawnSync } from "node:child_process";
import { type Answer, type Context, findProject, notFound, Refusal, type Route } from "../http.ts";
import type { Project } from "../model.ts";
import { paged } from "../paging.ts";
import { selected } from "./issues.ts";
import { showMergeRequest, updatedAt } from "./merge-requests.ts";
import { saveText } from "./notes.ts";

interface Action {
  action: string;
  file_path: string;
  content: string;
  last_commit_id?: string;
}

/** Commits are real: they are written to the project's repository, past its index and working tree. */
export const proposalRoutes: Route[] = [
  { on: "GET /projects/:project/repository/branches/:branch", flowToken: true, answer: showBranch },
  { on: "POST /projects/:project/repository/commits", flowToken: true, answer: createCommit },
  { on: "GET /projects/:project/merge_requests", flowToken: true, jobToken: true, answer: listMergeRequests },
  { on: "POST /projects/:project/merge_requests", flowToken: true, answer: createMergeRequest },
];

function showBranch(context: Context): Answer {
  const project = findProject(context);
  const name = `${context.params.branch}`;
  const commit = showCommit(project, tipOf(project, name) ?? notFound("Branch"));
  return { json: { name, commit, default: name === project.default_branch } };
}

function createCommit(context: Context): Answer {
  const project = findProject(context, "developer");
  const { branch = "", commit_message: message = "", start_sha: start } = context.params;
  const tip = tipOf(project, branch);
  if (tip && start)
    refuse(`A branch called '${branch}' already exists. Switch to that branch in order to make changes`);
  const parent = tip ?? start ?? refuse("You can only create or edit files when you are on a branch");
  if (git(project, ["read-tree", parent]) === undefined) refuse(`Cannot find start_sha '${parent}'`);

  for (const action of context.params.actions as unknown as Action[]) stage(project, parent, action);
  const { username } = context.token.user;
  const author = ["-c", `user.name=${username}`, "-c", `user.email=${username}@example.com`];
  const tree = `${git(project, ["write-tree"])}`;
  const id = `${git(project, [...author, "commit-tree", "--no-gpg-sign", tree, "-p", parent], message)}`;
  git(project, ["update-ref", `refs/heads/${branch}`, id]);
  for (const each of project.mergeRequests) {
    if (each.state === "opened" && each.source_branch === branch) context.state.push(each, id);
  }
  return { status: 201, json: showCommit(project, id) };
}

function stage(project: Project, parent: string, { action, file_path: path, content, last_commit_id }: Action): void {
  const entryIn = (commit: string): string | undefined => git(project, ["ls-tree", commit, "--", path]);
  const entry = entryIn(parent);
  if (action !== "update") refuse(`The test server cannot ${action} a file`);
  if (!entry) refuse("A file with this name doesn't exist");
  if (last_commit_id && entryIn(last_commit_id) !== entry) {
    refuse(`The file has changed since you started editing it: ${path}`);
  }
  const blob = git(project, ["hash-object", "-w", "--stdin"], content);
  git(project, ["update-index", "--cacheinfo", `${entry.split(" ")[0]},${blob},${path}`]);
}

function listMergeRequests(context: Context): Answer {
  const { params } = context;
  const mergeRequests = selected(context, findProject(context).mergeRequests)
    .filter(({ source_branch }) => [undefined, source_branch].includes(params.source_branch))
    .filter(({ target_branch }) => [undefined, target_branch].includes(params.target_branch))
    .filter((each) => updatedAt(each) >= (params.updated_after ?? ""));
  return paged(context, mergeRequests, (each) => showMergeRequest(context, each));
}

function createMergeRequest(context: Context): Answer {
  const { params, state, token } = context;
  const project = findProject(context, "developer");
  const { source_branch = "", target_branch = "", title = "" } = params;
  const [sha, target] = [source_branch, target_branch].map(
    (name) => tipOf(project, name) ?? refuse(`Branch "${name}" does not exist`),
  );
  const twin = project.mergeRequests.find(
    (each) =>
      each.state === "opened" &&
      each.source_project_id === project.id &&
      each.source_branch === source_branch &&
      each.target_branch === target_branch,
  );
  if (twin) {
    throw new Refusal(409, {
      message: [`Another open merge request already exists for this source branch: !${twin.iid}`],
    });
  }
  const fields = {
    ...{ title, source_branch, target_branch, sha, author: token.user },
    description: saveText(state, params.description ?? ""),
    labels: params.labels?.split(",").filter(Boolean) ?? [],
    baseSha: git(project, ["merge-base", `${sha}`, `${target}`]),
  };
  return { status: 201, json: showMergeRequest(context, state.addMergeRequest(fields, project)) };
}

function showCommit(project: Project, id: string): object {
  const [parents = "", ...message] = `${git(project, ["log", "-1", "--format=%P %n%B", id])}`.split("\n");
  return { id, parent_ids: parents.split(" ").filter(Boolean), title: message[0], message: message.join("\n") };
}

export function tipOf(project: Project, branch: string): string | undefined {
  return git(project, ["rev-parse", "--verify", "--quiet", `refs/heads/${branch}`]);
}

function refuse(message: string): never {
  throw new Refusal(400, { message });
}

export function git(
  { repository }: Project,
  args: string[],
  input?: string,
  index: object = { GIT_INDEX_FILE: `${repository}/.git/gitlab-index` },
): string | undefined {
  if (!repository) return undefined;
  const env = { PATH: process.env.PATH, ...index };
  const { status, stdout } = spawnSync("git", args, { cwd: repository, env, input, encoding: "utf8" });
  return status === 0 ? stdout.trimEnd() : undefined;
}
