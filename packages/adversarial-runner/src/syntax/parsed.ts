import { languageOf, parseSource } from "@gauntlet/project";
import {
  ancestorsOf,
  chainOf,
  fieldOf,
  type Language,
  nodesIn,
  partsOf,
  type SyntaxNode,
  type SyntaxTree,
  spellingOf,
} from "@gauntlet/project/trees";

/** A file's tree, with what is known of its language. */
export interface Parsed {
  tree: SyntaxTree;
  language: Language;
}

/** Undefined in a language that has no grammar, and past the parser's limits. */
export async function parsed(path: string, text: string): Promise<Parsed | undefined> {
  const [tree, language] = [await parseSource(path, text), languageOf(path)];
  return tree && language && !("reason" in tree) ? { tree, language } : undefined;
}

const FUNCTION =
  /^(?:(?:generator_)?function(?:_declaration|_definition|_expression|_item)?|(?:method|constructor)_(?:declaration|definition)|(?:arrow|anonymous)_function|func_literal|lambda(?:_expression)?|closure_expression)$/;
const CONSTRUCTION = ["new_expression", "object_creation_expression"];

export function isFunction({ type, named }: SyntaxNode): boolean {
  return named && FUNCTION.test(type);
}

export function functionAround(node: SyntaxNode): SyntaxNode | undefined {
  return ancestorsOf(node).find(isFunction);
}

/** Callbacks belong to the function that they are written in. */
export function namedFunctionAround(node: SyntaxNode): SyntaxNode | undefined {
  return ancestorsOf(node).find((above) => isFunction(above) && nameOfFunction(above) !== "");
}

/** A function's own name, or the one that it is assigned to: `fee` in `exports.fee = () => …`. Empty for a callback. */
export function nameOfFunction(node: SyntaxNode): string {
  const name = fieldOf(node, "name") ?? (node.field ? fieldOf(node.parent, "name", "left", "key") : undefined);
  return name?.text.split(".").at(-1) ?? "";
}

/** The nodes that name a function's parameters, less their types and defaults. */
export function parametersOf(node: SyntaxNode): SyntaxNode[] {
  const list = fieldOf(node, "parameters", "parameter");
  const isAside = ({ field, parent }: SyntaxNode): boolean =>
    field === "type" ||
    field === "default_value" ||
    field === "right" ||
    (field === "value" && parent?.type !== "pair_pattern");
  const isName = (each: SyntaxNode): boolean =>
    /^(?:identifier|variable_name|shorthand_property_identifier_pattern)$/.test(each.type);
  return nodesIn(list, (each) => isAside(each) || isName(each)).filter((each) => isName(each) && !isAside(each));
}

/** `a.b.c` for the call `a.b().c(…)`, and `Name` for `new Name(…)`. Undefined for any other node. */
export function calleeOf(node: SyntaxNode, { types }: Language): string | undefined {
  if (CONSTRUCTION.includes(node.type)) return partsOf(node)[0]?.text;
  if (!types.calls.includes(node.type)) return undefined;
  return chainOf(node, types)
    .map(({ name }) => name)
    .join(".");
}

/** `c` for the call `a.b.c(…)`. Undefined for any other node. */
export function nameCalledBy(node: SyntaxNode, language: Language): string | undefined {
  return calleeOf(node, language)?.split(".").at(-1);
}

/** The last part of each name that is called in or under the node. */
export function namesCalledIn(node: SyntaxNode | undefined, language: Language): string[] {
  return nodesIn(node).flatMap((each) => nameCalledBy(each, language) || []);
}

/** The statements of a block, or the one statement that stands in place of a block. */
export function statementsOf(node: SyntaxNode | undefined, language: Language): SyntaxNode[] {
  if (!node) return [];
  return language.types.blocks.includes(node.type)
    ? partsOf(node).flatMap((part) => statementsOf(part, language))
    : [node];
}

export function spelled(node: SyntaxNode, { types }: Language): string {
  return spellingOf(node, types);
}

/** Text less what a formatter changes, for asking whether one piece of code occurs in another. */
export function squeezed(text: string): string {
  return text.replace(/[\s;,]/g, "").replaceAll("'", '"');
}

export interface Operation {
  left: SyntaxNode;
  operator: SyntaxNode;
  right: SyntaxNode;
}

const BINARY = /^(?:binary_(?:expression|operator)|boolean_operator|comparison_operator|instanceof_expression)$/;

/** The parts of `left operator right`. Of Python's `a < b < c`, those of its first comparison. */
export function operationOf(node: SyntaxNode): Operation | undefined {
  const [left, operator, right] = BINARY.test(node.type) ? node.children : [];
  return left && operator && right ? { left, operator, right } : undefined;
}

/** What `!` or `not` is put before. */
export function negatedIn({ children: [sign, operand, more] }: SyntaxNode): SyntaxNode | undefined {
  return sign && !sign.named && (sign.text === "!" || sign.text === "not") && !more ? operand : undefined;
}
