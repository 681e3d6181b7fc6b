// Most cells of a table hold words and a reference or two. One pass over their characters shows that, at a fraction of
// what the detectors cost. It may send a harmless text on to them, and must never hold back one with a value.
import { memoize } from "@gauntlet/cli";
import { SHORTEST_CARD } from "./card.ts";
import { CUES, type Cue, WORD } from "./cues.ts";
import { SHORTEST } from "./number-runs.ts";

const [OTHER, DIGIT, SMALL, CAPITAL, SEPARATOR, TELLING] = [0, 1, 2, 3, 4, 5];
const CLASSES: [characters: RegExp, kind: number][] = [
  [/\d/, DIGIT],
  [/[a-z]/, SMALL],
  [/[A-Z]/, CAPITAL],
  [/[ \t./)-]/, SEPARATOR],
  // Of an address, an escape or a phone number. All that is beyond ASCII counts as telling too.
  [/[@%&\\=[({+]/, TELLING],
];
/** Two letters before a number may be the only sign of an IBAN that is spaced by its parts. */
const COUNTRY_CODE = 2;
/** Norway's, without its country code. */
const SHORTEST_REST_OF_IBAN = 13;
/** Of the values that mix letters with digits and need no label: base64, and a phone with its extension. */
const SHORTEST_MIXED = 12;
const ASCII = 128;
const KINDS = Uint8Array.from(
  { length: ASCII },
  (_, code) => CLASSES.find(([characters]) => characters.test(String.fromCharCode(code)))?.[1] ?? OTHER,
);

const PERSONAL: readonly Cue[] = ["phone", "line", "calling", "national_id", "account"];
/** A phrase is known by its first word. The last two tell only after a number: "keeps ringing" and "ext. 12". */
const CUE_WORDS = new Set([
  ...[...CUES].flatMap(([words, cue]) => (PERSONAL.includes(cue) ? words.split(" ", 1) : [])),
  "ringing",
  "ext",
]);
/** Words are compared by a hash, so that no string is made. Two words with one hash only cost a closer look. */
const HASH_MASK = 0xffff;
const HASH_FACTOR = 31;
const SMALL_LETTER_BIT = 0x20;
const IS_CUE = new Uint8Array(HASH_MASK + 1);
for (const word of CUE_WORDS) IS_CUE[[...word].reduce((hash, letter) => hashed(hash, letter.charCodeAt(0)), 0)] = 1;

/**
 * True for a text of plain words in which no word can make a number personal, and whose numbers stand bare and are too
 * short for a card, or in groups too short for anything. A text with too few digits for any value is harmless whatever its words.
 */
export function isHarmless(text: string): boolean {
  const mayMix = text.length >= SHORTEST_MIXED;
  let isSuspect = false;
  let digits = 0;
  let run = 0;
  let inGroups = 0;
  let hash = 0;
  let letters = 0;
  let previous = OTHER;
  let followsCountry = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = code < ASCII ? (KINDS[code] ?? OTHER) : TELLING;
    if (kind === TELLING) return false;
    if (kind === SMALL || kind === CAPITAL) {
      // Base64 has capitals inside its words, and so has "homePhone".
      if (kind === CAPITAL && (previous === SMALL || (previous === DIGIT && mayMix))) return false;
      if ((previous === DIGIT && mayMix) || (kind === SMALL && previous === CAPITAL && letters > 1)) isSuspect = true;
      hash = hashed(hash, code);
      letters++;
    } else if (letters > 0) {
      if ((kind === DIGIT && mayMix) || IS_CUE[hash]) isSuspect = true;
      followsCountry = letters <= COUNTRY_CODE && text.length - at >= SHORTEST_REST_OF_IBAN;
      hash = letters = 0;
    }
    if (kind === DIGIT) {
      digits++;
      run++;
      inGroups++;
      if (run >= SHORTEST_CARD || followsCountry || (inGroups > run && inGroups >= SHORTEST)) isSuspect = true;
    } else {
      run = 0;
      if (kind !== SEPARATOR) inGroups = 0;
    }
    previous = kind;
  }
  return digits < SHORTEST || !(isSuspect || (letters > 0 && IS_CUE[hash]));
}

/** Whether a column's heading, in any script, has a word that can make a bare number personal. */
export const namesValue: (heading: string) => boolean = memoize(
  (heading) => heading.match(WORD)?.some((word) => CUE_WORDS.has(word.toLowerCase())) ?? false,
);

function hashed(hash: number, code: number): number {
  return (hash * HASH_FACTOR + (code | SMALL_LETTER_BIT)) & HASH_MASK;
}
