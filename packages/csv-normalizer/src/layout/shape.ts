import { isAmount, isDate, summaryIn, usualWidth } from "@gauntlet/statement";
import { choice, Refusal } from "../refusal.ts";
import { type Column, hasCents, mention } from "./columns.ts";
import type { Roles } from "./roles.ts";
import type { Rows } from "./rows.ts";
import { filled, type Table } from "./table.ts";

const ROWS_COMPARED = 100;
/** What follows a comma in an amount: cents, or thousands with their decimals, and perhaps a sign or a currency. */
const REST_OF_AMOUNT = /^(?:\d\d?|\d{3}(?:\.\d+)?)(?!\d)\D{0,4}$/;

/** Faults that would put the wrong cell in the amount's place, or lose a row. A running balance rules them out. */
export function checkAlignment(table: Table, roles: Roles, { entries }: Rows, used: Column[]): void {
  const { grid, names } = table;
  const usual = usualWidth(entries.map((row) => grid.width(row)));
  const lastUsed = Math.max(...used.map(({ index }) => index));
  const followsText = roles.all.some(({ content, index }) => content === "text" && index < lastUsed);
  const named = names.findLastIndex(Boolean) + 1;
  // Had the cells moved, words would stand where a lone amount does.
  const [amount, ...others] = used.filter(({ content }) => content === "numbers");
  const isInPlace = (row: number): boolean =>
    amount !== undefined &&
    others.length === 0 &&
    hasCents(grid.cell(row, amount.index)) &&
    roles.all.slice(0, amount.index).every(({ content, sample }) => content !== "numbers" || !sample.some(hasCents));
  for (const row of entries) {
    const width = grid.width(row);
    const overflows = width > Math.max(usual, names.length) || (named > 0 && grid.cell(row, named) !== "");
    const split = overflows && used.find(({ index }) => isSplit(grid.cell(row, index), grid.cell(row, index + 1)));
    if (split && grid.delimiter === ",") {
      throw new Refusal("delimiter", cutInTwo(split), grid.line(row));
    }
    if (
      followsText &&
      width > Math.max(usual, names.length) &&
      !isInPlace(row) &&
      grid
        .cells(row)
        .slice(usual - 1)
        .some(Boolean)
    ) {
      const cause = `This row has ${width} cells and the others have ${usual}, so its amount may have moved.`;
      throw new Refusal("delimiter", cause, grid.line(row));
    }
  }
}

/**
 * Where a comma that is not in quotes cuts the amount on every row, no row is wider than the others. The cents then
 * stand in a column of their own, which has no name.
 */
export function checkSplitAmounts({ grid, names }: Table, { entries }: Rows, used: Column[]): void {
  if (grid.delimiter !== ",") return;
  const rows = entries.slice(0, ROWS_COMPARED);
  for (const column of used.filter(({ content, index }) => content === "numbers" && !names[index + 1])) {
    const pairs = rows.map((row) => ({
      row,
      cell: grid.cell(row, column.index),
      next: grid.cell(row, column.index + 1),
    }));
    const split = pairs.filter(({ cell, next }) => isSplit(cell, next));
    const isCents = split.some(({ next }) => /^\d\d(?!\d)|\./.test(next));
    if (!split[0] || !isCents || split.length * 2 < pairs.filter(({ cell }) => cell !== "").length) continue;
    if (column.sample.some((cell) => cell.includes(","))) continue;
    throw new Refusal("delimiter", cutInTwo(column), grid.line(split[0].row), [
      choice("amountColumn", column.index + 1, "The amounts are whole, and the next column is something else"),
    ]);
  }
}

function cutInTwo(column: Column): string {
  return `The amount in ${mention(column)} seems to be cut in two by a comma that is not in quotes.`;
}

/** The lines above the header are not read, so none of them may be a transaction. */
export function checkTitles({ grid, headerRow = 0 }: Table, roles: Roles, { entries }: Rows): void {
  const fewest = Math.min(...entries.slice(0, ROWS_COMPARED).map((row) => filled(grid.cells(row))));
  for (let row = 0; row < headerRow; row++) {
    const cells = grid.cells(row);
    const fits = isDate(cells[roles.date.index] ?? "") && roles.money.some(({ index }) => isAmount(cells[index] ?? ""));
    const isDescribed =
      roles.descriptions.length === 0 || roles.descriptions.some(({ index }) => /\p{L}/u.test(cells[index] ?? ""));
    if (fits && isDescribed && filled(cells) >= fewest && !cells.some(summaryIn)) {
      const cause = "This row looks like a transaction, but stands above the header. Save each table as its own file.";
      throw new Refusal("header", cause, grid.line(row));
    }
  }
}

function isSplit(cell: string, next: string): boolean {
  return /\d$/.test(cell) && !/\.\d\d?$/.test(cell) && REST_OF_AMOUNT.test(next);
}
