import { definitionOf } from "../definitions.ts";
import { callsIn, chainOf, contentOf, isBranched, isString, type Link } from "../expressions.ts";
import { type FoundMark, type FoundTest, type Language, markAt, type NodeTypes } from "../language.ts";
import type { TestMark } from "../model.ts";
import {
  ancestorsOf,
  childOf,
  fieldOf,
  nameOf,
  nodesIn,
  nodesOfType,
  partsOf,
  type SyntaxNode,
  type SyntaxTree,
} from "../tree.ts";

const types: NodeTypes = {
  blocks: ["program", "compound_statement"],
  declarations: [
    "class_declaration",
    "enum_declaration",
    "function_definition",
    "interface_declaration",
    "namespace_definition",
    "trait_declaration",
  ],
  initialisers: [],
  strings: ["string", "encapsed_string", "heredoc", "nowdoc"],
  calls: [
    "function_call_expression",
    "member_call_expression",
    "nullsafe_member_call_expression",
    "scoped_call_expression",
  ],
  members: ["member_access_expression"],
  assertions: ["throw_expression"],
  branches: ["if_statement", "else_if_clause", "conditional_expression", "case_statement", "catch_clause"],
  entries: ["array_element_initializer"],
};

const INERT =
  /^(?:php_tag|php_end_tag|text|text_interpolation|namespace_use_declaration|declare_statement|const_declaration)$/;
const SKIPS_NOW = /^markTest(?:Skipped|Incomplete)$/;

/** PHPUnit and Pest. */
export const php: Language = {
  name: "PHP",
  extensions: [".php"],
  grammar: "php",
  types,
  isInert: ({ type }) => INERT.test(type),
  tests: (tree) => [...phpunitTests(tree), ...pestTests(tree)],
  imports: (tree) => nodesOfType(tree, "namespace_use_clause").map((clause) => partsOf(clause)[0]?.text ?? ""),
};

function phpunitTests(tree: SyntaxTree): FoundTest[] {
  const docBlocks = new Map(tree.comments.map(({ endLine, text }) => [endLine, text]));
  /** PHPUnit reads `#[DataProvider("rows")]`, and before version 12 `@dataProvider rows`. Names are in lower case. */
  const notesOn = (declaration: SyntaxNode): { name: string; value: string; node: SyntaxNode }[] => {
    const docBlock = docBlocks.get(declaration.line - 1) ?? docBlocks.get(declaration.line) ?? "";
    const attributes = nodesIn(fieldOf(declaration, "attributes")).filter(({ type }) => type === "attribute");
    return [
      ...[...docBlock.matchAll(/@(\w+)[ \t]*(\w*)/g)].map(([, name = "", value = ""]) => ({
        name,
        value,
        node: declaration,
      })),
      ...attributes.map((node) => ({
        name: partsOf(node)[0]?.text.split("\\").at(-1) ?? "",
        value: contentOf(partsOf(fieldOf(node, "parameters"))[0] ?? node),
        node,
      })),
    ].map((note) => ({ ...note, name: note.name.toLowerCase() }));
  };
  const requirements = (declaration: SyntaxNode, on: TestMark["on"]): FoundMark[] =>
    notesOn(declaration)
      .filter(({ name }) => name.startsWith("requires"))
      .map(({ node }) => markAt(node, "skipped", on, true));

  const methods = nodesOfType(tree, "method_declaration");
  const setUps = new Map(
    methods.filter((each) => nameOf(each) === "setUp").map((each) => [each.parent, fieldOf(each, "body")]),
  );

  return methods.flatMap((node): FoundTest | [] => {
    const [title, body, notes, owner] = [nameOf(node), fieldOf(node, "body"), notesOn(node), node.parent?.parent];
    const isPublic = (childOf(node, "visibility_modifier")?.text ?? "public") === "public";
    const isTest = title.startsWith("test") || notes.some(({ name }) => name === "test");
    // A class of tests extends TestCase, though perhaps through others, or takes them from a trait.
    const canHoldTests = childOf(owner, "base_clause") || owner?.type === "trait_declaration";
    if (!body || !owner || !isPublic || !isTest || !canHoldTests) return [];
    const rows = notes.filter(({ name }) => /^(?:dataprovider|testwith)/.test(name));
    const table = rows.flatMap((row) => definitionOf(tree, row.value, node) ?? (row.node === node ? [] : row.node));
    const marks = [
      ...skipsIn(body, "test"),
      ...requirements(node, "test"),
      ...skipsIn(setUps.get(node.parent), "suite"),
      ...requirements(owner, "suite"),
    ];
    return { node, body, title, kind: "function", suites: [nameOf(owner)], varies: rows.length > 0, table, marks };
  });
}

function skipsIn(body: SyntaxNode | undefined, on: TestMark["on"]): FoundMark[] {
  if (!body) return [];
  return callsIn(body, types)
    .filter((call) => SKIPS_NOW.test(nameOf(call)))
    .map((call) => markAt(call, "skipped", on, isBranched(call, body, types)));
}

/** `it("adds", fn () => …)->with($rows)->skip()` */
function pestTests(tree: SyntaxTree): FoundTest[] {
  const chains = new Map(
    nodesOfType(tree, "expression_statement").flatMap((statement) => {
      const chain = chainOf(statement, types);
      const isDeclaration = /^(?:it|test|describe)$/.test(chain[0]?.name ?? "") && chain[0]?.args?.length;
      return isDeclaration ? [[statement, chain] as const] : [];
    }),
  );
  const titleOf = ([start]: Link[]): string => {
    const title = start?.args?.[0];
    // Pest puts the word in front of the title that it reports.
    return `${start?.name === "it" ? "it " : ""}${title && isString(title, types) ? contentOf(title) : "*"}`;
  };
  return [...chains].flatMap(([node, chain]): FoundTest | [] => {
    if (chain[0]?.name === "describe") return [];
    const suites = ancestorsOf(node).flatMap((above) => (chains.has(above) ? [chains.get(above) ?? []] : []));
    const [title, body] = [titleOf(chain), fieldOf(chain[0]?.args?.[1], "body")];
    const table = [chain, ...suites].flat().flatMap(({ name, args = [] }) => (name === "with" ? args : []));
    const varies = table.length > 0 || title.endsWith("*");
    return {
      node,
      body,
      title: table.length > 0 ? `${title} with *` : title,
      kind: varies ? "template" : "title",
      suites: suites.map(titleOf).reverse(),
      varies,
      table,
      marks: [
        ...pestMarks(chain, "test"),
        ...skipsIn(body, "test"),
        ...suites.flatMap((suite) => pestMarks(suite, "suite")),
      ],
    };
  });
}

function pestMarks(chain: Link[], on: TestMark["on"]): FoundMark[] {
  return chain.flatMap(({ name, node, args: [first] = [] }) => {
    const place = fieldOf(node, "name") ?? node;
    if (name === "only") return markAt(place, "focused", on);
    if (name === "fails") return markAt(place, "expectedToFail", on);
    if (!/^(?:skip|todo|onlyOn)/.test(name)) return [];
    const hasCondition = first !== undefined && !isString(first, types) && first.text !== "true";
    return markAt(place, "skipped", on, hasCondition || (name !== "skip" && name !== "todo"));
  });
}
