import { definitionOf } from "../../definitions.ts";
import { argumentsOf, callsIn, dottedName, isBranched, isString, truthOf, unwrapped } from "../../expressions.ts";
import { type FoundMark, type FoundTest, markAt } from "../../language.ts";
import type { TestMark } from "../../model.ts";
import { ancestorsOf, fieldOf, nameOf, nodesIn, nodesOfType, type SyntaxNode, type SyntaxTree } from "../../tree.ts";
import { decorated, decoratorsOf, keywordOf, types } from "./nodes.ts";

type Scope = TestMark["on"];

const TABLE = /(?:^|\.)(?:parametrize|parameterized|expand|data)$/;
const SKIPS_NOW = /^(?:(?:pytest\.)?(?:skip|importorskip)|self\.skipTest|(?:unittest\.)?SkipTest)$/;

export function tests(tree: SyntaxTree): FoundTest[] {
  if (/(?:^|\/)conftest\.py$/.test(tree.path)) return [];
  const marksOfScope = new Map<SyntaxNode, FoundMark[]>();
  const sharedMarks = (scope: SyntaxNode): FoundMark[] => {
    if (!marksOfScope.has(scope)) marksOfScope.set(scope, scopeMarks(scope, tree));
    return marksOfScope.get(scope) ?? [];
  };
  const definitions = nodesOfType(tree, "function_definition");
  const tagsOfModule = nodesOfType(tree, "assignment")
    .filter((each) => fieldOf(each, "left")?.text === "pytestmark")
    .flatMap(tagsIn);
  const shadowed = shadowedAmong(definitions);
  return definitions.flatMap((definition): FoundTest | [] => {
    const [title, body] = [nameOf(definition), fieldOf(definition, "body")];
    if (!title.startsWith("test") || !body) return [];
    const [above, decorators] = [ancestorsOf(definition), decoratorsOf(definition)];
    const isFixture = decorators.some((each) => dottedName(each, types).endsWith("fixture"));
    if (isFixture || above.some(({ type }) => type === "function_definition")) return [];
    const classes = above.filter(({ type }) => type === "class_definition");
    const table = [...decorators, ...classes.flatMap(decoratorsOf)].filter((each) =>
      TABLE.test(dottedName(each, types)),
    );
    const marks = [
      ...decorators.flatMap((each) => marksIn(each, "test", tree)),
      ...callMarks(callsIn(body, types), body, "test"),
      ...[...classes, tree.root].flatMap(sharedMarks),
      ...(shadowed.has(definition) ? [markAt(definition, "skipped", "test")] : []),
      ...(isBranched(definition, tree.root, types) ? [markAt(definition, "skipped", "test", true)] : []),
      ...classes.filter((each) => !mayBeCollected(each)).map((each) => markAt(each, "skipped", "suite", true)),
    ];
    const [suites, varies] = [classes.map(nameOf).reverse(), table.length > 0];
    const tags = [...[definition, ...classes].flatMap(decoratorsOf).flatMap(tagsIn), ...tagsOfModule];
    return { node: decorated(definition), body, title, kind: "function", suites, varies, table, marks, tags };
  });
}

function tagsIn(written: SyntaxNode): string[] {
  const names = nodesIn(written).flatMap((node) => (node.type === "attribute" ? dottedName(node, types) : []));
  return names.filter((name) => name.split(".").at(-2) === "mark" && !TABLE.test(name));
}

/** A later function of the same name, in the same block, takes the place of an earlier one. */
function shadowedAmong(definitions: SyntaxNode[]): Set<SyntaxNode> {
  const keyOf = (each: SyntaxNode): string => `${ancestorsOf(decorated(each))[0]?.start} ${nameOf(each)}`;
  const last = new Map(definitions.map((each) => [keyOf(each), each]));
  return new Set(definitions.filter((each) => last.get(keyOf(each)) !== each));
}

