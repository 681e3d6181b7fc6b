import { definitionOf } from "../../definitions.ts";
import { isBranched, truthOf } from "../../expressions.ts";
import { type FoundMark, type FoundTest, markAt } from "../../language.ts";
import type { TestMark } from "../../model.ts";
import { ancestorsOf, fieldOf, nodesOfType, partsOf, type SyntaxNode, type SyntaxTree } from "../../tree.ts";
import { type Declaring, declaringCalls } from "./declarations.ts";
import { isFunction, types } from "./nodes.ts";
import { titleOf } from "./titles.ts";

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
        ...(isBranched(test.call, tree.root, types) ? [markAt(test.call, "skipped", "test", true)] : []),
      ],
    };
  });
}

/** A callback that is given by name has its body elsewhere in the file. */
function bodyOf({ args }: Declaring, tree: SyntaxTree): SyntaxNode | undefined {
  const callback = args.find(isFunction) ?? args.slice(1).find(({ type }) => type !== "object");
  const named = callback?.type === "identifier" ? definitionOf(tree, callback.text, callback) : undefined;
  const found = named ?? callback;
  return found && isFunction(found) ? fieldOf(found, "body") : found;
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
