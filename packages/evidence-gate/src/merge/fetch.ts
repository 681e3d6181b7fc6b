import { git, resolveCommit } from "@gauntlet/git";

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--", "origin"];

/** The branch's tip on GitLab at this moment. */
export function fetchTip(root: string, branch: string): string {
  git(root, ...FETCH, `refs/heads/${branch}`);
  return git(root, "rev-parse", "FETCH_HEAD").trim();
}

export function fetchCommit(root: string, sha: string): void {
  if (!resolveCommit(root, sha)) git(root, ...FETCH, sha);
}

/** Whether a merged results pipeline's temporary commit joins this head to the target, and adds nothing to it. */
export function isPlainMergeOf(root: string, commit: string, head: string): boolean {
  fetchCommit(root, commit);
  const treeOf = (sha: string): string => git(root, "rev-parse", `${sha}^{tree}`);
  return resolveCommit(root, `${commit}^2`) === head && treeOf(commit) === treeOf(head);
}
