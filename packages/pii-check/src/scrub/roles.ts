import { fold, isAmount } from "@gauntlet/statement";
import { MOST_COLUMNS } from "../table/headers.ts";
import type { Column } from "../table/headings.ts";
import { bookingDatesAmong } from "./date-columns.ts";
import { isPlausibleDate } from "./dates.ts";
import { moneyAmong } from "./money-columns.ts";
import type { Period } from "./period.ts";
import { mostly, type Sampled } from "./sample.ts";
import { isEvidentMoney, isLongAndUnmarked, type Scale, scaleOf } from "./sums.ts";

/**
 * What becomes of a column's numbers. Those of a `date` or a `money` column stay, and a column is one only if that is
 * shown. The others' go: `personal` by its heading, `numbers` by its cells, and `text` for any other.
 */
export type Role = "date" | "money" | "personal" | "numbers" | "text";

/** Headings that `scan` has no rule for, above numbers that look like sums or dates. In folded text. */
const PLACE_OR_BRANCH = /\b(?:lat|lon|long|lng|gps|sort ?code)\b|latitud|longitud|[ck]oord|breitengrad|langengrad/;

export interface Layout {
  roles: Role[];
  period: Period;
  scale: Scale;
  /** The most sums that one row has. */
  sumsInRow: number;
  /** Some column holds dates that are not shown to be booking dates. */
  hasOtherDates: boolean;
}

export function layoutOf(columns: Column[], rows: string[][]): Layout {
  const width = Math.min(Math.max(columns.length, ...rows.map(({ length }) => length)), MOST_COLUMNS);
  const all = Array.from({ length: width }, (_, index) => ({
    index,
    column: columns[index],
    cells: rows.map((row) => row[index] ?? ""),
  }));
  const { dates, period } = bookingDatesAmong(all.filter(mayHoldBookingDates));
  const money = moneyAmong(all.filter((sampled) => !dates.includes(sampled) && !isPersonal(sampled)));
  const roles = all.map((sampled): Role => {
    if (dates.includes(sampled)) return "date";
    if (money.includes(sampled)) return "money";
    if (isPersonal(sampled)) return "personal";
    return sampled.cells.some(isAmount) || sampled.column?.kinds.has("identifier") ? "numbers" : "text";
  });
  const hasOtherDates = all.some(
    ({ index, column, cells }) => roles[index] !== "date" && (column?.holds === "birth" || cells.some(isPlausibleDate)),
  );
  const sumsInRow = Math.max(0, ...rows.map((row) => money.filter(({ index }) => isAmount(row[index] ?? "")).length));
  return { roles, period, hasOtherDates, sumsInRow, scale: scaleOf(money.flatMap(({ cells }) => cells)) };
}

/** A word such as "card" may be in the heading of dates too, which then have a whole year. */
function mayHoldBookingDates(sampled: Sampled): boolean {
  const holds = sampled.column?.holds;
  const hasYears = mostly(sampled.cells, (cell) => /\d{4}/.test(cell) && /\D/.test(cell));
  return !isPersonal(sampled) || ((holds === "card" || holds === "account") && hasYears);
}

/** "Card payments" may head sums, and then its cells say so. */
function isPersonal({ column, cells }: Sampled): boolean {
  if (!column) return false;
  const { holds, heading } = column;
  if (holds === "card" || holds === "account")
    return !mostly(cells, (cell) => isEvidentMoney(cell) && !isLongAndUnmarked(cell));
  return (holds !== undefined && holds !== "party") || PLACE_OR_BRANCH.test(fold(heading));
}
