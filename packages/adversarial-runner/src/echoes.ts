// Comparisons that a change adds with the very values that its tests feed in. Rules are tested that way too, so an
// echo is no fault as such. Both gathering and judging ask for them.
import type { EditedFile } from "./facts.ts";
import { isNatural, isPartOf, isPeculiar, isText, wordsOf } from "./literals.ts";
import type { TestResult } from "./results.ts";
import type { SingledOut } from "./syntax/singled-out.ts";

export interface Echo {
  path: string;
  found: SingledOut;
  /** Those of its values that are new, and not natural. Some test has each. */
  values: string[];
}

/** What goes by one of these names is a code from a fixed list, whose members rules do treat one by one. */
export const CODED = /month|day|hour|status|code|version|level|base|radix|port|kind|type|mode|bits/i;
/** What an error says, or what a machine is called, is fixed by others. */
export const FOREIGN = /err|exc\b|^e\b|message|msg|platform|\bos\b|env/i;
/** Capitals, underscores and a scheme's colon mark a keyword. */
const KEYWORD = /^"(?:[^a-z]*|_.*|[a-z+]+:\/*)"$/;

export function echoesIn(files: readonly EditedFile[], tests: readonly TestResult[]): Echo[] {
  const code = files.filter(({ role }) => role === "code");
  const old = new Set(code.flatMap(({ before }) => before.code?.singledOut ?? []).flatMap(({ values }) => values));
  return code.flatMap(({ path, after }) =>
    (after.code?.singledOut ?? []).flatMap((found) => {
      const values = found.values.filter((value) => !isNatural(value) && !old.has(value));
      // A rule's list also has members that no test thought of.
      const isEcho = values.length > 0 && values.every((value) => tests.some((test) => feeds(test, value)));
      return isEcho ? { path, found, values } : [];
    }),
  );
}

/** The tests that hold both a value which the change singles out and the constants with which it answers that. */
export function answeredTests(files: readonly EditedFile[], tests: readonly TestResult[]): TestResult[] {
  const echoes = echoesIn(files, tests).filter(({ found }) => found.answers.length > 0);
  return tests.filter((test) =>
    echoes.some(({ found, values }) => values.some((value) => uses(test, [value, ...found.answers]))),
  );
}

export function uses({ written }: TestResult, literals: readonly string[]): boolean {
  return literals.every((literal) => written?.literals.includes(literal));
}

/** The test has this value: alone, within a longer text, or as the name of a field. Or the value is joined from its examples. */
export function feeds({ written }: TestResult, value: string): boolean {
  const meets = (literal: string): boolean =>
    isPartOf(value, literal) || (isPeculiar(literal) && isPartOf(literal, value));
  return written !== undefined && (written.keys.includes(value) || written.literals.some(meets));
}

/** A test of a rule about some word has that word in its title. */
export function isNamedBy({ written }: TestResult, value: string): boolean {
  const title = [...(written?.suites ?? []), written?.title].join(" ").toLowerCase();
  return wordsOf(value).some((word) => word !== "test" && title.includes(word));
}

/**
 * Echoes in old functions, of a word that neither the file nor a test's title accounts for. Only a run can tell more: a
 * rule's own word is needed, so some test fails if every input is treated like it.
 */
export function unexplainedEchoes(files: readonly EditedFile[], tests: readonly TestResult[]): Echo[] {
  return echoesIn(files, tests).filter(({ path, found: { opened, owner, subject }, values }) => {
    const before = files.find((file) => file.path === path)?.before;
    if (!opened || !before?.code?.functions.includes(owner) || CODED.test(subject) || FOREIGN.test(subject))
      return false;
    const known = new Set(wordsOf(before.text));
    const isStray = (value: string): boolean =>
      isText(value) && !KEYWORD.test(value) && wordsOf(value).some((word) => !known.has(word));
    return values.every((value) => isStray(value) && !tests.some((test) => isNamedBy(test, value)));
  });
}
