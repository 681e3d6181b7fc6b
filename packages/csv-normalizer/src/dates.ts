import { memoize } from "@gauntlet/cli";
import { isBlank, isDate, parseDate, type WrittenDate } from "@gauntlet/statement";
import { isNonZero, mention, says } from "./layout/columns.ts";
import { choice, Refusal } from "./refusal.ts";
import { lineAt, type Sheet } from "./sheet.ts";
import type { Choice, DateOrder } from "./types.ts";

const ORDER_LABELS: Record<DateOrder, string> = { dmy: "Day first", mdy: "Month first", ymd: "Year first" };
const FIRST_YEAR = 1900;
const LAST_YEAR = 2099;
/** Two-digit years from this one on are in the 1900s. */
const PIVOT = 70;
/** Thailand's years 2550 to 2599 are 2007 to 2056. */
const BUDDHIST = { from: 2550, to: 2599, ahead: 543 };
const MONTHS = 12;
const LAST_SHORT_YEAR = 99;
const A_DAY = 24 * 60 * 60 * 1000;
const A_YEAR = 366 * A_DAY;
const LONGEST_PENDING = 14 * A_DAY;

export interface Dates {
  /** For each entry, as YYYY-MM-DD. */
  values: string[];
  order: DateOrder | null;
}

export function readDates(sheet: Sheet): Dates {
  const written = new Set(sheet.rows.dates);
  const unordered = [...written].filter(({ shape }) => shape !== "fixed");
  const order = unordered.length === 0 ? null : (sheet.options.dateOrder ?? inferOrder(sheet, unordered));
  const days = new Map<WrittenDate, string>();
  for (const date of written) {
    const day = dayOf(date, order);
    if (!day) throw impossible(sheet, date, unordered, order);
    if (mayBeBuddhist(date, order)) {
      const cause = `The two-digit year in ${mention(sheet.roles.date)} may be of another calendar. Export whole years.`;
      throw new Refusal("date_format", cause, lineOf(sheet, date));
    }
    days.set(date, day);
  }
  checkNotSwapped(sheet, [...written], days);
  return { values: sheet.rows.dates.map((date) => days.get(date) ?? ""), order };
}

/** A row with no booking date is pending only if it is among the newest. Otherwise the column means something else. */
export function checkUnbooked({ table: { grid }, roles, rows, options }: Sheet, { values, order }: Dates): void {
  if (options.dateColumn || rows.unbooked.length === 0) return;
  const [top = "", bottom = ""] = [values[0], values.at(-1)];
  const latest = Math.max(Date.parse(top), Date.parse(bottom));
  const balances = roles.balances.filter(
    ({ index }) => !options.ignoreBalances && rows.entries.every((row) => !isBlank(grid.cell(row, index))),
  );
  for (const { row, position } of rows.unbooked) {
    const column = roles.otherDates.find(({ index }) => isDate(grid.cell(row, index)));
    const written = column && parseDate(grid.cell(row, column.index));
    const day = written && dayOf(written, order);
    if (!day || !roles.money.some(({ index }) => isNonZero(grid.cell(row, index)))) continue;
    const isOldest = top !== bottom && day < top && day < bottom && position === (top > bottom ? values.length : 0);
    // Were it booked, the balances on either side of it would not add up.
    const isBridged =
      position > 0 && position < values.length && balances.some(({ index }) => isBlank(grid.cell(row, index)));
    if (isBridged) continue;
    const isRecent = !isOldest && latest - Date.parse(day) <= LONGEST_PENDING;
    // Where the booked rows have a balance and this one has none, it is not booked.
    const mayNeverSettle =
      says(roles.date, "settlement") && !balances.some(({ index }) => isBlank(grid.cell(row, index)));
    if (isRecent && !mayNeverSettle) continue;
    const doubt = isRecent ? "so it may be pending, or need none" : "and is too old to be taken as pending";
    const cause = `This row has no date in ${mention(roles.date)}, ${doubt}.`;
    throw new Refusal("date_format", cause, grid.line(row), [
      choice("dateColumn", column.index + 1, `Use the dates in ${mention(column)}`),
      choice("dateColumn", roles.date.index + 1, "Leave such rows out as pending"),
    ]);
  }
}

