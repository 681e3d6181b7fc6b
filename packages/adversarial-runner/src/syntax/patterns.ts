/** An escaped character, a group with no group in it, or any other one character. */
const PIECE = /\\.|\((?:\?:)?(?:\\.|[^()\\])*\)|./gs;
const ANCHOR = /^(?:[$^]|\\[bAZz])$/;
/** A class, a repeat, a look-around, or a group that holds another. */
const WILDCARD = /^(?:[.*+?[\]{}()]|\\[^\W_]|\(\?[^:].*)$/s;
const MOST_TEXTS = 16;

/** The texts that a regular expression looks for, if it has no wildcard and they are few: `^(a|b)\.c` gives `a.c` and `b.c`. */
export function textsMatchedBy(pattern: string): string[] | undefined {
  const done: string[] = [];
  let open = [""];
  for (const piece of (pattern.match(PIECE) ?? []).filter((each) => !ANCHOR.test(each))) {
    if (WILDCARD.test(piece)) return undefined;
    if (piece === "|") {
      done.push(...open);
      open = [""];
      continue;
    }
    const endings = piece.startsWith("(") ? textsMatchedBy(piece.replace(/^\((?:\?:)?|\)$/g, "")) : [piece.slice(-1)];
    if (!endings || done.length + open.length * endings.length > MOST_TEXTS) return undefined;
    open = open.flatMap((start) => endings.map((ending) => start + ending));
  }
  return [...done, ...open];
}
