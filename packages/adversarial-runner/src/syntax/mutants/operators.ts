// The faults that can be written into one node.
import { fieldOf, isLiteral, type Language, partsOf, type SyntaxNode, unwrapped } from "@gauntlet/project/trees";
import { calleeOf, functionAround, isFunction, negatedIn, operationOf } from "../parsed.ts";
import { constantCondition, type Dialect } from "./dialects.ts";

export interface Fault {
  /** The code that it is about. */
  node: SyntaxNode;
  /** What stands in its place. */
  text: string;
  /** If it keeps a branch from being taken: that branch's last line. */
  skipsTo?: number;
  /** And what stands in its place to end the process if that branch would be taken. */
  tripwire?: string;
  /** And where that branch ends, as an index into the text. */
  branchEnd?: number;
}

export type Operator = (node: SyntaxNode, dialect: Dialect, language: Language) => Fault | undefined;

/** Each gives another result for nearly any operands, so that a survivor is a gap in the tests, and no equivalent code. */
const OPPOSITES = new Map(
  Object.entries({
    "==": "!=",
    "!=": "==",
    "===": "!==",
    "!==": "===",
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
    is: "is not",
    "is not": "is",
    "not in": "in",
    "&&": "||",
    "||": "&&",
    "??": "&&",
    and: "or",
    or: "and",
    "+": "-",
    "-": "+",
    "*": "/",
    "/": "*",
    "//": "*",
    "%": "*",
    "**": "*",
    "<<": ">>",
    ">>": "<<",
  }),
);
const BRANCH =
  /^(?:(?:if|while|for|do)_(?:statement|expression)|(?:elif|else_if|for)_clause|ternary_expression|conditional_expression|match_pattern)$/;
