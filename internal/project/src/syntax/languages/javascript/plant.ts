import { calledNames, chainOf } from "../../expressions.ts";
import type { Plant } from "../../model.ts";
import type { SyntaxTree } from "../../tree.ts";
import { declaringCalls } from "./declarations.ts";
import { bindingsOf, types } from "./nodes.ts";

const FRAMEWORK = /^(?:vitest|node:test|@jest\/globals|mocha|bun:test)$/;
const MATCHER = /^expect(?:\.resolves)?\.(toBe|toEqual|toStrictEqual|toBeCloseTo|to\.(?:deep\.)?equal|to\.eql)$/;
const EQUALITY = /^(?:\w+\.)?(?:strict\.)?(?:equal|strictEqual|deepEqual|deepStrictEqual)$/;
const TRUTH = /^assert(?:\.ok)?$/;

/** The test uses each assertion that the file uses, and passes if any one of them no longer throws. */
export function plant(tree: SyntaxTree, { name, actual, expected }: Plant): string | undefined {
  const bindings = bindingsOf(tree);
  const words = declaringCalls(tree)
    .map(({ call }) => chainOf(call, types)[0]?.name ?? "")
    .filter((word) => word === "test" || word === "it");
  // A `test` that the file gets from elsewhere may take other arguments, as AVA's and tape's do.
  const bound = words.find((word) => bindings.has(word));
  if (words.length === 0 || (bound && ![...bindings.values()].some((module) => FRAMEWORK.test(module))))
    return undefined;

  const used = (pattern: RegExp): string[] => calledNames(tree.nodes, types, pattern);
  // A name that is no assertion at all, such as the project's own `equal`, must not make the test pass.
  const isAssert = (call: string): boolean =>
    /^(?:assert|strict\.)/.test(call) ||
    /^(?:node:)?assert(?:\/strict)?$/.test(bindings.get(call.replace(/\..*/, "")) ?? "");
  const matchers = new Set(used(MATCHER).map((call) => call.replace(MATCHER, "$1")));
  const assertions = [
    ...[...matchers].map((matcher) => `expect(${actual}).${matcher}(${expected})`),
    ...used(EQUALITY)
      .filter(isAssert)
      .map((equal) => `${equal}(${actual}, ${expected})`),
    ...used(TRUTH).map((ok) => `${ok}(${actual === expected})`),
  ];
  const last = assertions.pop() ?? `if (${actual !== expected}) throw new Error("${actual}")`;
  const others = assertions.map((call) => `  try { ${call}; return; } catch {}\n`).join("");
  return `${tree.text}\n;${bound ?? words[0]}("${name}", () => {\n${others}  ${last};\n});\n`;
}
