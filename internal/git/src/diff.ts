import { STREAM_LARGE_BLOBS } from "./blobs.ts";
import { type ChangedFile, LIST_CHANGES, readList } from "./changed-files.ts";
import { type FileDiff, readPatch } from "./patch.ts";
import { type GitOptions, runGit } from "./run.ts";
import { untrackedFiles } from "./tree.ts";
import { unreadAmong } from "./unread.ts";
import { withIndexOf } from "./untracked.ts";

export interface DiffOptions {
  /** Only these files, from the root. A rename shows as one only if both of its paths are named. */
  paths?: readonly string[];
  /** Without `to`: which of the files that git neither tracks nor ignores count as added. None, by default. */
  untracked?: (path: string) => boolean;
}

// Without --text, a `-diff` line in the change's own .gitattributes would hide its lines, and so would one NUL byte.
const EVERY_LINE = ["--patch", "--unified=0", "--inter-hunk-context=0", "--text", "--no-color", "--submodule=short"];

/** `git diff` takes paths only on its command line, whose length is limited. */
const MAX_PATHSPECS = 1000;

/** One file's counts from `--numstat -z`, dashes if git takes it for binary. A rename has an empty path, then two. */
const LINE_COUNTS = /(-|\d+)\t(?:-|\d+)\t(?:\0[^\0]+\0)?[^\0]+\0/g;

/** `changedFiles`, with the lines that changed. A binary file costs the same whatever its size. */
export function diffFiles(root: string, from: string, to?: string, { paths, untracked }: DiffOptions = {}): FileDiff[] {
  if (paths?.length === 0) return [];
  const chosen = paths && new Set(paths);
  const isChosen = (path: string): boolean => chosen?.has(path) ?? true;
  const only = paths && paths.length <= MAX_PATHSPECS ? paths.map((path) => `:(literal)${path}`) : [];
  const range = [from, ...(to ? [to] : []), "--", ...only];
  const added = untracked && !to ? untrackedFiles(root).filter((path) => isChosen(path) && untracked(path)) : [];
  const compare = (index: GitOptions): FileDiff[] => diff(root, range, !to, index);
  const files = added.length > 0 ? withIndexOf(root, added, compare) : compare({});
  return files.filter(({ path, oldPath }) => isChosen(path) || isChosen(oldPath));
}

function diff(root: string, range: readonly string[], onDisk: boolean, options: GitOptions): FileDiff[] {
  // To count a stored blob's lines, git reads none over the threshold, and says which it takes for binary. It would read
  // all of a file on disk, so we look at those ourselves. To print a patch it reads every file, so some are kept from it.
  const list = [...LIST_CHANGES, ...(onDisk ? [] : ["--numstat"]), ...range];
  const { files, rest: counts } = readList(runGit(root, list, onDisk ? options : STREAM_LARGE_BLOBS).toString());
  const isDoubted = Array.from(counts.matchAll(LINE_COUNTS), ([, added]) => added === "-");
  const doubted = files.filter((_, index) => onDisk || isDoubted[index]);
  const unread = unreadAmong(root, doubted, onDisk);
  if (unread.length === files.length) return unread.sort(byPath);

  const unreadPaths = new Set(unread.flatMap(({ path, oldPath }) => [path, oldPath]));
  const leaveOut = [...unreadPaths].slice(0, MAX_PATHSPECS).map((path) => `:(exclude,literal)${path}`);
  const printed = readList(runGit(root, [...LIST_CHANGES, ...EVERY_LINE, ...range, ...leaveOut], options).toString());
  // A NUL parts the list from the patch.
  const read = readPatch(printed.files, printed.rest.slice(1)).filter(({ path }) => !unreadPaths.has(path));
  return unread.length > 0 ? [...read, ...unread].sort(byPath) : read;
}

function byPath(first: ChangedFile, second: ChangedFile): number {
  return first.path < second.path ? -1 : 1;
}
