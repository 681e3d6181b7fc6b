import { relative, resolve, sep } from "node:path";
import { git, repositoryRoot, resolveCommit } from "@gauntlet/git";
import type { PipelineContext } from "./pipeline.ts";

export interface Workspace {
  cwd: string;
  /** The repository's root or, outside one, `cwd`. */
  root: string;
  inGit: boolean;
  /** The commit that the reports are about. */
  head: string | null;
  branch: string | null;
  /** The files on disk are what is judged. Not in the pipelines where only artifacts make them differ from the commit. */
  judgesDisk: boolean;
  /** The tracked files that differ from the commit. */
  edited: string[];
  /** A folder of which git tracks nothing stands for all that is in it, and ends in a slash. */
  untracked: string[];
  ignored: string[];
}

// One call answers every question, since each process adds a tenth to the gate's start.
const STATUS = ["status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames"];
const WITH_UNVERSIONED = ["--untracked-files=normal", "--ignored=matching"];
/** A changed file's record has eight fields before its path, and a conflicted one's has ten. */
const FIELDS_BEFORE_PATH = /^(?:1(?: \S+){7}|u(?: \S+){9}) /;

export function readWorkspace(cwd: string, pipeline: PipelineContext | undefined): Workspace {
  const root = repositoryRoot(cwd);
  const records = root ? git(root, ...STATUS, ...WITH_UNVERSIONED).split("\0") : [];
  const after = (start: string): string[] =>
    records.flatMap((each) => (each.startsWith(start) ? each.slice(start.length) : []));
  // Git writes "(initial)" and "(detached)" where there is no commit or no branch.
  const header = (name: string): string | null =>
    after(`# branch.${name} `).find((value) => !value.startsWith("(")) ?? null;
  const mergeRequest = root ? pipeline?.mergeRequest : undefined;
  const pinned = root && mergeRequest && pipeline?.commit && resolveCommit(root, pipeline.commit);
  return {
    cwd,
    root: root ? resolve(root) : cwd,
    inGit: root !== undefined,
    head: root ? pinned || header("oid") : (pipeline?.commit ?? null),
    branch: mergeRequest ? (mergeRequest.sourceBranch ?? null) : header("head"),
    judgesDisk: !pipeline?.mergeRequest && !pipeline?.onDefaultBranch,
    edited: records.flatMap((each) => (FIELDS_BEFORE_PATH.test(each) ? each.replace(FIELDS_BEFORE_PATH, "") : [])),
    untracked: after("? "),
    ignored: after("! "),
  };
}

/** A path as git names it. It starts with `../` when it is outside the repository. */
export function fromRoot({ root, cwd }: Pick<Workspace, "root" | "cwd">, path: string): string {
  return relative(root, resolve(cwd, path)).replaceAll(sep, "/");
}
