import { memoize } from "@gauntlet/cli";
import type { PiiType } from "../detect/types.ts";
import { ANY_STEM, PLAIN_STEM, stemsFor } from "./stems.ts";

/** With no vowel, a count never spells a word. */
const COUNTING_LETTERS = "bcdfghjklmnpqrstvwxz";
/** No name is longer, and past this a word's length may be the bug. */
const LONGEST_WORD = 40;

/** With more, a long pseudonym would not be known by its zeros. */
const MOST_COUNTING_DIGITS = 5;

const PSEUDONYM_WORD = new RegExp(`(?<!\\p{L})${ANY_STEM}[${COUNTING_LETTERS}]+(?!\\p{L})`, "iu");
/** No country code, card issuer or social security number starts with 999. The second form is a part of one. */
const PSEUDONYM_DIGITS = /^0?9990+\d{0,5}$|^[09]{5,}\d{0,3}$/;

export function isPseudonym(type: PiiType, value: string): boolean {
  if (type === "name") return PSEUDONYM_WORD.test(value);
  return type !== "email" && PSEUDONYM_DIGITS.test(value.replace(/\D/g, ""));
}

/** Each kind of value is counted by itself, and so are the codes of each number of digits. */
type Series = "word" | "iban" | number;

/** Numbers values as they first appear. Nothing is derived from a value, so no guess at it can be confirmed. */
export class Pseudonyms {
  private readonly series = new Map<Series, Map<string, number>>();
  private readonly stemOf: (word: string) => string;

  constructor(encoding: string) {
    this.stemOf = stemsFor(encoding);
  }

  /** In the same script and letter case. */
  readonly word: (word: string) => string = memoize((word) => this.newWord(word));

  private newWord(word: string): string {
    const stem = this.stemOf(word);
    const named = stem + inLetters(this.turnOf("word", word.toLowerCase()));
    const lower = word.length > LONGEST_WORD ? named.padEnd(word.length, "x") : named;
    if (word === word.toLowerCase() || stem === stem.toUpperCase()) return lower;
    return word === word.toUpperCase() ? lower.toUpperCase() : lower.charAt(0).toUpperCase() + lower.slice(1);
  }

  /** With the same length, punctuation and leading zero. Each letter becomes a Z. */
  code(code: string): string {
    if (/^\d+$/.test(code)) return inDigits(code.length, code.startsWith("0"), this.turnOf(code.length, code));
    const digits = code.replace(/\P{Nd}/gu, "");
    const count = [...digits].length;
    const made = inDigits(count, digits.startsWith("0"), this.turnOf(count, code.replace(/[^\p{L}\p{Nd}]/gu, "")));
    let next = 0;
    return code
      .replace(/\p{Nd}/gu, () => made.charAt(next++))
      .replace(/\p{L}/gu, (letter) => (letter < "a" ? "Z" : "z"));
  }

  /** ZZ is the country code that ISO leaves to its users. */
  iban(iban: string): string {
    const characters = iban.replace(/[^\p{L}\p{Nd}]/gu, "").toUpperCase();
    const made = `ZZ00${inDigits(characters.length - 4, false, this.turnOf("iban", characters))}`;
    let next = 0;
    return iban.replace(/[\p{L}\p{Nd}]/gu, () => made.charAt(next++));
  }

  email(address: string): string {
    return `${PLAIN_STEM}${inLetters(this.turnOf("word", address.toLowerCase()))}@example.com`;
  }

  /** From 0. */
  private turnOf(series: Series, value: string): number {
    const turns = this.series.get(series) ?? new Map<string, number>();
    if (turns.size === 0) this.series.set(series, turns);
    const turn = turns.get(value) ?? turns.size;
    if (turn === turns.size) turns.set(value, turn);
    return turn;
  }
}

function inLetters(turn: number): string {
  const base = COUNTING_LETTERS.length;
  return [...turn.toString(base)].map((digit) => COUNTING_LETTERS[Number.parseInt(digit, base)]).join("");
}

/** A count that outgrows its room starts again: the length matters more to a parser. */
function inDigits(length: number, leadingZero: boolean, turn: number): string {
  if (length === 1) return String((turn % 9) + 1);
  const prefix = (leadingZero ? "0" : "") + (length >= 6 ? "9990" : length > 2 || !leadingZero ? "9" : "");
  const room = length - prefix.length;
  return prefix + String((turn + 1) % 10 ** Math.min(room, MOST_COUNTING_DIGITS)).padStart(room, "0");
}
