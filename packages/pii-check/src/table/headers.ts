import { fold, type Grid, isAmount, isDate, mentions, summaryIn } from "@gauntlet/statement";
import { isSurelyPerson } from "../detect/person.ts";
import { isPlainFigure, isRecord } from "./grid.ts";
import { type Column, columnOf, holdsOf, isDateHeading, isLabel, isMoney } from "./headings.ts";

/** No bank writes more above its first header. */
const MOST_ROWS_ABOVE = 100;
/** The account's details may hold a few rows that look like transactions, such as dated balances. */
const RECORDS_THAT_END_TOP = 5;
export const MOST_COLUMNS = 500;

/** It names the columns down to the next one. */
export interface Header {
  /** -1 for one that came before this grid. */
  row: number;
  /** 2 for a header that goes on in the next row. */
  rows: number;
  columns: Column[];
  /** Too few of its words are known to prove it one. */
  isGuessed?: boolean;
}

/**
 * A file may hold several tables. Unlike the normalizer, this must find the header of a file that cannot be read:
 * one in an unknown language, or above dates and amounts that make no sense. `earlier` is from the previous block.
 */
export function headersOf(grid: Grid, earlier?: Header[]): Header[] {
  const headers = earlier?.map((header) => ({ ...header, row: -1, rows: 1 })) ?? [];
  let followsText = false;
  let recordsAbove = 0;
  for (let row = 0; row < grid.rowCount; row++) {
    const isAtTop = !earlier && row < MOST_ROWS_ABOVE && recordsAbove < RECORDS_THAT_END_TOP;
    if (!isAtTop && hasPlainFigure(grid, row)) {
      followsText = false;
      continue;
    }
    const cells = grid.cells(row);
    const isText = isAllText(cells);
    if (isAtTop && isRecord(cells)) recordsAbove++;
    const mayStartTable = isAtTop || !followsText || grid.width(row) !== grid.width(row - 1);
    const isInHeader = row < (headers.at(-1)?.row ?? 0) + (headers.at(-1)?.rows ?? 0);
    if (isText && mayStartTable && !isInHeader && cells.some(mentionsDate)) {
      const isAboveRecord = isAtTop && standsOverRecord(grid, row);
      if (isKnownHeader(cells, isAboveRecord, isAtTop && headers.length === 0)) {
        // Words for a date and a balance above the real header were only the account's details.
        if (isAboveRecord && recordsAbove === 0) headers.length = 0;
        headers.push(headerAt(grid, row));
      }
    }
    followsText = isText && cells.filter(Boolean).length > 2;
  }
  const row = headers.length > 0 || earlier ? undefined : headerByPosition(grid);
  return row === undefined ? headers : [{ ...headerAt(grid, row), isGuessed: !grid.cells(row).every(isLabel) }];
}

/** Nearly every row has one in its first cells, and need not be read further. */
function hasPlainFigure(grid: Grid, row: number): boolean {
  for (let column = 0; column < grid.width(row); column++) if (isPlainFigure(grid.cell(row, column))) return true;
  return false;
}

function isAllText(cells: string[]): boolean {
  const isFigure = (cell: string): boolean =>
    isPlainFigure(cell) || (/\d/.test(cell) && (isAmount(cell) || isDate(cell)));
  return cells.length <= MOST_COLUMNS && cells.some(Boolean) && !cells.some(isFigure);
}

function mentionsDate(cell: string): boolean {
  return (
    cell !== "" &&
    cell.length < 80 &&
    (["date", "bookingDate", "valueDate"] as const).some((kind) => mentions(cell, kind))
  );
}

function isKnownHeader(cells: string[], isAboveRecord: boolean, isFirst: boolean): boolean {
  const filled = cells.filter(Boolean);
  // Further down, a row with no date and no amount is more often a broken transaction.
  const columns = filled.filter((cell) => isAboveRecord || isFirst || isLabel(cell)).map(columnOf);
  const known = columns.filter((column) => column.kinds.size > 0 || column.holds || isMoney(column));
  const namesBoth = known.some(
    (date) => isDateHeading(date) && known.some((money) => money !== date && isMoney(money)),
  );
  if (!namesBoth) return false;
  return isAboveRecord || (known.length * 2 >= filled.length && !readsAsDetails(cells));
}

