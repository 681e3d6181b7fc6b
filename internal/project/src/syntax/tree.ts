/** A node of a syntax tree. Its `type` and `field` are those of the language's tree-sitter grammar. */
export interface SyntaxNode {
  type: string;
  /** Its role in its parent, such as `body` or `name`. */
  field: string | undefined;
  /** False for keywords and punctuation. */
  named: boolean;
  /** Indexes into the file's text. */
  start: number;
  end: number;
  line: number;
  endLine: number;
  text: string;
  parent: SyntaxNode | undefined;
  /** Comments are not among them. */
  children: SyntaxNode[];
}

export interface SyntaxTree {
  path: string;
  text: string;
  root: SyntaxNode;
  /** Every named node, in the order in which they start. */
  nodes: SyntaxNode[];
  comments: SyntaxNode[];
  /** The line of the first syntax error. The rest of the tree is the parser's best guess. */
  errorLine: number | undefined;
}

type MaybeNode = SyntaxNode | undefined;

export function fieldOf(node: MaybeNode, ...names: string[]): MaybeNode {
  return node?.children.find(({ field }) => field !== undefined && names.includes(field));
}

export function childOf(node: MaybeNode, ...types: string[]): MaybeNode {
  return node?.children.find(({ type }) => types.includes(type));
}

/** Its children, less keywords and punctuation. */
export function partsOf(node: MaybeNode): SyntaxNode[] {
  return node?.children.filter(({ named }) => named) ?? [];
}

export function nameOf(node: MaybeNode): string {
  return fieldOf(node, "name")?.text ?? "";
}

/** Innermost first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let above = node.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

/** The node and the named nodes under it, in order, leaving out what is under those that `isClosed`. */
export function nodesIn(node: MaybeNode, isClosed?: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  const visit = (each: SyntaxNode): void => {
    found.push(each);
    if (isClosed?.(each)) return;
    for (const child of each.children) if (child.named) visit(child);
  };
  if (node) visit(node);
  return found;
}

export function nodesOfType({ nodes }: SyntaxTree, ...types: string[]): SyntaxNode[] {
  return nodes.filter(({ type }) => types.includes(type));
}

export function contains(outer: SyntaxNode, inner: SyntaxNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
