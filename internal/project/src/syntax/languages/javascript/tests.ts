import { definitionOf } from "../../definitions.ts";
import { chainOf, isBranched, type Link, truthOf, unwrapped } from "../../expressions.ts";
import { type FoundMark, type FoundTest, markAt } from "../../language.ts";
import type { TestMark } from "../../model.ts";
import { ancestorsOf, fieldOf, nodesOfType, partsOf, type SyntaxNode, type SyntaxTree } from "../../tree.ts";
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
/** What `.each` fills in: printf's `%s`, and `$name`. */
const PLACEHOLDER = /%[sdifjoOp#$]|\$[\w.#]+/g;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": "" };
/** Aliases may name each other in a circle. */
const MAX_ALIASES = 5;

export function tests(tree: SyntaxTree): FoundTest[] {
  const declared = new Map(declaringCalls(tree).map((each) => [each.call, each]));
  const inside = marksFromInside(tree, declared);
  return [...declared.values()].flatMap((test): FoundTest | [] => {
    if (test.isSuite) return [];
    const above = ancestorsOf(test.call);
    const suites = above.flatMap((node) => declared.get(node) ?? []);
    const marksOf = ({ call, marks }: Declaring, on: TestMark["on"]): FoundMark[] =>
      [...marks, ...(inside.get(call) ?? [])].map((mark) => ({ ...mark, on }));
    const { title, isTemplate } = titleOf(test);
    return {
      node: test.call,
      body: bodyOf(test, tree),
      title,
      kind: isTemplate ? "template" : "title",
      suites: suites.map((suite) => titleOf(suite).title).reverse(),
      varies: isTemplate || suites.some((suite) => titleOf(suite).isTemplate),
      table: [...[test, ...suites].flatMap(({ table }) => table), ...above.flatMap(loopedOver)],
      marks: [
        ...marksOf(test, "test"),
        ...suites.flatMap((suite) => marksOf(suite, "suite")),
        ...(inside.get(tree.root) ?? []),
      ],
    };
  });
}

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

/** A callback that is given by name has its body elsewhere in the file. */
function bodyOf({ args }: Declaring, tree: SyntaxTree): SyntaxNode | undefined {
  const callback = args.find(isFunction) ?? args.slice(1).find(({ type }) => type !== "object");
  const named = callback?.type === "identifier" ? definitionOf(tree, callback.text, callback) : undefined;
  const found = named ?? callback;
  return found && isFunction(found) ? fieldOf(found, "body") : found;
}

function titleOf({ args: [title], table }: Declaring): { title: string; isTemplate: boolean } {
  const parts = title ? titleParts(title) : [undefined];
  const text = parts.map((part) => part ?? "*").join("");
  const hasTable = table.length > 0;
  return { title: hasTable ? text.replace(PLACEHOLDER, "*") : text, isTemplate: hasTable || parts.includes(undefined) };
}

/** The fixed pieces of a title, with undefined for each value that is computed. */
function titleParts(node: SyntaxNode): (string | undefined)[] {
  if (node.type === "binary_expression" && fieldOf(node, "operator")?.text === "+")
    return partsOf(node).flatMap(titleParts);
  if (!types.strings.includes(node.type)) return [undefined];
  return partsOf(node).map((part) => {
    if (part.type !== "escape_sequence") return part.type === "template_substitution" ? undefined : part.text;
    const [escaped, code] = [part.text.slice(1), /^\\[ux]\{?([\da-f]{2,5})\}?$/i.exec(part.text)?.[1]];
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (ESCAPES[escaped] ?? escaped);
  });
}

/** What a `for … of` or a `forEach` around a test goes through. */
function loopedOver(node: SyntaxNode): SyntaxNode[] {
  const callee = node.type === "call_expression" ? fieldOf(node, "function") : undefined;
  const isForEach = /^(?:forEach|map)$/.test(fieldOf(callee, "property")?.text ?? "");
  const rows = node.type === "for_in_statement" ? fieldOf(node, "right") : isForEach && fieldOf(callee, "object");
  return rows ? [rows] : [];
}

/** `this.skip()`, `t.skip()` and Playwright's `test.skip(condition)`, by the test, group or file that they are in. */
function marksFromInside(tree: SyntaxTree, declared: Map<SyntaxNode, Declaring>): Map<SyntaxNode, FoundMark[]> {
  const marks = new Map<SyntaxNode, FoundMark[]>();
  for (const call of nodesOfType(tree, "call_expression")) {
    const callee = fieldOf(call, "function");
    const name = (fieldOf(callee, "property") ?? callee)?.text ?? "";
    if (declared.has(call) || !/^(?:skip|todo|fixme|fail|pending)$/.test(name)) continue;
    const scope = ancestorsOf(call).find((node) => declared.has(node)) ?? tree.root;
    const callback = declared.get(scope)?.args.find(isFunction);
    const context = (fieldOf(callback, "parameter") ?? partsOf(fieldOf(callback, "parameters"))[0])?.text ?? "";
    const owner = fieldOf(callee, "object")?.text;
    // A query has a `skip` too, and `t.fail()` is an assertion. Jasmine's `pending()` has no owner.
    const isRunners = owner
      ? owner === "test" || (name !== "fail" && (owner === "this" || owner === context.replace(/:.*/s, "")))
      : name === "pending" || (name === "skip" && context.includes("skip"));
    if (!isRunners || (!owner && scope === tree.root)) continue;
    const [condition] = partsOf(fieldOf(call, "arguments"));
    const truth = condition && !types.strings.includes(condition.type) ? truthOf(condition, types) : true;
    if (truth === false) continue;
    const conditional = truth === undefined || isBranched(call, scope, types);
    const mark = markAt(call, name === "fail" ? "expectedToFail" : "skipped", "file", conditional);
    marks.set(scope, [...(marks.get(scope) ?? []), mark]);
  }
  return marks;
}
