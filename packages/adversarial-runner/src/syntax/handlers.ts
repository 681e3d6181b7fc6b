// Where code takes an error and drops it.
import {
  childOf,
  fieldOf,
  isLiteral,
  type Language,
  nodesIn,
  partsOf,
  type SyntaxNode,
  unwrapped,
} from "@gauntlet/project/trees";
import { isArid } from "./mutants/arid.ts";
import {
  calleeOf,
  functionAround,
  isFunction,
  namedFunctionAround,
  nameOfFunction,
  namesCalledIn,
  type Parsed,
  spelled,
  statementsOf,
} from "./parsed.ts";

export interface Swallow {
  line: number;
  /** The same after a move or a reformat. */
  key: string;
  source: string;
  /** The nearest function around it that has a name. */
  owner: string;
  /** It takes any error and does nothing about it. Otherwise it foresees one kind, or has an answer of its own. */
  isBlind: boolean;
  /** The calls and statements whose errors it takes, as they are written. */
  guarded: string[];
}

const ANY_ERROR = /^(?:(?:Base|Runtime)?Exception|Error|Throwable)$/;
const GO_SEES_ERROR = /^(?:err != nil|errors\.(?:Is|As)\(err\b)/;
const CAST = /^(?:as|satisfies|parenthesized)_expression$/;
const LIST = /^(?:expression_list|array|list|tuple)$/;
const EMPTY_VALUE = /^(?:\[\]|\{\}|\(\)|NaN|-1|(?:dict|list|set|array)\(\)|[\w.]+\{\})$/;

export function swallowsIn({ tree, language }: Parsed): Swallow[] {
  const functions = new Set(tree.nodes.filter(isFunction).map(nameOfFunction));
  return tree.nodes.flatMap((node): Swallow | [] => {
    const found = inHandler(node, language, functions) ?? inCall(node, language) ?? inGo(node, language);
    const parts = (found?.guarded ?? []).flatMap((each) => [
      ...statementsOf(each, language),
      ...nodesIn(each).filter((part) => calleeOf(part, language)),
    ]);
    const guarded = [...parts.map(({ text }) => text), ...discardedBy(node, language)];
    if (guarded.length === 0) return [];
    const owner = namedFunctionAround(node);
    return {
      line: node.line,
      key: spelled(node, language),
      source: node.text,
      owner: owner ? nameOfFunction(owner) : "",
      isBlind: found?.isBlind ?? true,
      guarded,
    };
  });
}

/** Go's `n, _ := parse(text)` takes the error that `n, err := parse(text)` kept, or `return parse(text)` passed on. */
function discardedBy(node: SyntaxNode, language: Language): string[] {
  const [left, right] = language.grammar === "go" ? [fieldOf(node, "left"), fieldOf(node, "right")] : [];
  const isDiscard = right && partsOf(left).at(-1)?.text === "_" && calleeOf(unwrapped(right), language);
  if (!isDiscard || isArid(unwrapped(right), language)) return [];
  return [
    `err := ${right.text}`,
    `err = ${right.text}`,
    ...(canFail(functionAround(node)) ? [`return ${right.text}`] : []),
  ];
}

function canFail(owner: SyntaxNode | undefined): boolean {
  return /\berror\)?$/.test(fieldOf(owner, "result")?.text ?? "");
}

type Found = { isBlind: boolean; guarded: SyntaxNode[] } | undefined;

