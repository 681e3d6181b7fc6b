import { isLiteral, literalOf, literalsIn, unwrapped } from "./expressions.ts";
import type { NodeTypes } from "./language.ts";
import type { FixedAnswer } from "./model.ts";
import { spellingOf } from "./spelling.ts";
import { fieldOf, nodesIn, partsOf, type SyntaxNode, type SyntaxTree } from "./tree.ts";

const EQUALS = new Set(["==", "==="]);
const OR = new Set(["or", "||"]);
const COLLECTION =
  /^(?:array|list|tuple|set|object|dictionary|composite_literal|(?:array|tuple)(?:_creation)?_expression)$/;
const CASE =
  /^(?:switch_case|expression_case|switch_block_statement_group|switch_rule|match_arm|case_clause|case_statement)$/;

export function fixedAnswersIn({ nodes }: SyntaxTree, types: NodeTypes): FixedAnswer[] {
  return nodes.flatMap((node) => {
    const isEntry = types.entries.includes(node.type);
    if (!isEntry && !types.branches.includes(node.type)) return [];
    const [question, reply] = sidesOf(node, isEntry);
    const answer = reply && (isEntry ? unwrapped(reply) : answerOf(reply, types));
    if (!question || !answer || !isFixed(answer, types)) return [];
    const inputs = isEntry
      ? [literalOf(unwrapped(question), types) ?? []].flat()
      : CASE.test(node.type)
        ? onlyLiteralIn(question, types)
        : comparedIn(question, types);
    if (inputs.length === 0) return [];
    const source = node.text.slice(0, Math.max(question.end, reply.end) - node.start);
    const text = `${spellingOf(question, types)}:${spellingOf(answer, types)}`;
    return { line: node.line, text, source, inputs, answers: literalsIn(answer, types), isEntry };
  });
}

/** What is asked, and what follows when it holds. */
function sidesOf(node: SyntaxNode, isEntry: boolean): (SyntaxNode | undefined)[] {
  const parts = partsOf(node);
  const condition = fieldOf(node, "condition");
  if (condition) return [condition, fieldOf(node, "consequence", "body")];
  // Python writes the answer first: `answer if condition else other`.
  if (node.type === "conditional_expression") return [parts[1], parts[0]];
  return isEntry || CASE.test(node.type) ? parts : [];
}

/** The value that a block returns or yields at once. */
function answerOf(reply: SyntaxNode, types: NodeTypes): SyntaxNode | undefined {
  const node = unwrapped(reply);
  if (!types.blocks.includes(node.type) && !node.type.startsWith("return_")) return node;
  const [first] = partsOf(node);
  // Go returns an answer together with `nil` for no error.
  return first && answerOf(first.type === "expression_list" ? (partsOf(first)[0] ?? first) : first, types);
}

function isFixed(answer: SyntaxNode, types: NodeTypes): boolean {
  return (
    COLLECTION.test(answer.type) || /^(?:true|false)$/i.test(answer.text) || literalOf(answer, types) !== undefined
  );
}

/** A list of alternatives is a rule, not one input. */
function onlyLiteralIn(label: SyntaxNode, types: NodeTypes): string[] {
  const literals = literalsIn(label, types);
  return literals.length === 1 ? literals : [];
}

function comparedIn(condition: SyntaxNode, types: NodeTypes): string[] {
  const nodes = nodesIn(condition);
  if (nodes.some(({ children }) => children.some(({ type }) => OR.has(type)))) return [];
  return nodes.flatMap((node) => {
    const isComparison = node.children.some(({ type }) => EQUALS.has(type));
    // Java compares strings with a method, on either side.
    const sides = isComparison
      ? partsOf(node)
      : fieldOf(node, "name")?.text === "equals"
        ? [...partsOf(node), ...partsOf(fieldOf(node, "arguments"))]
        : [];
    return sides
      .filter((side) => isLiteral(side, types) || COLLECTION.test(side.type))
      .flatMap((side) => literalsIn(side, types));
  });
}
