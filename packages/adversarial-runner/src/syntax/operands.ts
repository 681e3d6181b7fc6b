// What can be told of the values that an assertion is given, from the test around it.
import { ancestorsOf, fieldOf, type Language, nodesIn, type SyntaxNode, unwrapped } from "@gauntlet/project/trees";
import { calleeOf, isFunction, nameCalledBy, spelled } from "./parsed.ts";

const EMPTY = /^(?:0|b?""|b?''|\[\]|\{\}|\(\))$/;
/** In the others, only a truth value can be asserted. */
const TAKES_ANY_VALUE_FOR_TRUTH = /^(?:tsx|python|php)$/;
/** How a question, or its answer, is named: `isOpen`, `has_key`, `a.includes(b)`, `closed`, `readable`. */
const QUESTION =
  /^_*(?:is|has|can|should|was|did|does|are|needs|allows?|match|check|valid|verif|test|every|some|all|any|same|ok|success|done|found)|(?:equals?|includes|contains|exists|with|ed|able|valid|safe|ok)(?![a-z])/i;

export function isEmpty({ text }: SyntaxNode): boolean {
  return EMPTY.test(text);
}

/** False only for the result of a call that is not named like a question. A field or a flag may well be one. */
export function mayBeTruthValue(operand: SyntaxNode, language: Language): boolean {
  const name = nameCalledBy(heldBy(operand), language);
  const isCaught = ancestorsOf(operand).some(({ type }) => /^(?:catch|except)_clause$/.test(type));
  if (name === undefined) return !(isCaught && operand.type === "identifier");
  return !TAKES_ANY_VALUE_FOR_TRUTH.test(language.grammar) || QUESTION.test(name);
}

/** Both are the result of one and the same call, made twice. */
export function isTwice(first: SyntaxNode, second: SyntaxNode, language: Language): boolean {
  const [a, b] = [heldBy(first), heldBy(second)];
  return calleeOf(a, language) !== undefined && spelled(a, language) === spelled(b, language);
}

/** What the nearest function last gave this variable, or else the operand itself. */
function heldBy(operand: SyntaxNode): SyntaxNode {
  const node = unwrapped(operand);
  const scope = node.type === "identifier" ? ancestorsOf(node).find(isFunction) : undefined;
  const given = nodesIn(scope).findLast(
    (each) =>
      each.end <= node.start &&
      /declara|assignment/.test(each.type) &&
      fieldOf(each, "name", "left")?.text === node.text,
  );
  return unwrapped(fieldOf(given, "value", "right") ?? node);
}
