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

/** Angle brackets, nested up to three deep, at a place where a value starts. */
const ANGLE_CAST =
  /<(?<=(?:[=(,:?[{};&|!+*/>-]|\.\.\.|\b(?:return|await|yield|of|in))\s{0,80}<)(?:[^<>\n]|<(?:[^<>\n]|<[^<>\n]{0,200}>){0,200}>){1,200}>/g;

/** Vitest, Jest, node:test, Mocha, Jasmine, Playwright and their like, imported or through their globals. */
export const javascript: Language = {
  name: "JavaScript and TypeScript",
  extensions: [".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts"],
  // It reads all of these but for one kind of cast, and each grammar more would add 100 kB to every tool.
  grammar: "tsx",
  gaps: [
    // That cast, `<Type>value`, which is allowed only where JSX is not.
    [ANGLE_CAST, " ", /\.[cm]?ts$/],
    // `typeof import("a")` and `import("a").Type`, inside a larger type
    [/(?<=\btypeof )import\(["'][^"'\n]*["']\)|\bimport\(["'][^"'\n]*["']\)(?=\.[A-Z])/g, "_"],
    // `export type * from`, `import defer *`, `static accessor`, `abstract override`
    [
      /(?<=\bexport )type(?= \*)|(?<=\bimport )defer(?= \*)|(?<=\bstatic )accessor(?= )|(?<=\babstract )override\b/g,
      " ",
    ],
    // The variance of a type parameter: `<in out T>`
    [/(?<=[<,]\s{0,40})(?:in out|in|out)(?= [A-Z])/g, " "],
    // The attributes of a re-export: `from "a" with { type: "json" }`
    [/(?<=["'] )with \{[^{}\n]*\}/g, " "],
    // The type of a tagged template: test.each<Row>`…`
    [/(?<=\.each)<[^`\n]{1,200}>(?=`)/g, " "],
    // In JSX, an ampersand that starts no entity: `href="?a=1&b=2"`
    [/(?<!&)&(?!&|#?\w+;)/g, "|"],
  ],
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
