// What a test's body does: its statements, which of them can make it fail, and which assert.
import { chainOf, isLiteral, type Link, truthOf, unwrapped } from "./expressions.ts";
import type { Language, NodeTypes } from "./language.ts";
import type { TestDeclaration } from "./model.ts";
import { spellingOf } from "./spelling.ts";
import { childOf, fieldOf, nodesIn, partsOf, type SyntaxNode } from "./tree.ts";

type Body = Pick<TestDeclaration, "statements" | "liveStatements" | "assertions" | "calls">;

interface Statement {
  node: SyntaxNode;
  isLive: boolean;
}

/** A word in the name of an assertion, or of a helper that asserts, in any framework. */
const ASSERTS = /assert|expect|should|verify|check|raises|warns|throws|^require\./i;
/** node:assert's functions when imported by name, and those of tap, tape and AVA, which are called on the test. */
const COMPARES =
  /^(?:t\.)?(?:ok|notOk|(?:not)?(?:deep)?(?:strict)?equals?|rejects)$|^t\.(?:is|not|true|false|same|strictSame|match|like|truthy|falsy|error|snapshot)$/i;
/** These fail whatever they are given. */
const FAILS = /(?:^|\.)(?:fail\w*|Fail\w*|Fatalf?|panic|unreachable)$|^(?:t|tb|b|f)\.Errorf?$/;
/** Where a chain of assertions starts, when it does not start at the value under test. */
const ASSERTER = /^(?:assert\w*|expect|require|should|chai|self|static|\$this|t|pytest|org)$/i;
const FRAMEWORK_ASSERTION =
  /^(?:expect|require|ok|(?:deep|strict|deepStrict)?equal|assert(?:_eq|_ne|(?:Not|Almost)?Equals?|True|False|That|Same|Is|(?:Is)?(?:Not)?(?:Null|None))?)$/i;
const HANDLERS = ["catch_clause", "except_clause"];
/** A handler for one of these, or for no type at all, catches a failed assertion. */
const CATCHES_FAILURE = /^(?:\w*Assertion\w*|(?:Base)?Exception|Error|Throwable|ExpectationFailedException)$/;

export function readBody(body: SyntaxNode | undefined, language: Language): Body {
  const { types } = language;
  const isNested = ({ parent, named }: SyntaxNode): boolean => named && types.blocks.includes(parent?.type ?? "");
  const read = (body ? statementsIn(body, language) : []).map(({ node, isLive }) => {
    const isOther = (each: SyntaxNode): boolean => each !== node && isNested(each);
    const own = nodesIn(node, isOther).filter((each) => !isOther(each));
    const chains = own.filter(({ type }) => types.calls.includes(type)).map((call) => chainOf(call, types));
    const names = chains.map((chain) => chain.map(({ name }) => name).join("."));
    const isAssertion =
      own.some(({ type }) => types.assertions.includes(type)) ||
      names.some((name) => ASSERTS.test(name) || COMPARES.test(name) || FAILS.test(name)) ||
      // In Go, a helper that is handed the test can fail it.
      chains.some((chain) => chain.at(-1)?.args?.some(({ text }) => text === types.testHandle)) ||
      /\.should\./.test(names.length === 0 ? spellingOf(node, types, isOther) : "");
    const alwaysHolds = isAssertion && !names.some((name) => FAILS.test(name)) && holdsAlways(node, types);
    const calls = alwaysHolds ? [] : chains.map((chain) => chain.at(-1)?.name ?? "");
    return { text: spellingOf(node, types, isOther), isLive, asserts: isAssertion && !alwaysHolds, calls };
  });
  const statements = read.filter(({ text }) => text !== "");
  const live = statements.filter(({ isLive }) => isLive);
  return {
    statements: statements.map(({ text }) => text),
    liveStatements: live.map(({ text }) => text),
    assertions: live.filter(({ asserts }) => asserts).map(({ text }) => text),
    calls: [...new Set(live.flatMap(({ calls }) => calls))].filter(Boolean),
  };
}

