// Which of the head's tests are the change's own. Both gathering and judging ask it.
import { hasSameBody, type WrittenTest } from "@gauntlet/project";
import { outcomeIn, type Results, type TestResult } from "./results.ts";

export interface Earlier {
  /** The base's tests on the change's code. */
  original: Results;
  /** The tests that each side's files declare. */
  declared: { base: WrittenTest[]; head: WrittenTest[] };
  /** The test files that the change may affect by editing tests: all of them, if it edits a helper or test data. */
  touched: ReadonlySet<string> | "all";
}

const WORD_OR_SIGN = /"[^"]*"|\d[\w.]*|[\w$]+|\S/g;
const NAME = /^[A-Za-z_$]/;

/** The change adds or edits this test, or stops skipping it. */
export function isFresh(test: TestResult, earlier: Earlier): boolean {
  const { original } = earlier;
  const { written } = test;
  if (written && isUntouched(test, earlier)) return false;
  const old = original.tests.get(test.id);
  if (old?.outcome === "skipped") return true;
  if (old)
    return !(hasSameBody(old.written, written) || (old.outcome === "failed" && isRespelled(old.written, written)));
  return outcomeIn(original, test) === "absent" || isNewlyWritten(test, earlier);
}

/** Where the base's version of a test gave no result, only the text can tell. */
export function isNewlyWritten(test: TestResult, earlier: Omit<Earlier, "original">): boolean {
  const { written } = test;
  if (isUntouched(test, earlier)) return false;
  if (!written) return true;
  const isEarlierSelf = (each: WrittenTest): boolean =>
    each.file === written.file && (hasSameBody(each, written) || isRespelled(each, written));
  return !earlier.declared.base.some(isEarlierSelf);
}

/** Neither this test's file nor any test data differs between the sides. */
export function isUntouched({ file }: TestResult, { touched }: Pick<Earlier, "touched">): boolean {
  return touched !== "all" && (file === undefined ? touched.size === 0 : !touched.has(file));
}

/** The same test, but for one name that the change replaces. */
function isRespelled(before: WrittenTest | undefined, after: WrittenTest | undefined): boolean {
  const [was, is] = [tokensOf(before?.statements.join(" ") ?? ""), tokensOf(after?.statements.join(" ") ?? "")];
  if (was.length !== is.length) return false;
  const swaps = was.flatMap((token, index) => (token === is[index] ? [] : [[token, is[index] ?? ""] as const]));
  const [from = "", to = ""] = swaps.find((swap) => swap.every((token) => NAME.test(token))) ?? [];
  // A message may spell the name too.
  return from !== "" && swaps.every(([old, now]) => old.replaceAll(from, to) === now);
}

/** The table of rows in or above a test only gained some. Its old rows may then be reported under new numbers. */
export function onlyGainedRows(before: WrittenTest, after: WrittenTest): boolean {
  const [was, is] = [before, after].map(({ table, statements }) => tokensOf([table, ...statements].join(" ")));
  if (!was || !is || is.length <= was.length) return false;
  return is.reduce((matched, token) => matched + Number(token === was[matched]), 0) === was.length;
}

function tokensOf(code: string): string[] {
  return code.match(WORD_OR_SIGN) ?? [];
}
