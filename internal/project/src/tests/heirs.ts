// Which tests carry on one that is gone. The answers are the caller's own objects, so no source text need be kept.
import { groupBy } from "@gauntlet/cli";
import { fingerprintOf, termsOf } from "./bodies.ts";
import type { WrittenTest } from "./catalogue.ts";

/** A test by its reported name, with its declaration if that was found. */
export interface NamedTest {
  name: string;
  written?: WrittenTest & { values?: string };
}

export interface HeirOptions<Test> {
  /** Neither this test's file nor its data differs between the sides. */
  isUntouched?(test: Test): boolean;
  /** The other tests of each side, where known. A name that one of them still uses, or already used, was not renamed. */
  before?: readonly WrittenTest[];
  after?: readonly WrittenTest[];
}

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
  options: HeirOptions<Test> = {},
): Map<Test, Test[]> {
  const heirs = new Map<Test, Test[]>();
  const free = new Set(fresh);
  const unmatched = (): Test[] => gone.filter((test) => !heirs.has(test));
  const pairBy = (keyOf: (test: Test) => string | undefined, keyOfHeir = keyOf): void => {
    if (unmatched().length === 0) return;
    const byKey = groupBy([...free], keyOfHeir);
    byKey.delete(undefined);
    for (const test of unmatched()) {
      const heir = byKey.get(keyOf(test))?.shift();
      if (heir && free.delete(heir)) heirs.set(test, [heir]);
    }
  };

  // A test whose text we cannot find can move, but cannot be renamed. A doctest's name starts with its module.
  pairBy(({ written, name }) => (written ? bodyKey(written) : name.replace(/^([\w.]+) > \1\./, "")));
  // Its name holds the time, a random value or something that the code computes.
  pairBy((test) =>
    test.written && options.isUntouched?.(test) ? `${test.written.file}:${test.written.line}` : undefined,
  );

  const sideOf = (tests: readonly Test[], others: readonly WrittenTest[] = []): WrittenTest[] => [
    ...tests.flatMap(({ written }) => written ?? []),
    ...others,
  ];
  if (unmatched().length > 0) {
    const [before, after] = [namesIn(sideOf(gone, options.before)), namesIn(sideOf(fresh, options.after))];
    pairBy(
      ({ written }) => written && keyLessNewNames(written, after),
      ({ written }) => written && keyLessNewNames(written, before),
    );
  }

  const holders = groupBy(
    [...free].flatMap((test) => (test.written?.liveStatements ?? []).map((statement) => ({ test, statement }))),
    ({ test, statement }) => `${test.written?.values ?? ""}\0${statement}`,
  );
  for (const test of unmatched()) {
    const { values = "", statements = [] } = test.written ?? {};
    const parts = statements.map((statement) => holders.get(`${values}\0${statement}`)?.[0]?.test);
    if (parts.length > 0 && parts.every((part) => part !== undefined)) heirs.set(test, [...new Set(parts)]);
  }

  const restated =
    unmatched().length === 0 ? [] : [...free].map((test) => ({ test, terms: new Set(termsOf(contentOf(test))) }));
  for (const test of unmatched()) {
    if (!test.written) continue;
    const needed = termsOf(`${test.written.values ?? ""} ${fingerprintOf(test.written)}`);
    const heir = restated.find((each) => free.has(each.test) && needed.every((term) => each.terms.has(term)))?.test;
    if (!heir) continue;
    heirs.set(test, [heir]);
    // With no report, a table is one declaration, and may stand for many tests.
    if (heir.written?.values !== undefined || !heir.written?.varies) free.delete(heir);
  }
  return heirs;
}

function bodyKey(written: NonNullable<NamedTest["written"]>): string {
  return `${written.values ?? written.table}\0${fingerprintOf(written)}`;
}

function namesIn(tests: readonly WrittenTest[]): Set<string> {
  return new Set(tests.flatMap((test) => fingerprintOf(test).match(STRING_OR_NAME) ?? []));
}

/** The body with a blank for one name that the other side never uses. Undefined when there is not exactly one. */
function keyLessNewNames(written: NonNullable<NamedTest["written"]>, otherSide: Set<string>): string | undefined {
  const isOwn = (word: string): boolean => !word.startsWith('"') && !otherSide.has(word) && !FIXED_WORD.test(word);
  const own = new Set(fingerprintOf(written).match(STRING_OR_NAME)?.filter(isOwn));
  return own.size === 1 ? bodyKey(written).replace(STRING_OR_NAME, (word) => (own.has(word) ? "\0" : word)) : undefined;
}

function contentOf({ written }: NamedTest): string {
  const { values, table = "", liveStatements = [] } = written ?? {};
  return [values === "" ? "" : table, values ?? "", ...liveStatements].join(" ");
}
