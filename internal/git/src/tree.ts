import { type GitOptions, git, runGit } from "./run.ts";

export interface Entry {
  mode: string;
  /** The id of the file's blob, or of a submodule's commit. */
  oid: string;
}

/** Files by their path. */
export type Tree = ReadonlyMap<string, Entry>;

export const PLAIN_FILE = "100644";
export const SYMLINK = "120000";
export const SUBMODULE = "160000";

/** Neither a link nor a submodule. */
export function isPlainFile({ mode }: Pick<Entry, "mode">): boolean {
  return mode.startsWith("100");
}

/** All that a commit or a tree holds, by its path from the repository's root. */
export function filesAt(cwd: string, commit: string, options?: GitOptions): Tree {
  return entriesIn(
    runGit(cwd, ["ls-tree", "-r", "-z", "--full-tree", commit], options).toString(),
    ([mode = "", , oid = ""]) => ({
      mode,
      oid,
    }),
  );
}

/** What the index holds under `folder`, by its path from there. */
export function trackedFiles(folder: string): Tree {
  return entriesIn(git(folder, "ls-files", "--stage", "-z"), ([mode = "", oid = ""]) => ({ mode, oid }));
}

/** The files under `folder` that git neither tracks nor ignores, by their path from there. */
export function untrackedFiles(folder: string): string[] {
  return listed(folder, "--others");
}

/** The tracked and the untracked files together. A tracked one may be gone from the disk. */
export function workingFiles(folder: string): string[] {
  // A file with a merge conflict is listed once for each side.
  return [...new Set(listed(folder, "--cached", "--others"))];
}

/** The paths at which two trees differ. */
export function differences(first: Tree, second: Tree): string[] {
  return [...new Set([...first.keys(), ...second.keys()])].filter((path) => {
    const [a, b] = [first.get(path), second.get(path)];
    return a?.oid !== b?.oid || a?.mode !== b?.mode;
  });
}

function listed(folder: string, ...kinds: string[]): string[] {
  const paths = records(git(folder, "ls-files", "-z", "--exclude-standard", ...kinds));
  // Git lists a nested repository as its folder, with a slash.
  return paths.filter((path) => !path.endsWith("/"));
}

function entriesIn(listing: string, entryOf: (fields: string[]) => Entry): Tree {
  return new Map(
    records(listing).map((record) => {
      const tab = record.indexOf("\t");
      return [record.slice(tab + 1), entryOf(record.slice(0, tab).split(" "))];
    }),
  );
}

function records(listing: string): string[] {
  return listing.split("\0").slice(0, -1);
}