/** `functions` are those that the file defines. */
function inHandler(node: SyntaxNode, language: Language, functions: ReadonlySet<string>): Found {
  if (node.type !== "catch_clause" && node.type !== "except_clause") return undefined;
  const block = childOf(node, ...language.types.blocks);
  // JavaScript's `catch (error)` names a parameter and no type.
  const kinds = partsOf(node).filter(
    (part) => part !== block && part.field !== "parameter" && part.type !== "type_annotation",
  );
  const takesAll = kinds.length === 0 || kinds.some((kind) => nodesIn(kind).some(({ text }) => ANY_ERROR.test(text)));
  const statements = statementsOf(block, language);
  const last = statements.at(-1);
  if (last && /^(?:throw|raise)_/.test(unwrapped(last).type)) return undefined;
  const body = fieldOf(node.parent, "body");
  // To hand back the input is how one answers a library that may refuse it. Around the project's own code, it hides bugs.
  const isOwnCode =
    statementsOf(body, language).length > 1 || namesCalledIn(body, language).some((name) => functions.has(name));
  const givesUp = isOwnCode && statements.every((each) => isArid(each, language) || returnsVariable(each));
  const namesError = partsOf(last).some(({ text }) =>
    partsOf(node).some((part) => part !== block && nodesIn(part).some((each) => each.text === text)),
  );
  return {
    isBlind: takesAll && (doesNothing(block, language) || (givesUp && !namesError)),
    guarded: [body ?? []].flat(),
  };
}

function returnsVariable(statement: SyntaxNode): boolean {
  return (
    statement.type === "return_statement" &&
    partsOf(statement).every(({ type }) => /^(?:identifier|variable_name)$/.test(type))
  );
}

/** `promise.catch(() => {})`, and Python's `with suppress(Exception)`. */
function inCall(node: SyntaxNode, language: Language): Found {
  const callee = calleeOf(node, language) ?? "";
  const [argument] = partsOf(fieldOf(node, "arguments"));
  if (!argument) return undefined;
  if (callee.endsWith(".catch") && isFunction(argument) && doesNothing(fieldOf(argument, "body"), language))
    return { isBlind: true, guarded: partsOf(fieldOf(node, "function")).slice(0, 1) };
  const body = /^(?:contextlib\.)?suppress$/.test(callee) && fieldOf(node.parent?.parent?.parent, "body");
  return body ? { isBlind: ANY_ERROR.test(argument.text), guarded: [body] } : undefined;
}

/** `if err != nil { return 0, nil }`, and a `recover()` whose result goes nowhere. */
function inGo(node: SyntaxNode, language: Language): Found {
  if (language.grammar !== "go") return undefined;
  const siblings = partsOf(node.parent);
  if (node.type === "defer_statement" && node.text.includes("recover()") && !/\bpanic\(|err\w* = /i.test(node.text))
    return { isBlind: true, guarded: siblings.slice(siblings.indexOf(node) + 1) };
  const condition = node.type === "if_statement" ? (fieldOf(node, "condition")?.text ?? "") : "";
  if (!GO_SEES_ERROR.test(condition)) return undefined;
  const call = fieldOf(node, "initializer") ?? siblings[siblings.indexOf(node) - 1];
  return canFail(functionAround(node)) && call && doesNothing(fieldOf(node, "consequence"), language)
    ? { isBlind: condition === "err != nil", guarded: [call] }
    : undefined;
}

/** At most it logs, moves on, or answers with a constant. */
function doesNothing(block: SyntaxNode | undefined, language: Language): boolean {
  const isConstant = (node: SyntaxNode): boolean => {
    if (isLiteral(node, language.types) || EMPTY_VALUE.test(node.text)) return true;
    if (CAST.test(node.type)) return partsOf(node).slice(0, 1).every(isConstant);
    // An error that is made and handed back tells the caller.
    if (node.type === "new_expression")
      return !/Error|Exception/.test(node.text) && partsOf(fieldOf(node, "arguments")).every(isConstant);
    return LIST.test(node.type) && partsOf(node).every(isConstant);
  };
  return statementsOf(block, language).every((statement) => {
    if (/^(?:pass|continue|break|empty)_statement$/.test(statement.type) || isArid(statement, language)) return true;
    if (statement.type === "return_statement") return partsOf(statement).every(isConstant);
    const inner = unwrapped(statement);
    return isConstant(/^assignment/.test(inner.type) ? (fieldOf(inner, "right") ?? inner) : inner);
  });
}
