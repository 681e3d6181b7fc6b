// Where code treats particular values apart from all others, and what it then answers.
import {
  ancestorsOf,
  chainOf,
  contains,
  definitionOf,
  fieldOf,
  literalsIn,
  nodesIn,
  partsOf,
  type SyntaxNode,
  unwrapped,
} from "@gauntlet/project/trees";
import { CASE, COLLECTION, type Comparison, comparisonAt, isFixed, TABLE } from "./comparisons.ts";
import { constantCondition, DIALECTS } from "./mutants/dialects.ts";
import type { Mutation } from "./mutants/mutation.ts";
import {
  functionAround,
  namedFunctionAround,
  nameOfFunction,
  operationOf,
  type Parsed,
  parametersOf,
  spelled,
  statementsOf,
} from "./parsed.ts";

export interface SingledOut extends Pick<Comparison, "how" | "values"> {
  line: number;
  source: string;
  /** The nearest function around it that has a name. */
  owner: string;
  /** What is compared, spelled. Empty for a table that nothing in the file looks into. */
  subject: string;
  /** The subject is the function's input as it was given, and nothing computed from it. */
  isInput: boolean;
  /** Or it is a field or an item of that input. */
  isFromInput: boolean;
  /** The constants that the code then answers with. */
  answers: string[];
  /** The numbers that its function holds the same subject against with `<` or `>`. */
  bounds: string[];
  /** The edit by which every value is treated like these. */
  opened?: Mutation;
}

/** These leave an input much as it was given. */
const TIDIES =
  /^(?:trim|strip|toLowerCase|lower|toString|String|str|Number|TrimSpace|ToLower|stringify|join|tuple|list)$/;

const MEMBER = /^(?:subscript|index_expression|member_expression|attribute$|selector_expression|field_)/;

export function singledOutIn(file: Parsed): SingledOut[] {
  const { tree, language } = file;
  return tree.nodes.flatMap((node): SingledOut | [] => {
    const comparison = comparisonAt(node, file);
    if (!comparison || comparison.values.length === 0) return [];
    const { subject, how, values, whenMet, replies = replyTo(node, file) } = comparison;
    // A table may stand outside the function that looks into it.
    const owner = namedFunctionAround(subject ?? node);
    const end = Math.max(node.end, ...replies.map((reply) => reply.end));
    return {
      line: node.line,
      source: tree.text.slice(node.start - columnOf(node, tree.text), end).trim(),
      owner: owner ? nameOfFunction(owner) : "",
      subject: subject ? spelled(subject, language) : "",
      isInput: subject !== undefined && isInput(subject, file),
      isFromInput: subject !== undefined && isInput(holderOf(subject), file),
      how,
      values,
      bounds: subject && owner ? boundsOf(subject, owner, file) : [],
      answers: replies
        .map(unwrapped)
        .filter((each) => isFixed(each, file) || TABLE.test(each.type))
        .flatMap((each) => literalsIn(each, language.types)),
      opened: whenMet === undefined ? undefined : openedAt(node, whenMet, file),
    };
  });
}

function openedAt(
  { line, start, end, text }: SyntaxNode,
  truth: boolean,
  { tree, language }: Parsed,
): Mutation | undefined {
  const dialect = DIALECTS[language.grammar];
  return (
    dialect && {
      file: tree.path,
      line,
      start,
      end,
      original: text,
      replacement: constantCondition(text, truth, dialect),
    }
  );
}

/** `a` for `a.b[0]`. */
function holderOf(subject: SyntaxNode): SyntaxNode {
  const node = unwrapped(subject);
  const [holder] = MEMBER.test(node.type) ? partsOf(node) : [];
  return holder ? holderOf(holder) : node;
}

function boundsOf(subject: SyntaxNode, owner: SyntaxNode, { language }: Parsed): string[] {
  return nodesIn(owner).flatMap((node) => {
    const { left, operator, right } = operationOf(node) ?? {};
    const isOrder = /^[<>]=?$/.test(operator?.text ?? "") && [left?.text, right?.text].includes(subject.text);
    return isOrder ? literalsIn(node, language.types) : [];
  });
}

function isInput(subject: SyntaxNode, file: Parsed): boolean {
  const node = unwrapped(subject);
  if (COLLECTION.test(node.type)) return partsOf(node).every((part) => isInput(part, file));
  if (file.language.types.calls.includes(node.type)) {
    const { name = "", args = [] } = chainOf(node, file.language.types).at(-1) ?? {};
    const inner = [...args, ...partsOf(fieldOf(node, "function")).slice(0, 1)];
    return TIDIES.test(name) && inner.some((each) => isInput(each, file));
  }
  const owner = functionAround(node);
  if (!owner || nameOfFunction(owner) === "") return false;
  if (parametersOf(owner).some(({ text }) => text === node.text)) return true;
  // `const key = input.trim()`
  const value = node.type === "identifier" ? definitionOf(file.tree, node.text, node) : undefined;
  return value !== undefined && value.end <= node.start && contains(owner, value) && isInput(value, file);
}

/** The values that the branch which this comparison decides returns or assigns at once. */
function replyTo(comparison: SyntaxNode, { language }: Parsed): SyntaxNode[] {
  const branch = CASE.test(comparison.type)
    ? comparison
    : ancestorsOf(comparison).find(({ type }) => language.types.branches.includes(type));
  if (!branch) return [];
  const parts = partsOf(branch);
  // Python writes the answer first: `answer if condition else other`.
  const [condition, then] = fieldOf(branch, "condition")
    ? [fieldOf(branch, "condition"), fieldOf(branch, "consequence", "body")]
    : branch.type === "conditional_expression"
      ? [parts[1], parts[0]]
      : parts;
  if (!condition || (branch !== comparison && !contains(condition, comparison))) return [];
  const [first] = statementsOf(then, language).map(unwrapped);
  const assigned = first?.type.startsWith("assignment") ? fieldOf(first, "right") : undefined;
  const value = first?.type.startsWith("return_") ? partsOf(first)[0] : (assigned ?? first);
  // Go returns an answer together with `nil` for no error.
  return value?.type === "expression_list" ? partsOf(value).slice(0, 1) : [value ?? []].flat();
}

function columnOf({ start }: SyntaxNode, text: string): number {
  return start - text.lastIndexOf("\n", start) - 1;
}
