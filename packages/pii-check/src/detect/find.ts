import { findInBase64, SIGN_OF_BASE64 } from "./base64.ts";
import { findEmails } from "./email.ts";
import { SIGN_OF_ESCAPE, unescaped } from "./escapes.ts";
import { isHarmless, namesValue } from "./glance.ts";
import { findIbans } from "./iban.ts";
import { withoutOverlaps } from "./matches.ts";
import { findNumbers } from "./numbers.ts";
import type { Match } from "./types.ts";
import { findAcrossWideGaps, SIGN_OF_WIDE_GAP } from "./wide-gaps.ts";

const SIX_DIGITS = /\d(?:\D{0,12}\d){5}/;

/**
 * Every value that its form or its neighbouring words give away, in order. Reserved values are among them. `heading`
 * is the name of the column that the text is a cell of.
 */
export function findValues(text: string, heading = ""): Match[] {
  if (isHarmless(text) && !namesValue(heading)) return [];
  if (!SIGN_OF_ESCAPE.test(text)) return findUnescaped(text, heading);
  const plain = unescaped(text);
  const matches = findUnescaped(plain.text, heading);
  return plain.text === text ? matches : matches.map((match) => plain.toOriginal(match));
}

function findUnescaped(text: string, heading: string): Match[] {
  const written = findWritten(text, heading);
  if (!SIGN_OF_BASE64.test(text)) return written;
  const encoded = findInBase64(text, (decoded) => findWritten(decoded, heading));
  return withoutOverlaps(written.concat(encoded));
}

function findWritten(text: string, heading: string): Match[] {
  let matches = text.includes("@") ? findEmails(text) : [];
  if (SIX_DIGITS.test(text)) {
    matches = matches.concat(findIbans(text), findNumbers(text, heading));
    if (SIGN_OF_WIDE_GAP.test(text)) matches = matches.concat(findAcrossWideGaps(text, heading));
  }
  return withoutOverlaps(matches);
}
