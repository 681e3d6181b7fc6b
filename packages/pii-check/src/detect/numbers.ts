import { isCard, SHORTEST_CARD } from "./card.ts";
import { type Context, contextOf, isLabelledImpersonal } from "./context.ts";
import type { Cue } from "./cues.ts";
import { matchesOf } from "./matches.ts";
import { isNationalId, LETTERED_ID, SIGN_OF_LETTERED_ID } from "./national-ids.ts";
import { numberRuns, type Piece, SHORTEST } from "./number-runs.ts";
import { isPhone } from "./phone.ts";
import type { Match, PiiType } from "./types.ts";

const EXTENSION = /^ ?(?:x|ext\.? ?)\d{1,6}\b/i;
/** Past this, a row of numbers is data, and some four of them would always pass for a card. */
const MOST_PIECES = 8;
/** The characters after a number that may be its extension or its unit. */
const TAIL = 12;
/** Poland's account numbers are the longest. */
const MOST_DIGITS = 26;
const WHOLE_PART_OF_FLOAT = /(?<![\w.,-])\d{6,19}(?=\.0(?![\w.]))/g;
const LABELS_OF_VALUES: ReadonlySet<Cue> = new Set(["account", "card", "phone", "national_id"]);
const NO_CONTEXT: Context = { words: [], cues: [], inSentence: false };

/** Cards, phones, national ids and account numbers. `heading` is the name of the column that the text is a cell of. */
export function findNumbers(text: string, heading: string): Match[] {
  const matches: Match[] = [];
  for (const { 0: id, index: start } of SIGN_OF_LETTERED_ID.test(text) ? matchesOf(LETTERED_ID, text) : []) {
    const end = start + id.length;
    if (isNationalId(id, contextOf(text, start, end, heading).words, true)) {
      matches.push({ type: "national_id", start, end });
    }
  }
  for (const pieces of numberRuns(text)) {
    const whole = judge(text, pieces, (start, end) => contextOf(text, start, end, heading));
    if (whole) matches.push(whole);
    else if (pieces.length > 1 && !isLabelledCode(text, pieces)) matches.push(...findWithin(text, pieces));
  }
  return text.includes(".0") ? matches.concat(findSavedAsFloats(text, heading)) : matches;
}

/** pandas saves a column of numbers that has gaps as `43218765.0`. So it does sums, and only a label tells them apart. */
function findSavedAsFloats(text: string, heading: string): Match[] {
  return matchesOf(WHOLE_PART_OF_FLOAT, text).flatMap(({ 0: digits, index: start }) => {
    const end = start + digits.length;
    const context = contextOf(text, start, end, heading);
    const match = judge(text, [{ start, end }], () => context);
    return match && context.label && LABELS_OF_VALUES.has(context.label) ? match : [];
  });
}

/** A parcel's number, in groups of four like a card's. */
function isLabelledCode(text: string, pieces: Piece[]): boolean {
  const [first = { start: 0, end: 0 }] = pieces;
  return (
    pieces.every(({ start, end }) => end - start === 4) && contextOf(text, first.start, first.end).label === "other"
  );
}

/** A value with other numbers beside it, such as a card and its expiry date, counts only if its form shows what it is. */
function findWithin(text: string, pieces: Piece[]): Match[] {
  const matches: Match[] = [];
  const longest = pieces.length > MOST_PIECES ? 1 : pieces.length - 1;
  for (let first = 0; first < pieces.length; first++) {
    for (let count = Math.min(longest, pieces.length - first); count > 0; count--) {
      const part = pieces.slice(first, first + count);
      const match = judge(text, part, () => NO_CONTEXT);
      if (!match || (match.type === "phone" && /^[\d ]+$/.test(text.slice(match.start, match.end)))) continue;
      matches.push(match);
      first += count - 1;
      break;
    }
  }
  return matches;
}

function judge(text: string, pieces: Piece[], contextAt: (start: number, end: number) => Context): Match | undefined {
  let start = pieces[0]?.start ?? 0;
  const end = pieces.at(-1)?.end ?? 0;
  if (end - start < SHORTEST) return undefined;
  if (/^\((?![^(]*\))/.test(text.slice(start, end))) start++;
  const written = text.slice(start, end);
  const digits = written.replace(/\D/g, "");
  if (digits.length < SHORTEST || digits.length > MOST_DIGITS) return undefined;
  // Most of a log's numbers. Only a card, or a telling spelling, overrules such a label.
  if (written === digits && digits.length < SHORTEST_CARD && isLabelledImpersonal(text, start)) return undefined;

  const tail = text.slice(end, end + TAIL);
  const extension = EXTENSION.exec(tail)?.[0] ?? "";
  const context = contextAt(start, end + extension.length);
  // The end of a longer code, such as INV-2024-001-0042 or a path.
  const isSuffix = /[A-Za-z\d][-_/.]$/.test(text.slice(Math.max(0, start - 2), start)) && /^\d/.test(written);
  const label = isSuffix && (context.label ?? "calling") === "calling" ? "reference" : context.label;
  const type = classify(written, digits, extension !== "", tail, { ...context, label });
  return type && { type, start, end: type === "phone" ? end + extension.length : end };
}

function classify(
  written: string,
  digits: string,
  hasExtension: boolean,
  tail: string,
  context: Context,
): PiiType | undefined {
  const { label, words } = context;
  if (isCard(written, digits, context)) return "card";
  const isSomethingElse = label === "other" || label === "reference" || label === "phone" || label === "account";
  const mayBeEvident = !isSomethingElse || words[0] === "id";
  if (isNationalId(written, isSomethingElse ? [] : words, mayBeEvident)) return "national_id";
  if (label === "account" && !/[+(]|^0+\d{0,3}$/.test(written)) return "account_number";
  return isPhone({ written, digits, hasExtension, tail }, context) ? "phone" : undefined;
}
