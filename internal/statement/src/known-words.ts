import { isCurrency } from "./currencies.ts";
import { fold } from "./fold.ts";
import { CELL_KINDS } from "./language.ts";
import { isSide, termsOf } from "./vocabulary.ts";

const UNSPACED = /\p{Lo}/u;

let known: { whole: Set<string>; parts: string[] } | undefined;

/**
 * False for a word that is in no term about a row, and is no currency. Any other such word could take its place in a
 * cell, and `structureIn` would find the same. It may be true of a few words more.
 */
export function mayBePartOfTerm(word: string): boolean {
  known ??= wordsOfTerms();
  const { whole, parts } = known;
  const folded = fold(word);
  const isKnown = folded.split(" ").some((part) => whole.has(part)) || parts.some((part) => folded.includes(part));
  return isKnown || isCurrency(word) || isSide(word);
}

/** A term with a `*`, or in a script without spaces, may be any part of a word. */
function wordsOfTerms(): NonNullable<typeof known> {
  const terms = [...CELL_KINDS, "debit" as const, "credit" as const, "card" as const].flatMap(termsOf);
  const wordsOf = (term: string): string[] => fold(term).split(" ").filter(Boolean);
  const parts = terms.filter((term) => term.includes("*") || UNSPACED.test(term)).flatMap(wordsOf);
  return { whole: new Set(terms.flatMap(wordsOf)), parts: [...new Set(parts)] };
}