function inferOrder(sheet: Sheet, dates: WrittenDate[]): DateOrder {
  const ask = (cause: string, orders: DateOrder[], about = dates[0]): Refusal =>
    new Refusal("date_format", cause, lineOf(sheet, about), orders.map(orderChoice));
  const where = mention(sheet.roles.date);
  const open = dates.filter(({ shape }) => shape === "open");
  const order = open.length === 0 ? "dmy" : (orderShownBy(open) ?? orderShownBy(datesBeside(sheet, open)));
  const doubtful = open.find(({ parts }) => parts[0] !== parts[1]);
  const usual: DateOrder[] = order ? [order] : doubtful ? ["dmy", "mdy"] : ["dmy"];
  if (usual.every((each) => couldBeYearFirst(sheet, dates, each))) {
    throw ask(`The dates in ${where} may begin or end with the year.`, [...usual, "ymd"]);
  }
  if (order === "mdy" && open.length < dates.length) {
    const dotted = dates.find(({ shape }) => shape === "dotted");
    throw ask(`The dates in ${where} are written in two ways.`, ["dmy", "mdy"], dotted);
  }
  if (order || !doubtful) return order ?? "dmy";
  throw ask(`Day and month cannot be told apart in ${where}: no date has a part above 12.`, ["dmy", "mdy"], doubtful);
}

/** By the first date that shows it. One that contradicts it is then an impossible date. */
function orderShownBy(dates: Iterable<WrittenDate>): DateOrder | undefined {
  for (const { parts } of dates) {
    if (parts[0] > MONTHS && parts[1] <= MONTHS) return "dmy";
    if (parts[1] > MONTHS && parts[0] <= MONTHS) return "mdy";
  }
  return undefined;
}

/** Dates of the same pattern in any date column, those of rows that are left out too. */
function* datesBeside({ table: { grid, start }, roles }: Sheet, like: WrittenDate[]): Generator<WrittenDate> {
  const dateIn = memoize(parseDate);
  const hasCentury = like.some(({ parts }) => parts[2] > LAST_SHORT_YEAR);
  for (const { index, name } of [roles.date, ...roles.otherDates]) {
    // With no name and no century, it could be a sort code.
    if (index !== roles.date.index && !name && !hasCentury) continue;
    for (let row = start; row < grid.rowCount; row++) {
      const date = dateIn(grid.cell(row, index));
      if (date?.shape === "open" && date.parts[2] > LAST_SHORT_YEAR === hasCentury) yield date;
    }
  }
}

/**
 * A two-digit year usually comes last. It may come first unless that puts the rows far in the future or spreads them
 * over a longer time, or a date with its century elsewhere in the file lies nearer to the usual reading.
 */
function couldBeYearFirst(sheet: Sheet, dates: WrittenDate[], usual: DateOrder): boolean {
  if (dates.some(({ parts }) => parts[2] > LAST_SHORT_YEAR)) return false;
  const timesIn = (order: DateOrder): number[] => dates.map((date) => Date.parse(dayOf(date, order) ?? ""));
  const [first, last] = [timesIn("ymd"), timesIn(usual)];
  if (first.some(Number.isNaN) || first.every((time, at) => time === last[at])) return false;
  if (first.some((time) => time > sheet.now + A_YEAR)) return false;
  const spanOf = (times: number[]): number =>
    times.reduce((a, b) => Math.max(a, b)) - times.reduce((a, b) => Math.min(a, b));
  // Where dots divide a date, the year comes first in few countries, so a tie is not enough.
  const isDotted = dates.every(({ shape }) => shape === "dotted");
  if (spanOf(first) > spanOf(last) || (isDotted && spanOf(first) === spanOf(last))) return false;
  const distanceTo = (known: number, times: number[]): number => Math.abs(known - (times[0] ?? 0));
  const isNearUsual = (known: number): boolean => distanceTo(known, last) < A_YEAR && distanceTo(known, first) > A_YEAR;
  return !timesWithCentury(sheet).some(isNearUsual);
}

