import { findValues } from "../detect/find.ts";
import { valueOfMatch } from "../detect/matches.ts";
import type { Match, PiiType } from "../detect/types.ts";
import { findInTable } from "../table/find.ts";
import { type Dialect, dialectIfTable, gridOf } from "../table/grid.ts";
import { type Header, headersOf } from "../table/headers.ts";
import { Lines } from "./lines.ts";

const BLOCK = 256 * 1024;
/** A table's payees are remembered for one block, and a larger one meets more of them again. */
const TABLE_BLOCK = 4 * BLOCK;
/** Kept on both sides of a block, so that a value at its edge is whole and has its words around it. */
const MARGIN = 2048;
/** A quote that has been open for longer is a fault, and no cell that the block's end cut short. */
const MOST_LINES_IN_CELL = 100;

export interface Located {
  type: PiiType;
  value: string;
  line: number;
  column: number;
  /** The reason that an allow comment gives. */
  comment?: string;
  inFileName?: true;
  inWorkbook?: string;
}

/** Finds the values that start from `from` on, and says where it stopped: at `to` or before. */
export type Search = (text: string, from: number, to: number) => { matches: Match[]; reached: number };

/** Searches a block at a time, so memory does not grow with the file. */
export async function locateValues(
  pieces: AsyncIterable<string> | Iterable<string>,
  searchFor: (head: string) => Search,
  onValue: (located: Located) => void,
): Promise<void> {
  const lines = new Lines();
  let search: Search | undefined;
  let text = "";
  let from = 0;
  const searchUpTo = (to: number): void => {
    search ??= searchFor(text);
    const { matches, reached } = search(text, from, to);
    for (const match of matches) {
      const position = lines.moveTo(text, match.start);
      onValue({ type: match.type, value: valueOfMatch(text, match), ...position, comment: lines.allowedBecause(text) });
    }
    lines.moveTo(text, reached);
    const dropped = Math.max(0, reached - MARGIN);
    lines.drop(dropped);
    text = text.slice(dropped);
    from = reached - dropped;
  };
  for await (const piece of pieces) {
    text += piece;
    if (text.length - from > (search && search !== searchProse ? TABLE_BLOCK : BLOCK)) searchUpTo(text.length - MARGIN);
  }
  searchUpTo(text.length);
}

/** A slice of a string is a view of it, and reading its characters one by one takes twice as long as a copy's. */
function flat(slice: string): string {
  return [slice.slice(0, 1), slice.slice(1)].join("");
}

export function searchOfFile(path: string, head: string): Search {
  const dialect = dialectIfTable(path, head);
  return dialect ? tableSearch(dialect) : searchProse;
}

function searchProse(text: string, from: number, to: number): ReturnType<Search> {
  return { matches: findValues(text).filter(({ start }) => start >= from && start < to), reached: to };
}

export function tableSearch(dialect: Dialect): Search {
  let inForce: Header[] | undefined;
  return (text, from, to) => {
    const grid = gridOf(flat(text.slice(from, to)), dialect);
    let rows = grid.rowCount;
    if (to < text.length) {
      // The block's end cuts the last row short, or an earlier one if it falls between quotes.
      rows--;
      const cut = grid.openQuoteLine;
      const isNearEnd = cut !== undefined && grid.line(rows) - cut < MOST_LINES_IN_CELL;
      while (isNearEnd && rows > 0 && grid.line(rows) > cut) rows--;
      if (rows <= 0 || grid.span(rows, 0).start < BLOCK / 16) return searchProse(text, from, to);
    }
    const headers = headersOf(grid, inForce);
    const matches = findInTable(grid, headers, rows);
    inForce = headers.filter(({ row }) => row < rows).slice(-1);
    return {
      matches: matches.map((match) => ({ ...match, start: from + match.start, end: from + match.end })),
      reached: to < text.length ? from + grid.span(rows, 0).start : to,
    };
  };
}
