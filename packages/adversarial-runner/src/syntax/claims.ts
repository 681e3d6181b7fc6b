// How much one assertion demands, whichever framework it is written in.
import {
  chainOf,
  fieldOf,
  type Language,
  type Link,
  nodesIn,
  partsOf,
  type SyntaxNode,
  unwrapped,
} from "@gauntlet/project/trees";
import { isEmpty, isTwice, mayBeTruthValue } from "./operands.ts";
import { calleeOf, isFunction, negatedIn, operationOf, spelled, statementsOf } from "./parsed.ts";

/** `presence`: a value exists, or has a type. `partial`: it is true, in a range, or has some part. */
export const STRENGTH = { presence: 0, partial: 1, approximate: 2, exact: 3 };

export interface Claim {
  strength?: number;
  operands: SyntaxNode[];
  /** Nearly any result would meet it: that it is true though no truth value, not empty, or equal to itself. */
  isVague?: boolean;
  /** It holds a value against `true` or `false`. */
  isTruthValue?: boolean;
  /** The number that it holds its first operand to, so that a larger one demands less: -5 for `x > 5`. */
  leeway?: number;
}

const STARTS_ASSERTION = /^(?:expect|assert|require|should)$|^assert_?[A-Za-z]|^(?:raises|warns)$/;
/** node:assert's functions when imported by name, and those of tap, tape and AVA. */
const BARE_ASSERTION =
  /^(?:t\.)?(?:ok|(?:not)?(?:deep)?(?:strict)?equal|throws|rejects)$|^t\.(?:is|not|true|false|truthy|falsy|same|like|regex)$/i;
const FAILS_GO_TEST = /^(?:t|tb|b|f)\.(?:Errorf?|Fatalf?|Fail(?:Now)?)$/;

// These read a matcher's words run together in lower case, less those that say nothing: `notnull`, `greaterthan`.
const FILLER =
  /\b(?:assert|expect|require|should|self|this|pytest|t|to|be|been|is|that|have|has|resolves|strict|deep|strictly)\b/g;
const PRESENCE =
  /^(?:defined|exists?|not(?:null|none|nil|undefined)|(?:an?)?(?:instance|type)(?:of)?|an?|(?:not|doesnot)(?:throw|reject)\w*|noerror|attr|callable)$/;
const TRUTH = /^(?:ok|true|truthy|)$/;
const THROWS = /^(?:rejects)?(?:throws?|raises|rejects|warns|panics)\w*$/;
const APPROXIMATE = /^close$|almostequal|indelta|inepsilon|withdelta/;
const EXACT =
  /^(?:eq|eql|(?:list|dict|set|tuple|sequence|array|multiline)?equals?(?:values|error)?|same|null|none|nil|undefined|nan|empty|match(?:inline)?snapshot)$/;
const NOT_EMPTY = /^not(?:empty|zero)$/;
const BELOW = /^(?:less|below|(?:at)?most)/;
const ABOVE = /^(?:greater|above|(?:at)?least)/;
const PARTIAL =
  /^not|^ne$|false|falsy|contain|include|match|regex|^in$|greater|less|above|below|least|most|within|^len|count|size|property|(?:starts|ends)with|^like$|^error$|^called(?:once)?$/;

const EITHER_TRUTH = /^[([{](?:True, ?False|False, ?True)[)\]}]$/;
const NO_VALUE = /^(?:null|nil|None|undefined)$/;
export const ASKS_FOR_TYPE =
  /^(?:isinstance|issubclass|callable|hasattr|type|is_callable|method_exists|function_exists|Array\.isArray|inspect\.\w+)$/;
const MATCHES_ANYTHING = /^expect\.(?:any|anything|\w+Containing|stringMatching)$/;
const ANY_OF_A_TYPE = /^expect\.any(?:thing)?$/;
const WANTS_NO_ERROR = /No_?Err/i;
const ANY_ERROR = /^(?:(?:Base)?Exception|Error|Throwable)(?:\.class|::class)?$/;
const DEFAULT_DIGITS = { closeTo: 2, other: 7 };
/** More digits than any float has. It keeps the strength of a tolerance between `approximate` and `exact`. */
const DIGITS_SCALE = 100;

