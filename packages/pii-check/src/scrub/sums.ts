import { isAmount, parseAmount } from "@gauntlet/statement";

/** Thousands in groups of three, or as in India. A phone number's pairs are neither. */
const WHOLE_PART = String.raw`(?:[1-9]\d{0,8}|[1-9]\d{0,2}(?:[.,'’\s]\d{3}){1,3}|[1-9]\d?(?:,\d\d){1,3},\d{3})`;
export const WHOLE_SUM = new RegExp(`^${WHOLE_PART}$`);
export const WITH_CENTS = new RegExp(String.raw`^(?:0|${WHOLE_PART})?[.,]\d\d$`);
/** The last separator is the decimal mark, unless three digits follow it and it may as well stand before thousands. */
const DECIMALS = /[.,](\d{1,2}|\d{4,})$/;
/** What a spreadsheet or pandas makes of an identifier: digits alone, perhaps with zeros for decimals. */
const UNMARKED = /^'?\+?(\d+)(?:[.,]0+)?$/;
const IDENTIFIER = /^0\d+$|^\d{10,}$|^0\d+\s/;
const TWO_NUMBERS_OR_A_PHONE = /\d{5}\s|[.,]\d\d?\s|^\d{3}\.\d{3}\.\d{4}$/;
const UNGROUPED = /^\d+(?:[.,]{1,2}\d+)?$/;
const GROUPED_ANYHOW = /^(?!0\d)\d+(?:[.,'’`\s]{1,2}\d{1,3})+(?:[.,]\d{4,8})?$/;

/** No account, phone or national id is this short. */
export const MOST_DIGITS_OF_SMALL_SUM = 5;

/** How a table writes its money. */
export interface Scale {
  /** Most of its sums have two decimals. */
  writesCents: boolean;
  /** The most that any sum has, before and after the decimal mark. */
  digits: number;
  decimals: number;
}

export function scaleOf(cells: string[]): Scale {
  const sums = cells.filter((cell) => /[1-9]/.test(cell) && isAmount(cell));
  const writesCents = sums.filter((sum) => decimalsOf(sum) === 2).length * 2 >= sums.length;
  // Among sums with cents, a long bare number is the very thing that has to be told from them.
  const sure = writesCents ? sums.filter((sum) => decimalsOf(sum) === 2 || !UNMARKED.test(sum)) : sums;
  return {
    writesCents,
    digits: sure.reduce((most, sum) => Math.max(most, digitsOf(sum)), MOST_DIGITS_OF_SMALL_SUM - 1),
    decimals: sure.reduce((most, sum) => Math.max(most, decimalsOf(sum)), 2),
  };
}

/** At most ten times the largest sum, and no more exact than the others. */
export function fits(sum: string, { digits, decimals }: Scale): boolean {
  return digitsOf(sum) <= digits + 1 && decimalsOf(sum) <= decimals;
}

/** Bare digits that are too many for a table whose sums have cents: an account or a phone, wherever it stands. */
export function isOutOfScale(cell: string, scale: Scale): boolean {
  const digits = UNMARKED.exec(cell)?.[1] ?? "";
  if (!scale.writesCents || decimalsOf(cell) === 2 || digits.length <= MOST_DIGITS_OF_SMALL_SUM + 1) return false;
  return digits.startsWith("0") || !fits(cell, scale);
}

/** A sum by its own spelling: it has cents, or a currency. */
export function isEvidentMoney(cell: string): boolean {
  const amount = parseAmount(cell);
  if (!amount || !isAmount(cell)) return false;
  return amount.currency ? mayBeAmount(amount.figure) && !readsAsIdentifier(cell) : WITH_CENTS.test(amount.figure);
}

/** Too many digits for a small sum, and nothing to mark them as money. */
export function isLongAndUnmarked(cell: string): boolean {
  return (UNMARKED.exec(cell)?.[1]?.length ?? 0) > MOST_DIGITS_OF_SMALL_SUM;
}

/** An amount that could as well be an account, a phone or a reference. */
export function readsAsIdentifier(cell: string): boolean {
  return !isAmount(cell) || IDENTIFIER.test(UNMARKED.exec(cell)?.[1] ?? parseAmount(cell)?.figure ?? "");
}

/** Rightly grouped or not, but not grouped as a phone or a card is. */
export function mayBeAmount(figure: string): boolean {
  if (figure.replace(/\D/g, "").length <= MOST_DIGITS_OF_SMALL_SUM || UNGROUPED.test(figure)) return true;
  return !TWO_NUMBERS_OR_A_PHONE.test(figure) && GROUPED_ANYHOW.test(figure);
}

export function decimalsOf(sum: string): number {
  return DECIMALS.exec(parseAmount(sum)?.figure ?? "")?.[1]?.length ?? 0;
}

export function digitsOf(sum: string): number {
  return (parseAmount(sum)?.figure ?? "").replace(DECIMALS, "").replace(/^0+|\D/g, "").length;
}

/** In cents, and only roughly: which mark is the decimal one is the normalizer's question. */
export function sizeOf(cell: string): number {
  const { figure = "0", negative = false } = parseAmount(cell) ?? {};
  const [, whole = "", decimals = ""] = /^(.*?)(?:[.,](\d{1,2}|\d{4,}))?$/s.exec(figure) ?? [];
  return Number(`${whole.replace(/\D/g, "") || 0}.${decimals}e2`) * (negative ? -1 : 1);
}
