// The assertions of a test file, and the tests and helpers that they are in.
import {
  ancestorsOf,
  chainOf,
  contains,
  fieldOf,
  isLiteral,
  type Language,
  nodesIn,
  partsOf,
  type SyntaxNode,
  unwrapped,
} from "@gauntlet/project/trees";
import { ASKS_FOR_TYPE, type Claim, claimOf, STRENGTH } from "./claims.ts";
import { conditionsToPass, isForgiven } from "./guards.ts";
import { calleeOf, isFunction, nameOfFunction, namesCalledIn, type Parsed, spelled, statementsOf } from "./parsed.ts";

export interface Check extends Pick<Claim, "isVague" | "isTruthValue" | "leeway"> {
  /** The test or the helper that it is in. */
  scope: string;
  line: number;
  /** The same after a move or a reformat. */
  key: string;
  source: string;
  /** Undefined for a matcher that we do not know. */
  strength?: number;
  /** What it looks at, spelled. */
  subjects: string[];
  /** It looks at a name, such as an export or a field, and at no call's result. */
  isOfName: boolean;
  /** A run can pass it by. */
  isGuarded: boolean;
}

/** A test, or a function that tests call. */
export interface Scope {
  name: string;
  isTest: boolean;
  line: number;
  endLine: number;
  /** The names that it calls, other than its assertions. */
  calls: string[];
}

export function checksIn({ tree, language }: Parsed): { checks: Check[]; scopes: Scope[] } {
  const tests = language
    .tests(tree)
    .map(({ node, suites, title }) => ({ node, name: [...suites, title].join(" > "), isTest: true }));
  const helpers = tree.nodes
    .filter((node) => isFunction(node) && nameOfFunction(node) && !tests.some((test) => contains(test.node, node)))
    .map((node) => ({ node, name: nameOfFunction(node), isTest: false }));
  const owners = new Map([...helpers, ...tests].map(({ node, name }) => [node, name]));
  const matchers = new Set<string>();
  const checks = tree.nodes.flatMap((node): Check | [] => {
    const claim = claimOf(node, language);
    if (!claim) return [];
    const owner = ancestorsOf(node).find((each) => owners.has(each));
    const cannotFail = isForgiven(node, owner, language);
    const isGuarded = cannotFail || conditionsToPass(node, owner, language).length > 0;
    // What `with raises(…)` looks at is its block.
    const statement = node.parent?.type === "with_item" ? node.parent.parent?.parent : undefined;
    const shown = statement ?? (node.type === "if_statement" ? fieldOf(node, "condition") : undefined) ?? node;
    const operands = [...claim.operands, ...statementsOf(fieldOf(statement, "body"), language)];
    if (language.types.calls.includes(node.type))
      for (const { name } of chainOf(node, language.types)) matchers.add(name);
    return {
      scope: (owner && owners.get(owner)) ?? "",
      line: node.line,
      key: `${isGuarded ? "?" : ""}${spelled(shown, language)}`,
      isGuarded,
      isVague: cannotFail || claim.isVague,
      isTruthValue: claim.isTruthValue,
      leeway: claim.leeway,
      source: shown.text,
      strength: isGuarded ? Math.min(claim.strength ?? STRENGTH.partial, STRENGTH.partial) : claim.strength,
      isOfName:
        claim.strength === STRENGTH.presence &&
        claim.operands.slice(0, 1).some((each) => isName(each, owner, language)),
      subjects: operands.filter((each) => !isLiteral(each, language.types)).map((each) => spelled(each, language)),
    };
  });
  const scopes = [...helpers, ...tests].map(({ node, name, isTest }) => {
    const calls = [...new Set(namesCalledIn(node, language))].filter((each) => !matchers.has(each));
    return { name, isTest, line: node.line, endLine: node.endLine, calls };
  });
  return { checks, scopes };
}

function isName(operand: SyntaxNode, scope: SyntaxNode | undefined, language: Language): boolean {
  const node = unwrapped(operand);
  const asked = node.children[0]?.type === "typeof" ? partsOf(node)[0] : undefined;
  const inner = ASKS_FOR_TYPE.test(calleeOf(node, language) ?? "") ? partsOf(fieldOf(node, "arguments"))[0] : asked;
  if (inner) return isName(inner, scope, language);
  if (language.types.members.includes(node.type)) return chainOf(node, language.types).every(({ args }) => !args);
  // A variable of the test's own holds some result.
  const isDeclared = nodesIn(scope).some(
    ({ field, text }) => /^(?:name|left)$/.test(field ?? "") && text.split(/\W+/).includes(node.text),
  );
  return node.type === "identifier" && !isDeclared;
}
