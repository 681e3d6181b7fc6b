import { type FoundMark, type FoundTest, type Language, markAt, type NodeTypes } from "../language.ts";
import type { TestMark } from "../model.ts";
import {
  ancestorsOf,
  childOf,
  fieldOf,
  nameOf,
  nodesOfType,
  partsOf,
  type SyntaxNode,
  type SyntaxTree,
} from "../tree.ts";

const types: NodeTypes = {
  // Constants and statics are worked out by the compiler, so only what is in a function runs.
  blocks: ["block"],
  declarations: ["function_item"],
  initialisers: [],
  strings: ["string_literal", "raw_string_literal", "char_literal"],
  calls: ["call_expression", "macro_invocation"],
  members: ["field_expression", "scoped_identifier"],
  // `?` fails a test that returns a `Result`.
  assertions: ["try_expression"],
  branches: ["if_expression", "match_arm"],
  entries: [],
};

const INERT = /^(?:use_declaration|(?:attribute|const|static|struct|enum|type)_item)$/;
/** `#[test]`, and an async runtime's, such as `#[tokio::test]`. */
const RUNS_ONCE = /(?:^|::)(?:test|wasm_bindgen_test)$/;
const RUNS_MANY = /(?:^|::)(?:rstest|test_case|quickcheck)$/;
const ROW = /^(?:case(?:::\w+)?|test_case)$/;

/** The built-in harness, rstest and test-case. Tests that a macro writes are not seen. */
export const rust: Language = {
  name: "Rust",
  extensions: [".rs"],
  grammar: "rust",
  // The 2024 edition's `unsafe extern { safe fn … }`.
  gaps: [[/\bunsafe(?= extern "\w+" \{)|\bsafe(?= (?:fn|static) )/g, " "]],
  types,
  isInert: ({ type }) => INERT.test(type),
  tests,
  imports: (tree) => nodesOfType(tree, "use_declaration").map((each) => fieldOf(each, "argument")?.text ?? ""),
};

function tests(tree: SyntaxTree): FoundTest[] {
  const attributesOf = attributeFinder(tree);
  return nodesOfType(tree, "function_item").flatMap((node): FoundTest | [] => {
    const attributes = attributesOf(node);
    const varies = attributes.some((each) => RUNS_MANY.test(pathOf(each)));
    if (!varies && !attributes.some((each) => RUNS_ONCE.test(pathOf(each)))) return [];
    const modules = ancestorsOf(node).filter(({ type }) => type === "mod_item");
    return {
      node,
      body: fieldOf(node, "body"),
      title: nameOf(node),
      kind: "function",
      suites: modules.map(nameOf).reverse(),
      varies,
      table: attributes.filter((each) => ROW.test(pathOf(each))),
      marks: [
        ...marksOf(attributes, "test"),
        ...modules.flatMap((module) => marksOf(attributesOf(module), "suite")),
        ...marksOf(attributesOf(tree.root), "file"),
      ],
    };
  });
}

/** An outer attribute stands before its item, as a sibling. An inner one, `#![…]`, is in the module that it is about. */
function attributeFinder(tree: SyntaxTree): (item: SyntaxNode) => SyntaxNode[] {
  const byItem = new Map<SyntaxNode, SyntaxNode[]>();
  const add = (item: SyntaxNode, attributes: SyntaxNode[]): void => {
    byItem.set(item, [...(byItem.get(item) ?? []), ...attributes]);
  };
  for (const list of [tree.root, ...nodesOfType(tree, "declaration_list")]) {
    const waiting: SyntaxNode[] = [];
    for (const part of partsOf(list)) {
      if (part.type === "attribute_item") waiting.push(...partsOf(part));
      else if (part.type === "inner_attribute_item") add(list.parent ?? list, partsOf(part));
      else add(part, waiting.splice(0));
    }
  }
  return (item) => byItem.get(item) ?? [];
}

function pathOf(attribute: SyntaxNode): string {
  return partsOf(attribute)[0]?.text ?? "";
}

/** `#[should_panic]` is an assertion, and no mark. */
function marksOf(attributes: SyntaxNode[], on: TestMark["on"]): FoundMark[] {
  return attributes.flatMap((attribute) => {
    const [path, args] = [pathOf(attribute), childOf(attribute, "token_tree")];
    const condition = args?.text.replace(/\s/g, "");
    if (path === "ignore") return markAt(attribute, "skipped", on);
    if (path === "cfg_attr" && partsOf(args).some(({ text }) => text === "ignore"))
      return markAt(attribute, "skipped", on, true);
    if (path !== "cfg" || condition === "(test)") return [];
    return markAt(attribute, "skipped", on, condition !== "(any())" && condition !== "(false)");
  });
}
