import { looksRandom } from "./variables.ts";

const NAMED_ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&apos;",
  " ": "\\+",
  "\n": "\\\\n",
  "\t": "\\\\t",
};
/** A shorter value turns up by chance inside words and numbers, and so would its encodings. */
const SHORTEST_DISTINCTIVE = 8;
/** A runner that shortens a long value keeps its two ends. This much of either gives it away. */
const TELLING_END = 10;
/** A longer value is a key or a document, and is known by its parts. */
const LONGEST_SPELLED = 512;

/** Matches the secrets as programs print them: plain, escaped for a URL, JSON or HTML, in base64 or in hex. */
export function patternOf(secrets: readonly string[]): RegExp | undefined {
  const forms = secrets.filter(Boolean).flatMap(formsOf);
  return forms.length > 0 ? new RegExp(forms.join("|"), "g") : undefined;
}

function formsOf(secret: string): string[] {
  const spelled = secret.length > LONGEST_SPELLED ? literal(secret) : [...secret].map(spellingsOf).join("");
  if (secret.length < SHORTEST_DISTINCTIVE) {
    return [`(?<![A-Za-z0-9])${spelled}(?![A-Za-z0-9])`, literal(Buffer.from(secret).toString("base64"))];
  }
  const hex = Buffer.from(secret).toString("hex");
  const ends = looksRandom(secret)
    ? [
        `${literal(secret.slice(0, TELLING_END))}[\\w+/-]*`,
        `(?:(?<=\\.\\.\\.|…)[\\w+/-]{1,200}?)?${literal(secret.slice(-TELLING_END))}`,
      ]
    : [];
  return [spelled, hex, hex.toUpperCase(), ...base64Forms(secret), ...ends];
}

function spellingsOf(character: string): string {
  if (/[A-Za-z0-9]/.test(character)) return character;
  const units = character.split("").map((unit) => `\\\\u${anyCase(unit.charCodeAt(0).toString(16).padStart(4, "0"))}`);
  const bytes = [...Buffer.from(character)].map((byte) => `%(?:25)?${anyCase(byte.toString(16).padStart(2, "0"))}`);
  const code = character.codePointAt(0) ?? 0;
  const spellings = [
    bytes.join(""),
    units.join(""),
    `&#(?:0*${code}|x0*${anyCase(code.toString(16))});`,
    NAMED_ESCAPES[character],
    `\\\\?${literal(character)}`,
  ];
  return `(?:${spellings.filter(Boolean).join("|")})`;
}

/** In `user:password` the secret can start at any of the three places of a group of bytes, each with its own letters. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const own = encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    return `${own.replace(/[+/]/g, "[+/_-]")}[\\w+/-]{0,2}={0,2}`;
  });
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

function anyCase(hex: string): string {
  return hex.replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
