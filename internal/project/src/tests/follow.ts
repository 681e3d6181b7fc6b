import { groupBy } from "@gauntlet/cli";
import { hasSameBody } from "./bodies.ts";
import type { WrittenTest } from "./catalogue.ts";
import { findHeirs } from "./heirs.ts";
import { findRewrites } from "./rewrites.ts";

/** What became of one test that the old side declares. */
export interface Fate {
  test: WrittenTest;
  /** The declaration of the same name, in the same groups and file. */
  now?: WrittenTest;
  /** When there is none: the tests that carry it on. Empty when it is removed. */
  heirs: WrittenTest[];
}

/** Follows each test from one side of a change to the other, by syntax alone. Give it the files that differ. */
export function followTests(before: readonly WrittenTest[], after: readonly WrittenTest[]): Fate[] {
  const keyOf = ({ file, suites, title }: WrittenTest): string => JSON.stringify([file, suites, title]);
  const namesakes = groupBy([...after], keyOf);
  const now = new Map<WrittenTest, WrittenTest>();
  // Two tests may share a name. Those that kept their bodies pair off first, so that the one removed is the one left.
  for (const fits of [hasSameBody, (): boolean => true]) {
    for (const test of before.filter((each) => !now.has(each))) {
      const candidates = namesakes.get(keyOf(test)) ?? [];
      const index = candidates.findIndex((candidate) => fits(test, candidate));
      for (const found of index < 0 ? [] : candidates.splice(index, 1)) now.set(test, found);
    }
  }
  const isUnchanged = ([old, kept]: [WrittenTest, WrittenTest]): boolean =>
    hasSameBody(old, kept) && old.table === kept.table;
  const unchanged = new Set([...now].filter(isUnchanged).map(([, kept]) => kept));
  const named = (written: WrittenTest): { name: string; written: WrittenTest } => ({ name: written.title, written });
  const gone = before.filter((test) => !now.has(test)).map(named);
  const fresh = after.filter((test) => !unchanged.has(test)).map(named);
  const found = findHeirs(gone, fresh, { before, after });
  const heirs = new Map(gone.map((each) => [each.written, (found.get(each) ?? []).map(({ written }) => written)]));
  const taken = new Set([...now.values(), ...[...heirs.values()].flat()]);
  const orphans = [...heirs].flatMap(([test, { length }]) => (length === 0 ? test : []));
  for (const [test, rewrite] of findRewrites(
    orphans,
    after.filter((each) => !taken.has(each)),
  ))
    heirs.set(test, [rewrite]);
  return before.map((test) => ({ test, now: now.get(test), heirs: heirs.get(test) ?? [] }));
}
