import { memoize } from "@gauntlet/cli";
import { isAmount, isCurrency, isDate, monthOf, parseAmount, type Span, summaryOf } from "@gauntlet/statement";
import { isLabel } from "../table/headings.ts";
import { isPlausibleDate, mayBeDate } from "./dates.ts";
import { figuresIn, pricesIn } from "./figures.ts";
import { type LayoutWordFinder, NUMBER, spansOf, withoutNumbers } from "./layout-words.ts";
import { MARGINS, type Period } from "./period.ts";
import type { Role } from "./roles.ts";
import {
  fits,
  isEvidentMoney,
  isLongAndUnmarked,
  isOutOfScale,
  mayBeAmount,
  readsAsIdentifier,
  type Scale,
} from "./sums.ts";

/** A column's role, or the place of a cell that stands outside the columns. */
export type Place =
  | Role
  | "heading"
  | "loose_header" // A header that no delimiter divides, or a cell of a line that only its place makes a header.
  | "doubtful" // A number that may be an amount, and is not shown to be one.
  | "label" // Words among the account's details.
  | "sum" // A number that such a label names.
  | "note" // Any other cell of a title or a footer.
  | "shown"; // It stays whole: its row has shown what it is, or the user asked for its column.

/** What the transactions show about the file's dates and sums. */
interface Known {
  period: Period;
  scale: Scale;
}

const ZERO = /^[\s0.,]*$/;
const PART_OF_FIGURE = /^(?:.|[ap]m|st|nd|rd|th|cr|dr|utc|gmt)$/i;
const CURRENCY_CODE = /^[A-Z]{3}$/;
const LEADING_LABEL = /^[^:：]+[:：]/g;
/** A year, or a column's number. */
const LONGEST_NUMBER_IN_HEADING = 4;
/** Most sums are spelled so, and under a heading for money they need no further proof. */
const PLAIN_SUM = /^-?(?:\d{1,6}(?:[.,]\d\d?)?|\d{7,9}[.,]\d\d)$/;

/** Gives the parts of a cell's value that are shown to be a booking date, an amount or a word of the layout. */
export function keeperFor(known: Known, layoutWordsIn: LayoutWordFinder): (value: string, place: Place) => Span[] {
  const inDateColumn = memoize((value) => keptIn(value, "date", known, layoutWordsIn));
  return (value, place) => {
    if (place === "money" && PLAIN_SUM.test(value)) return all(value);
    if (place === "text" || place === "numbers" || place === "doubtful")
      return keptInDescription(value, known, layoutWordsIn);
    return place === "date" ? inDateColumn(value) : keptIn(value, place, known, layoutWordsIn);
  };
}

/** A date or a number here is about something else than the booking, unless a currency or a balance's label says so. */
function keptInDescription(value: string, { period }: Known, layoutWordsIn: LayoutWordFinder): Span[] {
  if (ZERO.test(value)) return all(value);
  const { spans, hasCurrency } = layoutWordsIn(value, "cell");
  if (hasCurrency && isEvidentMoney(value)) return all(value);
  if (spans.length > 0 && summaryOf(value)) return spans.concat(figuresIn(value, period));
  return hasCurrency ? spans.concat(pricesIn(value)) : spans;
}

function keptIn(value: string, place: Place, known: Known, layoutWordsIn: LayoutWordFinder): Span[] {
  if (place === "heading") {
    const shortNumbers = spansOf(value, NUMBER, (number) => number.length <= LONGEST_NUMBER_IN_HEADING);
    return [...withoutNumbers(value, all(value)), ...shortNumbers, ...figuresIn(value, known.period)];
  }
  if (ZERO.test(value) || (place === "label" && isLabel(value))) return all(value);
  if (isAmount(value) || isDate(value)) return isShownFigure(value, place, known) ? all(value) : [];
  // BOB and RON are currencies too, and a currency that we do not know may be the bug.
  if (place === "personal" && isCurrency(value)) return [];
  if (place === "money" && CURRENCY_CODE.test(value)) return all(value);

  const { spans: words } = layoutWordsIn(
    value,
    place === "loose_header" ? "header" : place === "label" ? "title" : "cell",
  );
  const label = place === "label" ? spansOf(value, LEADING_LABEL, isLabel) : [];
  return words.concat(label, /\d/.test(value) ? figuresAmongWords(value, place, known) : []);
}

function all(value: string): Span[] {
  return [{ start: 0, end: value.length }];
}

/** For a cell that is nothing but a date or a number. */
function isShownFigure(value: string, place: Place, { period, scale }: Known): boolean {
  const figure = parseAmount(value)?.figure;
  if (place === "personal") return false;
  if (place === "date") return isDate(value) || mayBeDate(value) || isEvidentMoney(value);
  if (isDate(value) && period.holds(value, MARGINS.title)) return true;
  if (figure === undefined || !mayBeAmount(figure) || isOutOfScale(value, scale)) return false;
  if (place === "money") return isAmount(value);
  if (place === "sum") return !readsAsIdentifier(value);
  return isEvidentMoney(value) && (!isLongAndUnmarked(value) || fits(value, scale));
}

function figuresAmongWords(value: string, place: Place, { period }: Known): Span[] {
  if (place === "personal") return [];
  if (place === "date" || place === "money") {
    const figures = figuresIn(value, period);
    return [...figures, ...brokenFigureIn(value, place, figures.length > 0)];
  }
  return figuresIn(value, period);
}

/** A date or an amount that cannot be read is the bug. */
function brokenFigureIn(value: string, place: "date" | "money", hasFigure: boolean): Span[] {
  const mayBeSum = (number: string): boolean => !isLongAndUnmarked(number) && mayBeAmount(number);
  // One that can be read stays only if it lies near the transactions.
  const mayBeBrokenDate = (number: string): boolean => mayBeDate(number) && !isPlausibleDate(number);
  const numbers = spansOf(value, NUMBER, place === "date" ? mayBeBrokenDate : mayBeSum);
  const isPart = (word: string): boolean =>
    isCurrency(word) || PART_OF_FIGURE.test(word) || (place === "date" && monthOf(word) !== undefined);
  return numbers.length === 0 && !hasFigure ? [] : [...numbers, ...spansOf(value, /\p{L}+/gu, isPart)];
}
