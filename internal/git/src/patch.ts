import { UsageError } from "@gauntlet/cli";
import { type ChangedFile, withoutBlobs } from "./changed-files.ts";

/** The old lines `[oldStart, oldEnd)` became the new lines `[newStart, newEnd)`. Either range may be empty. */
export type Hunk = [oldStart: number, oldEnd: number, newStart: number, newEnd: number];

export interface FileDiff extends ChangedFile {
  hunks: Hunk[];
  added: { line: number; text: string }[];
  removed: string[];
  /** Why the lines are left out, although the content changed. A rule about lines must not take such a file as clean. */
  unread?: "binary" | "too_large";
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

export function withoutLines(file: ChangedFile): FileDiff {
  return { ...withoutBlobs(file), hunks: [], added: [], removed: [] };
}

/** Patches come in the order of the list, which spares us the quoting of names in their headers. */
export function readPatch(list: readonly ChangedFile[], patch: string): FileDiff[] {
  const files = list.map(withoutLines);
  let [index, header, nextLine] = [-1, "", 0];
  for (const text of patch.split("\n")) {
    const file = files[index];
    if (text.startsWith("diff --git ")) {
      // A file that became a link has two patches under one header.
      if (text !== header) index++;
      [header, nextLine] = [text, 0];
    } else if (text.startsWith("@@ ")) {
      const hunk = hunkOf(text);
      file?.hunks.push(hunk);
      nextLine = hunk[2];
    } else if (nextLine > 0 && text.startsWith("+")) {
      file?.added.push({ line: nextLine++, text: text.slice(1) });
    } else if (nextLine > 0 && text.startsWith("-")) {
      file?.removed.push(text.slice(1));
    }
  }
  if (index !== files.length - 1) throw new UsageError("Git's patch does not match its list of changed files.");
  return files;
}

function hunkOf(header: string): Hunk {
  const [, oldStart, oldCount, newStart, newCount] = HUNK_HEADER.exec(header) ?? [];
  return [...rangeOf(oldStart, oldCount), ...rangeOf(newStart, newCount)];
}

/** Git numbers an empty range by the line before it. */
function rangeOf(start = "0", count = "1"): [number, number] {
  const first = Number(start) + (count === "0" ? 1 : 0);
  return [first, first + Number(count)];
}
