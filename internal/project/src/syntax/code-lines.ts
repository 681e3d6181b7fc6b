import type { Language } from "./language.ts";
import type { SyntaxNode, SyntaxTree } from "./tree.ts";

/** A line holds code when a name, a value or a statement that runs starts on it. */
export function codeLinesOf({ root }: SyntaxTree, { types, isInert }: Language): number[] {
  const lines = new Set<number>();
  const visit = (node: SyntaxNode, isRunning: boolean): void => {
    if (!node.named || node.type === "empty_statement" || isInert(node)) return;
    const isBlock = types.blocks.includes(node.type);
    const isInitialiser = node.field === "value" && types.initialisers.includes(node.parent?.type ?? "");
    const runs = isBlock || (!types.declarations.includes(node.type) && (isRunning || isInitialiser));
    const isString = types.strings.includes(node.type);
    const isLeaf = isString || !node.children.some(({ named }) => named);
    const startsWithKeyword = node.type.endsWith("_statement") && node.type !== "export_statement";
    if (runs && !isBlock && (isLeaf || startsWithKeyword)) lines.add(node.line);
    if (!isString) for (const child of node.children) visit(child, runs);
  };
  visit(root, false);
  return [...lines].sort((a, b) => a - b);
}
