import { contextOf } from "./context.ts";
import { findNumbers } from "./numbers.ts";
import { Respelled } from "./respelled.ts";
import type { Match } from "./types.ts";

/** Between two groups of digits: a tab, several spaces, or a dash with spaces around it. */
const WIDE_GAP = /(?<=[\d)])(?:[ \t]{1,4}-[ \t]{1,4}|[ \t]{2,8}|\t)(?=[\d(])/g;
export const SIGN_OF_WIDE_GAP = /[\d)](?: [ \t-]|\t)[ \t-]{0,8}[\d(]/;
/** A label's value may be a row of a table of figures, which are short and uneven. */
const FEWEST_DIGITS = 8;
/** How far the rows above and below a value are looked at. */
const REACH = 80;

/**
 * Numbers whose groups stand far apart. So do the columns of a table of figures, some rows of which pass any check by
 * chance. A value must therefore be evenly spaced, and have a label or stand apart from other such rows.
 */
export function findAcrossWideGaps(text: string, heading: string): Match[] {
  const closed = new Respelled(text, WIDE_GAP, (gap) => (gap.includes("-") ? "-" : " "));
  return findNumbers(closed.text, heading).flatMap((found) => {
    const match = closed.toOriginal(found);
    const gaps = new Set(text.slice(match.start, match.end).match(WIDE_GAP));
    const digits = match.decoded?.replace(/\D/g, "") ?? "";
    if (gaps.size === 0 || digits.length < FEWEST_DIGITS) return [];
    if (match.decoded?.includes("+") && gaps.size === 1) return match;
    const { label } = contextOf(closed.text, found.start, found.end, heading);
    if (match.type === "card" && label === "card") return match;
    const isNamed = label === "phone" || label === "account" || label === "national_id";
    const standsApart = (isNamed || match.type === "card") && !isAmongFigures(text, match);
    return gaps.size === 1 && standsApart ? match : [];
  });
}

/** Another line close by is nothing but widely spaced numbers. */
function isAmongFigures(text: string, { start, end }: Match): boolean {
  const above = text
    .slice(Math.max(0, start - REACH), start)
    .split("\n")
    .slice(0, -1);
  const below = text
    .slice(end, end + REACH)
    .split("\n")
    .slice(1);
  return [...above, ...below].some((line) => SIGN_OF_WIDE_GAP.test(line) && !/\p{L}{2}/u.test(line));
}
