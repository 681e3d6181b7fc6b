import { childOf, fieldOf, nameOf, nodesIn, nodesOfType, partsOf, type SyntaxNode } from "@gauntlet/project/trees";
import { type Binding, DEFAULT, type ModuleSyntax, WHOLE_MODULE } from "./model.ts";

const ACTS = /^(?:(?:call|new|await|assignment|augmented_assignment)_expression|decorator|class_static_block)$/;
const DECLARES_ONE = /^(?:(?:generator_)?function|(?:abstract_)?class)_declaration$/;

/** ES modules. `require` and `module.exports` are code that acts, so whatever loads such a file may run all of it. */
export const javascript: ModuleSyntax = {
  bindingsIn: (tree) =>
    nodesOfType(tree, "import_statement", "export_statement")
      .filter((statement) => !fieldOf(statement, "declaration", "value"))
      .flatMap(bindingsOf),
  declaredBy,
  acts: ({ type }) => ACTS.test(type),
};

function bindingsOf(statement: SyntaxNode): Binding[] {
  const from = statement.type === "import_statement" || fieldOf(statement, "source") ? statement.text : "";
  if (childOf(statement, "*")) return [{ from, theirs: WHOLE_MODULE, ours: "" }];
  return nodesIn(statement).flatMap((node) => {
    switch (node.type) {
      case "import_specifier":
      case "export_specifier":
        return { from, theirs: nameOf(node), ours: fieldOf(node, "alias")?.text ?? nameOf(node) };
      case "import_clause":
        return partsOf(node).flatMap(({ type, text }) =>
          type === "identifier" ? { from, theirs: DEFAULT, ours: text } : [],
        );
      case "namespace_import":
      case "namespace_export":
      case "import_require_clause":
        return { from, theirs: WHOLE_MODULE, ours: childOf(node, "identifier")?.text ?? DEFAULT };
      default:
        return [];
    }
  });
}

function declaredBy(statement: SyntaxNode): string[] {
  if (statement.type === "export_statement") {
    const declaration = fieldOf(statement, "declaration");
    return [...(childOf(statement, DEFAULT) ? [DEFAULT] : []), ...(declaration ? declaredBy(declaration) : [])];
  }
  const declared = DECLARES_ONE.test(statement.type)
    ? [statement]
    : partsOf(statement).filter(({ type }) => type === "variable_declarator");
  const names = declared.flatMap((each) => fieldOf(each, "name") ?? []);
  return names.every(({ type }) => type.endsWith("identifier")) ? names.map(({ text }) => text) : [];
}
