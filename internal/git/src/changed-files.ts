import { git } from "./run.ts";

export interface ChangedFile {
  status: "added" | "modified" | "deleted" | "renamed";
  /** From the repository's root. */
  path: string;
  /** Equal to `path` unless the file was renamed. A rule about paths must test both. */
  oldPath: string;
  /** Git's mode after the change: 120000 is a symbolic link, 160000 a submodule. */
  mode: string;
}

export interface ListedFile extends ChangedFile {
  /** The blob before the change. An added file has none. */
  oldOid?: string;
  /** The blob after it. A deleted file has none. One on disk may have none, or an id that git does not store. */
  oid?: string;
}

const STATUS: Record<string, ChangedFile["status"]> = { A: "added", D: "deleted", R: "renamed" };
const NO_OBJECT = /^0+$/;

/** A list of files that is the same whatever the user's git configuration, or the change's `.gitmodules`, says. */
export const LIST_CHANGES = [
  "diff",
  "--raw",
  "-z",
  "--no-abbrev",
  "--find-renames",
  "-l0",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=none",
];

/** What differs between two commits or, without `to`, between a commit and the tracked files on disk. */
export function changedFiles(cwd: string, from: string, to?: string): ChangedFile[] {
  return readList(git(cwd, ...LIST_CHANGES, from, ...(to ? [to] : []), "--")).files.map(withoutBlobs);
}

export function withoutBlobs({ status, oldPath, path, mode }: ListedFile): ChangedFile {
  return { status, oldPath, path, mode };
}

/** Reads the output of `LIST_CHANGES`. `rest` is what further flags made git print after the list. */
export function readList(output: string): { files: ListedFile[]; rest: string } {
  const files: ListedFile[] = [];
  let next = 0;
  const field = (): string => {
    const start = next;
    next = output.indexOf("\0", start) + 1;
    return output.slice(start, next - 1);
  };
  while (output[next] === ":") {
    const [, mode = "", oldOid = "", oid = "", letters = ""] = field().split(" ");
    const status = STATUS[letters.charAt(0)] ?? "modified";
    const oldPath = field();
    files.push({
      status,
      oldPath,
      path: status === "renamed" ? field() : oldPath,
      mode,
      ...(!NO_OBJECT.test(oldOid) && { oldOid }),
      ...(!NO_OBJECT.test(oid) && { oid }),
    });
  }
  return { files, rest: output.slice(next) };
}
