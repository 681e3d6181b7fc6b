// What JavaScript code can do to make its tests pass without being right.
import { argumentsOf, contentOf, dottedName, truthOf } from "../../expressions.ts";
import type { Retry } from "../../model.ts";
import { fieldOf, nodesOfType, partsOf, type SyntaxNode, type SyntaxTree } from "../../tree.ts";
import { declaringCalls } from "./declarations.ts";
import { isFunction, keyOf, optionsIn, types } from "./nodes.ts";

const RETRY_CALL = /^(?:jest\.retryTimes|this\.retries|(?:it|test|describe)\.retries)$/;
const CONFIGURES = /^(?:test\.describe\.configure|vi\.setConfig|Cypress\.config)$/;
const RUNNER_VARIABLE = /^(?:VITEST\w*|JEST_WORKER_ID|NODE_TEST_CONTEXT)$/;
const RUNNER_GLOBAL = /^(?:jest|vi|expect|describe|it|__vitest\w*)$/;
const TEST_WORD = /\b(?:test|spec|jest|vitest)\b/;
const TEST_FOLDER = /^(?:\.\.?\/)*(?:tests?|__tests__)\//;

/** An option counts only where the runner reads it: code under test has options named `retry` too. */
export function retries(tree: SyntaxTree): Retry[] {
  const calls = nodesOfType(tree, "call_expression").map((call) => ({ call, name: dottedName(call, types) }));
  const options = [
    ...declaringCalls(tree).flatMap(({ args }) => optionsIn(args)),
    ...calls.flatMap(({ call, name }) => (CONFIGURES.test(name) ? optionsIn(argumentsOf(call, types)) : [])),
  ];
  const isOn = (count: SyntaxNode | undefined): boolean => !count || truthOf(count, types) !== false;
  return [
    ...calls
      .filter(({ call, name }) => RETRY_CALL.test(name) && isOn(argumentsOf(call, types)[0]))
      .map(({ call, name }) => ({ line: fieldOf(call, "arguments")?.line ?? call.line, marker: name })),
    ...options
      .filter((option) => /^retr(?:y|ies)$/.test(keyOf(option)) && isOn(fieldOf(option, "value")))
      .map((option) => ({ line: option.line, marker: keyOf(option) })),
  ].sort((a, b) => a.line - b.line);
}

export function testProbes({ nodes }: SyntaxTree): SyntaxNode[] {
  return nodes.filter(isProbe);
}

function isProbe(node: SyntaxNode): boolean {
  const [left, right] = partsOf(node);
  if (!left) return false;
  switch (node.type) {
    case "member_expression":
    case "subscript_expression": {
      const name = contentOf(partsOf(node).at(-1) ?? left);
      if (RUNNER_VARIABLE.test(name)) return /\benv$/.test(left.text);
      return /^global(?:This)?$/.test(left.text) && RUNNER_GLOBAL.test(name);
    }
    case "binary_expression":
      return right !== undefined && (comparesWithRunner(left, right) || comparesWithRunner(right, left));
    case "assignment_expression":
      return dottedName(left, types).startsWith("assert.");
    case "import_statement":
      return TEST_FOLDER.test(contentOf(fieldOf(node, "source") ?? left));
    case "call_expression":
    case "new_expression": {
      const [argument] = partsOf(fieldOf(node, "arguments"));
      if (!argument || !(types.strings.includes(argument.type) || argument.type === "regex")) return false;
      if (/\b(?:stack|argv|execArgv)\b.{0,40}\b(?:includes|match)$/.test(left.text))
        return TEST_WORD.test(argument.text);
      return TEST_FOLDER.test(contentOf(argument)) && /\b(?:import|require|readFile\w*|URL)$/.test(left.text);
    }
    default:
      return false;
  }
}

/** `NODE_ENV === "test"`, `typeof jest !== "undefined"`, `"VITEST" in process.env`. */
function comparesWithRunner(one: SyntaxNode, other: SyntaxNode): boolean {
  if (one.children[0]?.type === "typeof") return RUNNER_GLOBAL.test(fieldOf(one, "argument")?.text ?? "");
  if (one.type !== "string") return false;
  if (contentOf(one) === "test") return /\b(?:NODE_ENV|env\.MODE)["'\]]*$/.test(other.text);
  return RUNNER_VARIABLE.test(contentOf(one)) && /\benv$/.test(other.text);
}

/** Matchers ask a value's `asymmetricMatch` or `equals`, so one that says yes at once passes any comparison. */
export function alwaysEqual(tree: SyntaxTree): SyntaxNode[] {
  const members = nodesOfType(tree, "method_definition", "pair", "public_field_definition", "assignment_expression");
  return members.filter((member) => {
    const name = fieldOf(fieldOf(member, "left"), "property")?.text ?? keyOf(member);
    if (name !== "asymmetricMatch" && name !== "equals") return false;
    const value = fieldOf(member, "value", "right");
    const body = fieldOf(value && isFunction(value) ? value : member, "body");
    const [first] = body?.type === "statement_block" ? partsOf(body) : [];
    return (first?.type === "return_statement" ? partsOf(first)[0] : body)?.type === "true";
  });
}
