import { relative, resolve, sep } from "node:path";
import { git, repositoryRoot, resolveCommit } from "@gauntlet/git";
import type { Pipeline } from "./pipeline.ts";

export interface Workspace {
  cwd: string;
  /** The repository's root or, outside one, `cwd`. */
  root: string;
  inGit: boolean;
  /** The commit that the reports are about. */
  head: string | null;
  branch: string | null;
  /** Edits to tracked files are part of what is judged. Never in a pipeline, where only artifacts make any. */
  dirty: boolean;
}

export function readWorkspace(cwd: string, pipeline: Pipeline | undefined): Workspace {
  const root = repositoryRoot(cwd);
  if (!root) return { cwd, root: cwd, inGit: false, head: pipeline?.commit ?? null, branch: null, dirty: false };
  const status = git(root, "status", "--porcelain=v2", "--branch", "--no-ahead-behind", "--untracked-files=no");
  const header = (name: string): string | null => status.match(`# branch.${name} ([^(\\n].*)`)?.[1] ?? null;
  const pinned = pipeline?.mergeRequest && pipeline.commit && resolveCommit(root, pipeline.commit);
  return {
    cwd,
    root: resolve(root),
    inGit: true,
    head: pinned || header("oid"),
    branch: pipeline?.mergeRequest ? (pipeline.mergeRequest.sourceBranch ?? null) : header("head"),
    dirty: !pipeline?.mergeRequest && !pipeline?.onDefaultBranch && /^[^#]/m.test(status),
  };
}

/** A path as git names it. It starts with `../` when it is outside the repository. */
export function fromRoot({ root, cwd }: Pick<Workspace, "root" | "cwd">, path: string): string {
  return relative(root, resolve(cwd, path)).replaceAll(sep, "/");
}
