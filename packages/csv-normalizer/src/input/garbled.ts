import { isUtf8 } from "node:buffer";
import { type Decoded, decode } from "@gauntlet/statement";
import { choice, Refusal } from "../refusal.ts";

/** What banks export in, likeliest first. */
const ENCODINGS: Record<string, string> = {
  "UTF-8": "Unicode",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  Shift_JIS: "Japanese",
  GB18030: "Simplified Chinese",
  Big5: "Traditional Chinese",
  "EUC-KR": "Korean",
  "windows-874": "Thai",
  cp850: "Western European, from DOS",
};
/** Shares of the accented words. A few are garbled in many a sound export, as its payers' banks sent them. */
const GARBLED = 1 / 3;
const CLEAN = 1 / 10;
const SAMPLE_BYTES = 64 * 1024;
/** A run of letters and of characters beyond ASCII. */
const WORD = /[A-Za-z\P{ASCII}]+/gu;
const SIGNS_OF_GARBLING = [
  // No character, or one that no statement holds: a control, a piece of a drawn box, a bracket for vertical text.
  /[\uFFFD\p{Co}\p{Cc}\u2500-\u259F\uFE30-\uFE4F]/u,
  // A symbol in a word, as in "Op³ata", and UTF-8 read as a code page, as in "KÃ¶ln".
  /\p{L}[¢¤¦¨©¬¯±³¶¸¹¼½¾÷]+\p{L}|Ã[^\p{L}\p{ASCII}]/u,
  // Another script in a Latin word.
  /[a-z][\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]|[A-Za-z]\p{sc=Han}[a-z]/u,
  // Another script read as Latin: no language has so many accents in a row.
  /[\u00A1-\u024F]{5}/,
];

/** A short file gives the detector little to go by. Where many accented words come out as no words, ask. */
export function checkNotGarbled(bytes: Uint8Array, { text, encoding }: Decoded): void {
  // Valid Unicode is not so by chance: what is garbled in it was garbled before it was saved.
  if (encoding === "UTF-8" ? isUtf8(bytes) : /^(?:UTF|ASCII)/.test(encoding)) return;
  if (garbledShare(text.slice(0, SAMPLE_BYTES)) < GARBLED) return;
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const others = Object.keys(ENCODINGS).filter((name) => garbledShare(decode(sample, name)?.text ?? "") < CLEAN);
  if (others.length === 0) return;
  const line = text.split(/\r\n|\r|\n/).findIndex((each) => garbledShare(each) > 0) + 1;
  throw new Refusal("encoding", `Read as ${encoding}, the letters of this line make no words.`, line, [
    ...others.map((name) => choice("encoding", name, ENCODINGS[name] ?? name)),
    choice("encoding", encoding, "As it was read"),
  ]);
}

function garbledShare(text: string): number {
  const words = (text.match(WORD) ?? []).filter((word) => /\P{ASCII}/u.test(word));
  const garbled = words.filter((word) => SIGNS_OF_GARBLING.some((sign) => sign.test(word)));
  return garbled.length / Math.max(1, words.length);
}
