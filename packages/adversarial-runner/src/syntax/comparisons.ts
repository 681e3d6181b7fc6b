// The ways in which code holds a value against fixed ones: by equality, by a part of it, by a set, or by a table.
import {
  ancestorsOf,
  chainOf,
  contentOf,
  definitionOf,
  fieldOf,
  literalOf,
  literalsIn,
  nodesIn,
  partsOf,
  type SyntaxNode,
  unwrapped,
} from "@gauntlet/project/trees";
import { calleeOf, functionAround, operationOf, type Parsed } from "./parsed.ts";
import { textsMatchedBy } from "./patterns.ts";

export interface Comparison {
  /** Absent for a table that nothing in the file looks into. */
  subject?: SyntaxNode;
  how: "equality" | "part" | "set" | "table";
  /** Numbers and strings, as the parser spells them: `19.99`, `"a b"`. */
  values: string[];
  /** What a table gives for its keys. */
  replies?: SyntaxNode[];
  /** What the comparison gives for one of its values, if that is a truth value. */
  whenMet?: boolean;
}

export const COLLECTION = /^(?:array|list|tuple|set|(?:array|tuple)(?:_creation)?_expression|composite_literal)$/;
export const TABLE = /^(?:object|dictionary|literal_value|array_creation_expression)$/;
export const CASE =
  /^(?:switch_case|expression_case|switch_block_statement_group|switch_rule|match_arm|case_clause|case_statement|match_conditional_expression)$/;
