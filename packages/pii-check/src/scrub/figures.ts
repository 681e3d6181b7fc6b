import { isCurrency, type Span, summaryOf } from "@gauntlet/statement";
import { anyOf, matchesOf } from "../detect/matches.ts";
import { isPlausibleDate } from "./dates.ts";
import { MARGINS, type Period } from "./period.ts";
import { WHOLE_SUM, WITH_CENTS } from "./sums.ts";

const WITH_MONTH_NAME = /\d\d?\.?[ -]\p{L}{3,12}\.?[ ,-]{1,2}\d{4}|\p{L}{3,12}\.? \d\d?, \d{4}/u;
const EAST_ASIAN_DATE = /\d{4} ?[年년] ?\d\d? ?[月월] ?\d\d? ?[日일]/;
const TIMESTAMP = /\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?/;
const START_OF_RANGE = /\d\d?[./]\d\d?[./]\d{4}(?=-\d\d?[./])/;
const SUM_WITH_SPACES = /(?<!\d )\d{1,3}(?:[ \u00A0\u202F]\d{3}){1,3}[.,]\d\d(?![.,]?\d)/;
/** In a line that no delimiter divided, the next cell may follow a date at once. */
const DATE_BEFORE_DELIMITER = /(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?=,)/;
const ANY_FIGURE = /\d+(?:[.,:/'’-]\d+)*/;
/** Longest spellings first. */
const FIGURE = new RegExp(
  `(?<![\\dA-Za-z])${anyOf(WITH_MONTH_NAME, EAST_ASIAN_DATE, TIMESTAMP, START_OF_RANGE, SUM_WITH_SPACES, DATE_BEFORE_DELIMITER, ANY_FIGURE)}(?!\\d)`,
  "gu",
);
const BIRTH_BEFORE = /\b(?:d\W?o\W?b|born|birth\w*|geb|geboren|geburts\w*|n[ée]e? le)\W{0,4}(?:on |am )?$/i;
const CURRENCY_BEFORE = /(?<!\d ?)(\p{Sc}|\b[A-Z]{3}) ?-?$/u;
const CURRENCY_AFTER = /^ ?(\p{Sc}|\p{L}+)/u;
const ONE_LETTER_CURRENCY = /[\p{Sc}円元원]/u;

/** How much of the text on each side of a figure is read. */
const [BEFORE, AFTER] = [60, 8];
const SAMPLE_CHARACTERS = 64 * 1024;

/** The sums in a description that a currency marks as such. */
export function pricesIn(text: string): Span[] {
  return figuresWhere(text, (figure, before, after) => isSumShaped(figure) && isPriced(before, after));
}

/** In a title, a footer or a line that was not divided into cells: its sums, and the dates that lie near the transactions. */
export function figuresIn(text: string, period: Period): Span[] {
  return figuresWhere(text, (figure, before, after) => {
    if (isWrittenDate(figure)) return period.holds(figure, MARGINS.title) && !BIRTH_BEFORE.test(before);
    // Some countries end an account's number with a point and two digits.
    const standsAlone = !/\d{7}/.test(figure) && !/^[A-Za-z]/.test(after) && !/\d{3} $/.test(before);
    if (WITH_CENTS.test(figure) && standsAlone) return true;
    return isSumShaped(figure) && (isPriced(before, after) || isLabelledSum(before, after));
  });
}

/** For a file in which no table was found: the dates of each of its first lines that has a sum too. */
export function datesInLines(text: string): string[][] {
  const lines = text.slice(0, SAMPLE_CHARACTERS).split(/[\r\n]+/);
  return lines
    .map((line) => matchesOf(FIGURE, line).map(([figure]) => figure))
    .filter((figures) => figures.some((figure) => !isWrittenDate(figure)))
    .map((figures) => figures.filter(isWrittenDate));
}

function figuresWhere(text: string, test: (figure: string, before: string, after: string) => boolean): Span[] {
  return matchesOf(FIGURE, text).flatMap(({ 0: figure, index: start }) => {
    const end = start + figure.length;
    return test(figure, text.slice(Math.max(0, start - BEFORE), start), text.slice(end, end + AFTER))
      ? { start, end }
      : [];
  });
}

function isWrittenDate(figure: string): boolean {
  return /\D/.test(figure) && isPlausibleDate(figure);
}

function isSumShaped(figure: string): boolean {
  return WITH_CENTS.test(figure) || WHOLE_SUM.test(figure.replace(/[.,]\d$/, ""));
}

function isPriced(before: string, after: string): boolean {
  if (isPartOfLongerNumber(before, after)) return false;
  const neighbours = [CURRENCY_BEFORE.exec(before)?.[1] ?? "", CURRENCY_AFTER.exec(after)?.[1] ?? ""];
  return neighbours.some((word) => (word.length > 1 ? isCurrency(word) : ONE_LETTER_CURRENCY.test(word)));
}

/** "Closing balance: 1200". */
function isLabelledSum(before: string, after: string): boolean {
  return after === "" && /[:：] ?-?$/.test(before) && summaryOf(before) !== undefined;
}

function isPartOfLongerNumber(before: string, after: string): boolean {
  return /\d[ ./-]?$/.test(before) || /^[ ./-]?\d/.test(after);
}
