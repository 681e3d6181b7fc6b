// The calls that declare a test or a group, however the runner's function is reached.
import { definitionOf } from "../../definitions.ts";
import { chainOf, type Link, truthOf, unwrapped } from "../../expressions.ts";
import type { FoundMark } from "../../language.ts";
import { fieldOf, nodesOfType, partsOf, type SyntaxNode, type SyntaxTree } from "../../tree.ts";
import { isFunction, keyOf, optionsIn, types } from "./nodes.ts";

/** A call that declares a test or a group of tests. */
export interface Declaring {
  call: SyntaxNode;
  isSuite: boolean;
  /** The title, then options and the callback. */
  args: SyntaxNode[];
  /** The arguments of `.each`. */
  table: SyntaxNode[];
  marks: Omit<FoundMark, "on">[];
}

const TEST = /^(?:[xf]?it|x?test|x?specify)$/;
const SUITE = /^(?:[xf]?describe|x?context|suite)$/;
/** The steps that may follow `test` or `describe` in a declaration. Others, such as `test.step`, declare nothing. */
const MODIFIER =
  /^(?:only|skip|todo|fixme|fail|fails|failing|skipIf|runIf|if|each|for|prop|concurrent|sequential|serial|parallel|shuffle|extend|ignore)$/;
const MARKS = new Map<string, FoundMark["kind"]>([
  ["only", "focused"],
  ["skip", "skipped"],
  ["todo", "skipped"],
  ["fixme", "skipped"],
  ["ignore", "skipped"],
  ["fail", "expectedToFail"],
  ["fails", "expectedToFail"],
  ["failing", "expectedToFail"],
]);
/** Aliases may name each other in a circle. */
const MAX_ALIASES = 5;

export function declaringCalls(tree: SyntaxTree): Declaring[] {
  return nodesOfType(tree, "call_expression").flatMap((call) => {
    // In `test.each(rows)(title)` only the outer call declares.
    if (call.field === "function" || call.field === "object") return [];
    const args = partsOf(fieldOf(call, "arguments"));
    const callee = calleeOf(fieldOf(call, "function") ?? call, tree);
    if (!callee || !hasTitleAndBody(args, callee.isOwnFunction)) return [];
    const options = optionsIn(args.slice(1)).flatMap((option) => {
      const kind = MARKS.get(keyOf(option));
      return kind ? markIf(option, kind, truthOf(fieldOf(option, "value") ?? option, types)) : [];
    });
    // A test with no callback is pending.
    const pending = args.length === 1 && !args.some(isFunction) ? markIf(call, "skipped", true) : [];
    return {
      call,
      args,
      isSuite: callee.isSuite,
      table: callee.table,
      marks: [...callee.marks, ...options, ...pending],
    };
  });
}

type Callee = Pick<Declaring, "isSuite" | "table" | "marks"> & {
  /** The file defines this `test` itself, so it may be a mere helper. */
  isOwnFunction: boolean;
};

function calleeOf(expression: SyntaxNode, tree: SyntaxTree, aliases = 0): Callee | undefined {
  const node = unwrapped(expression);
  if (node.type === "ternary_expression") {
    // `(onWindows ? it.skip : it)(…)`
    const [a, b] = partsOf(node)
      .slice(1)
      .map((side) => calleeOf(side, tree, aliases));
    return a && b && { ...a, marks: [...a.marks, ...b.marks].map((mark) => ({ ...mark, conditional: true })) };
  }
  const chain = chainOf(node, types);
  // Playwright has `test.describe`, Deno has `Deno.test`, and node:test's subtests are `t.test`.
  const isOwned = /^(?:test\.describe|(?:t|tap|Deno)\.test)$/.test(`${chain[0]?.name}.${chain[1]?.name}`);
  const [start, ...modifiers] = isOwned ? chain.slice(1) : chain;
  if (!start || !modifiers.every(({ name }) => MODIFIER.test(name))) return undefined;
  const base = startOf(start, tree, aliases);
  if (!base || (start.args && !isOwned)) return undefined;
  return {
    isSuite: base.isSuite,
    isOwnFunction: base.isOwnFunction && modifiers.length === 0,
    table: [...base.table, ...modifiers.flatMap(({ name, args = [] }) => (/^(?:each|for)$/.test(name) ? args : []))],
    marks: [...base.marks, ...modifiers.flatMap(marksOfModifier)],
  };
}

function startOf({ name, node }: Link, tree: SyntaxTree, aliases: number): Callee | undefined {
  const isSuite = SUITE.test(name);
  const value = aliases < MAX_ALIASES ? (name ? definitionOf(tree, name, node) : node) : undefined;
  const isAlias = value && /^(?:identifier|(?:member|call|ternary)_expression)$/.test(value.type);
  const aliased =
    isAlias && (name || value.type === "ternary_expression") ? calleeOf(value, tree, aliases + 1) : undefined;
  if (aliased || !(isSuite || TEST.test(name))) return aliased;
  const prefix = name.startsWith("x") ? "skipped" : name.startsWith("f") ? "focused" : undefined;
  const isOwnFunction = value !== undefined && (value.type === "statement_block" || isFunction(value));
  return { isSuite, isOwnFunction, table: [], marks: prefix ? markIf(node, prefix, true) : [] };
}

function marksOfModifier({ name, node, args }: Link): Declaring["marks"] {
  const place = partsOf(node).at(-1) ?? node;
  const truth = args?.[0] && truthOf(args[0], types);
  if (name === "skipIf") return markIf(place, "skipped", truth);
  if (name === "runIf" || name === "if") return markIf(place, "skipped", truth === undefined ? undefined : !truth);
  const kind = MARKS.get(name);
  return kind ? markIf(place, kind, true) : [];
}

/** `holds` is undefined when only a run can tell. */
function markIf({ line }: SyntaxNode, kind: FoundMark["kind"], holds: boolean | undefined): Declaring["marks"] {
  return holds === false ? [] : [{ kind, line, conditional: holds === undefined }];
}

/** Tells `test("title", …)` from Playwright's `test.skip(onWindows, "why")`, and from a helper that is called `test`. */
function hasTitleAndBody([title, ...rest]: SyntaxNode[], isOwnFunction: boolean): boolean {
  if (!title) return false;
  if (rest.some(isFunction) || isFunction(title)) return !isFunction(title) || rest.length === 0;
  if (isOwnFunction) return false;
  const last = rest.at(-1);
  return (
    types.strings.includes(title.type) || (last !== undefined && /^(?:identifier|call_expression)$/.test(last.type))
  );
}
