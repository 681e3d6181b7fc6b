// Which faults to try: one on each changed line, as in Google's code review, or a few in the code that a test runs.
import { groupBy } from "@gauntlet/cli";
import { contains, nodesIn, type SyntaxNode } from "@gauntlet/project/trees";
import { isFunction, nameOfFunction, namesCalledIn, operationOf, type Parsed, squeezed } from "../parsed.ts";
import { isArid, isMessage } from "./arid.ts";
import { DIALECTS } from "./dialects.ts";
import type { Mutation } from "./mutation.ts";
import * as edit from "./operators.ts";

/** Lines that replace others, with the text that was there. */
export interface ChangedLines {
  lines: number[];
  was: string;
}

/** What a line decides comes before what it computes, and that before its constants. */
const FOR_A_CHANGED_LINE = [
  edit.skipBranch,
  edit.swapOperator,
  edit.dropNegation,
  edit.flipBoolean,
  edit.removeStatement,
  edit.changeResult,
  edit.changeNumber,
  edit.changeString,
  edit.dropValue,
  edit.skipCall,
];
/** A loosened assertion still sees a crash. What it misses is a value that is slightly wrong. */
const FOR_A_TEST = [edit.changeString, edit.changeNumber, edit.swapOperator, edit.flipBoolean, edit.skipBranch];
/** A mutant that does not compile gives way to the line's next. */
const TRIES_PER_LINE = 3;
/** Three words or more are a sentence for people, such as a hint or a description. */
const SENTENCE = /[a-z]{2} [a-z]+ [a-z]{2}/i;

/** For each changed line that is worth one, its mutant and then those to fall back on. */
export function mutationsOnLines(file: Parsed, changes: readonly ChangedLines[]): Mutation[][] {
  const { tree, language } = file;
  const texts = tree.text.split("\n");
  const was = new Map(
    changes.flatMap(({ lines, was }) => {
      const old = squeezed(was);
      // A line that a formatter has only rewrapped is no new code.
      return lines.filter((line) => !old.includes(squeezed(texts[line - 1] ?? ""))).map((line) => [line, old] as const);
    }),
  );
  const isNew = ({ line, text }: SyntaxNode): boolean => !was.get(line)?.includes(squeezed(text));
  const isProse = (node: SyntaxNode): boolean => language.types.strings.includes(node.type) && SENTENCE.test(node.text);
  const nodes = productNodes(file, tree.root, (node) => isMessage(node, language) || isProse(node));
  // Where the change adds one term to an old condition, that term is what a test must need.
  const addedTerms = nodes.filter((node) => {
    const { left, right } = (node.parent && operationOf(node.parent)) ?? {};
    const other = node === left ? right : left;
    return other && was.has(node.line) && isNew(node) && was.get(node.line)?.includes(squeezed(other.text));
  });
  const faults = [...faultsIn(file, addedTerms, [edit.dropOperand]), ...faultsIn(file, nodes, FOR_A_CHANGED_LINE)]
    .filter(({ node }) => was.has(node.line))
    .sort((a, b) => Number(isNew(b.node)) - Number(isNew(a.node)));
  return [...groupBy(faults, ({ node }) => node.line)]
    .sort(([a], [b]) => a - b)
    .map(([, onLine]) => onLine.slice(0, TRIES_PER_LINE).map((fault) => mutationOf(tree.path, fault)));
}

/** One mutant a line in the functions of these names, and the names that those functions call in turn. */
export function mutationsInFunctions(
  file: Parsed,
  names: ReadonlySet<string>,
): { mutations: Mutation[]; calls: string[] } {
  const functions = file.tree.nodes.filter((node) => isFunction(node) && names.has(nameOfFunction(node)));
  const nodes = functions.flatMap((node) => productNodes(file, node, () => false));
  const byLine = groupBy(faultsIn(file, nodes, FOR_A_TEST), ({ node }) => node.line);
  return {
    mutations: [...byLine.values()].flatMap(([first]) => (first ? mutationOf(file.tree.path, first) : [])),
    calls: functions.flatMap((node) => namesCalledIn(node, file.language)),
  };
}

/** The nodes that may take a fault: none that is arid, and none in a test that is written among the code. */
function productNodes(
  { tree, language }: Parsed,
  top: SyntaxNode,
  isLeftOut: (node: SyntaxNode) => boolean,
): SyntaxNode[] {
  const tests = language.tests(tree).map(({ node }) => node);
  const isOfTests = (node: SyntaxNode): boolean =>
    tests.includes(node) || (node.type === "mod_item" && tests.some((test) => contains(node, test)));
  const closed = new Set<SyntaxNode>();
  const isClosed = (node: SyntaxNode): boolean => {
    if (isArid(node, language) || isLeftOut(node) || isOfTests(node)) closed.add(node);
    return closed.has(node);
  };
  return nodesIn(top, isClosed).filter((node) => !closed.has(node));
}

function faultsIn(
  { language }: Parsed,
  nodes: readonly SyntaxNode[],
  operators: readonly edit.Operator[],
): edit.Fault[] {
  const dialect = DIALECTS[language.grammar];
  if (!dialect) return [];
  return operators.flatMap((operator) => nodes.flatMap((node) => operator(node, dialect, language) ?? []));
}

function mutationOf(
  file: string,
  { node: { line, start, end, text: original }, text, ...branch }: edit.Fault,
): Mutation {
  return { file, line, start, end, original, replacement: text, ...branch };
}
