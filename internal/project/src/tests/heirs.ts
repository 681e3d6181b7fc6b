// Which tests carry on one that is gone. The answers are the caller's own objects, so no source text need be kept.
import { groupBy } from "@gauntlet/cli";
import { fingerprintOf, termsOf } from "./bodies.ts";
import type { WrittenTest } from "./catalogue.ts";

/** With `values` it is one reported row of the declaration. Without, it is the declaration with its whole table. */
type Written = WrittenTest & { values?: string };

/** A test by its reported name, with its declaration if that was found. */
export interface NamedTest {
  name: string;
  written?: Written;
}

export interface HeirOptions<Test> {
  /** Neither this test's file nor its data differs between the sides. */
  isUntouched?(test: Test): boolean;
  /** The other tests of each side, where known. A name that one of them still uses, or already used, was not renamed. */
  before?: readonly WrittenTest[];
  after?: readonly WrittenTest[];
}

/** One way to find heirs. It is given the tests that have none yet, and the new tests that are nobody's yet. */
type Search<Test> = (orphans: Test[], free: Set<Test>) => [gone: Test, heirs: Test[]][];

/** A string, which is left whole, or a name. */
const STRING_OR_NAME = /"[^"]*"|(?<![\w$])[A-Za-z_$][\w$]*/g;
/** Putting one of these for another changes what a test asserts, and is no rename. */
const FIXED_WORD =
  /^(?:[Tt]rue|[Ff]alse|null|[Nn]il|None|undefined|not|expect|Equal|Error)$|^assert|^(?:to|No|Not)[A-Z]/;

/**
 * The tests that carry on each test that is gone: one with the same body, or the same but for a renamed function;
 * several that between them have each of its statements; or one that says the same in another style or as a table's row.
 * `fresh` are the tests of the new side that are new or edited, and that run.
 */
export function findHeirs<Test extends NamedTest>(
  gone: readonly Test[],
  fresh: readonly Test[],
  { isUntouched, before = [], after = [] }: HeirOptions<Test> = {},
): Map<Test, Test[]> {
  const declared = (tests: readonly Test[]): WrittenTest[] => tests.flatMap(({ written }) => written ?? []);
  const searches: Search<Test>[] = [
    // A test whose text we cannot find can move, but cannot be renamed. A doctest's name starts with its module.
    pairedBy(({ written, name }) => (written ? bodyKey(written) : name.replace(/^([\w.]+) > \1\./, ""))),
    // Its name holds the time, a random value or something that the code computes.
    pairedBy((test) => (test.written && isUntouched?.(test) ? `${test.written.file}:${test.written.line}` : undefined)),
    afterRename([...declared(gone), ...before], [...declared(fresh), ...after]),
    splitUp,
    restated,
  ];
  const heirs = new Map<Test, Test[]>();
  const free = new Set(fresh);
  for (const search of searches) {
    const orphans = gone.filter((test) => !heirs.has(test));
    for (const [test, found] of orphans.length > 0 ? search(orphans, free) : []) heirs.set(test, found);
  }
  return heirs;
}

function pairedBy<Test>(keyOf: (test: Test) => string | undefined, keyOfHeir = keyOf): Search<Test> {
  return (orphans, free) => {
    const byKey = groupBy(free, keyOfHeir);
    byKey.delete(undefined);
    return orphans.flatMap((test) => {
      const heir = byKey.get(keyOf(test))?.shift();
      return heir && free.delete(heir) ? [[test, [heir]]] : [];
    });
  };
}

function bodyKey(written: Written): string {
  return `${written.values ?? written.table}\0${fingerprintOf(written)}`;
}

/** The bodies are the same but for one name, which only the old side uses, and one that only the new side does. */
function afterRename<Test extends NamedTest>(before: WrittenTest[], after: WrittenTest[]): Search<Test> {
  const keyAgainst = (otherSide: WrittenTest[]): ((test: Test) => string | undefined) => {
    const used = new Set(otherSide.flatMap((test) => fingerprintOf(test).match(STRING_OR_NAME) ?? []));
    const isOwn = (word: string): boolean => !word.startsWith('"') && !used.has(word) && !FIXED_WORD.test(word);
    return ({ written }) => {
      const own = new Set(written && fingerprintOf(written).match(STRING_OR_NAME)?.filter(isOwn));
      if (!written || own.size !== 1) return undefined;
      return bodyKey(written).replace(STRING_OR_NAME, (word) => (own.has(word) ? "\0" : word));
    };
  };
  return (orphans, free) => pairedBy(keyAgainst(after), keyAgainst(before))(orphans, free);
}

/** Each of its statements is in some new test. Those may hold the statements of other old tests too. */
function splitUp<Test extends NamedTest>(orphans: Test[], free: Set<Test>): ReturnType<Search<Test>> {
  const holders = indexBy(free, ({ liveStatements, values = "" }) =>
    liveStatements.map((each) => `${values}\0${each}`),
  );
  return orphans.flatMap((test) => {
    const { values = "", statements = [] } = test.written ?? {};
    const parts = statements.map((statement) => holders.get(`${values}\0${statement}`)?.[0]);
    return parts.length > 0 && parts.every((part) => part !== undefined) ? [[test, [...new Set(parts)]]] : [];
  });
}

/** One new test has all of its names, values and comparisons. */
function restated<Test extends NamedTest>(orphans: Test[], free: Set<Test>): ReturnType<Search<Test>> {
  const termsIn = new Map([...free].map(({ written }) => [written, new Set(written && termsOf(contentOf(written)))]));
  const holders = indexBy(free, (written) => [...(termsIn.get(written) ?? [])]);
  return orphans.flatMap((test) => {
    if (!test.written) return [];
    const needed = termsOf(`${test.written.values ?? ""} ${fingerprintOf(test.written)}`);
    // Only the tests that have its rarest term need be tried.
    const [candidates = [...free]] = needed.map((term) => holders.get(term) ?? []).sort((a, b) => a.length - b.length);
    const heir = candidates.find(
      (each) => free.has(each) && needed.every((term) => termsIn.get(each.written)?.has(term)),
    );
    if (!heir) return [];
    // With no report, a table is one declaration, and may stand for many tests.
    if (heir.written?.values !== undefined || !heir.written?.varies) free.delete(heir);
    return [[test, [heir]]];
  });
}

function contentOf({ values, table, liveStatements }: Written): string {
  return [values === "" ? "" : table, values ?? "", ...liveStatements].join(" ");
}

function indexBy<Test extends NamedTest>(
  tests: Set<Test>,
  keysOf: (written: Written) => string[],
): Map<string, Test[]> {
  const index = new Map<string, Test[]>();
  for (const test of tests) {
    for (const key of test.written ? keysOf(test.written) : []) if (!index.get(key)?.push(test)) index.set(key, [test]);
  }
  return index;
}
