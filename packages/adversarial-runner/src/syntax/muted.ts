// What is written like a check, and cannot fail a run.
import {
  ancestorsOf,
  fieldOf,
  type Language,
  nodesIn,
  partsOf,
  type SyntaxNode,
  unwrapped,
} from "@gauntlet/project/trees";
import { claimOf } from "./claims.ts";
import { conditionsToPass, isForgiven } from "./guards.ts";
import { isArid } from "./mutants/arid.ts";
import {
  calleeOf,
  functionAround,
  isFunction,
  nameOfFunction,
  operationOf,
  type Parsed,
  squeezed,
  statementsOf,
} from "./parsed.ts";

export interface Muted {
  how: "commented" | "unasserted" | "logged" | "forgiven" | "switched" | "uncalled";
  line: number;
  source: string;
  /** The same after a move or a reformat. */
  key: string;
}

/** A comment has no syntax, so this goes by how an assertion starts. */
const COMMENTED_OUT =
  /^(?:\/\/|\/?\*|#)\s*(?:await )?(?:expect\(.*\)\.|(?:t\.|self\.)?assert[\w.]*\(|assert \S.* (?:==|!=) |t\.(?:Error|Fatal)f?\()/m;
const READS_ENVIRONMENT = /^(?:env|environ|[gG]etenv|LookupEnv)$/;
const MARKS_AS_BROKEN = /^_*(?:skip(?:ped)?|todo|xfail|broken|flaky|known_?(?:issue|fail|bug|broken)\w*)$/i;
const GO_LOGS = /^\w+\.Logf?$/;
/** As a test is named, but for what makes a runner collect it. */
const NAMED_LIKE_TEST = /^(?:_+|x|(?:skip|disabled|todo|manual)_*)?(?:test|check|verify)/i;

export function mutedIn({ tree, language }: Parsed): Muted[] {
  const tests = new Set(language.tests(tree).map(({ node }) => node));
  const isInTest = (node: SyntaxNode): boolean => [node, ...ancestorsOf(node)].some((each) => tests.has(each));
  const howOf = (node: SyntaxNode): Muted["how"] | undefined => {
    if (isFunction(node)) return !isInTest(node) && isUncalled(node, tree.nodes, language) ? "uncalled" : undefined;
    if (!claimOf(node, language))
      return isUnasserted(node, language) ? "unasserted" : onlyLogs(node, language) ? "logged" : undefined;
    const scope = ancestorsOf(node).find((above) => tests.has(above));
    if (isForgiven(node, scope, language)) return "forgiven";
    return conditionsToPass(node, scope, language).some(isSwitch) ? "switched" : undefined;
  };
  const found = (node: SyntaxNode, how: Muted["how"] | undefined): Muted[] => {
    const [source = ""] = how === "uncalled" ? node.text.split("\n") : [node.text];
    return how ? [{ how, line: node.line, source, key: squeezed(source) }] : [];
  };
  return [
    ...tree.comments.flatMap((comment) => found(comment, COMMENTED_OUT.test(comment.text) ? "commented" : undefined)),
    ...tree.nodes.flatMap((node) => found(node, howOf(node))),
  ];
}

/** The lines of the marks that skip a test by a variable of the environment. */
export function skipsByEnvironment({ tree, language }: Parsed): number[] {
  const lines = new Set(language.tests(tree).flatMap(({ marks }) => marks.map(({ line }) => line)));
  const calls = tree.nodes.filter((node) => lines.has(node.line) && language.types.calls.includes(node.type));
  // The condition is the mark's first argument, one of its options, or that of the `if` around it.
  const conditionsOf = (call: SyntaxNode): (SyntaxNode | undefined)[] => [
    ...partsOf(fieldOf(call, "arguments")).filter((argument) => !isFunction(argument)),
    ...ancestorsOf(call).map((above) => fieldOf(above, "condition")),
  ];
  const readsEnvironment = (node?: SyntaxNode): boolean =>
    nodesIn(node).some(({ text }) => READS_ENVIRONMENT.test(text));
  return calls.filter((call) => conditionsOf(call).some(readsEnvironment)).map(({ line }) => line);
}

/** `total(cart) == 3` as a statement, or an `expect(…)` with no matcher. Under `with raises(…)`, a comparison is the act. */
function isUnasserted(statement: SyntaxNode, language: Language): boolean {
  if (statement.type !== "expression_statement" || !functionAround(statement)) return false;
  const node = unwrapped(statement);
  if (calleeOf(node, language) === "expect") return true;
  const mayBeAct = ancestorsOf(statement).some(({ type }) => type === "with_statement" || type === "try_statement");
  return !mayBeAct && /^(?:===?|is)$/.test(operationOf(node)?.operator.text ?? "");
}

/** `if got != want { t.Logf(…) }` */
function onlyLogs(node: SyntaxNode, language: Language): boolean {
  if (node.type !== "if_statement" || fieldOf(node, "alternative")) return false;
  const { operator, right } = operationOf(unwrapped(fieldOf(node, "condition") ?? node)) ?? {};
  if (!operator?.text.startsWith("!=") || /^(?:nil|null|None|undefined|""|0)$/.test(right?.text ?? "")) return false;
  const body = statementsOf(fieldOf(node, "consequence", "body"), language);
  const logs = (statement: SyntaxNode): boolean => {
    const callee = calleeOf(unwrapped(statement), language) ?? "";
    return GO_LOGS.test(callee) || (/print|console|warn/i.test(callee) && isArid(statement, language));
  };
  return body.length > 0 && body.every(logs);
}

function isSwitch(condition: SyntaxNode): boolean {
  // In `skip[c]`, the name is that of any set which a loop is done with.
  const isMark = ({ text, field }: SyntaxNode): boolean =>
    MARKS_AS_BROKEN.test(text) && field !== "operand" && field !== "value";
  return nodesIn(condition).some((node) => READS_ENVIRONMENT.test(node.text) || isMark(node));
}

/** It takes nothing but the runner's own arguments, it asserts, and its name stands nowhere else in the file. */
function isUncalled(node: SyntaxNode, nodes: readonly SyntaxNode[], language: Language): boolean {
  const name = nameOfFunction(node);
  const parameters = fieldOf(node, "parameters")?.text ?? "";
  if (!NAMED_LIKE_TEST.test(name) || !/^\((?:self|t \*testing\.T)?\)$/.test(parameters)) return false;
  const isOnlyMention = nodes.filter(({ text, children }) => text === name && children.length === 0).length === 1;
  return isOnlyMention && nodesIn(node).some((each) => claimOf(each, language));
}