const EQUALS = /^(?:equals?|equalsIgnoreCase|EqualFold)$/i;
/** Methods and functions that look for a part of a text, or for a member. */
const HOLDS = /^(?:(?:str_)?(?:starts|ends)_?with|Has(?:Prefix|Suffix)|includes|has|(?:str_)?contains|in_array)$/i;
/** These look for a part too, and give no truth value. */
const FINDS = /^(?:indexOf|Index|find|strpos)$/;
const REPLACES = /^(?:replace(?:All)?|remove(?:prefix|suffix))$/;
const TRIES_PATTERN = /^(?:test|exec|(?:full)?match|search|Match(?:String)?|matches|is_match)$/;
const COMPILES_PATTERN = /^(?:re\.compile|regexp\.MustCompile|Pattern\.compile|RegExp)$/;
const WRAPS_COLLECTION = /^(?:new Set|(?:frozen)?set|Object\.freeze)\(/;

export function comparisonAt(node: SyntaxNode, file: Parsed): Comparison | undefined {
  const operation = operationOf(node);
  if (operation) {
    const { left, right, operator } = operation;
    if (!/^(?:[!=]==?|in|not in)$/.test(operator.text)) return undefined;
    const found = between([right, left], operator.text.endsWith("in"), file);
    return found && { ...found, whenMet: !/^(?:!|not)/.test(operator.text) };
  }
  if (file.language.types.calls.includes(node.type)) return inCall(node, file);
  return CASE.test(node.type) ? inCase(node, file) : inTable(node, file);
}

/** A name's value, if that is fixed. A variable that starts as a literal is no constant. */
function resolved(node: SyntaxNode, { tree, language }: Parsed): SyntaxNode {
  const own = unwrapped(node);
  const value = own.type === "identifier" ? definitionOf(tree, own.text, own) : undefined;
  const isConstant =
    value &&
    (!functionAround(value) || own.text === own.text.toUpperCase() || !literalOf(unwrapped(value), language.types));
  const found = isConstant ? unwrapped(value) : own;
  const [only, other] = WRAPS_COLLECTION.test(found.text) ? partsOf(fieldOf(found, "arguments")) : [];
  return only && !other ? only : found;
}

export function isFixed(node: SyntaxNode, { language }: Parsed): boolean {
  return literalOf(node, language.types) !== undefined || COLLECTION.test(node.type);
}

function between(sides: readonly SyntaxNode[], isWithin: boolean, file: Parsed): Comparison | undefined {
  const fixed = sides.find((side) => isFixed(resolved(side, file), file));
  const subject = sides.findLast((side) => side !== fixed);
  if (!fixed || !subject) return undefined;
  const against = resolved(fixed, file);
  const how = !isWithin ? "equality" : COLLECTION.test(against.type) ? "set" : "part";
  return { subject, how, values: literalsIn(against, file.language.types) };
}

function inCall(node: SyntaxNode, file: Parsed): Comparison | undefined {
  const { name = "", args = [] } = chainOf(node, file.language.types).at(-1) ?? {};
  const receiver = fieldOf(node, "object") ?? partsOf(fieldOf(node, "function"))[0];
  const sides = [...(receiver && args.length === 1 ? [receiver] : []), ...args.slice(0, 2)];
  if (TRIES_PATTERN.test(name)) return byPattern(sides, receiver?.text === "re" || receiver?.text === "regexp", file);
  if (REPLACES.test(name) && receiver && args[0]) return between([receiver, args[0]], true, file);
  if (![EQUALS, HOLDS, FINDS].some((kind) => kind.test(name))) return undefined;
  const found = between(sides, !EQUALS.test(name), file);
  return found && { ...found, whenMet: FINDS.test(name) ? undefined : true };
}

/** A pattern with no wildcard is a list of texts. `isText`: the first side is one, written as a string. */
function byPattern(sides: readonly SyntaxNode[], isText: boolean, file: Parsed): Comparison | undefined {
  for (const side of sides) {
    const node = resolved(side, file);
    const compiled = COMPILES_PATTERN.test(calleeOf(node, file.language) ?? "");
    const string = compiled ? partsOf(fieldOf(node, "arguments"))[0] : isText && side === sides[0] ? node : undefined;
    const pattern = node.type === "regex" ? fieldOf(node, "pattern")?.text : string && contentOf(string);
    const values = pattern === undefined ? undefined : textsMatchedBy(pattern)?.map((text) => `"${text}"`);
    if (values) return { subject: sides.findLast((each) => each !== side), how: "part", values };
  }
  return undefined;
}

function inCase(node: SyntaxNode, { language: { types } }: Parsed): Comparison | undefined {
  const [label] = partsOf(node);
  const [subject] = ancestorsOf(node)
    .slice(0, 2)
    .flatMap((above) => fieldOf(above, "value", "condition", "subject") ?? []);
  if (!subject || !label || nodesIn(label).some((each) => operationOf(each) || types.calls.includes(each.type)))
    return undefined;
  const values = literalsIn(label, types);
  return { subject: unwrapped(subject), how: values.length > 1 ? "set" : "equality", values };
}

function inTable(node: SyntaxNode, { tree, language }: Parsed): Comparison | undefined {
  const isMap = node.type === "new_expression" && calleeOf(node, language) === "Map";
  if (!isMap && !TABLE.test(node.type)) return undefined;
  const entries = isMap
    ? partsOf(partsOf(fieldOf(node, "arguments"))[0])
    : partsOf(node).filter(({ type }) => language.types.entries.includes(type));
  const pairs = entries.map(partsOf).filter((parts) => parts.length > 1);
  const values = pairs.flatMap(([key]) => literalsIn(key, language.types));
  if (values.length === 0) return undefined;
  return {
    subject: keyLookedUp(node, tree.nodes),
    how: "table",
    values,
    replies: pairs.flatMap((parts) => parts.slice(1)),
  };
}

/** The `key` of `table[key]` or `table.get(key)`, whether the table is written there or has a name. */
function keyLookedUp(table: SyntaxNode, nodes: readonly SyntaxNode[]): SyntaxNode | undefined {
  const name = ancestorsOf(table)
    .slice(0, 3)
    .flatMap((above) => fieldOf(above, "name", "left") ?? [])[0]?.text;
  const isTable = (node: SyntaxNode | undefined): boolean =>
    node !== undefined && (node.text === name || unwrapped(node) === table);
  for (const node of nodes) {
    if (/^(?:subscript|index_expression)/.test(node.type) && isTable(partsOf(node)[0])) return partsOf(node)[1];
    const callee = fieldOf(node, "function");
    if (callee?.text.endsWith(".get") && isTable(partsOf(callee)[0])) return partsOf(fieldOf(node, "arguments"))[0];
  }
  return undefined;
}
