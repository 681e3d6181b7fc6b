import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type FileDiff, filesAt, isPlainFile, readBlobs } from "@gauntlet/git";
import type { JudgedTree } from "./tree.ts";

/** The whole text of the changed files. It is empty on a side that lacks the file, and for one that is no text. */
export interface Texts {
  before(file: FileDiff): string;
  after(file: FileDiff): string;
}

/** Most runs need no text, and a run that needs one soon needs more, so each side is read at once, on first use. */
export function textsOf(diff: readonly FileDiff[], base: string, { root, commit }: JudgedTree): Texts {
  const readable = diff.filter(({ unread }) => !unread);
  const sideAt = (at: string, pathOf: (file: FileDiff) => string): ((file: FileDiff) => string) => {
    let bytes: Map<string, Buffer | undefined> | undefined;
    return (file) => {
      bytes ??= contentsAt(root, at, readable.map(pathOf));
      return bytes.get(pathOf(file))?.toString() ?? "";
    };
  };
  const onDisk = ({ path, unread }: FileDiff): string => {
    const file = join(root, path);
    return !unread && lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
  };
  return {
    before: sideAt(base, ({ oldPath }) => oldPath),
    after: commit ? sideAt(commit, ({ path }) => path) : onDisk,
  };
}

function contentsAt(root: string, commit: string, paths: string[]): Map<string, Buffer | undefined> {
  const tree = filesAt(root, commit);
  const entries = paths.flatMap((path) => {
    const entry = tree.get(path);
    return entry && isPlainFile(entry) ? { path, oid: entry.oid } : [];
  });
  const blobs = readBlobs(
    root,
    entries.map(({ oid }) => oid),
  );
  return new Map(entries.map(({ path, oid }) => [path, blobs.get(oid)]));
}
