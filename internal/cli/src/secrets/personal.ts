// Personal values whose form or checksum leaves no doubt. Finding the others takes pii-check.
import { MASK } from "./mark.ts";

const CARD = /(?<![\w.-])[2-6]\d{3}(?:[ -]?\d){9,15}(?![\w-]|\.\d)/g;
const IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g;
const SOCIAL_SECURITY_NUMBER = /(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])/g;
const EMAIL = /(?<![\w.+%/\\-])[\w.+-]{1,64}(?:@|%40)(?:[a-z][a-z\d-]{0,62}\.){1,8}[a-z]{2,24}\b/gi;
/** Git's user, a domain that is kept for examples, or a file such as `logo@dark.png`. */
const NOBODY = /^git@|[@.]example\.(?:com|org|net)$|\.(?:example|test|invalid|localhost|png|svg|jpg|js|ts|json)$/i;

/** For text that a program printed, which may quote the data that it worked on. */
export function maskPersonal(text: string): string {
  const withoutAddresses = /@|%40/.test(text) ? maskWhere(text, EMAIL, (address) => !NOBODY.test(address)) : text;
  if (!/\d{4}/.test(text)) return withoutAddresses;
  return maskWhere(maskWhere(withoutAddresses, IBAN, passesMod97), CARD, passesLuhn).replace(
    SOCIAL_SECURITY_NUMBER,
    MASK,
  );
}

function maskWhere(text: string, pattern: RegExp, isPersonal: (value: string) => boolean): string {
  return text.replace(pattern, (value) => (isPersonal(value) ? MASK : value));
}

function passesLuhn(card: string): boolean {
  const digits = [...card.replace(/\D/g, "")].reverse().map(Number);
  const weighted = digits.map((digit, place) => (place % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return weighted.reduce((sum, each) => sum + each) % 10 === 0;
}

function passesMod97(written: string): boolean {
  const iban = written.replaceAll(" ", "");
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => Number.parseInt(character, 36));
  return BigInt(digits.join("")) % 97n === 1n;
}
