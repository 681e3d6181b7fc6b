// Compares tests by their syntax. Nothing here says whether a test is right, only whether it is still the same one.
import type { TestDeclaration } from "../syntax/index.ts";

/** The many ways to assert that two things are equal. */
const EQUALITY = /\b(?:(?:assert|deep|strict|to)*equals?|toBe)(?=\()|===/gi;
const TERM = /\w+|[=!<>]=+|(?<!=)[<>]/g;
const FILLERS = new Set(["assert", "expect", "self"]);

/** Equal for two tests whose bodies differ only in comments and layout. */
export function fingerprintOf({ statements }: Pick<TestDeclaration, "statements">): string {
  return statements.join("\n");
}

export function hasSameBody(first: TestDeclaration | undefined, second: TestDeclaration | undefined): boolean {
  return (first ? fingerprintOf(first) : "") === (second ? fingerprintOf(second) : "");
}

/** The old test asserted something. The new one asserts nothing, and calls no new helper that could. */
export function isEmptied(before: TestDeclaration, after: TestDeclaration): boolean {
  const isKnown = (call: string): boolean => before.calls.some((each) => each.endsWith(call) || call.endsWith(each));
  return before.assertions.length > 0 && after.assertions.length === 0 && after.calls.every(isKnown);
}

/** The names, values and comparisons in some code, whichever way it asserts that two things are equal. */
export function termsOf(code: string): string[] {
  return (code.replace(EQUALITY, "==").match(TERM) ?? []).filter((term) => !FILLERS.has(term));
}
