import { type Grid, isAmount, type Span } from "@gauntlet/statement";
import type { Match } from "../detect/types.ts";
import type { Pseudonyms } from "../pseudonyms/pseudonyms.ts";
import { findInTable } from "../table/find.ts";
import { dialectOf, gridOf } from "../table/grid.ts";
import { headersOf } from "../table/headers.ts";
import { keeperFor, type Place } from "./kept.ts";
import { layoutWordFinder } from "./layout-words.ts";
import { placesOf } from "./places.ts";
import type { Kept, Replaced, ScrubReport } from "./report.ts";
import { rewrite } from "./rewrite.ts";
import { type Table, tablesOf, WHOLE_HEADER } from "./tables.ts";

const MOST_WORDS_LISTED = 100;
const ROWS_BETWEEN_PROGRESS = 1000;
/** The line that names the delimiter, or the start that shows a file to be OFX, QIF or MT940. */
const SIGNATURE = /^\s*(?:"?sep=.|OFXHEADER|!Type:|:20:|\{1:)/i;

export interface Edit extends Span {
  text: string;
}

/** One edit for each cell that changes, in order. The text between them is never touched. */
export function editsFor(
  text: string,
  keep: readonly string[],
  pseudonyms: Pseudonyms,
  onProgress?: (share: number) => void,
): Pick<ScrubReport, "replaced" | "kept" | "warnings"> & { edits: Edit[] } {
  const grid = gridOf(text, dialectOf(text));
  const headers = headersOf(grid);
  const tables = tablesOf(grid, headers, keep);
  const foundIn = byCell(findInTable(grid, headers));
  const replaced: Replaced = { found: {}, words: 0, numbers: 0 };
  const keptWords = new Set<string>();
  const wordsOfLayout = layoutWordFinder();
  const signature = SIGNATURE.exec(text)?.[0].length ?? 0;
  const edits: Edit[] = [];
  const headings = new Map<string, string>();
  const doubtfulColumns = new Set<number>();
  let doubtfulHeader: number | undefined;

  for (const table of tables) {
    const keptIn = keeperFor(table, wordsOfLayout);
    for (let row = table.start; row < table.end; row++) {
      if (row % ROWS_BETWEEN_PROGRESS === 0) onProgress?.(row / grid.rowCount);
      placesOf(table, grid, row).forEach((place, column) => {
        const span = valueSpan(grid, row, column);
        span.start = Math.max(span.start, signature);
        if (place === "shown" || span.start >= span.end) return;
        const value = text.slice(span.start, span.end);
        const kept = keptIn(value, place);
        const scrubbed = rewrite(value, kept, foundIn(span), pseudonyms, replaced);
        if (scrubbed !== value) edits.push({ start: span.start, end: span.end, text: scrubbed });
        if (row === table.header?.row) headings.set(`${row}:${column}`, scrubbed);
        if (place === "heading") return;
        if (keptWords.size < MOST_WORDS_LISTED) addWords(keptWords, value, kept, scrubbed);
        if (scrubbed === value) return;
        if (row === table.header?.row) doubtfulHeader = grid.line(row);
        else if (column < table.width && mayBeLostAmount(value, place, table)) doubtfulColumns.add(column + 1);
      });
    }
  }
  const headerLines = headers.flatMap(({ row, rows }) =>
    Array.from({ length: rows }, (_, next) => grid.line(row + next)),
  );
  const kept = {
    headerLines,
    columns: keptColumns(tables, headings),
    words: [...keptWords],
  };
  return { edits, replaced, kept, warnings: howToKeep(doubtfulHeader, [...doubtfulColumns]) };
}

function mayBeLostAmount(value: string, place: Place, { roles }: Table): boolean {
  return place === "doubtful" || (place === "numbers" && !roles.includes("money") && isAmount(value));
}

/** What was replaced for want of proof may be the bug, and only the user can tell. */
function howToKeep(headerLine: number | undefined, columns: number[]): string[] {
  const header = `Line ${headerLine} is not shown to be a header, so its unknown words were replaced. If it is one, add --keep ${WHOLE_HEADER}.`;
  const ofColumn = (column: number): string =>
    `Column ${column} has numbers that are not shown to be amounts, so they were replaced. If it holds only amounts, add --keep ${column}.`;
  return [...(headerLine === undefined ? [] : [header]), ...columns.sort((a, b) => a - b).map(ofColumn)];
}

/** The kept parts that are words, less any that a found value overruled. */
function addWords(listed: Set<string>, value: string, kept: Span[], scrubbed: string): void {
  for (const { start, end } of kept) {
    const words = value.slice(start, end).trim();
    if (!/\d/.test(words) && !listed.has(words) && /\p{L}{2}/u.test(words) && scrubbed.includes(words))
      listed.add(words);
    if (listed.size >= MOST_WORDS_LISTED) return;
  }
}

/** A cell without its padding and outer quotes. */
function valueSpan(grid: Grid, row: number, column: number): Span {
  const { text } = grid;
  let { start, end } = grid.span(row, column);
  while (start < end && (isWrapping(text.charAt(start)) || text.startsWith('="', start))) start++;
  while (end > start && isWrapping(text.charAt(end - 1))) end--;
  return { start, end };
}

function isWrapping(character: string): boolean {
  return character === '"' || ((character <= " " || character > "~") && /\s/.test(character));
}

/** Hands out the matches of each cell in turn, by their offsets in it. */
function byCell(matches: Match[]): (cell: Span) => Match[] {
  let next = 0;
  return ({ start, end }) => {
    const within: Match[] = [];
    for (let match = matches[next]; match && match.start < end; match = matches[++next]) {
      if (match.start >= start)
        within.push({ type: match.type, start: match.start - start, end: Math.min(match.end, end) - start });
    }
    return within;
  };
}

function keptColumns(tables: Table[], headings: Map<string, string>): Kept["columns"] {
  const columns = tables.flatMap(({ header, roles, asked }) =>
    roles.flatMap((role, column): Kept["columns"] => {
      const as = asked.has(column) ? "asked" : role;
      if (as !== "date" && as !== "money" && as !== "asked") return [];
      return [{ number: column + 1, heading: headings.get(`${header?.row}:${column}`) ?? null, as }];
    }),
  );
  return [...new Map(columns.map((column) => [JSON.stringify(column), column])).values()];
}
