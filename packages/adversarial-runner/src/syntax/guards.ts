// What lets a test's run pass an assertion by, or go on although it fails.
import {
  ancestorsOf,
  childOf,
  contains,
  fieldOf,
  type Language,
  partsOf,
  type SyntaxNode,
  unwrapped,
} from "@gauntlet/project/trees";
import { claimOf, STRENGTH } from "./claims.ts";
import { isArid } from "./mutants/arid.ts";
import { statementsOf } from "./parsed.ts";

const MOVES_ON = /^(?:pass|continue|return)_statement$/;
const HANDLER = /^(?:catch|except)_clause$/;

/** The conditions on which a run passes the assertion by. `scope` is the test or helper that the assertion is in. */
export function conditionsToPass(
  assertion: SyntaxNode,
  scope: SyntaxNode | undefined,
  language: Language,
): SyntaxNode[] {
  return between(assertion, scope)
    .flatMap((above) => [
      ...(isOnlyBranch(above, assertion) ? [above] : []),
      ...exitsBefore(above, assertion, language),
    ])
    .flatMap((branch) => fieldOf(branch, "condition") ?? []);
}

export function isForgiven(assertion: SyntaxNode, scope: SyntaxNode | undefined, language: Language): boolean {
  return between(assertion, scope).some((above) => forgives(above, assertion, language));
}

function between(node: SyntaxNode, scope: SyntaxNode | undefined): SyntaxNode[] {
  const above = ancestorsOf(node);
  return above.slice(0, scope && above.indexOf(scope));
}

/** An `if` with no `else`. */
function isOnlyBranch(above: SyntaxNode, node: SyntaxNode): boolean {
  const branch =
    above.type === "if_statement" && !fieldOf(above, "alternative") && fieldOf(above, "consequence", "body");
  return Boolean(branch && contains(branch, node));
}

/** Each `if` earlier in this block that only returns, or goes on to the next row. */
function exitsBefore(block: SyntaxNode, node: SyntaxNode, language: Language): SyntaxNode[] {
  return partsOf(block).filter((earlier) => {
    if (earlier.type !== "if_statement" || earlier.end > node.start) return false;
    const body = statementsOf(fieldOf(earlier, "consequence", "body"), language);
    const first = body.find((statement) => !isArid(statement, language));
    return first?.type === "continue_statement" || (first?.type === "return_statement" && partsOf(first).length === 0);
  });
}

/** A `try` with a handler that is content with any error: it logs it, or asserts only that there is one. */
function forgives(above: SyntaxNode, node: SyntaxNode, language: Language): boolean {
  const body = above.type === "try_statement" && fieldOf(above, "body");
  if (!body || !contains(body, node)) return false;
  const isContent = (statement: SyntaxNode): boolean =>
    (MOVES_ON.test(statement.type) && partsOf(statement).length === 0) ||
    isArid(statement, language) ||
    asksLittle(unwrapped(statement), language);
  return partsOf(above)
    .filter(({ type }) => HANDLER.test(type))
    .some((handler) => statementsOf(childOf(handler, ...language.types.blocks), language).every(isContent));
}

function asksLittle(node: SyntaxNode, language: Language): boolean {
  const claim = claimOf(node, language);
  // Which type of error it is, is a real demand.
  const namesType = /instance/i.test(node.text);
  return claim !== undefined && !namesType && (claim.isVague === true || claim.strength === STRENGTH.presence);
}
