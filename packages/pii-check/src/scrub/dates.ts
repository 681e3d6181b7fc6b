import { parseDate, type WrittenDate } from "@gauntlet/statement";

/** Where the year, the month and the day stand among a date's parts. */
type Order = readonly [year: number, month: number, day: number];

const DAY_FIRST: Order = [2, 1, 0];
const MONTH_FIRST: Order = [2, 0, 1];
const YEAR_FIRST: Order = [0, 1, 2];
const ORDERS = [DAY_FIRST, MONTH_FIRST, YEAR_FIRST];

const MILLISECONDS_A_DAY = 86_400_000;
/** As in POSIX, a year of two digits from this one on is in the last century. */
const FIRST_YEAR_OF_LAST_CENTURY = 69;

const TIME_AT_END = /(?:^|[ ,-]+)\d\d?:[\d:.-]+$/;
/** A spreadsheet's day count, a date without separators, or a Unix time. */
const DATE_AS_ONE_NUMBER = /^(?:\d{1,6}|(?:19|20)\d{6}(?:\d{6})?|\d{3,4}(?:19|20)\d\d|1\d{9}(?:\d{3})?)$/;
const DAY_COUNT_WITH_TIME = /^\d{5}[.,]\d+$/;

/** The days since 1970 that a date may stand for: one for each order of its parts that makes sense. */
export function daysOf(text: string): number[] {
  const date = parseDate(text);
  return date ? ORDERS.flatMap((order) => dayOf(date, order) ?? []) : [];
}

/** Not a sort code, or part of a phone number, that is only punctuated like a date. */
export function isPlausibleDate(text: string): boolean {
  return daysOf(text).length > 0;
}

/** A column's dates as days, in the one order that reads the most of them, and then puts them closest together. */
export function daysOfColumn(cells: string[]): number[] {
  const dates = cells.flatMap((cell) => parseDate(cell) ?? []);
  const readings = ORDERS.map((order) => dates.flatMap((date) => dayOf(date, order) ?? []));
  return readings.sort((a, b) => b.length - a.length || spreadOf(a) - spreadOf(b))[0] ?? [];
}

export function spreadOf(days: number[]): number {
  return days.length === 0 ? 0 : Math.max(...days) - Math.min(...days);
}

/** Rightly written or not: one number that programs use for a date, or up to three numbers and a time of day. */
export function mayBeDate(number: string): boolean {
  const parts = number.replace(TIME_AT_END, "").match(/\d+/g) ?? [];
  if (parts.length === 1) return DATE_AS_ONE_NUMBER.test(parts[0]);
  const long = parts.filter(({ length }) => length > 2);
  return DAY_COUNT_WITH_TIME.test(number) || (parts.length <= 3 && long.length <= 1 && !/\d{6}/.test(number));
}

function dayOf({ parts, shape }: WrittenDate, order: Order): number | undefined {
  const [written = 0, month = 0, day = 0] = (shape === "fixed" ? YEAR_FIRST : order).map((at) => parts[at]);
  const year = written >= 100 ? written : written + (written < FIRST_YEAR_OF_LAST_CENTURY ? 2000 : 1900);
  const exists = year >= 1900 && year < 2100 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
  return exists ? Date.UTC(year, month - 1, day) / MILLISECONDS_A_DAY : undefined;
}
