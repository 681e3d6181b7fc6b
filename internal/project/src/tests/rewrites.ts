// A test may be renamed and edited at once. With either alone it is plainly the same test, so both together need a likeness.
import type { WrittenTest } from "./catalogue.ts";

const FILLER_WORDS = new Set(["test", "should", "it", "a", "an", "the"]);
/** One shared word, such as "basic", says nothing. */
const FEWEST_WORDS = 2;
/** Each gone test is held against each new one, and past this many pairs a suite was replaced rather than edited. */
const MOST_PAIRS = 250_000;

/** Surest first. */
const LIKENESSES = [hasSameTitle, keepsHalfItsAssertions, hasNearTitle];

/** For each gone test, the new one that is a rewrite of it. A new test stands for one old one only. */
export function findRewrites(
  gone: readonly WrittenTest[],
  fresh: readonly WrittenTest[],
): Map<WrittenTest, WrittenTest> {
  const rewrites = new Map<WrittenTest, WrittenTest>();
  const free = [...fresh];
  for (const isLike of gone.length * fresh.length > MOST_PAIRS ? [] : LIKENESSES) {
    for (const old of gone.filter((test) => !rewrites.has(test))) {
      const index = free.findIndex((test) => isLike(old, test));
      for (const found of index < 0 ? [] : free.splice(index, 1)) rewrites.set(old, found);
    }
  }
  return rewrites;
}

function hasSameTitle(old: WrittenTest, fresh: WrittenTest): boolean {
  return old.title === fresh.title && (fresh.assertions.length > 0 || assertsNoLess(old, fresh));
}

/** A table makes one assertion many times. */
function assertsNoLess(old: WrittenTest, fresh: WrittenTest): boolean {
  return fresh.assertions.length >= (fresh.varies ? Math.min(1, old.assertions.length) : old.assertions.length);
}

/** Neighbouring tests often share an assertion, so half of the whole body must be there too. */
function keepsHalfItsAssertions(old: WrittenTest, fresh: WrittenTest): boolean {
  const keepsHalf = (was: string[], is: string[]): boolean =>
    was.length > 0 && was.filter((each) => is.includes(each)).length * 2 >= was.length;
  return (
    assertsNoLess(old, fresh) &&
    keepsHalf(old.assertions, fresh.assertions) &&
    keepsHalf(old.statements, fresh.statements)
  );
}

/** One title is the other with words added or dropped. */
function hasNearTitle(old: WrittenTest, fresh: WrittenTest): boolean {
  const [shorter = [], longer = []] = [wordsOf(old), wordsOf(fresh)].sort((a, b) => a.length - b.length);
  return assertsNoLess(old, fresh) && shorter.length >= FEWEST_WORDS && shorter.every((word) => longer.includes(word));
}

function wordsOf({ title }: WrittenTest): string[] {
  const words =
    title
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !FILLER_WORDS.has(word));
}
