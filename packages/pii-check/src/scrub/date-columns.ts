import { datePartOf, isAmount, isDate } from "@gauntlet/statement";
import { type Column, isDateHeading, isLabel, isMoney } from "../table/headings.ts";
import { daysOfColumn, isPlausibleDate, spreadOf } from "./dates.ts";
import { EARLIEST_BOOKING, MARGINS, Period } from "./period.ts";
import { filledOf, mostly, type Sampled } from "./sample.ts";
import { isEvidentMoney } from "./sums.ts";

/** Birthdays are scattered over decades. Bookings that span more than two years are at least in order. */
const WIDEST_UNSORTED_SPREAD = 2 * 366;
const FEWEST_TO_SHOW_ORDER = 5;
const YEAR = /^(?:19|20)\d\d$/;

interface BookingDates {
  dates: Sampled[];
  period: Period;
}

/** The columns that are shown to date the transactions: one by its heading or its cells, and others by lying close to it. */
export function bookingDatesAmong(columns: Sampled[]): BookingDates {
  const dated = columns.filter(({ cells }) => mostly(cells, isPlausibleDate));
  const inParts = dated.length === 0 ? datesInParts(columns) : undefined;
  if (inParts) return inParts;
  const main = dated.find(({ column }) => namesBookingDate(column)) ?? likeliestBookings(dated);
  const period = new Period(daysOfColumn(main?.cells ?? []), main?.cells ?? []);
  const isClose = ({ column, cells }: Sampled): boolean => {
    const isNamed = column !== undefined && isDateHeading(column);
    const isSpelledAlike = spellingOf(cells) === spellingOf(main?.cells ?? []);
    const margin = isNamed ? MARGINS.title : MARGINS.booking;
    return (isNamed || isSpelledAlike) && mostly(cells, (cell) => period.holds(cell, margin));
  };
  // Dates that cannot be read are the bug, and a time of day is part of the booking date.
  const unreadable = columns.filter((sampled) => !dated.includes(sampled) && isHeadedAsDate(sampled));
  const named = unreadable.filter(({ column }) => namesBookingDate(column));
  const others = named.length > 0 || main ? named : unreadable.slice(0, 1);
  return { dates: [...dated.filter((sampled) => sampled === main || isClose(sampled)), ...others], period };
}

/** Some banks give the year, the month and the day a column each. */
function datesInParts(columns: Sampled[]): BookingDates | undefined {
  // The parts' names take a while to load, so they are looked up only beside a column of years.
  if (!columns.some(({ cells }) => mostly(cells, (cell) => YEAR.test(cell)))) return undefined;
  const parts = columns.map(({ column }) => datePartOf(column?.heading ?? ""));
  const dates = (["year", "month", "day"] as const).flatMap((part) => columns[parts.indexOf(part)] ?? []);
  if (dates.length < 3) return undefined;
  const joined = dates[0]?.cells.map((_, row) => dates.map(({ cells }) => cells[row]).join("-")) ?? [];
  const days = daysOfColumn(joined);
  return mayBeBookings(days) ? { dates, period: new Period(days, joined) } : undefined;
}

/** Every word is known, so the heading is not "Date joined" or "Fecha nac.". */
function namesBookingDate(column: Column | undefined): boolean {
  if (!column || !isDateHeading(column)) return false;
  return !column.holds && !column.kinds.has("otherDate") && isLabel(column.heading);
}

function isHeadedAsDate({ column, cells }: Sampled): boolean {
  if (!column || column.holds || mostly(cells, isEvidentMoney)) return false;
  return column.kinds.has("date") || (isDateHeading(column) && !isMoney(column) && mostly(cells, isDate));
}

function likeliestBookings(dated: Sampled[]): Sampled | undefined {
  const candidates = dated.flatMap((sampled) => {
    const days = daysOfColumn(sampled.cells);
    const latest = Math.max(...days);
    const isSum = sampled.column && isMoney(sampled.column) && mostly(sampled.cells, isAmount);
    if (isSum || !mayBeBookings(days)) return [];
    // A sort code has no year of four digits, and a card's expiry is the same on every row.
    const isNamed = sampled.column !== undefined && isDateHeading(sampled.column);
    const signs = [mostly(sampled.cells, (cell) => /\d{4}|\p{L}|[./]/u.test(cell)), spreadOf(days) > 0, isNamed];
    return { sampled, score: signs.filter(Boolean).length, latest };
  });
  return candidates.sort((a, b) => b.score - a.score || b.latest - a.latest)[0]?.sampled;
}

function mayBeBookings(days: number[]): boolean {
  return Math.max(...days) >= EARLIEST_BOOKING && (spreadOf(days) <= WIDEST_UNSORTED_SPREAD || isInOrder(days));
}

/** Mostly rising or mostly falling: a statement may list a few late entries out of turn. */
function isInOrder(days: number[]): boolean {
  const steps = days.slice(1).map((day, at) => Math.sign(day - (days[at] ?? day)));
  const [rising, falling] = [1, -1].map((sign) => steps.filter((step) => step === sign).length) as [number, number];
  return days.length >= FEWEST_TO_SHOW_ORDER && Math.min(rising, falling) * FEWEST_TO_SHOW_ORDER < days.length;
}

/** The first separator of a column's dates, if they have one. */
function spellingOf(cells: string[]): string {
  return /[^\p{L}\d]/u.exec(filledOf(cells).find(isDate) ?? "")?.[0] ?? "";
}
