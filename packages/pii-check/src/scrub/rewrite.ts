import type { Span } from "@gauntlet/statement";
import type { Match } from "../detect/types.ts";
import type { Pseudonyms } from "../pseudonyms/pseudonyms.ts";
import type { Replaced } from "./report.ts";

/**
 * Beyond ASCII, all is part of a word but what is listed here: in a misdecoded file, a name is spelled in symbols.
 * Spaces, dashes, quotes, invisible marks, currency signs and East Asian punctuation stay.
 */
const LETTER = String.raw`[^\0-@\[-\x60{-\x7F\p{Nd}\p{Z}\p{Cf}\p{Sc}\u2010-\u2026\u2212«»\u3001-\u3003\u3008-\u3011\uFF01-\uFF0F\uFF1A-\uFF20]`;
const TOKEN = new RegExp(
  [
    String.raw`(\p{Nd}+(?:[ ./()-]{1,2}\p{Nd}+){0,20}(?![A-Za-z\p{Nd}])|[A-Za-z]*\p{Nd}[A-Za-z\p{Nd}]*)`,
    `${LETTER}+`,
  ].join("|"),
  "gu",
);

/** Replaces what is `found`, and whatever else is not `kept`. Punctuation stays, and so the file's quoting does. */
export function rewrite(
  text: string,
  kept: Span[],
  found: Match[],
  pseudonyms: Pseudonyms,
  replaced: Replaced,
): string {
  const freeText = (part: string): string =>
    part.replace(TOKEN, (token, code: string | undefined) => {
      replaced[code ? "numbers" : "words"]++;
      return code ? pseudonyms.code(token) : pseudonyms.word(token);
    });
  const value = ({ type, start, end }: Match): string => {
    const written = text.slice(start, end);
    replaced.found[type] = (replaced.found[type] ?? 0) + 1;
    if (type === "name") return written.replace(TOKEN, (word) => pseudonyms.word(word));
    if (type === "email") return pseudonyms.email(written);
    return type === "iban" ? pseudonyms.iban(written) : pseudonyms.code(written);
  };

  const isKept = new Uint8Array(text.length);
  for (const { start, end } of kept) isKept.fill(1, start, end);
  let result = "";
  let at = 0;
  for (const match of [...found, undefined]) {
    const stop = match?.start ?? text.length;
    while (at < stop) {
      let end = at + 1;
      while (end < stop && isKept[end] === isKept[at]) end++;
      result += isKept[at] ? text.slice(at, end) : freeText(text.slice(at, end));
      at = end;
    }
    if (match) result += value(match);
    at = match?.end ?? at;
  }
  return result;
}