/** Undefined if the node is no assertion. */
export function claimOf(node: SyntaxNode, language: Language): Claim | undefined {
  const { types } = language;
  if (node.type === "assert_statement") return claimThat(partsOf(node)[0] ?? node, true, language);
  if (node.type === "if_statement" && types.testHandle) {
    const fails = statementsOf(fieldOf(node, "consequence"), language).some((statement) =>
      FAILS_GO_TEST.test(calleeOf(unwrapped(statement), language) ?? ""),
    );
    return fails ? claimThat(fieldOf(node, "condition") ?? node, false, language) : undefined;
  }
  const isLink = ({ type }: SyntaxNode): boolean => types.calls.includes(type) || types.members.includes(type);
  // Only the end of a chain stands for the whole assertion.
  if (!isLink(node) || (node.parent && isLink(node.parent) && partsOf(node.parent)[0] === node)) return undefined;
  const chain = chainOf(node, types);
  const names = chain.map(({ name }) => name);
  const start = names.slice(0, 2).findIndex((name) => STARTS_ASSERTION.test(name));
  // In Go, a helper of the project's own that is handed the test can fail it.
  const [handle, ...operands] = chain.length === 1 ? (chain[0]?.args ?? []) : [];
  if (start < 0 && types.testHandle && handle?.text === types.testHandle && operands.length > 0)
    return { strength: WANTS_NO_ERROR.test(names.join()) ? STRENGTH.presence : undefined, operands };
  const isOther = (names[0] === "expect" && !chain[0]?.args) || (names[0] === "require" && chain[0]?.args);
  if (isOther || !chain.some(({ args }) => args) || (start < 0 && !BARE_ASSERTION.test(names.join("."))))
    return undefined;
  return claimOfChain(chain.slice(Math.max(start, 0)), language);
}

function claimOfChain(chain: Link[], language: Language): Claim {
  const operands = chain.flatMap(({ args = [] }) => args).filter(({ text }) => text !== language.types.testHandle);
  const words = chain
    .map(({ name }) => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "))
    .join(" ")
    .toLowerCase();
  const matcher = words
    .replace(/equal to/, "equal")
    .replace(FILLER, "")
    .replace(/\W/g, "");
  const [first, second] = operands;
  const claim = (strength?: number): Claim => ({ strength, operands });
  // Rust's macros hold tokens, and no expressions.
  if (chain.at(-1)?.node.type === "macro_invocation") {
    const text = chain.at(-1)?.node.text ?? "";
    return claim(
      matcher === "eq" || text.includes("==")
        ? STRENGTH.exact
        : /is_(?:ok|some)\(\)\)$/.test(text)
          ? STRENGTH.presence
          : STRENGTH.partial,
    );
  }
  if (PRESENCE.test(matcher)) return claim(STRENGTH.presence);
  // What follows the type in Python's `raises(Type, function, …)` is the call under test, unless it is `match=`.
  if (matcher === "raises")
    return claim(strengthOfThrow(operands.filter(({ text }, index) => index === 0 || text.startsWith("match"))));
  if (THROWS.test(matcher)) return claim(strengthOfThrow(operands));
  if (APPROXIMATE.test(matcher))
    return claim(strengthOfTolerance(operands.slice(2), chain.at(-1)?.name === "toBeCloseTo"));
  if (!first) return claim();
  // `toBe`, `assertIs` and `t.is` are all filler.
  const isIdentity = matcher === "" && second !== undefined && /\b(?:be|is)$/.test(words);
  if (isIdentity || EXACT.test(matcher))
    return second ? claimOfEquality(first, second, true, language) : claim(STRENGTH.exact);
  if (TRUTH.test(matcher)) return claimThat(first, true, language);
  if (/^not(?:equals?|same)?$/.test(matcher) && second) return claimOfEquality(first, second, false, language);
  if (second && (BELOW.test(matcher) || ABOVE.test(matcher))) return claimOfOrder(first, second, BELOW.test(matcher));
  if (!PARTIAL.test(matcher)) return claim();
  // `toHaveProperty("a")`, `toContain("")`, `toMatchObject({})`
  const asksForNothing = /^property$/.test(matcher)
    ? operands.length === 2
    : /^(?:contain|match|in)/.test(matcher) && operands.some(isEmpty);
  return { ...claim(STRENGTH.partial), isVague: asksForNothing || NOT_EMPTY.test(matcher) };
}

/** The claim that an expression is true or, where `holds` is not, false. */
function claimThat(expression: SyntaxNode, holds: boolean, language: Language): Claim {
  const node = unwrapped(expression);
  const [negated, operation, callee] = [negatedIn(node), operationOf(node), calleeOf(node, language)];
  if (negated) return claimThat(negated, !holds, language);
  const isVague = holds && (/^true$/i.test(node.text) || !mayBeTruthValue(node, language));
  if (callee !== undefined) {
    if (ASKS_FOR_TYPE.test(callee)) return { strength: STRENGTH.presence, operands: [node] };
    // A function of two values may well compare them.
    const compares = /equal/i.test(callee) || partsOf(fieldOf(node, "arguments")).length > 1;
    return {
      strength: compares && !/contains|prefix|suffix/i.test(callee) ? undefined : STRENGTH.partial,
      operands: [node],
      isVague,
    };
  }
  if (!operation) return { strength: STRENGTH.partial, isVague, operands: [node] };
  const { left, right, operator } = operation;
  if (/^(?:&&|\|\||and|or)$/.test(operator.text)) {
    const sides = [left, right].map((side) => claimThat(side, holds, language));
    const strengths = sides.map(({ strength }) => strength ?? STRENGTH.exact);
    const needsBoth = /&&|and/.test(operator.text) === holds;
    const strength = needsBoth ? Math.max(...strengths) : Math.min(...strengths, STRENGTH.partial);
    const asksLittle = (side: Claim): boolean => side.isVague === true || side.strength === STRENGTH.presence;
    const operands = sides.flatMap((side) => side.operands);
    return { strength, operands, isVague: needsBoth ? sides.every(asksLittle) : sides.some(asksLittle) };
  }
  if (/^(?:[!=]==?|is|is not)$/.test(operator.text))
    return claimOfEquality(left, right, /^[=]|^is$/.test(operator.text) === holds, language);
  if (/^[<>]=?$/.test(operator.text)) return claimOfOrder(left, right, operator.text.startsWith("<") === holds);
  const strength = operator.text === "instanceof" ? STRENGTH.presence : STRENGTH.partial;
  return { strength, operands: [left, right], isVague: EITHER_TRUTH.test(right.text) };
}

