import { UsageError } from "@gauntlet/cli";
import { diffFiles, type FileDiff, untrackedFiles } from "@gauntlet/git";
import { isInstalled, type PathTest } from "@gauntlet/project/paths";
import type { Workspace } from "../workspace.ts";

/** The code under review: the commit or, with edits, what is on the disk. */
export interface JudgedTree {
  root: string;
  /** Undefined for the disk. */
  commit: string | undefined;
  /** It differs from the commit. */
  dirty: boolean;
  /** The tracked files that differ from the commit. */
  edited: string[];
  /** The files that git does not track yet, and that are part of the change. */
  added: Set<string>;
  /** From a commit to this tree. Undefined when git cannot say. */
  diffSince(commit: string): FileDiff[] | undefined;
}

/** `outputs` are the reports and the packets' folders, from the root. What a run writes is no part of the change. */
export function judgedTree(workspace: Workspace, outputs: string[], withUntracked: boolean): JudgedTree {
  const { root, head, judgesDisk } = workspace;
  const isOutput = outputTest(workspace, outputs);
  const isOwn = (path: string): boolean => !isOutput(path) && !isInstalled(path);
  const edited = judgesDisk ? workspace.edited.filter((path) => !outputs.includes(path)) : [];
  const added = new Set(withUntracked && workspace.untracked.some(isOwn) ? untrackedFiles(root).filter(isOwn) : []);
  const dirty = edited.length + added.size > 0;
  const commit = dirty ? undefined : (head ?? undefined);
  const overwritten = new Set(dirty ? workspace.edited.filter((path) => outputs.includes(path)) : []);

  const diffSince = (from: string): FileDiff[] | undefined => {
    try {
      const untracked = added.size > 0 ? (path: string): boolean => added.has(path) : undefined;
      return diffFiles(root, from, commit, { untracked }).filter(({ path }) => !overwritten.has(path));
    } catch (error) {
      if (error instanceof UsageError) return undefined;
      throw error;
    }
  };
  return { root, commit, dirty, edited, added, diffSince };
}

/** A tool writes more than its report, such as coverage's pages, so a new folder that holds a report is all output. */
function outputTest({ untracked }: Workspace, outputs: string[]): PathTest {
  const newFolders = untracked.filter((path) => path.endsWith("/"));
  const beside = outputs
    .map((path) => path.slice(0, path.lastIndexOf("/") + 1))
    .filter((folder) => newFolders.some((each) => folder.startsWith(each)));
  const folders = [...new Set([...beside, ...outputs.map((path) => `${path}/`)])];
  return (path) => folders.some((folder) => `${path}/`.startsWith(folder));
}