/** An arrow function's body may be a lone expression, which is then its one statement. */
function statementsIn(body: SyntaxNode, { types, isInert }: Language): Statement[] {
  const isBlock = ({ type }: SyntaxNode): boolean => types.blocks.includes(type);
  const found: Statement[] = isBlock(body) ? [] : [{ node: body, isLive: true }];
  const visit = (node: SyntaxNode, isReached: boolean): void => {
    let isLive = isReached;
    for (const part of partsOf(node)) {
      if (isBlock(node) && isInert(part)) continue;
      if (isBlock(node) && !isBlock(part)) found.push({ node: part, isLive });
      visit(part, isLive && !isPowerless(part, types));
      if (isBlock(node) && leaves(part, types)) isLive = false;
    }
  };
  visit(body, true);
  return found;
}

/** A `return`, or an `if (true)` around one. */
function leaves(statement: SyntaxNode, types: NodeTypes): boolean {
  const node = unwrapped(statement);
  if (node.type.startsWith("return_")) return true;
  if (types.blocks.includes(node.type)) return partsOf(node).some((part) => leaves(part, types));
  const [condition, then] = [fieldOf(node, "condition"), fieldOf(node, "consequence")];
  return condition !== undefined && then !== undefined && truthOf(condition, types) === true && leaves(then, types);
}

/** The block of an `if (false)`, or of a `try` whose handler takes a failed assertion and does nothing with it. */
function isPowerless(node: SyntaxNode, types: NodeTypes): boolean {
  const condition = node.field === "consequence" && fieldOf(node.parent, "condition");
  if (condition) return truthOf(condition, types) === false;
  if (node.field !== "body" || node.parent?.type !== "try_statement") return false;
  return partsOf(node.parent).some((handler) => HANDLERS.includes(handler.type) && swallows(handler, types));
}

function swallows(handler: SyntaxNode, types: NodeTypes): boolean {
  const block = childOf(handler, ...types.blocks);
  // JavaScript's `catch (error)` names a parameter and no type.
  const head = partsOf(handler).filter((part) => part !== block && part.field !== "parameter");
  const catchesFailure =
    head.length === 0 || head.some((part) => nodesIn(part).some(({ text }) => CATCHES_FAILURE.test(text)));
  const onlyLogs = (statement: SyntaxNode): boolean =>
    /^(?:pass|return|continue|\.\.\.);?$/.test(statement.text) ||
    /^(?:console|print|logg?\w*|System)$/.test(chainOf(statement, types)[0]?.name ?? "");
  return catchesFailure && partsOf(block).every(onlyLogs);
}

/** `expect(true).toBe(true)`, `assert 1 == 1`, `assertEquals(x, x)`, `assert done or True` and their like. */
function holdsAlways(statement: SyntaxNode, types: NodeTypes): boolean {
  const node = unwrapped(statement);
  const operands = node.type === "assert_statement" ? partsOf(node).slice(0, 1) : operandsOf(chainOf(node, types));
  const [first, second] = operands.flatMap(sidesOf);
  if (!first) return false;
  if (second && spellingOf(first, types) === spellingOf(second, types)) return true;
  const alternative = /^(?:or|\|\|)$/.test(fieldOf(first, "operator")?.text ?? "") && fieldOf(first, "right");
  if (alternative) return truthOf(alternative, types) === true;
  // `assert False` marks a place that must not be reached.
  const isStop = /^false$/i.test(first.text) && !/false|falsy/i.test(node.text.replace(first.text, ""));
  return !isStop && operands.flatMap(sidesOf).every((operand) => isLiteral(operand, types));
}

/** What an assertion looks at: its arguments, and the value that it is called on, as in `mock.assert_called()`. */
function operandsOf(chain: Link[]): SyntaxNode[] {
  const [start] = chain;
  if (!start || (!start.args && chain.length === 1)) return [];
  const subject = start.args || ASSERTER.test(start.name) ? [] : [start.node];
  // A helper that is given only literals, as in `self.check_total(2, 3)`, may well assert on the code.
  if (!chain.some(({ name }) => FRAMEWORK_ASSERTION.test(name))) return [];
  // Go's assertions take the test's handle first.
  return [...subject, ...chain.flatMap(({ args = [] }) => args).filter(({ text }) => text !== "t")];
}

function sidesOf(operand: SyntaxNode): SyntaxNode[] {
  const node = unwrapped(operand);
  const [left, operator, right, more] = node.children;
  return left && right && !more && /^(?:===?|is)$/.test(operator?.text ?? "") ? [left, right] : [node];
}