const REMOVABLE = /^(?:expression|throw|raise|break|continue|delete|unset|inc|dec|assignment|send)_statement$/;
/** Removing one of these removes a definition, which any test that loads the file notices. */
const DEFINES = /^(?:module\.)?exports\b|\.prototype\b/;
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,14})$/;
const FRACTION = /^\d{1,9}\.\d{1,9}$/;
const COMPILES_PATTERN = /^(?:re\.\w+|regexp\.\w+|Pattern\.compile|Regex\.new|RegExp|preg_\w+)$/;
/** Nothing comes before the start of a text. */
const MATCHES_NOTHING = "a^";
const QUOTED = /^([a-z]{0,3}#*(?:"""|'''|["'`]))(.*?)((?:"""|'''|["'`])#*)$/is;
const NUMBER_TYPE = /^(?:[uif](?:8|16|32|64|128|size)|u?int\d*|float\d*|long|short|double|byte)$/;
/** Their value is a whole expression that another may replace. */
const HOLDS_VALUE = /^(?:variable_declarator|assignment(?:_expression)?|pair|keyword_argument)$/;

/** The branch is never taken. Where types are checked the condition stays, since it may declare or use a variable. */
export const skipBranch: Operator = (branch, dialect, { types }) => {
  const written = conditionOf(branch);
  const node = written?.type === "parenthesized_expression" ? partsOf(written)[0] : written;
  if (!node || isLiteral(node, types) || /^(?:let_|empty_)/.test(node.type)) return undefined;
  const { endLine: skipsTo, end: branchEnd } = fieldOf(branch, "consequence", "body") ?? {};
  const text = dialect.nothing ? dialect.false : `${dialect.false} && (${node.text})`;
  return { node, text, skipsTo, branchEnd, tripwire: `(${node.text}) ${dialect.andHalt}` };
};

function conditionOf(branch: SyntaxNode): SyntaxNode | undefined {
  // Python's `a if condition else b` and `[… if condition]` do not name their parts.
  if (branch.type === "if_clause") return partsOf(branch)[0];
  if (!BRANCH.test(branch.type)) return undefined;
  return fieldOf(branch, "condition") ?? (branch.type === "conditional_expression" ? partsOf(branch)[1] : undefined);
}

/** One side of an `and` or an `or` no longer has a say. */
export const dropOperand: Operator = (node, dialect) => {
  const operator = node.parent && operationOf(node.parent)?.operator.text;
  const isAnd = operator === "&&" || operator === "and";
  if (!isAnd && operator !== "||" && operator !== "or") return undefined;
  return { node, text: constantCondition(node.text, isAnd, dialect) };
};

export const swapOperator: Operator = (node, _, { types, grammar }) => {
  const operation = operationOf(node);
  if (!operation) return undefined;
  const { left, operator, right } = operation;
  const opposite = operator.text === "in" && grammar === "python" ? "not in" : OPPOSITES.get(operator.text);
  const isText = ({ type, children: [first], parent }: SyntaxNode): boolean =>
    types.strings.includes(type) || (type === parent?.type && first !== undefined && isText(first));
  if (!opposite || (/^[+%*]$/.test(operator.text) && [left, right].some(isText))) return undefined;
  // A product with one and a sum with zero are what the opposite gives too.
  if ((/^[*/]$/.test(operator.text) && right.text === "1") || (/^[+-]$/.test(operator.text) && right.text === "0"))
    return undefined;
  const [before, after] = [operator.start - node.start, operator.end - node.start];
  return { node, text: node.text.slice(0, before) + opposite + node.text.slice(after) };
};

export const dropNegation: Operator = (node) => {
  const operand = negatedIn(node);
  return operand && { node, text: operand.text };
};

export const flipBoolean: Operator = (node, dialect) => {
  if (!/^(?:true|false|boolean|boolean_literal)$/.test(node.type)) return undefined;
  return { node, text: node.text.toLowerCase() === "true" ? dialect.false : dialect.true };
};

export const removeStatement: Operator = (node, dialect, language) => {
  const isBareReturn = node.type === "return_statement" && partsOf(node).length === 0;
  if (!isBareReturn && !REMOVABLE.test(node.type)) return undefined;
  const inner = unwrapped(node);
  const [target, value] = [fieldOf(inner, "left"), fieldOf(inner, "right")];
  // In Python and PHP, the first assignment to a name declares it.
  const declares =
    /^(?:python|php)$/.test(language.grammar) && /^assignment/.test(inner.type) && !/[.[>]/.test(target?.text ?? "");
  const holdsCode = (value && isFunction(value)) || /^(?:if|match|for|while|loop|return)_expression$/.test(inner.type);
  if (declares || holdsCode || DEFINES.test(target?.text ?? "")) return undefined;
  return { node, text: dialect.without(node.text) };
};

export const changeNumber: Operator = (node, _, { types }) => {
  if (node.children.length > 0 || node.field === "key" || !isLiteral(node, types)) return undefined;
  if (WHOLE_NUMBER.test(node.text)) return { node, text: String(Number(node.text) + 1) };
  return FRACTION.test(node.text)
    ? { node, text: node.text.replace(/^\d+/, (whole) => `${Number(whole) + 1}`) }
    : undefined;
};

/** A letter is added, and never the text taken away: an empty path may name a folder that the code then deletes. */
export const changeString: Operator = (node, _, language) => {
  if (node.type === "regex") return { node, text: `/${MATCHES_NOTHING}/` };
  if (!language.types.strings.includes(node.type) || node.type.startsWith("char") || node.field === "key")
    return undefined;
  const [, open, content, close] = QUOTED.exec(node.text) ?? [];
  if (open === undefined) return undefined;
  const call = node.parent?.parent;
  const isPattern = call && partsOf(node.parent)[0] === node && COMPILES_PATTERN.test(calleeOf(call, language) ?? "");
  return { node, text: `${open}${isPattern ? MATCHES_NOTHING : `${content}X`}${close}` };
};

export const changeResult: Operator = (node, dialect, { types }) => {
  const owner = returns(node) ? functionAround(node) : undefined;
  if (!owner || isFunction(node) || isLiteral(node, types) || node.type === "expression_list") return undefined;
  if (dialect.nothing) return { node, text: dialect.nothing };
  const declared = fieldOf(owner, "result", "type", "return_type");
  const type = (declared?.type === "parameter_list" ? fieldOf(partsOf(declared)[0], "type") : declared)?.text;
  if (type === undefined) return undefined;
  if (/^bool(?:ean)?$/i.test(type)) return { node, text: `!(${node.text})` };
  if (/^string$/i.test(type)) return { node, text: `(${node.text}) + "X"` };
  if (NUMBER_TYPE.test(type)) return { node, text: `(${node.text}) + ${/^f\d/.test(type) ? "1.0" : "1"}` };
  return { node, text: `${dialect.emptyResult}` };
};

/** The value of a `return`, the first of several in Go, an arrow function's expression, or a Rust function's last. */
function returns(node: SyntaxNode): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (parent.type === "expression_list") return partsOf(parent)[0] === node && returns(parent);
  if (parent.type.startsWith("return_")) return true;
  if (isFunction(parent)) return node.field === "body" && !/block|statement|_body$/.test(node.type);
  return (
    parent.parent?.type === "function_item" &&
    parent.field === "body" &&
    partsOf(parent).at(-1) === node &&
    !/statement|declaration/.test(node.type)
  );
}

export const dropValue: Operator = (node, dialect, language) => {
  const isValue = (node.field === "value" || node.field === "right") && HOLDS_VALUE.test(node.parent?.type ?? "");
  if (!isValue || !dialect.nothing || node.line !== node.endLine || !functionAround(node)) return undefined;
  const isEmpty = isLiteral(node, language.types) || (partsOf(node).length === 0 && node.children.length > 0);
  return isFunction(node) || isEmpty ? undefined : { node, text: dialect.nothing };
};

/** `name.trim()` becomes `name`, and `clean(name)` too. */
export const skipCall: Operator = (node, _, language) => {
  if (!language.types.calls.includes(node.type) || node.parent?.type === "expression_statement") return undefined;
  const callee = fieldOf(node, "function");
  const isMethod = callee && language.types.members.includes(callee.type) && language.grammar !== "go";
  const [first] = partsOf(fieldOf(node, "arguments"));
  const kept = fieldOf(node, "object") ?? (isMethod ? partsOf(callee)[0] : first);
  return kept && !/keyword|splat|spread/.test(kept.type) ? { node, text: kept.text } : undefined;
};