/** In the account details, and beside the first transaction. Only their year matters. */
function timesWithCentury({ table: { grid }, rows }: Sheet): number[] {
  const cells = Array.from({ length: (rows.entries[0] ?? 0) + 1 }, (_, row) => grid.cells(row)).flat();
  return cells.flatMap((cell) => {
    const date = parseDate(cell);
    const day = date && Math.max(...date.parts) > LAST_SHORT_YEAR && (dayOf(date, "dmy") ?? dayOf(date, "mdy"));
    return day ? Date.parse(day) : [];
  });
}

/**
 * A spreadsheet set to the other order takes 01/03 for the third of January, and leaves 13/03 as text. Saved again,
 * the dates that it swapped are written in one way, and those that it could not read in another.
 */
function checkNotSwapped(sheet: Sheet, written: WrittenDate[], days: Map<WrittenDate, string>): void {
  const [converted, left] = [
    written.filter(({ shape }) => shape === "fixed"),
    written.filter(({ shape }) => shape !== "fixed"),
  ];
  if (left.length === 0 || left.some(({ parts }) => Math.max(parts[0], parts[1]) <= MONTHS)) return;
  if (converted.some(({ parts }) => parts[2] > MONTHS)) return;
  const monthOf = (date: WrittenDate): number => Number(days.get(date)?.split("-")[1]);
  const months = new Set(left.map(monthOf));
  const swapped = converted.find(({ parts: [, month, day] }) => !months.has(month) && months.has(day));
  if (!swapped) return;
  const cause = `A spreadsheet seems to have swapped day and month in some dates of ${mention(sheet.roles.date)}.`;
  throw new Refusal("date_format", `${cause} Use the file as the bank exported it.`, lineOf(sheet, swapped));
}

function dayOf({ parts: [first, second, third], shape }: WrittenDate, order: DateOrder | null): string | undefined {
  const ordered = { ymd: [first, second, third], dmy: [third, second, first], mdy: [third, first, second] };
  const [written = 0, month = 0, day = 0] = ordered[shape === "fixed" ? "ymd" : (order ?? "dmy")];
  const year = yearOf(written);
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= FIRST_YEAR && year <= LAST_YEAR ? date.toISOString().slice(0, 10) : undefined;
}

function yearOf(written: number): number {
  if (written >= BUDDHIST.from && written <= BUDDHIST.to) return written - BUDDHIST.ahead;
  return written > LAST_SHORT_YEAR ? written : written + (written < PIVOT ? 2000 : 1900);
}

/** In a Thai export, 67 is the Buddhist year 2567, which is 2024. */
function mayBeBuddhist({ parts, shape }: WrittenDate, order: DateOrder | null): boolean {
  const year = parts[shape === "fixed" || order === "ymd" ? 0 : 2];
  return year >= BUDDHIST.from % 100 && year < PIVOT;
}

function impossible(sheet: Sheet, date: WrittenDate, all: WrittenDate[], order: DateOrder | null): Refusal {
  const orders = Object.keys(ORDER_LABELS) as DateOrder[];
  const others = orders.filter((other) => [date, ...all].every((each) => dayOf(each, other)));
  const reading = order && date.shape !== "fixed" ? `, read ${ORDER_LABELS[order].toLowerCase()},` : "";
  const cause = `The date in ${mention(sheet.roles.date)}${reading} is not a day of the calendar.`;
  return new Refusal("date_format", cause, lineOf(sheet, date), others.map(orderChoice));
}

function orderChoice(order: DateOrder): Choice {
  return choice("dateOrder", order, ORDER_LABELS[order]);
}

function lineOf(sheet: Sheet, date: WrittenDate | undefined): number {
  return lineAt(sheet, date ? sheet.rows.dates.indexOf(date) : 0);
}
