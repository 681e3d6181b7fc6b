import { decode, encode } from "@gauntlet/statement";

export const PLAIN_STEM = "anon";

/** A code page is recognised by its language's common letters, so the copy's words must sound like that language. */
const LATIN: [encoding: RegExp, stem: string][] = [
  [/1250|8859-2$/, "przy"],
  [/1254|8859-9$/, "birler"],
];
const KANA = "とくめい";
/** The first that a word has a character of. The first two keep a broken byte, and one past UTF-16's single units. */
const SCRIPTS: [script: RegExp, stem: string][] = [
  [/\uFFFD/, "an\uFFFDn"],
  [/[\u{10000}-\u{10FFFF}]/u, "anon🙂"],
  [/\p{sc=Cyrillic}/u, "простой"],
  [/\p{sc=Greek}/u, "καιτο"],
  [/\p{sc=Hebrew}/u, "אנונימי"],
  [/\p{sc=Arabic}/u, "المجهول"],
  [/\p{sc=Thai}/u, "นิรนาม"],
  [/\p{sc=Hangul}/u, "아무이"],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, KANA],
  [/\p{sc=Han}/u, "某一人"],
];
/** For any other word beyond ASCII. Windows code pages differ from their ISO twins in the first. */
const ACCENTS: [letters: RegExp, accent: string][] = [
  [/[šžśźťœ]/i, "š"],
  [/[^\0-\x7F]/, "é"],
];

/** As the source of a pattern. */
export const ANY_STEM = `(?:${[PLAIN_STEM, ...[...LATIN, ...SCRIPTS].map(([, stem]) => stem)].join("|")})[šé]?`;

/** How a word's pseudonym starts: in the word's own script, so that the copy needs the encoding that the file did. */
export function stemsFor(encoding: string): (word: string) => string {
  const latin = LATIN.find(([names]) => names.test(encoding))?.[1] ?? PLAIN_STEM;
  const isJapanese = /jis|jp|932/i.test(encoding);
  const canWrite = (text: string): boolean => decode(encode({ text, encoding, bom: false }), encoding)?.text === text;
  const stems = [
    ...SCRIPTS.map(([script, stem]) => ({ script, stem: isJapanese && /\p{sc=Han}/u.test(stem) ? KANA : stem })),
    ...ACCENTS.map(([script, accent]) => ({ script, stem: latin + accent })),
  ].filter(({ stem }) => stem.includes("\uFFFD") || canWrite(stem + stem.toUpperCase()));
  return (word) => stems.find(({ script }) => script.test(word))?.stem ?? latin;
}
