import { anyOf } from "./matches.ts";
import { Respelled } from "./respelled.ts";

/** A printable ASCII character, or the bytes of one beyond ASCII. A URL inside a URL has `%25` for each `%`. */
const IN_URL = /%(?:25)?[2-7][\dA-Fa-f]|%(?:25)?0[9ADad]|%[C-Ec-e][\dA-Fa-f](?:%[89ABab][\dA-Fa-f]){1,2}/;
/** In a query's value, a plus sign is a space. */
const PLUS_IN_QUERY = /\+(?<=[?&][\w.%[\]-]{1,40}=[\w%+()-]{1,60}\+|(?:^|\s)\w{1,40}=[\w%+()-]{1,60}\+)/;
const IN_HTML = /&(?:#\d{1,5}|#[xX][\dA-Fa-f]{1,4}|nbsp|thinsp|commat|plus|period|shy);/;
const IN_STRING = /\\(?:u[\dA-Fa-f]{4}|x[2-7][\dA-Fa-f]|[nrt])/;
/** Quoted-printable mail. Anywhere but before a domain, this is an assignment. */
const IN_MAIL = /=40(?=[A-Za-z][\w-]{0,62}\.[A-Za-z]{2})/;
/** How people hide an address from harvesters. */
const SPELLED_OUT = / ?[[({](?:at|AT|dot|DOT)[\])}] ?/;
const SPACED_AT_SIGN = / @ (?=[a-z\d-]{2,63}(?:\.[a-z]{2,63})?\.(?:com|org|net|edu|gov|uk|de|fr|nl)\b(?![(.]\w))/;
const INVISIBLE = /[\u00AD\u200B-\u200F\u202A-\u202E\u2060\uFEFF]/;
const TYPOGRAPHIC = /[\u00A0\u2002-\u200A\u202F\u3000\u2010-\u2014\u2212\uFF01-\uFF5E]/;

const ESCAPE = new RegExp(
  anyOf(IN_URL, PLUS_IN_QUERY, IN_HTML, IN_STRING, IN_MAIL, SPELLED_OUT, SPACED_AT_SIGN, INVISIBLE, TYPOGRAPHIC),
  "g",
);
/** Every escape holds one of these, and this is far quicker to test. */
export const SIGN_OF_ESCAPE = /[%&\\=@[({\u00A0\u00AD\u2002-\u2212\u3000\uFEFF-\uFF5E]/;

const BY_NAME: Record<string, string> = {
  "+": " ",
  "=40": "@",
  "@": "@",
  "&nbsp;": " ",
  "&thinsp;": " ",
  "&commat;": "@",
  "&plus;": "+",
  "&period;": ".",
  "&shy;": "",
  // An escaped line break in a log or a JSON string ends a word.
  "\\n": "\n",
  "\\r": "\n",
  "\\t": "\t",
};
const HEXADECIMAL = 16;

/** The text as its reader would see it: without the escapes of URLs, HTML and strings, and in plain punctuation. */
export function unescaped(text: string): Respelled {
  return new Respelled(text, ESCAPE, plainSpellingOf);
}

function plainSpellingOf(written: string): string {
  const named = BY_NAME[written.trim()];
  if (named !== undefined) return named;
  if (SPELLED_OUT.test(written)) return /at/i.test(written) ? "@" : ".";
  const character = characterOf(written);
  if (INVISIBLE.test(character)) return "";
  if (!TYPOGRAPHIC.test(character)) return character;
  return /\p{Pd}|\u2212/u.test(character) ? "-" : character.normalize("NFKC");
}

function characterOf(written: string): string {
  if (written.length === 1) return written;
  if (written.startsWith("%")) return Buffer.from(written.replace(/^%25(?=..)|%/g, ""), "hex").toString();
  const digits = written.replace(/^(?:&#x?|\\[ux])|;$/gi, "");
  return String.fromCharCode(/^&#\d/.test(written) ? Number(digits) : Number.parseInt(digits, HEXADECIMAL));
}
