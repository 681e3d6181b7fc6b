import { visit } from "./xml.ts";

/** A workbook stores a date as a number of days. Only the cell's style says that it is one. */
export type Shown = "number" | "date" | "time";

/** The formats that a workbook need not spell out, by id. From 27 to 36 and from 50 on they are East Asian. */
const BUILT_IN: Record<"date" | "time", number[]> = {
  date: [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58],
  time: [18, 19, 20, 21, 32, 33, 45, 46, 47],
};
/** In a format code: quoted text, a colour or locale in brackets, an escaped or a padding character. */
const LITERAL = /"[^"]*"|\[[^\][]*\]|[\\_*]./g;
const SIGNIFICANT_DIGITS = 15;
/** Sums of a spreadsheet drift in their last digits, as in 354.179999999999. No money has more decimals than this. */
const PLAIN_DECIMAL = new Intl.NumberFormat("en-US", {
  useGrouping: false,
  maximumFractionDigits: 8,
  signDisplay: "negative",
});
const SECONDS_A_DAY = 86_400;
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
/** The end of the year 9999. */
const LAST_DAY = 2_957_000;

export type DateSystem = keyof typeof DAY_ZERO;

/** How each cell style shows a number, by the style's index. */
export function readStyles(pieces: Uint8Array[]): Shown[] {
  const codes = new Map<number, string>();
  const formatIds: number[] = [];
  visit(pieces, {
    open(name, { numFmtId, formatCode }, parent): void {
      if (name === "numFmt" && parent === "numFmts") codes.set(Number(numFmtId), formatCode ?? "");
      if (name === "xf" && parent === "cellXfs") formatIds.push(Number(numFmtId));
    },
  });
  return formatIds.map((id) => shownBy(id, codes.get(id)?.replace(LITERAL, "")));
}

function shownBy(id: number, code: string | undefined): Shown {
  if (code === undefined) return BUILT_IN.date.includes(id) ? "date" : BUILT_IN.time.includes(id) ? "time" : "number";
  if (/[#?]|general|standard/i.test(code)) return "number";
  return /[dy]|mmm/i.test(code) ? "date" : /[hs]/i.test(code) ? "time" : "number";
}

export function numberText(stored: string): string {
  // A long whole number is an identifier, and keeps every digit.
  if (/^-?\d+(?:\.\d\d?)?$/.test(stored)) return stored.replace(/\.0+$/, "");
  const value = Number(stored);
  return Number.isFinite(value) ? PLAIN_DECIMAL.format(Number(value.toPrecision(SIGNIFICANT_DIGITS))) : stored;
}

/** Undefined for a number that is no day of the calendar. */
export function dateText(stored: string, shown: "date" | "time", system: DateSystem): string | undefined {
  const days = Number(stored);
  if (!(days >= 0 && days <= LAST_DAY)) return undefined;
  const moment = new Date(DAY_ZERO[system] + Math.round(days * SECONDS_A_DAY) * 1000);
  const [date, time] = moment.toISOString().split(/[T.]/);
  if (shown === "time" || days < 1) return time;
  return time === "00:00:00" ? date : `${date} ${time}`;
}
