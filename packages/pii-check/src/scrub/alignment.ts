import { usualWidth } from "@gauntlet/statement";
import { type Column, isMoney } from "../table/headings.ts";

/** A sum, where a heading calls for words. */
const SUM = /^\D{0,4}\d[\d.,' ]*[.,]\d\d\D{0,4}$|^-\d+(?:\.\d)?$/;

/** How far a row's cells may stand from their columns, to either side. Both are 0 in a row that lines up. */
export interface Drift {
  /** A delimiter that should have been quoted pushes the later cells to the right. */
  right: number;
  /** A missing cell pulls them to the left, unless it is only the row's end that is missing. */
  left: number;
}

export type DriftFinder = (cells: string[]) => Drift | undefined;

/** `rows` are a sample of the table's transactions. */
export function driftFinder(columns: Column[], rows: string[][]): DriftFinder {
  const usual = usualWidth(rows.map(({ length }) => length));
  const named = columns.length > 0 ? columns.findLastIndex(({ heading }) => heading !== "") + 1 : usual;
  const width = columns.length > 0 ? columns.length : usual;
  const forWords = columns.some(isMoney) ? columns.flatMap((column, at) => (isForWords(column) ? at : [])) : [];
  // Some banks end every row with a delimiter, and some end only the header so.
  const full = Math.min(width, Math.max(usual, named));
  // If the last column is never empty, an empty cell after it was not pushed there. Only a header shows which is last.
  const isLastFilled = columns.length > 0 && rows.every((cells) => cells[named - 1]);
  return (cells) => {
    const { length } = cells;
    const endsBy = (column: number): boolean => length <= column || cells.slice(column).every((cell) => cell === "");
    const isWhole =
      length === full ||
      (length === usual && length >= named && endsBy(width)) ||
      (isLastFilled && length >= named && endsBy(named));
    // One cell too many and one too few leave the width as it was, but a sum in the wrong place.
    const stray = forWords.some((at) => SUM.test(cells[at] ?? "")) ? 1 : 0;
    if (isWhole && !stray) return undefined;
    return { right: Math.max(stray, length - full), left: Math.max(stray, full - length) };
  };
}

function isForWords(column: Column): boolean {
  const { kinds, holds } = column;
  const isWords = (["description", "party", "status"] as const).some((kind) => kinds.has(kind));
  return !isMoney(column) && (isWords || (holds !== undefined && holds !== "card" && holds !== "account"));
}
