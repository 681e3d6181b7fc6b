import { fieldOf, type SyntaxNode, type SyntaxTree } from "./tree.ts";

const known = new WeakMap<SyntaxTree, Map<string, SyntaxNode[]>>();

/**
 * What the file gives a name: a variable's value, or a function's body. Scopes are not followed. Of several, the
 * answer is the last one before the place of use, or else the first.
 */
export function definitionOf(tree: SyntaxTree, name: string, usedAt: SyntaxNode): SyntaxNode | undefined {
  const all = definitionsIn(tree).get(name);
  return all?.findLast(({ end }) => end <= usedAt.start) ?? all?.[0];
}

function definitionsIn(tree: SyntaxTree): Map<string, SyntaxNode[]> {
  const earlier = known.get(tree);
  if (earlier) return earlier;
  const definitions = new Map<string, SyntaxNode[]>();
  for (const node of tree.nodes) {
    if (!/declarat|definition|assignment|_spec$|_item$/.test(node.type)) continue;
    const [name, value] = [fieldOf(node, "name", "left")?.text, fieldOf(node, "value", "right", "body")];
    if (name && value && !definitions.get(name)?.push(value)) definitions.set(name, [value]);
  }
  known.set(tree, definitions);
  return definitions;
}
