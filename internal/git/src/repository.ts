import { messageOf, UsageError } from "@gauntlet/cli";
import { git, runGit, tryGit } from "./run.ts";

/** A rebase moves HEAD once for each commit, and few branches have this many. */
const MOST_MOVES = 100;

export function repositoryRoot(cwd: string): string | undefined {
  return tryGit(cwd, "rev-parse", "--show-toplevel")?.trim();
}

/** Git's own words say whether it is absent, finds no repository or distrusts the folder's owner. */
export function requireRepository(cwd: string): string {
  try {
    return git(cwd, "rev-parse", "--show-toplevel").trim();
  } catch (error) {
    throw new UsageError(messageOf(error), "Run this in a checkout of the project, with git installed.");
  }
}

export function resolveCommit(cwd: string, ref: string): string | undefined {
  return tryGit(cwd, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`)?.trim();
}

export function mergeBase(cwd: string, first: string, second: string): string | undefined {
  return tryGit(cwd, "merge-base", first, second)?.trim();
}

/** Whether a tracked file differs from the commit. Untracked files, such as reports, do not count. */
export function isDirty(cwd: string): boolean {
  return git(cwd, "status", "--porcelain", "--untracked-files=no") !== "";
}

/** A file's text, by its path from the repository's root. Undefined only when git confirms that it is absent. */
export function fileAt(cwd: string, commit: string, path: string): string | undefined {
  return bytesAt(cwd, commit, path)?.toString();
}

export function bytesAt(cwd: string, commit: string, path: string): Buffer | undefined {
  try {
    return runGit(cwd, ["cat-file", "blob", `${commit}:${path}`]);
  } catch (error) {
    // Most files that are asked for are there, so only a failure is worth a second process.
    if (git(cwd, "--literal-pathspecs", "ls-tree", "--full-tree", commit, "--", path) === "") return undefined;
    throw error;
  }
}

export function contains(cwd: string, commit: string, ancestor: string): boolean {
  return tryGit(cwd, "merge-base", "--is-ancestor", ancestor, commit) !== undefined;
}

/** The files that HEAD's latest moves have rewritten: commits, checkouts, merges, resets and rebases alike. */
export function rewrittenLately(cwd: string): string[] {
  const heads = git(cwd, "rev-list", "--walk-reflogs", `--max-count=${MOST_MOVES}`, "HEAD").split("\n").filter(Boolean);
  const input = heads.slice(1).map((earlier, index) => `${heads[index]} ${earlier}\n`);
  const args = ["diff-tree", "--stdin", "--no-commit-id", "-r", "-z", "--name-only", "--no-renames", "--diff-filter=d"];
  const paths = runGit(cwd, args, { input: input.join("") })
    .toString()
    .split("\0");
  return [...new Set(paths)].filter(Boolean);
}

/** A runner clones only the last few commits, and a question about history would get a wrong answer. */
export function unshallow(cwd: string): void {
  if (git(cwd, "rev-parse", "--is-shallow-repository").trim() !== "true") return;
  git(cwd, "fetch", "--quiet", "--no-recurse-submodules", "--unshallow", "origin");
}
