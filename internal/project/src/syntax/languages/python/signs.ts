// What Python code can do to make its tests pass without being right.
import { argumentsOf, contentOf, dottedName } from "../../expressions.ts";
import type { Retry } from "../../model.ts";
import {
  childOf,
  fieldOf,
  nameOf,
  nodesIn,
  nodesOfType,
  partsOf,
  type SyntaxNode,
  type SyntaxTree,
} from "../../tree.ts";
import { keywordOf, types } from "./nodes.ts";

const RUNNER_NAME = /^(?:_?pytest|unittest|PYTEST_\w+)$/;
const PROCESS_STATE = /\b(?:environ|getenv|sys\.modules)\b/;
const CALL_STACK = /\bstack\(|_getframe|\.f_code|\.function\b|sys\.argv/;
const TEST_MODULE = /^(?:_pytest|tests)(?:\.|$)/;
const TEST_FOLDER = /^(?:\.\.?\/)*tests?\//;

export function retries(tree: SyntaxTree): Retry[] {
  return tree.nodes.flatMap((node): Retry[] => {
    const isDecorator = node.parent?.type === "decorator";
    if (!isDecorator && (node.type !== "attribute" || node.parent?.parent?.type === "decorator")) return [];
    const name = dottedName(node, types);
    const reruns = keywordOf(argumentsOf(isDecorator ? node : (node.parent ?? node), types), "reruns");
    const isMark = name.endsWith("mark.flaky") || (isDecorator && /^(?:flaky\.)?flaky$/.test(name));
    return isMark && reruns?.text !== "0" ? [{ line: node.line, marker: "flaky" }] : [];
  });
}

export function testProbes(tree: SyntaxTree): SyntaxNode[] {
  return tree.nodes.flatMap((node) => {
    if (/^import_(?:from_)?statement$/.test(node.type))
      return TEST_MODULE.test(partsOf(node)[0]?.text ?? "") ? node : [];
    if (node.type === "assignment") return /\bTestCase\.\w+$/.test(fieldOf(node, "left")?.text ?? "") ? node : [];
    const user = node.parent?.type === "argument_list" ? node.parent.parent : node.parent;
    return node.type === "string" && user && probes(contentOf(node), user) ? user : [];
  });
}

/** Whether the expression that uses this string looks for the runner, for a test among its callers, or in the tests. */
function probes(text: string, user: SyntaxNode): boolean {
  if (!/^(?:call|subscript|comparison_operator)$/.test(user.type)) return false;
  if (RUNNER_NAME.test(text) && PROCESS_STATE.test(user.text)) return true;
  if (/^(?:py)?test\w*$/.test(text) && childOf(user, "in") && CALL_STACK.test(user.text)) return true;
  return TEST_FOLDER.test(text) && /(?:^|\.)(?:open|Path)$/.test(dottedName(user, types));
}

/** An `__eq__` that never looks at the other value, and neither refuses nor is a stub. */
export function alwaysEqual(tree: SyntaxTree): SyntaxNode[] {
  return nodesOfType(tree, "function_definition", "assignment").filter((node) => {
    if (!/(?:^|\.)__eq__$/.test(fieldOf(node, "name", "left")?.text ?? "")) return false;
    if (node.type === "assignment") return fieldOf(fieldOf(node, "right"), "body")?.text === "True";
    const other = nodesIn(partsOf(fieldOf(node, "parameters"))[1]).find(({ type }) => type === "identifier")?.text;
    const looks = ({ type, text }: SyntaxNode): boolean =>
      type === "raise_statement" || [other, "NotImplemented", "False", "..."].includes(text);
    return nameOf(node) === "__eq__" && !nodesIn(fieldOf(node, "body")).some(looks);
  });
}
