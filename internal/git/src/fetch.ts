import { resolveCommit } from "./repository.ts";
import { git } from "./run.ts";

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--", "origin"];

/** The branch's tip on the remote at this moment. A runner's clone may hold an older one, or none. */
export function fetchTip(root: string, branch: string): string {
  git(root, ...FETCH, `refs/heads/${branch}`);
  return git(root, "rev-parse", "FETCH_HEAD").trim();
}

/** Does nothing if the clone has the commit already. */
export function fetchCommit(root: string, sha: string): void {
  if (!resolveCommit(root, sha)) git(root, ...FETCH, sha);
}
