import { isDate } from "@gauntlet/statement";
import { Refusal, see } from "../refusal.ts";
import type { Options } from "../types.ts";
import { type Column, isConstant, mention, says } from "./columns.ts";
import { DATE_KINDS, headerLine, type Table } from "./table.ts";

/** The booking date where there is one, and the other columns of dates. */
export function dateColumnsIn(
  table: Table,
  all: Column[],
  { dateColumn }: Options,
): { date: Column; otherDates: Column[] } {
  const dates = all.filter(({ content }) => content === "dates").sort((a, b) => rank(b) - rank(a));
  if (dates.length === 0) throw withoutDates(table, all);
  const date = dateColumn
    ? dates.find(({ index }) => index + 1 === dateColumn)
    : (tradeDate(all, dates) ?? unnamedBooking(table, dates) ?? dates[0]);
  if (date) return { date, otherDates: dates.filter((column) => column !== date) };
  const cause = `Column ${dateColumn} was chosen for the dates, and holds none.`;
  throw see("dateColumn", new Refusal("header", cause, headerLine(table)));
}

function rank(column: Column): number {
  const doubt = isConstant(column) ? 0.5 : 0;
  if (says(column, "bookingDate") && !says(column, "valueDate")) return 4;
  if (says(column, "otherDate")) return 0 - doubt;
  if (says(column, "valueDate")) return 2;
  return (says(column, "date") ? 3 : 1) - doubt;
}

/** A broker settles only trades, so there a row without that date is not waiting for one. */
function tradeDate(all: Column[], [first, second]: Column[]): Column | undefined {
  if (!first || !second || !says(first, "settlement") || !all.some((column) => says(column, "security")))
    return undefined;
  return first.sample.length < second.sample.length ? second : undefined;
}

/** With no names to go by, the booking date is the one that the first few rows do not have yet. */
function unnamedBooking({ grid, start }: Table, dates: Column[]): Column | undefined {
  const [first, second] = dates;
  if (!first || !second || dates.some(({ kinds }) => kinds.size > 0)) return undefined;
  const rows = Array.from({ length: Math.min(grid.rowCount - start, 100) }, (_, at) => start + at);
  const booked = rows
    .filter((row) => isDate(grid.cell(row, first.index)))
    .map((row) => isDate(grid.cell(row, second.index)));
  const waiting = booked.indexOf(true);
  return waiting > 0 && waiting * 2 <= booked.length && !booked.includes(false, waiting) ? second : undefined;
}

function withoutDates(table: Table, all: Column[]): Refusal {
  const { grid, start } = table;
  const named = all.find((column) => says(column, "date")) ?? all.find((column) => says(column, ...DATE_KINDS));
  for (let row = start; named && row < grid.rowCount; row++) {
    const cell = grid.cell(row, named.index);
    if (!/\d/.test(cell) || grid.cells(row).filter(Boolean).length < 2) continue;
    const fault = /^\d{5}(?:[.,]\d+)?$/.test(cell)
      ? "are a spreadsheet's day numbers"
      : "lack a day, a month or a year";
    const cause = `The dates in ${mention(named)} ${fault}. Save the file with whole dates, such as 2024-03-01.`;
    return new Refusal("date_format", cause, grid.line(row));
  }
  if (!named) return new Refusal("header", "No column holds dates.", headerLine(table));
  return new Refusal("empty", "The file has a header and no transactions.", headerLine(table));
}