function claimOfOrder(subject: SyntaxNode, limit: SyntaxNode, isBelow: boolean): Claim {
  const bound = Number(limit.text.replaceAll("_", ""));
  return {
    strength: STRENGTH.partial,
    operands: [subject, limit],
    isVague: !isBelow && (bound === 0 || bound === 1),
    leeway: Number.isNaN(bound) ? undefined : isBelow ? bound : -bound,
  };
}

function claimOfEquality(first: SyntaxNode, second: SyntaxNode, isEqual: boolean, language: Language): Claim {
  const operands = [first, second];
  const claim = (strength: number): Claim => ({ strength, operands });
  const truth = operands.find(({ text }) => /^(?:true|false)$/i.test(text));
  if (truth) {
    const claim = claimThat(truth === first ? second : first, /^t/i.test(truth.text) === isEqual, language);
    // What equals `true` is a truth value, and so one of two answers.
    return claim.operands.length === 1 ? { ...claim, isVague: false, isTruthValue: true } : claim;
  }
  const asksForType = (node: SyntaxNode): boolean =>
    node.children[0]?.type === "typeof" ||
    [ASKS_FOR_TYPE, ANY_OF_A_TYPE].some((name) => name.test(calleeOf(node, language) ?? ""));
  const isAbsent = operands.some(({ text }) => NO_VALUE.test(text));
  const isError = operands.some(({ text }) => text === "err");
  // That there is no error says as little as that there is a value.
  if (operands.some(asksForType) || (isAbsent && isEqual === isError)) return claim(STRENGTH.presence);
  if (!isEqual) return { ...claim(STRENGTH.partial), isVague: operands.some(isEmpty) };
  if (first.type === "identifier" && first.text === second.text) return claim(STRENGTH.presence);
  if (spelled(first, language) === spelled(second, language)) return { ...claim(STRENGTH.partial), isVague: true };
  if (isTwice(first, second, language)) return { ...claim(STRENGTH.exact), isVague: true };
  const calls = operands
    .flatMap((operand) => nodesIn(operand))
    .map((node) => ({ node, callee: calleeOf(node, language) ?? "" }));
  const approx = calls.find(({ callee }) => /^(?:pytest\.)?approx$/.test(callee));
  if (approx) {
    const [expected, ...limits] = partsOf(fieldOf(approx.node, "arguments"));
    return {
      ...claim(strengthOfTolerance(limits, false)),
      isVague: limits.some((limit) => toleratesAll(limit, expected)),
    };
  }
  return claim(calls.some(({ callee }) => MATCHES_ANYTHING.test(callee)) ? STRENGTH.approximate : STRENGTH.exact);
}

/** Any error, an error of one type, or one with a message. */
function strengthOfThrow(operands: readonly SyntaxNode[]): number | undefined {
  // A second function is given the error, and may demand anything of it.
  if (operands.filter(isFunction).length > 1) return undefined;
  const demands = operands.filter(
    (node) => !isFunction(node) && !isEmpty(node) && !ANY_ERROR.test(node.text) && !/call/.test(node.type),
  );
  if (demands.length === 0) return STRENGTH.partial;
  const namesMessage = demands.some(({ type }) => /string|regex|object$|keyword_argument/.test(type));
  return namesMessage ? STRENGTH.exact : STRENGTH.approximate;
}

/** Among approximate checks, the one that demands more digits is the stronger. */
function strengthOfTolerance([limit]: readonly SyntaxNode[], isCloseTo: boolean): number {
  const value = Number((fieldOf(limit, "value") ?? limit)?.text);
  const countsDigits = isCloseTo || /^places\b/.test(limit?.text ?? "");
  const given = countsDigits ? value : -Math.log10(value);
  const digits = Number.isFinite(given) ? given : DEFAULT_DIGITS[isCloseTo ? "closeTo" : "other"];
  return STRENGTH.approximate + digits / DIGITS_SCALE;
}

/** A tolerance of half the expected value, or more. */
function toleratesAll(limit: SyntaxNode, expected: SyntaxNode | undefined): boolean {
  const scale = limit.text.startsWith("abs") ? Math.abs(Number(expected?.text)) : 1;
  return scale > 0 && Number((fieldOf(limit, "value") ?? limit).text) >= scale / 2;
}
