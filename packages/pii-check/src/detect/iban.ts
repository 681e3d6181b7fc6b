import { countrySpecs, ValidationErrorsIBAN, validateIBAN } from "ibantools";
import { contextOf } from "./context.ts";
import { matchesOf } from "./matches.ts";
import type { Match } from "./types.ts";

/** Nothing but an IBAN passes its checks, so any gap may stand between two characters. */
const GAP = String.raw`(?:[ \t]{1,8}|[ \t]{0,2}[.-][ \t]{0,2})?`;
/** A country and two check digits, which forms print in boxes of one character each. */
const START = /(?<![A-Za-z\d])(?:IBAN)?([A-Za-z]{2}(?=[ \t]{0,8}\d\d)|[A-Z] [A-Z](?= \d \d))/g;
const LONGEST_SPELLING = 120;
/** One row in 97 of a table of figures passes the checksum, but its columns are unevenly spaced. */
const MOST_KINDS_OF_WIDE_GAP = 2;

export function findIbans(text: string): Match[] {
  const matches: Match[] = [];
  for (const { 0: opening, 1: country = "", index } of matchesOf(START, text)) {
    const length = countrySpecs[country.replace(" ", "").toUpperCase()]?.chars;
    if (!length) continue;
    const start = index + (opening.startsWith("IBAN") ? 4 : 0);
    const written = spellingOf(length).exec(text.slice(start, start + LONGEST_SPELLING))?.[0];
    if (!written) continue;
    const end = start + written.length;
    const faults = validateIBAN(written.replace(/[\s.-]/g, "").toUpperCase()).errorCodes;
    if (faults.includes(ValidationErrorsIBAN.WrongBBANFormat)) continue;
    // One mistyped digit leaves the rest as telling as before, so a label is enough.
    const checksumHolds = !faults.includes(ValidationErrorsIBAN.WrongIBANChecksum);
    const isLabelled = (): boolean => contextOf(text, start, end).label === "account";
    const isTidy = new Set(written.match(/[\s.-]{2,}|\t/g)).size <= MOST_KINDS_OF_WIDE_GAP;
    if ((checksumHolds && isTidy) || isLabelled()) matches.push({ type: "iban", start, end });
  }
  return matches;
}

const spellings = new Map<number, RegExp>();

/** Exactly `length` characters in any grouping. Banks glue the next field's capitalised label to the end. */
function spellingOf(length: number): RegExp {
  const spelling = spellings.get(length) ?? new RegExp(`^(?:${GAP}[A-Za-z\\d]){${length}}(?![a-z\\d])`);
  spellings.set(length, spelling);
  return spelling;
}
