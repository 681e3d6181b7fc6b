import type { NodeTypes } from "../../language.ts";
import { fieldOf, nameOf, partsOf, type SyntaxNode } from "../../tree.ts";

export const types: NodeTypes = {
  blocks: ["module", "block"],
  declarations: ["function_definition", "class_definition", "decorated_definition"],
  initialisers: [],
  strings: ["string"],
  calls: ["call"],
  members: ["attribute"],
  assertions: ["assert_statement", "raise_statement"],
  branches: ["if_statement", "elif_clause", "conditional_expression", "case_clause", "except_clause"],
  entries: ["pair"],
};

/** A string that is a statement of its own. */
export function isDocstring(node: SyntaxNode): boolean {
  return node.type === "expression_statement" && node.children.every(({ type }) => type.endsWith("string"));
}

/** The definition together with its decorators. */
export function decorated(definition: SyntaxNode): SyntaxNode {
  return definition.parent?.type === "decorated_definition" ? definition.parent : definition;
}

/** The expression after each `@`. */
export function decoratorsOf(definition: SyntaxNode): SyntaxNode[] {
  return partsOf(decorated(definition))
    .filter(({ type }) => type === "decorator")
    .flatMap(partsOf);
}

export function keywordOf(args: SyntaxNode[], name: string): SyntaxNode | undefined {
  return fieldOf(
    args.find((each) => each.type === "keyword_argument" && nameOf(each) === name),
    "value",
  );
}