/** The next row that is filled has a date under a heading that names one. */
function standsOverRecord(grid: Grid, row: number): boolean {
  let next = row + 1;
  while (next < grid.rowCount && !grid.cells(next).some(Boolean)) next++;
  const below = next < grid.rowCount ? grid.cells(next) : [];
  const headings = grid.cells(row);
  const isAsFull = headings.filter(Boolean).length >= below.filter(Boolean).length - 1;
  return (
    isAsFull &&
    isRecord(below) &&
    headings.some((heading, column) => mentionsDate(heading) && isDate(below[column] ?? ""))
  );
}

/** "Holder:;Jane Doe;Date:;;Balance:" */
function readsAsDetails(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  const labels = filled.filter((cell) => cell.endsWith(":")).length;
  return (labels > 0 && labels * 3 >= filled.length && labels < filled.length) || filled.some(isSurelyPerson);
}

/** The row of words that stands right above the body, and over each of its figures. */
function headerByPosition(grid: Grid): number | undefined {
  const top = Array.from({ length: Math.min(grid.rowCount, MOST_ROWS_ABOVE) }, (_, row) => ({
    row,
    cells: grid.cells(row),
  }));
  const rows = top.filter(({ cells }) => cells.some(Boolean) && !/^sep=/i.test(cells[0] ?? ""));
  const hasRecords = rows.some(({ cells }) => isRecord(cells));
  let recordsAbove = 0;
  return rows.find(({ cells }, index) => {
    if (isRecord(cells)) recordsAbove++;
    if (recordsAbove > 2 || !isAllText(cells) || readsAsDetails(cells)) return false;
    const filled = cells.filter(Boolean);
    const below = rows[index + 1]?.cells;
    const isNamed = filled.some((cell) => holdsOf(cell)) || filled.filter(isLabel).length * 2 > filled.length;
    if (!below) return index === 0 && filled.length > 1 && (isNamed || filled.length > 2);
    const unnamed = below.filter((cell, column) => cells[column] === "" && /\d/.test(cell));
    if (unnamed.length > filled.length / 5 || below.length > cells.length + 1) return false;
    if (hasRecords) return isRecord(below) && (filled.length > 2 || filled.length === below.filter(Boolean).length);
    if (cells.length > below.length + 1) return false;
    // Two cells may be a label and its value; more, above figures, are a header even if we know no word of it.
    if (filled.length > 2 && !isAllText(below) && filled.length >= below.filter(Boolean).length) return true;
    return isNamed && (filled.length > 2 || filled.every(isLabel));
  })?.row;
}

function headerAt(grid: Grid, row: number): Header {
  const first = grid.cells(row);
  const second = row + 1 < grid.rowCount ? grid.cells(row + 1) : [];
  const filled = second.filter(Boolean);
  const isHeading = (cell: string): boolean => isLabel(cell) && !summaryIn(cell);
  const isUnknownPhrase = (cell: string): boolean => cell.includes(" ") && columnOf(cell).kinds.size === 0;
  const isOnlyDetails = first.some(isUnknownPhrase) && isKnownHeader(second, false, true);
  const goesOn =
    !isOnlyDetails &&
    filled.length > 1 &&
    isAllText(second) &&
    first.some(mentionsDate) &&
    !holdsOf(filled[0] ?? "") &&
    filled.filter(isHeading).length * 2 >= filled.length &&
    filled.every((cell) => isHeading(cell) || !fold(cell).includes(" "));
  const headings = goesOn ? first.map((cell, column) => `${cell} ${second[column] ?? ""}`.trim()) : first;
  return { row, rows: goesOn ? 2 : 1, columns: headings.map(columnOf) };
}
