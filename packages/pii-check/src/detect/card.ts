import creditCardType from "credit-card-type";
import { luhnChecksumValidate } from "stdnum/lib/esm/util/checksum.js";
import type { Context } from "./context.ts";

export const SHORTEST_CARD = 12;
const LONGEST_CARD = 19;
const EMBOSSED = /^\d{4}([ .-])(?:\d{6}\1\d{4,5}|\d{4}\1\d{4}(?:\1\d{1,4}|\1\d{4}\1\d{1,3})?)$/;
/** In records, but not in the library's table: Visa with 13 digits, JCB with 15, and the rest of JCB's prefix 35. */
const UNLISTED_RANGES = /^(?:4\d{12}|(?:2131|1800)\d{11}|35\d{14})$/;

export function isCard(written: string, digits: string, { label, cues, inSentence }: Context): boolean {
  if (digits.length < SHORTEST_CARD || digits.length > LONGEST_CARD || /^(\d)\1+$/.test(digits)) return false;
  const embossed = EMBOSSED.test(written);
  const laidOutAsCard = embossed || written === digits || (label === "card" && /^[\d -]+$/.test(written));
  if (!laidOutAsCard || !luhnChecksumValidate(digits)) return false;
  if (label === "card") return true;
  if (label === "phone" || label === "national_id" || (label === "other" && !embossed)) return false;
  if (cues.includes("card") && (inSentence || embossed)) return true;
  // Machines' ids often have 12 digits, or 17 to 19, and cards seldom do.
  const usualLength = digits.length >= 13 && digits.length <= 16;
  return hasIssuer(digits) && (usualLength || embossed || inSentence || cues.includes("card"));
}

function hasIssuer(digits: string): boolean {
  if (UNLISTED_RANGES.test(digits)) return true;
  // At any other length, a number that starts so is a time in 2027.
  if (digits.startsWith("1800")) return false;
  return creditCardType(digits).some(({ lengths }) => lengths.includes(digits.length));
}
