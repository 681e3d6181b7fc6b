// Calls and literals, which have the same shape in every grammar under different names.
import type { NodeTypes } from "./language.ts";
import { ancestorsOf, childOf, contains, fieldOf, nodesIn, partsOf, type SyntaxNode } from "./tree.ts";

/** One step of a chain such as `expect(a).not.toBe(b)`. */
export interface Link {
  name: string;
  node: SyntaxNode;
  /** Undefined when the step is not called. `each(rows)(title)` has the arguments of both calls. */
  args?: SyntaxNode[];
}

/** Nodes that add nothing to the one expression inside them. */
const WRAPPERS = new Set([
  "argument",
  "await",
  "await_expression",
  "condition_clause",
  "expression_list",
  "expression_statement",
  "literal_element",
  "non_null_expression",
  "parenthesized_expression",
]);
const CONSTANT = /^(?:true|false|null|nil|none|undefined)$/i;
const NUMBER = /^-?\.?\d[\w.]*(?:(?<=[eE])[+-]\d+)?$/;
/** A prefix such as Python's `r` or Rust's `r#`, the quotes, and what is between them. */
const QUOTED = /^[a-z]{0,3}#*("""|'''|["'`])(.*)\1#*$/is;
const INTERPOLATIONS = ["template_substitution", "interpolation", "variable_name"];

export function unwrapped(node: SyntaxNode): SyntaxNode {
  const [only, other] = WRAPPERS.has(node.type) ? partsOf(node) : [];
  return only && !other ? unwrapped(only) : node;
}

/** The steps of a name, a member or a call, from left to right. Any other expression is one step with no name. */
export function chainOf(expression: SyntaxNode, types: NodeTypes): Link[] {
  const node = unwrapped(expression);
  // Rust's `parse::<u8>`
  if (node.type === "generic_function") return chainOf(partsOf(node)[0] as SyntaxNode, types);
  if (types.members.includes(node.type)) {
    const parts = partsOf(node);
    return [...chainOf(parts[0] as SyntaxNode, types), { name: parts.at(-1)?.text ?? "", node }];
  }
  if (!types.calls.includes(node.type)) {
    return [{ name: /(?:identifier|name|this|self|scope)$/.test(node.type) ? node.text : "", node }];
  }
  const list = fieldOf(node, "arguments") ?? childOf(node, "token_tree");
  // A tagged template is a call whose one argument is the template.
  const args = list && types.strings.includes(list.type) ? [list] : partsOf(list).map(unwrapped);
  const [callee, owner] = [fieldOf(node, "function", "macro"), fieldOf(node, "object", "scope")];
  if (!callee)
    return [...(owner ? chainOf(owner, types) : []), { name: fieldOf(node, "name")?.text ?? "", node, args }];
  const links = chainOf(callee, types);
  const last = links.pop();
  return [...links, { name: last?.name ?? "", node, args: [...(last?.args ?? []), ...args] }];
}

/** `pytest.mark.skip` for both `pytest.mark.skip` and `pytest.mark.skip(reason)`. */
export function dottedName(node: SyntaxNode, types: NodeTypes): string {
  return chainOf(node, types)
    .map(({ name }) => name)
    .join(".");
}

export function argumentsOf(call: SyntaxNode, types: NodeTypes): SyntaxNode[] {
  return chainOf(call, types).at(-1)?.args ?? [];
}

export function callsIn(node: SyntaxNode | undefined, types: NodeTypes): SyntaxNode[] {
  return nodesIn(node).filter(({ type }) => types.calls.includes(type));
}

/** The dotted names that are called among these nodes and fit the pattern, each once. */
export function calledNames(nodes: readonly SyntaxNode[], types: NodeTypes, pattern: RegExp): string[] {
  const names = nodes.filter(({ type }) => types.calls.includes(type)).map((call) => dottedName(call, types));
  return [...new Set(names)].filter((name) => pattern.test(name));
}

/** What is between a string's quotes, with an escaped quote as a plain one. */
export function contentOf({ text }: SyntaxNode): string {
  return (QUOTED.exec(text)?.[2] ?? text).replace(/\\(["'`])/g, "$1");
}

export function isString(node: SyntaxNode, types: NodeTypes): boolean {
  return node.named && types.strings.includes(node.type) && !childOf(node, ...INTERPOLATIONS);
}

/** A number or a string, spelled one way however it is written. */
export function literalOf(node: SyntaxNode, types: NodeTypes): string | undefined {
  if (isString(node, types)) return `"${contentOf(node)}"`;
  const isOneToken = node.children.length === 0 || (node.children.length === 2 && node.children[0]?.type === "-");
  if (!isOneToken || !NUMBER.test(node.text) || types.strings.includes(node.parent?.type ?? "")) return undefined;
  const value = Number(node.text.replaceAll("_", ""));
  return Number.isNaN(value) ? node.text : String(value);
}

export function isLiteral(node: SyntaxNode, types: NodeTypes): boolean {
  return CONSTANT.test(node.text) || literalOf(node, types) !== undefined;
}

export function literalsIn(node: SyntaxNode | undefined, types: NodeTypes): string[] {
  const isWhole = (each: SyntaxNode): boolean => literalOf(each, types) !== undefined;
  return nodesIn(node, isWhole).flatMap((each) => literalOf(each, types) ?? []);
}

export function bareKeysIn(node: SyntaxNode, types: NodeTypes): string[] {
  const keys = nodesIn(node).flatMap((each) => (types.entries.includes(each.type) ? partsOf(each).slice(0, 1) : []));
  return keys.flatMap(({ type, text }) => (type.endsWith("identifier") ? `"${text}"` : []));
}

/** Whether a condition is written as a constant, and which. Undefined when only a run can tell. */
export function truthOf(condition: SyntaxNode, types: NodeTypes): boolean | undefined {
  const node = unwrapped(condition);
  if (!isLiteral(node, types)) return undefined;
  return !/^(?:false|null|nil|none|undefined|0|""|'')$/i.test(node.text);
}

/** Whether `scope` can run without reaching this node. `if (true)` is no branch. */
export function isBranched(node: SyntaxNode, scope: SyntaxNode, types: NodeTypes): boolean {
  return ancestorsOf(node).some((above) => {
    if (above === scope || !contains(scope, above) || !types.branches.includes(above.type)) return false;
    const condition = fieldOf(above, "condition");
    return !condition || truthOf(condition, types) !== true;
  });
}
