// What a number or a text says of itself: whether a rule could name it, or only an example would.
// These patterns read single literals, as the parser spells them: `19.99`, `"a b"`.

/** Rules have their exceptions at these: the smallest numbers, no text, one character, bare punctuation, and this host. */
const NATURAL = /^(?:-?[012]|"(?:.?|(?:\W|\\\w)+|[+-]?0(?:\.0*)*|127\.0\.0\.1)")$/;
/** A word that a format or a protocol defines: `none`, `file:`, `utf-8`, `text/html`, `--help`, `.json`, `NOT NULL`. */
const VOCABULARY = /^"(?:[-.@$]{0,2}[A-Za-z_]\w*(?:[-/+.][\w*]+)*(?::\/{0,2})?|[^a-z\d]+)"$/;
/** Two decimals or more, or four digits or more that make no round number. */
const PECULIAR_NUMBER = /^-?\d+\.\d\d|^-?[1-9]\d{2,}[1-9]\d*$/;
/** Space or punctuation before a word or a number. Text with several is an example, and no name. */
const WORD_BREAK = /[^\w"]+(?=\w|"$)/g;
const BREAKS_IN_EXAMPLE = 2;
/** People write these where any word would do. */
const PLACEHOLDERS = new Set(
  "foo foobar baz qux abc xyz hello example dummy fake bogus lorem alice bob john jane acme".split(" "),
);
const SHORTEST_WORD = 3;

export function isText(literal: string): boolean {
  return literal.startsWith('"');
}

export function isNatural(literal: string): boolean {
  return NATURAL.test(literal);
}

export function isVocabulary(literal: string): boolean {
  return VOCABULARY.test(literal);
}

/** No rule is written for 19.99, 4217 or "/admin-dashboard" alone, as one is for 404, 1024 or "text/html". */
export function isPeculiar(literal: string): boolean {
  if (!isText(literal)) return PECULIAR_NUMBER.test(literal) && !isPowerOfTwo(literal);
  return !isVocabulary(literal) && (literal.match(WORD_BREAK) ?? []).length >= BREAKS_IN_EXAMPLE;
}

/** `&amp;` and `<br>` are one word in its brackets, as a rule would name it. */
export function hasSeveralWords(literal: string): boolean {
  return (literal.replace(/[\\%]\w/g, " ").match(/[\p{L}\d]+/gu) ?? []).length > 1;
}

export function hasPlaceholder(literal: string): boolean {
  const words = wordsOf(literal);
  // "test" alone names an environment. In "test-user" it is a placeholder.
  return words.some((word) => PLACEHOLDERS.has(word) || (word === "test" && words.length > 1));
}

/** Or one less. From 127 up, those are the limits of machines' numbers. */
export function isPowerOfTwo(literal: string): boolean {
  const size = Math.abs(Number(literal));
  return size >= 127 && [size, size + 1].some((each) => Number.isInteger(Math.log2(each)));
}

/** In lower case, less escapes and the shortest. */
export function wordsOf(literal: string): string[] {
  const spaced = literal.replace(/\\\w|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return (spaced.match(/\p{L}+/gu) ?? []).filter((word) => word.length >= SHORTEST_WORD);
}

export function lettersOf(literal: string): string {
  return literal.toLowerCase().replace(/\W|_/g, "");
}

/** Whether one text stands in another, in any case, and not in the middle of a word. */
export function isPartOf(part: string, whole: string): boolean {
  if (!isText(part) || !isText(whole)) return part === whole;
  const [needle, pieces] = [part.slice(1, -1), whole.slice(1, -1).replace(/\\[nrt]/g, "$& ")];
  const around = pieces.toLowerCase().split(needle.toLowerCase());
  const joins = (left: string, right: string): boolean => /[a-z\d]$/i.test(left) && /^[a-z\d]/i.test(right);
  return (
    part === whole ||
    around.slice(1).some((after, index) => !joins(around[index] ?? "", needle) && !joins(needle, after))
  );
}
