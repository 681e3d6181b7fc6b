import { type Grid, isAmount, mentions, summaryIn, summaryOf } from "@gauntlet/statement";
import { isRecord } from "../table/grid.ts";
import { holdsOf, isLabel } from "../table/headings.ts";
import type { Place } from "./kept.ts";
import { placesInShiftedRow } from "./shifted.ts";
import type { Table } from "./tables.ts";

/** Where each cell of a row stands. */
export function placesOf(table: Table, grid: Grid, row: number): Place[] {
  const { header, roles, asked } = table;
  const cells = grid.cells(row);
  if (header && row < header.row + header.rows) {
    // A line that merely stands above the transactions may be the holder's name and address.
    const isShown = !header.isGuessed || table.isHeaderAsked;
    return cells.map((cell, column) => (isShown || asked.has(column) || isLabel(cell) ? "heading" : "loose_header"));
  }
  const isDated = roles.some((role, column) => role === "date" && /\d/.test(cells[column] ?? ""));
  const isTransaction = roles.length > 0 && (isDated || isRecord(cells));
  if (!isTransaction) return placesInOtherRow(table, grid, row, cells);
  const places = placesInColumns(table, cells, grid.delimiter);
  return asked.size === 0 ? places : places.map((place, column) => (asked.has(column) ? "shown" : place));
}

function placesInColumns(table: Table, cells: string[], delimiter: string): Place[] {
  const drift = table.driftOf(cells);
  const places = drift
    ? placesInShiftedRow(table, cells, drift, delimiter)
    : cells.map((_, at) => table.roles[at] ?? "text");
  // A quote that closes too late takes the next transactions into its cell, and that fault must still show.
  return places.map((place, at) => (cells[at]?.includes("\n") && cells[at].includes(delimiter) ? "note" : place));
}

/** The account's details, a balance, a footer, or a transaction that has lost its date or its delimiters. */
function placesInOtherRow(table: Table, grid: Grid, row: number, cells: string[]): Place[] {
  const filled = cells.filter(Boolean);
  if (filled.length === 1 && filled.every(isLooseHeader)) return cells.map(() => "loose_header");
  const isTitle = table.roles.length === 0;
  const isSummary = filled.some(summaryOf);
  const isNote = isTitle || (filled.length <= 2 && !isSummary);
  const inColumns = isTitle ? [] : placesInColumns(table, cells, grid.delimiter);
  let previous = "";
  return cells.map((cell, column) => {
    const label = previous;
    previous = cell || previous;
    const above = isTitle && row > 0 ? grid.cell(row - 1, column) : "";
    if (introducesPerson(label) && !/[:：]$/.test(cell)) return "personal";
    if (isAmount(cell) && (summaryIn(label) || summaryOf(above))) return "sum";
    const place = inColumns[column];
    if (!isNote) {
      if (table.asked.has(column)) return "shown";
      return isSummary && (place === "text" || place === "numbers" || place === "doubtful")
        ? "note"
        : (place ?? "text");
    }
    if (/\p{L}/u.test(cell) && (isTitle || !label || /[:：]/.test(cell))) return "label";
    return place === "money" || place === "shown" ? place : "note";
  });
}

/** "Account holder:" and "IBAN", but not "Account balance". */
function introducesPerson(label: string): boolean {
  return label !== "" && holdsOf(label) !== undefined && isLabel(label) && !summaryIn(label);
}

/** The header of a file whose delimiter we cannot find. */
function isLooseHeader(line: string): boolean {
  return !/\d/.test(line) && mentions(line, "date") && (mentions(line, "amount") || mentions(line, "debit"));
}
