import type { Span } from "@gauntlet/statement";
import { matchesOf } from "../detect/matches.ts";
import type { Match, PiiType } from "../detect/types.ts";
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
  const stays = kept.length > 1 ? kept.toSorted((a, b) => a.start - b.start) : kept;
  let result = "";
  let at = 0;
  let next = 0;
  const copyUpTo = (stop: number): void => {
    while (at < stop) {
      while ((stays[next]?.end ?? stop) <= at) next++;
      const { start = stop, end = stop } = stays[next] ?? {};
      const until = Math.min(start > at ? start : end, stop);
      result += start > at ? freeText(text.slice(at, until), pseudonyms, replaced) : text.slice(at, until);
      at = until;
    }
  };
  for (const { type, start, end } of found) {
    copyUpTo(start);
    result += pseudonymOf(type, text.slice(start, end), pseudonyms);
    replaced.found[type] = (replaced.found[type] ?? 0) + 1;
    at = end;
  }
  copyUpTo(text.length);
  return result;
}

function freeText(text: string, pseudonyms: Pseudonyms, replaced: Replaced): string {
  let result = "";
  let at = 0;
  for (const { 0: token, 1: code, index } of matchesOf(TOKEN, text)) {
    if (code) replaced.numbers++;
    else replaced.words++;
    result += text.slice(at, index) + (code ? pseudonyms.code(token) : pseudonyms.word(token));
    at = index + token.length;
  }
  return result + text.slice(at);
}

function pseudonymOf(type: PiiType, written: string, pseudonyms: Pseudonyms): string {
  if (type === "name") return written.replace(TOKEN, (word) => pseudonyms.word(word));
  if (type === "email") return pseudonyms.email(written);
  return type === "iban" ? pseudonyms.iban(written) : pseudonyms.code(written);
}
