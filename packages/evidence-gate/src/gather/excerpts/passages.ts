import type { Hunk } from "@gauntlet/git";
import type { Row } from "../../excerpts.ts";
import type { Sheet } from "./sheet.ts";

export type Side = Pick<Sheet, "lines" | "show" | "withholdsAny">;

const CONTEXT_LINES = 3;

/** The rows of a diff, up to `most`. Hunks whose context touches are one passage. */
export function passagesOf(hunks: Hunk[], before: Side, after: Side, most: number): Row[][] {
  const passages: Row[][] = [];
  let [room, next] = [most, 0];
  const rows = (sign: Row[0], sheet: Side, from: number, to: number): Row[] => {
    const length = Math.max(0, Math.min(to - from, room));
    room -= length;
    return Array.from({ length }, (_, offset): Row => [sign, from + offset, sheet.show(from + offset)]);
  };
  for (const [index, [oldStart, oldEnd, start, end]] of hunks.entries()) {
    if (room === 0) break;
    const from = Math.max(1, start - CONTEXT_LINES, next);
    if (from > next) passages.push([]);
    next = Math.min(end + CONTEXT_LINES, hunks[index + 1]?.[2] ?? after.lines.length + 1);
    const [above, removed, added] = [
      rows(" ", after, from, start),
      rows("-", before, oldStart, oldEnd),
      rows("+", after, start, end),
    ];
    // What a secret replaces is most often the secret before it, which no scan of this commit has seen.
    if (removed.length > 0 && after.withholdsAny(start, end)) for (const row of removed) row[2] = null;
    passages.at(-1)?.push(...above, ...removed, ...added, ...rows(" ", after, end, next));
  }
  return passages;
}
