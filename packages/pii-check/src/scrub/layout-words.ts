import { memoize } from "@gauntlet/cli";
import { isCurrency, mayBePartOfTerm, type Span, structureIn, summaryOf } from "@gauntlet/statement";
import { matchesOf } from "../detect/matches.ts";
import { Respelled } from "../detect/respelled.ts";

export interface LayoutWords {
  spans: Span[];
  hasCurrency: boolean;
}

export type LayoutWordFinder = (value: string, setting: "header" | "title" | "cell") => LayoutWords;

/** One number, with whatever punctuation groups it. */
export const NUMBER = /\d+(?:[ ./,:'’()-]{1,2}\d+){0,20}/g;
/** Letters and digits that take turns are one code, whatever words its letters happen to spell. */
const TOKEN = /[A-Z]+\d+[A-Z][A-Z\d]*|\d+[A-Z]+\d[A-Z\d]*|\d+|[\p{L}\p{M}]+/giu;
const CURRENCY_OR_WORD = /\p{Sc}|\p{L}+/gu;
const ANY_NUMBER = "1";
const ANY_WORD = "qq";

/**
 * Finds the words that the normalizer acts on. That is slow, and few descriptions are alike. But with every number and
 * every unknown word made the same, they come down to a few wordings, and each of those is read once.
 */
export function layoutWordFinder(): LayoutWordFinder {
  const isKnown = memoize(mayBePartOfTerm);
  const generalised = (token: string): string => {
    if (/\d/.test(token)) return /\D/.test(token) ? ANY_WORD : ANY_NUMBER;
    return isKnown(token) ? token : ANY_WORD;
  };
  const inWording = memoize((wording) => wordsIn(wording, "cell"));
  const inCell = (value: string): LayoutWords => {
    // A balance's label may hold the name of a month, which is in no term.
    if (summaryOf(value)) return wordsIn(value, "cell");
    const wording = new Respelled(value, TOKEN, generalised);
    const { spans, hasCurrency } = inWording(wording.text);
    return {
      spans: spans.map(({ start, end }) => ({
        start: wording.originalOffset(start),
        end: wording.originalOffset(end),
      })),
      hasCurrency,
    };
  };
  return (value, setting) => (setting === "cell" ? inCell(value) : wordsIn(value, setting));
}

function wordsIn(text: string, setting: Parameters<LayoutWordFinder>[1]): LayoutWords {
  return {
    spans: withoutNumbers(text, structureIn(text, setting)),
    hasCurrency: text.match(CURRENCY_OR_WORD)?.some(isCurrency) ?? false,
  };
}

/** A balance's label may hold short numbers for its date, and a phone number is made of those too. */
export function withoutNumbers(value: string, spans: Span[]): Span[] {
  const blanked = value.replace(NUMBER, (number) => "0".repeat(number.length));
  return spans.flatMap(({ start, end }) =>
    spansOf(blanked.slice(start, end), /\D+/g).map((part) => ({ start: start + part.start, end: start + part.end })),
  );
}

export function spansOf(text: string, pattern: RegExp, test: (part: string) => boolean = () => true): Span[] {
  return matchesOf(pattern, text).flatMap(({ 0: part, index }) =>
    test(part) ? { start: index, end: index + part.length } : [],
  );
}
