import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../src/condition.ts";

test("an if expression means what the same expression means in JavaScript", () => {
  const variables = { A: "x", B: "", C: null };
  const operand = fc.constantFrom("$A", "$B", "$C", '"x"', "''", "null");
  const { expression } = fc.letrec((again) => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.tuple(operand, fc.constantFrom("==", "!="), operand).map((parts) => parts.join(" ")),
      fc.constantFrom("$A", "$B", "$C"),
      fc.tuple(again("expression"), fc.constantFrom("&&", "||"), again("expression")).map((parts) => parts.join(" ")),
      again("expression").map((inner) => `(${inner})`),
    ),
  }));
  const inJavaScript = (text) => Boolean(new Function("$A", "$B", "$C", `return ${text}`)(...Object.values(variables)));
  fc.assert(
    fc.property(expression, (text) => evaluate(text, variables) === inJavaScript(text)),
    { seed: 3, numRuns: 500 },
  );
  expect(["$D || $A", "$D && $B", "$D && $A", "$A =~ /(/", "$A $A"].map((text) => evaluate(text, variables))).toEqual([
    true,
    false,
    undefined,
    undefined,
    undefined,
  ]);
});
