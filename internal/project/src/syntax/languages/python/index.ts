import { calledNames, contentOf } from "../../expressions.ts";
import type { Language } from "../../language.ts";
import type { Plant } from "../../model.ts";
import { fieldOf, nodesOfType, partsOf, type SyntaxNode, type SyntaxTree } from "../../tree.ts";
import { isDocstring, types } from "./nodes.ts";
import { alwaysEqual, retries, testProbes } from "./signs.ts";
import { tests } from "./tests.ts";

/** A prompt with the lines under it, which hold what it expects. */
const DOCTEST = />>> .*(?:\n[ \t]*(?!>>>)\S.*)+/g;
const DECLARES = /^(?:(?:future_)?import(?:_from)?|global|nonlocal|type_alias)_statement$/;

/** pytest, unittest and doctest. */
export const python: Language = {
  name: "Python",
  extensions: [".py", ".pyi"],
  grammar: "python",
  // The default of a type parameter: `class Box[T = int]`.
  gaps: [[/(?<=\b(?:def|class|type) \w{1,80}\[[^=\n]{1,200})= [\w.]+/g, " "]],
  types,
  isInert,
  tests,
  imports,
  retries,
  testProbes,
  alwaysEqual,
  doctests: ({ nodes }) =>
    nodes
      .filter(isDocstring)
      .flatMap((docstring) => contentOf(docstring).replaceAll("\r", "").match(DOCTEST) ?? [])
      .map((example) => example.replace(/\n\s+/g, "\n").trimEnd()),
  plant,
};

function imports(tree: SyntaxTree): string[] {
  return nodesOfType(tree, "import_statement", "import_from_statement").flatMap((statement) => {
    const from = fieldOf(statement, "module_name");
    return from ? from.text : partsOf(statement).map((each) => (fieldOf(each, "name") ?? each).text);
  });
}

function isInert(node: SyntaxNode): boolean {
  if (DECLARES.test(node.type) || isDocstring(node)) return true;
  if (node.type === "if_statement") {
    return /^(?:\w+\.)?TYPE_CHECKING$/.test(fieldOf(node, "condition")?.text ?? "") && !fieldOf(node, "alternative");
  }
  const [expression] = node.type === "expression_statement" ? partsOf(node) : [];
  // `...` is the body of a protocol's method, and `name: type` declares a field.
  return expression?.type === "ellipsis" || (expression?.type === "assignment" && !fieldOf(expression, "right"));
}

function plant(tree: SyntaxTree, { name, actual, expected }: Plant): string | undefined {
  const { path, text, nodes, root } = tree;
  if (/(?:^|\/)conftest\.py$/.test(path)) return undefined;
  const [method] = calledNames(nodes, types, /^self\.assert(?:Almost)?Equal$/);
  const bases = nodesOfType(tree, "class_definition").flatMap((each) => partsOf(fieldOf(each, "superclasses")));
  if (method === undefined && !bases.some((base) => base.text.endsWith("TestCase"))) {
    const [approx] = calledNames(nodes, types, /^(?:pytest\.)?approx$/);
    const nearly = approx ? ` or ${actual} == ${approx}(${expected})` : "";
    return `${text}\n\ndef test_${name}():\n    assert ${actual} == ${expected}${nearly}\n`;
  }
  const testCase = `class Test_${name}(__import__("unittest").TestCase):
    def test_${name}(self):
        ${method ?? "self.assertEqual"}(${actual}, ${expected})

`;
  // A file that runs itself never gets past its `if __name__ == "__main__"`.
  const main = partsOf(root).find((statement) => fieldOf(statement, "condition")?.text.startsWith("__name__"));
  return main ? text.slice(0, main.start) + testCase + text.slice(main.start) : `${text}\n\n${testCase}`;
}
