import { memoize } from "@gauntlet/cli";
import { type Grid, isAmount } from "@gauntlet/statement";
import { findValues } from "../detect/find.ts";
import { withoutOverlaps } from "../detect/matches.ts";
import { findNames, findNamesInHeading, isTransfer } from "../detect/names.ts";
import type { Match } from "../detect/types.ts";
import { isPlainFigure, isRecord } from "./grid.ts";
import type { Header } from "./headers.ts";
import { type Column, columnOf, isLabel, isMoney } from "./headings.ts";

const MOST_ROWS_OF_DETAILS = 100;
const MILLIONS = /^\d{1,3}(?:,\d{3}){2,}$/;
/** A column with more different texts is no column of kinds, and remembering them would cost more than it saves. */
const MOST_KINDS = 50;
const NO_BREAK_SPACE = /[\u00A0\u202F]/g;

/** What a heading or a label means for the search of its cells. It is worked out once, and not for each row. */
interface Search {
  holds: Column["holds"];
  isMoney: boolean;
  /** The word that tells what a bare number is. */
  cue: string | undefined;
  /** Cells in which nothing was found. A column of kinds, states or currencies has the same few in every row. */
  clean?: Set<string> | undefined;
}

interface Row {
  cells: string[];
  columns: Search[];
  isHeader: boolean;
  /** One of the account's details, or a footer. A cell's label then stands before it, and not above it. */
  isDetail: boolean;
  listsPeople: boolean;
}

/** The values in the first `rows` rows, by their offsets in the grid's text. */
export function findInTable(grid: Grid, headers: Header[], rows = grid.rowCount): Match[] {
  const matches: Match[] = [];
  const labelled = memoize((label) => (isLabel(label) || label.endsWith(":") ? searchFor(columnOf(label)) : undefined));
  const namesIn = nameFinder();
  const hasNoBreakSpaces = grid.text.search(NO_BREAK_SPACE) >= 0;
  let next = 0;
  let columns: Search[] = [];
  let listsPeople = false;
  for (let index = 0; index < rows; index++) {
    const header = headers[next];
    if (header && header.row <= index) {
      columns = header.columns.map(searchFor);
      listsPeople = isListOfPeople(header.columns);
      next++;
    }
    const cells = grid.cells(index);
    const isDetail =
      next > 0
        ? columns.length > 2 && filledIn(cells) <= 2
        : index < MOST_ROWS_OF_DETAILS && (cells.length < 3 || !isRecord(cells));
    const row: Row = { cells, columns, isHeader: header?.row === index, isDetail, listsPeople };
    let previous = "";
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (!cell) continue;
      const label = isDetail && previous ? labelled(previous) : undefined;
      previous = cell;
      if (isPlainFigure(cell)) continue;
      const column = row.isHeader ? undefined : (label ?? shiftedFrom(row, at) ?? columns[at]);
      if (column?.isMoney && isAmount(cell)) continue;
      const { start, end } = grid.span(index, at);
      const written = grid.text.slice(start, end);
      if (column?.clean?.has(written)) continue;
      const text = hasNoBreakSpaces ? written.replace(NO_BREAK_SPACE, " ") : written;
      const [values, names] = [
        findValues(isFormattedAsQuantity(cell, column) ? text.replaceAll(",", " ") : text, column?.cue),
        namesIn(text, column, row),
      ];
      const isClean = values.length === 0 && names.length === 0;
      if (isClean && column?.clean && column.clean.add(written).size > MOST_KINDS) column.clean = undefined;
      for (const match of names.length === 0 ? values : withoutOverlaps(values.concat(names))) {
        matches.push({ ...match, start: start + match.start, end: start + match.end });
      }
    }
  }
  return matches;
}

function searchFor(column: Column): Search {
  const { holds, heading } = column;
  if (isMoney(column)) return { holds, isMoney: true, cue: undefined };
  const cue = holds === "account" || holds === "card" || holds === "phone" ? holds : heading;
  // Whether a party is a person depends on the rest of its row.
  return { holds, isMoney: false, cue, clean: holds === "party" ? undefined : new Set() };
}

/** A spreadsheet puts separators of thousands into any number, an account's too. */
function isFormattedAsQuantity(cell: string, column: Search | undefined): boolean {
  return (column?.holds === "account" || column?.holds === "phone") && MILLIONS.test(cell);
}

/** A delimiter that should have been quoted pushes a row's later cells to the right: an account under Amount. */
function shiftedFrom({ cells, columns }: Row, at: number): Search | undefined {
  const shift = cells.length - columns.length;
  if (shift <= 0 || cells.at(-1) === "" || !/^\+?\d+$/.test(cells[at] ?? "")) return undefined;
  const home = columns[at - shift];
  return home?.holds && home.holds !== "party" && home.holds !== "person" ? home : undefined;
}

function nameFinder(): (text: string, column: Search | undefined, row: Row) => Match[] {
  // The same payees come up again and again.
  const asParty = memoize((text) => ({ likely: findNames(text, "likely"), possible: findNames(text, "possible") }));
  return (text, column, { cells, isHeader, isDetail, listsPeople }) => {
    if (isHeader) return findNamesInHeading(text);
    if (!column) return findNames(text, isDetail ? "possible" : undefined);
    if (column.holds !== "party") return findNames(text, column.holds === "person" ? "certain" : undefined);
    const { likely, possible } = asParty(text);
    return likely.length > 0 && (isDetail || listsPeople || cells.some(isTransfer)) ? likely : possible;
  };
}

function filledIn(cells: string[]): number {
  let count = 0;
  for (const cell of cells) if (cell !== "") count++;
  return count;
}

/** Beside birthdays or e-mail addresses, "Name" is a person's. In a statement it is as often a shop's. */
function isListOfPeople(columns: Column[]): boolean {
  return (
    !columns.some(isMoney) && columns.some(({ holds }) => holds === "birth" || holds === "contact" || holds === "phone")
  );
}
