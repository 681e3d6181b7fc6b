import { findValues } from "./find.ts";
import { valueOfMatch } from "./matches.ts";
import { isReserved } from "./reserved.ts";
import type { Match, PiiType } from "./types.ts";

/** The start of a card or an IBAN names only its network or country. */
const SHORTEST_SHOWN_AT_BOTH_ENDS = 14;

/** Enough to tell one finding from the next, and never enough to find the person. */
export function mask(type: PiiType, value: string): string {
  const characters = [...value.replace(/\s/g, "")];
  if (type === "name" || type === "email") return `${characters[0]}••…`;
  const start = characters.length >= SHORTEST_SHOWN_AT_BOTH_ENDS ? characters.slice(0, 2).join("") : "";
  return `${start}••…${characters.slice(-2).join("")}`;
}

/** For text of the user's that we repeat: a path, a reason, an error. */
export function maskWithin(text: string, matches: Match[] = personalValuesIn(text)): string {
  return matches.reduceRight(
    (masked, match) =>
      masked.slice(0, match.start) + mask(match.type, valueOfMatch(text, match)) + masked.slice(match.end),
    text,
  );
}

export function personalValuesIn(text: string): Match[] {
  return findValues(text).filter((match) => !isReserved(match.type, valueOfMatch(text, match)));
}
