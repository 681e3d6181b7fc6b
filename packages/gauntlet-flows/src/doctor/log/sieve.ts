import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";

// A text is looked up by a key made of the low bits of its last letters. Five bits tell the 26 letters apart.
const KEY_LENGTH = 4;
const BITS = 5;
const KEY_MASK = 2 ** (KEY_LENGTH * BITS) - 1;
const LETTER_MASK = 2 ** BITS - 1;

interface Needle {
  text: string;
  /** The place of its pattern in the list. */
  index: number;
}

/**
 * Finds the first of many patterns that matches a line, without trying them all. A pattern can match only if the line
 * holds one of a few fixed texts, which are read from the pattern itself. One pass over the line finds those texts.
 */
export function sieve<Entry extends { pattern: RegExp }>(entries: Entry[]): (line: string) => Entry | undefined {
  const always: number[] = [];
  const needlesByKey = new Map<number, Needle[]>();
  const isKey = new Uint8Array(KEY_MASK + 1);
  for (const [index, { pattern }] of entries.entries()) {
    const texts = textsOfAny(parseRegExpLiteral(pattern).pattern.alternatives);
    if (shortest(texts) < KEY_LENGTH) always.push(index);
    else {
      for (const text of texts) {
        const key = [...text.slice(-KEY_LENGTH)].reduce((sum, letter) => rolled(sum, letter.charCodeAt(0)), 0);
        needlesByKey.set(key, [...(needlesByKey.get(key) ?? []), { text, index }]);
        isKey[key] = 1;
      }
    }
  }

  return (line: string): Entry | undefined => {
    const lower = line.toLowerCase();
    let candidates = always;
    for (let at = 0, key = 0; at < lower.length; at++) {
      key = rolled(key, lower.charCodeAt(at));
      if (!isKey[key]) continue;
      for (const { text, index } of needlesByKey.get(key) ?? []) {
        if (lower.endsWith(text, at + 1) && !candidates.includes(index)) candidates = [...candidates, index];
      }
    }
    if (candidates !== always) candidates.sort((a, b) => a - b);
    const found = candidates.find((index) => entries[index]?.pattern.test(line));
    return found === undefined ? undefined : entries[found];
  };
}

function rolled(key: number, code: number): number {
  return ((key << BITS) | (code & LETTER_MASK)) & KEY_MASK;
}

/** Lower-case texts, at least one of which is in every match. */
function textsOfAny(alternatives: AST.Alternative[]): string[] {
  return alternatives.flatMap(({ elements }) => {
    const choices = [[""]];
    let run = "";
    for (const element of elements) {
      run = element.type === "Character" ? run + String.fromCodePoint(element.value).toLowerCase() : "";
      choices.push(element.type === "Group" ? textsOfAny(element.alternatives) : [run]);
    }
    return choices.reduce((best, choice) => (shortest(choice) > shortest(best) ? choice : best));
  });
}

function shortest(texts: string[]): number {
  return Math.min(...texts.map(({ length }) => length));
}
