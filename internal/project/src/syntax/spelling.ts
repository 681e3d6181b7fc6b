// One spelling for code, so that two texts are equal when they differ only as a formatter or a move would make them.
import { contentOf } from "./expressions.ts";
import type { NodeTypes } from "./language.ts";
import { partsOf, type SyntaxNode } from "./tree.ts";

const WORD_CHARACTER = /[\w$]/;
const CLOSERS = new Set([")", "]", "}"]);
/** The start of a relative path, which changes when the file moves. */
const RELATIVE = /^(?:\.\.?\/)+/;

/** The node's tokens, with a space only between two words. What is under a node that `isLeftOut` is dropped. */
export function spellingOf(node: SyntaxNode, types: NodeTypes, isLeftOut?: (node: SyntaxNode) => boolean): string {
  const tokens: string[] = [];
  const visit = (each: SyntaxNode): void => {
    if (isLeftOut?.(each)) return;
    if (each.named && types.strings.includes(each.type)) tokens.push(`"${contentOf(each).replace(RELATIVE, "")}"`);
    else if (each.children.length > 0)
      for (const child of hasOptionalBrackets(each) ? partsOf(each) : each.children) visit(child);
    else if (each.text !== ";" && each.type !== "line_continuation" && each.text.trim() !== "") tokens.push(each.text);
  };
  visit(node);
  const kept = tokens.filter((token, index) => token !== "," || !CLOSERS.has(tokens[index + 1] ?? ")"));
  const needsSpace = (token: string, index: number): boolean =>
    WORD_CHARACTER.test(token.charAt(0)) && WORD_CHARACTER.test(kept[index - 1]?.at(-1) ?? "");
  return kept.map((token, index) => (needsSpace(token, index) ? ` ${token}` : token)).join("");
}

/** Formatters add and remove the brackets of `(x) => x`, and those that only let a long value span lines. */
function hasOptionalBrackets(node: SyntaxNode): boolean {
  const around = node.parent?.type ?? "";
  if (node.type === "formal_parameters") return around === "arrow_function" && partsOf(node).length === 1;
  return node.type === "parenthesized_expression" && /^(?:assert_statement|return_statement|assignment)$/.test(around);
}
