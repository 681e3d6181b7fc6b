import { UsageError } from "@gauntlet/cli";
import { requireRepository, resolveCommit, unshallow } from "@gauntlet/git";

/** The repository, with all its history, and the commit that the command is about. */
export function openHistory({ cwd = process.cwd(), commit = "HEAD" }: { cwd?: string; commit?: string }): {
  root: string;
  commit: string;
} {
  const root = requireRepository(cwd);
  unshallow(root);
  const found = resolveCommit(root, commit);
  if (!found) throw new UsageError(`Git knows no commit "${commit}".`, "Fetch it, or correct --commit.");
  return { root, commit: found };
}

export function short(sha: string): string {
  return sha.slice(0, 8);
}
