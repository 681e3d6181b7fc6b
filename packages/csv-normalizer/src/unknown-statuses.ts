import { isBlank, isDate, statusOf } from "@gauntlet/statement";
import { type Column, mention, says } from "./layout/columns.ts";
import type { Roles } from "./layout/roles.ts";
import { type Rulings, rowChoices } from "./layout/rulings.ts";
import { statusInColumn } from "./layout/status-judge.ts";
import type { Table } from "./layout/table.ts";
import { Refusal } from "./refusal.ts";
import { cellAt, lineAt, type Sheet } from "./sheet.ts";

/** By column, the statuses that we do not know, and that set some rows apart from the others. */
export type UnknownStatuses = Map<Column, Set<string>>;

/** A column with more different words than this holds remarks, whatever it is called. */
const MOST_STATUSES = 50;
/** As under "State" in an American address, where OK is Oklahoma. */
const STATE_CODE = /^[A-Z]{2,3}$/;

export function unknownStatusesIn(table: Table, roles: Roles): UnknownStatuses {
  const found: UnknownStatuses = new Map();
  const hasKnown = ({ sample }: Column): boolean => sample.some(statusInColumn);
  // Beside a status that we know, one with no known word is of something else, such as a receipt.
  for (const column of roles.statuses.some(hasKnown) ? roles.statuses.filter(hasKnown) : roles.statuses) {
    const words = wordsIn(table, roles, column);
    const unknown = [...words].filter((word) => !(says(column, "status") ? statusInColumn(word) : statusOf(word)));
    // One word on every row is the word for a booked one.
    if (words.size > 1 && unknown.length > 0 && !isAddress(column, roles)) found.set(column, new Set(unknown));
  }
  return found;
}

/** An answer about a row with such a status holds for every row that has it. */
export function extendedToStatuses(rulings: Rulings, { grid, start }: Table, unknown: UnknownStatuses): Rulings {
  const extended = new Map(rulings);
  for (const [{ index }, words] of rulings.size > 0 ? unknown : []) {
    const byWord = new Map<string, "transaction" | "by_option">();
    for (const [row, ruling] of rulings) {
      const word = grid.cell(row, index);
      if (!words.has(word) || byWord.get(word) === "transaction") continue;
      byWord.set(word, ruling === "transaction" ? ruling : "by_option");
    }
    for (let row = start; row < grid.rowCount; row++) {
      const ruling = byWord.get(grid.cell(row, index));
      if (ruling && !extended.has(row)) extended.set(row, ruling);
    }
  }
  return extended;
}

export function checkStatuses(
  sheet: Sheet,
  unknown: UnknownStatuses,
  isBooked: (entry: number, row: number) => boolean,
): void {
  for (const [column, words] of unknown) {
    const entry = sheet.rows.entries.findIndex((row, at) => words.has(cellAt(sheet, at, column)) && !isBooked(at, row));
    if (entry < 0) continue;
    const line = lineAt(sheet, entry);
    const cause = `This row's status in ${mention(column)} is not one that is known, so the money may not have moved.`;
    const labels = { keep: "Rows with this status are booked", leaveOut: "Rows with this status are not booked" };
    throw new Refusal("header", cause, line, rowChoices(sheet.options, line, labels));
  }
}

function wordsIn({ grid, start }: Table, { date }: Roles, { index }: Column): Set<string> {
  const words = new Set<string>();
  for (let row = start; row < grid.rowCount && words.size < MOST_STATUSES; row++) {
    const word = grid.cell(row, index);
    if (!words.has(word) && !isBlank(word) && isDate(grid.cell(row, date.index))) words.add(word);
  }
  return words;
}

function isAddress(column: Column, { all }: Roles): boolean {
  if (says(column, "place")) return true;
  const hasNeighbour = [all[column.index - 1], all[column.index + 1]].some((other) => other && says(other, "place"));
  return /state/i.test(column.name) && (hasNeighbour || column.sample.every((cell) => STATE_CODE.test(cell)));
}
