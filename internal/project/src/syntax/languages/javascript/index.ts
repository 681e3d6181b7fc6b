import type { Language } from "../../language.ts";
import { childOf, fieldOf, partsOf, type SyntaxNode } from "../../tree.ts";
import { imports, types } from "./nodes.ts";
import { plant } from "./plant.ts";
import { alwaysEqual, retries, testProbes } from "./signs.ts";
import { tests } from "./tests.ts";

const INERT = new Set([
  "ambient_declaration",
  "function_signature",
  "hash_bang_line",
  "import_alias",
  "import_statement",
  "interface_declaration",
  "type_alias_declaration",
  "type_annotation",
  "type_arguments",
  "type_parameters",
]);

/** Vitest, Jest, node:test, Mocha, Jasmine, Playwright and their like, imported or through their globals. */
export const javascript: Language = {
  name: "JavaScript and TypeScript",
  // TSX's grammar reads plain JavaScript and JSX too. Only a `.ts` file may hold a `<Type>value` cast, which it cannot.
  grammars: {
    ".js": "tsx",
    ".jsx": "tsx",
    ".mjs": "tsx",
    ".cjs": "tsx",
    ".tsx": "tsx",
    ".ts": "typescript",
    ".mts": "typescript",
    ".cts": "typescript",
  },
  types,
  isInert,
  tests,
  imports,
  retries,
  testProbes,
  alwaysEqual,
  plant,
};

function isInert(node: SyntaxNode): boolean {
  switch (node.type) {
    case "export_statement":
      // `export { a }` and `export * from "b"` only pass names on.
      return !fieldOf(node, "declaration", "value") && !childOf(node, "=");
    case "enum_declaration":
      return childOf(node, "const") !== undefined;
    case "expression_statement":
      // A directive, such as "use strict".
      return partsOf(node)[0]?.type === "string";
    default:
      return INERT.has(node.type);
  }
}