/** pytest collects `Test…` and subclasses of TestCase. The project's settings may add other names, so this is no certainty. */
function mayBeCollected(definition: SyntaxNode): boolean {
  return /^Test|Mixin|Base/.test(nameOf(definition)) || fieldOf(definition, "superclasses") !== undefined;
}

/** What a class or a module says of all its tests: by decorators, `pytestmark`, `__test__`, a call, or its set-up. */
function scopeMarks(scope: SyntaxNode, tree: SyntaxTree): FoundMark[] {
  const on = scope === tree.root ? "file" : "suite";
  const isDefinition = (node: SyntaxNode): boolean =>
    node !== scope &&
    types.declarations.includes(node.type) &&
    !/^set_?up/i.test(nameOf(fieldOf(node, "definition") ?? node));
  const own = nodesIn(scope, isDefinition);
  const assigned = own.flatMap((node) => {
    const [name, value] = node.type === "assignment" ? [fieldOf(node, "left")?.text, fieldOf(node, "right")] : [];
    if (name === "__test__" && value?.text === "False") return markAt(node, "skipped", on);
    if (name !== "pytestmark" || !value) return [];
    const marks = /^(?:list|tuple)$/.test(value.type) ? value.children : [value];
    const conditional = isBranched(node, scope, types);
    return marks
      .flatMap((each) => marksIn(each, on, tree))
      .map((mark) => ({ ...mark, conditional: conditional || mark.conditional }));
  });
  const calls = own.filter(({ type }) => type === "call");
  return [
    ...decoratorsOf(scope).flatMap((each) => marksIn(each, on, tree)),
    ...assigned,
    ...callMarks(calls, scope, on),
  ];
}

/** A decorator or a mark, which may be a name for one, as in `needs_git = pytest.mark.skipif(…)`. */
function marksIn(written: SyntaxNode, on: Scope, tree: SyntaxTree): FoundMark[] {
  const mark = (written.type === "identifier" && definitionOf(tree, written.text, written)) || written;
  const args = argumentsOf(mark, types);
  const condition = keywordOf(args, "condition") ?? args.find(({ type }) => type !== "keyword_argument");
  // pytest evaluates a condition that is written as a string.
  const truth = !condition ? true : isString(unwrapped(condition), types) ? undefined : truthOf(condition, types);
  const when = (kind: FoundMark["kind"], holds: boolean | undefined): FoundMark[] =>
    holds === false ? [] : [markAt(written, kind, on, holds === undefined)];
  switch (dottedName(mark, types).split(".").at(-1)) {
    case "skip":
      return when("skipped", true);
    case "skipif":
    case "skipIf":
      return when("skipped", truth);
    case "skipUnless":
      return when("skipped", truth === undefined ? undefined : !truth);
    case "xfail":
    case "expectedFailure":
      return when("expectedToFail", truth);
    case "parametrize":
      return rowMarks(mark, on, tree);
    default:
      return [];
  }
}

/** `pytest.param(…, marks=…)` holds for one row, so for the test as a whole it is conditional. */
function rowMarks(table: SyntaxNode, on: Scope, tree: SyntaxTree): FoundMark[] {
  return callsIn(table, types)
    .flatMap((call) => keywordOf(argumentsOf(call, types), "marks") ?? [])
    .flatMap((marks) => (marks.type === "list" ? marks.children : marks))
    .filter((each) => !dottedName(definitionOf(tree, each.text, each) ?? each, types).endsWith("parametrize"))
    .flatMap((each) => marksIn(each, on, tree))
    .map((mark) => ({ ...mark, conditional: true }));
}

function callMarks(calls: SyntaxNode[], scope: SyntaxNode, on: Scope): FoundMark[] {
  return calls.flatMap((call) => {
    const name = dottedName(call, types);
    const kind = SKIPS_NOW.test(name) ? "skipped" : name === "pytest.xfail" ? "expectedToFail" : undefined;
    return kind ? markAt(call, kind, on, name.endsWith("importorskip") || isBranched(call, scope, types)) : [];
  });
}
