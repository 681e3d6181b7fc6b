import { isAmount, isBlank } from "./amounts.ts";
import { isCurrency } from "./currencies.ts";
import { datePartOf } from "./date-parts.ts";
import { isDate } from "./dates.ts";
import { fold, foldWord, WORD } from "./fold.ts";
import { HEADER_KINDS, type WordKind } from "./language.ts";
import { isCarryOver, SUMMARIES, summaryOf } from "./summaries.ts";
import { answerOf, directionOf, isSide, mentions, patternOf, STATUSES, statusOf, termsOf } from "./vocabulary.ts";

export interface Span {
  start: number;
  end: number;
}

/**
 * The parts of a cell's value that the normalizer can act on, in order. Replacing the rest with other words changes
 * no date, amount or balance. A bare number counts as an amount: only its column can tell it from an identifier.
 */
export function structureIn(text: string, place: "header" | "title" | "cell" = "cell"): Span[] {
  const isWhole = [isBlank, isDate, isAmount, isCurrency, directionOf, isSide, statusOf, summaryOf].some((test) =>
    test(text),
  );
  if (isWhole || isCarryOver(text) || answerOf(text) !== undefined)
    return text === "" ? [] : [{ start: 0, end: text.length }];
  if (place === "header" && datePartOf(text)) return [{ start: 0, end: text.length }];
  const kinds: WordKind[] = [...STATUSES, ...SUMMARIES, "noEffect", "repayment", "payment", "income"];
  kinds.push("mayBeIncome", "outgoing");
  if (place === "title") kinds.push("card");
  if (place === "header") kinds.push(...HEADER_KINDS, "carryOver");
  else if (mentions(text, "total")) kinds.push("debit", "credit");
  const currencies = [...text.matchAll(place === "header" ? /\p{Sc}|\p{L}+/gu : /\p{Sc}|(?<=\d ?)\p{L}+/gu)]
    .filter(([word]) => isCurrency(word))
    .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
  return merged([...termsIn(text, kinds, place !== "header"), ...currencies]);
}

function termsIn(text: string, kinds: WordKind[], cutsCompounds: boolean): Span[] {
  let folded = "";
  /** For each character of `folded`, where it came from. */
  const origins: Span[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    // Unspaced scripts are mapped letter by letter, so that a term does not keep the name next to it.
    const pieces = /^\p{Lo}/u.test(word) ? [...word] : [word];
    let start = index;
    for (const piece of pieces) {
      folded += foldWord(piece);
      while (origins.length < folded.length) origins.push({ start, end: start + piece.length });
      start += piece.length;
    }
    folded += " ";
    origins.push({ start, end: start });
  }
  return kinds.flatMap((kind) =>
    [...folded.matchAll(patternOf(kind))].map(({ 0: term, index }) => {
      const span = { start: origins[index]?.start ?? 0, end: origins[index + term.length - 1]?.end ?? 0 };
      return cutsCompounds ? knownPartOf(text, span, kind) : span;
    }),
  );
}

const compoundsByKind = new Map<WordKind, { stem: string; endsWord: boolean }[]>();

/** The rest of a compound may tell much about a person: `*beitrag` also matches a party's or a church's dues. */
function knownPartOf(text: string, span: Span, kind: WordKind): Span {
  const compounds =
    compoundsByKind.get(kind) ??
    termsOf(kind)
      .filter((term) => /^\*\p{L}+$|^\p{L}+\*$/u.test(term))
      .map((term) => ({ stem: fold(term), endsWord: term.startsWith("*") }));
  compoundsByKind.set(kind, compounds);
  if (!/^\p{L}+$/u.test(text.slice(span.start, span.end))) return span;
  for (const { stem, endsWord } of compounds) {
    const start = endsWord ? Math.max(span.start, span.end - stem.length) : span.start;
    const end = Math.min(span.end, start + stem.length);
    if (foldWord(text.slice(start, end)) === stem) return { start, end };
  }
  return span;
}

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else result.push(span);
  }
  return result;
}
