import { isAmount, parseAmount } from "@gauntlet/statement";
import type { Drift } from "./alignment.ts";
import { isPlausibleDate } from "./dates.ts";
import type { Place } from "./kept.ts";
import { MARGINS } from "./period.ts";
import type { Role } from "./roles.ts";
import {
  decimalsOf,
  digitsOf,
  fits,
  isEvidentMoney,
  isLongAndUnmarked,
  MOST_DIGITS_OF_SMALL_SUM,
  readsAsIdentifier,
  type Scale,
} from "./sums.ts";
import type { Table } from "./tables.ts";

/** No row has more stray delimiters, and without a bound a very wide one would take quadratic time. */
const FARTHEST_DRIFT = 50;
const SPLIT_THOUSANDS = /^[-+]?\d{1,3},\d{3}$/;

interface Shifted {
  text: string;
  /** That of the column in which it stands, and those of all the columns that it may belong to. */
  role: Role | undefined;
  homes: Role[];
  /** Its row shows no sign of having lost more than its end. */
  isInShortRow: boolean;
}

/**
 * In a row that does not line up, a cell may belong to any of several columns, so standing under Amount shows nothing.
 * A figure stays only if its own spelling, or its likeness to those of the other rows, shows what it is.
 */
export function placesInShiftedRow(table: Table, cells: string[], drift: Drift, delimiter: string): Place[] {
  const { roles } = table;
  const [before, after] = [Math.min(drift.right, FARTHEST_DRIFT), Math.min(drift.left, FARTHEST_DRIFT)];
  const isInShortRow = drift.right === 0 && !cells.some((text, at) => isOutOfPlace(text, roles[at], table));
  const row = cells.map((text, at): Shifted => {
    const homes = roles.slice(Math.max(0, at - before), at + after + 1);
    return { text, role: roles[at], homes, isInShortRow };
  });
  const hasRivals = hasRivalNumbers(row, table, delimiter);
  return row.map((cell, at) => {
    const { text, homes } = cell;
    const isPersonal = homes.includes("personal");
    // In such a row, a date or an amount that cannot be read may be the bug.
    const isInPlace = cell.isInShortRow && !isPersonal;
    if (cell.role === "date" && (isInPlace || homes.every((role) => role === "date"))) return "date";
    if (cell.role === "money" && isInPlace && !isAmount(text)) return "money";
    if (isBookingDate(cell, table)) return "shown";
    const mayBeMoney = isAmount(text) && (homes.includes("money") || !roles.includes("money"));
    if (!mayBeMoney) return isPersonal ? "personal" : "text";
    const isShown =
      isSpelledAsSum(text, table.scale) ||
      (!hasRivals && isLikeOtherSums(cell, table.scale)) ||
      (!isInShortRow && isHalfOfSum(cells, at, delimiter));
    if (isShown) return "shown";
    return isPersonal ? "personal" : "doubtful";
  });
}

/** More of the row's numbers could be its sums than a row has sums, so that one of them is something else. */
function hasRivalNumbers(row: Shifted[], { sumsInRow }: Table, delimiter: string): boolean {
  const numbers = row.filter(({ text, role, homes, isInShortRow }, at) => {
    if (!homes.includes("money") || !isAmount(text)) return false;
    if (isInShortRow) return role !== "date";
    return !isNearOtherNumbers(homes) && !SPLIT_THOUSANDS.test(`${row[at - 1]?.text}${delimiter}${text}`);
  });
  if (!row[0]?.isInShortRow) return numbers.length > sumsInRow;
  // If a sum has slid to the left, another column's number stands in its place.
  const maySlideIn = numbers.some(({ role, homes }) => role === "money" && isNearOtherNumbers(homes));
  return maySlideIn && numbers.some(({ role }) => role !== "money");
}

function isNearOtherNumbers(homes: Role[]): boolean {
  return homes.includes("personal") || homes.includes("numbers");
}

/** A booking date or a sum that stands in another column shows that a cell is missing before it. */
function isOutOfPlace(text: string, role: Role | undefined, { period, scale }: Table): boolean {
  if (role === "date") return isEvidentMoney(text) || (isPlausibleDate(text) && !period.holds(text, MARGINS.title));
  if (period.holds(text, MARGINS.booking)) return true;
  return role === "text" ? isAmount(text) : role !== "money" && isSpelledAsSum(text, scale);
}

function isBookingDate({ text, homes }: Shifted, { roles, period, hasOtherDates }: Table): boolean {
  if (!homes.includes("date") && roles.includes("date")) return false;
  return period.holds(text, hasOtherDates ? MARGINS.booking : MARGINS.title);
}

function isLikeOtherSums({ text, role, homes, isInShortRow }: Shifted, scale: Scale): boolean {
  if (readsAsIdentifier(text) || !fits(text, scale)) return false;
  const isPersonal = homes.includes("personal");
  if (!isInShortRow) return !scale.writesCents && !isNearOtherNumbers(homes);
  const isSmall = digitsOf(text) <= MOST_DIGITS_OF_SMALL_SUM;
  return role === "money" && (isPersonal ? isSmall && !scale.writesCents : isSmall || !scale.writesCents);
}

/** It has cents, a currency or a minus sign. A spreadsheet gives an account cents too, and a longitude has a sign. */
function isSpelledAsSum(cell: string, scale: Scale): boolean {
  if (isLongAndUnmarked(cell) && !fits(cell, scale)) return false;
  const isSigned = parseAmount(cell)?.negative === true && !readsAsIdentifier(cell);
  return isEvidentMoney(cell) || (isSigned && decimalsOf(cell) <= scale.decimals);
}

/** An unquoted `12,50` or `1,250.00` is cut in two by its own comma. */
function isHalfOfSum(cells: string[], at: number, delimiter: string): boolean {
  const joined = [at - 1, at].map((first) => `${cells[first]}${delimiter}${cells[first + 1]}`);
  return digitsOf(cells[at] ?? "") <= MOST_DIGITS_OF_SMALL_SUM && joined.some(isEvidentMoney);
}
