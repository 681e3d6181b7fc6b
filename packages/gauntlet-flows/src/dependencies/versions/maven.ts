import { compareDigits, compareLists, compareValues, isDigits, type Scheme, sameLine } from "./scheme.ts";

/** A hyphen, or a step between digits and letters, opens a nested list: 1.0-rc1 is [1, [rc, [1]]]. */
type Item = string | Item[];

const QUALIFIERS = ["alpha", "beta", "milestone", "rc", "snapshot", "", "sp"];
const RELEASE = QUALIFIERS.indexOf("");
const SPELLINGS: Record<string, string> = { ga: "", final: "", release: "", cr: "rc" };
const INITIALS: Record<string, string> = { a: "alpha", b: "beta", m: "milestone" };

export const MAVEN: Scheme = {
  accepts: (version) => /^\d[\w.+-]*$/.test(version),
  compare: (a, b) => compareItems(parse(a), parse(b)),
  isCompatible: (from, to) => sameLine(from, to) && !isPreRelease(parse(to)),
};

function parse(version: string): Item[] {
  const root: Item[] = [];
  const lists = [root];
  const lower = version.toLowerCase();
  for (const { 0: whole, 1: separator, 2: token = "", index } of lower.matchAll(/([.-]?)(\d+|[^\d.-]+)/g)) {
    const next = lower.charAt(index + whole.length);
    // Maven reads a qualifier after a dot, at the end or before a number, as if it followed a hyphen.
    const likeHyphen = !isDigits(token) && (next === "" || isDigits(next));
    if (index > 0 && (separator !== "." || likeHyphen)) {
      const nested: Item[] = [];
      lists.at(-1)?.push(nested);
      lists.push(nested);
    }
    lists.at(-1)?.push((isDigits(next) ? INITIALS[token] : undefined) ?? SPELLINGS[token] ?? token);
  }
  for (const list of lists.toReversed()) dropTrailingZeros(list);
  return root;
}

function dropTrailingZeros(list: Item[]): void {
  for (let index = list.length - 1; index >= 0; index--) {
    const item = list[index] ?? "";
    if (Array.isArray(item) ? item.length === 0 : /^0*$/.test(item)) list.splice(index, 1);
    else if (!Array.isArray(item)) return;
  }
}

function compareItems(a: Item | undefined, b: Item | undefined): number {
  const [x, y] = [a ?? emptyLike(b), b ?? emptyLike(a)];
  if (kindOf(x) !== kindOf(y)) return kindOf(x) - kindOf(y);
  if (Array.isArray(x) || Array.isArray(y)) return compareLists([x].flat(), [y].flat(), compareItems);
  return isDigits(x) ? compareDigits(x, y) : rankOf(x) - rankOf(y) || compareValues(x, y);
}

function emptyLike(item: Item = ""): Item {
  if (Array.isArray(item)) return [];
  return isDigits(item) ? "0" : "";
}

/** A word comes before a list, and a list before a number. */
function kindOf(item: Item): number {
  if (Array.isArray(item)) return 1;
  return isDigits(item) ? 2 : 0;
}

/** A word that Maven does not know, such as "jre", comes after all those that it does. */
function rankOf(word: string): number {
  return QUALIFIERS.includes(word) ? QUALIFIERS.indexOf(word) : QUALIFIERS.length;
}

function isPreRelease(item: Item): boolean {
  return Array.isArray(item) ? item.some(isPreRelease) : rankOf(item) < RELEASE;
}
