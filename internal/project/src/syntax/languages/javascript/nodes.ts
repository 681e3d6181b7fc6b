import { contentOf, isString } from "../../expressions.ts";
import type { NodeTypes } from "../../language.ts";
import { fieldOf, nodesIn, nodesOfType, partsOf, type SyntaxNode, type SyntaxTree } from "../../tree.ts";

export const types: NodeTypes = {
  blocks: ["program", "statement_block"],
  declarations: [
    "function_declaration",
    "generator_function_declaration",
    "class_declaration",
    "abstract_class_declaration",
    "class_body",
    "formal_parameters",
    "internal_module",
  ],
  initialisers: ["public_field_definition"],
  strings: ["string", "template_string"],
  calls: ["call_expression"],
  members: ["member_expression"],
  assertions: ["throw_statement"],
  branches: ["if_statement", "ternary_expression", "switch_case", "catch_clause"],
  entries: ["pair"],
};

export function isFunction({ type }: SyntaxNode): boolean {
  return type === "arrow_function" || type === "function_expression" || type === "generator_function";
}

/** The key of an object's member, quoted or not. */
export function keyOf(member: SyntaxNode): string {
  return contentOf(fieldOf(member, "key", "name") ?? member);
}

/** The members of the objects among a call's arguments. */
export function optionsIn(args: SyntaxNode[]): SyntaxNode[] {
  return args.filter(({ type }) => type === "object").flatMap(partsOf);
}

/** Each name that the file declares, with the module that it comes from, or "" when it is the file's own. */
export function bindingsOf(tree: SyntaxTree): Map<string, string> {
  const declarations = nodesOfType(tree, "import_statement", "variable_declarator", "function_declaration");
  return new Map(
    declarations.flatMap((node) => {
      const names = nodesIn(fieldOf(node, "name") ?? partsOf(node)[0]).filter(
        ({ type, field, parent }) => type.includes("identifier") && !(field === "name" && fieldOf(parent, "alias")),
      );
      const module = moduleOf(node);
      return names.map(({ text }) => [text, module] as const);
    }),
  );
}

function moduleOf(declaration: SyntaxNode): string {
  let value = fieldOf(declaration, "value");
  while (value?.type === "member_expression") value = fieldOf(value, "object");
  const required = fieldOf(value, "function")?.text === "require" ? partsOf(fieldOf(value, "arguments"))[0] : undefined;
  const source = fieldOf(declaration, "source") ?? required;
  return source ? contentOf(source) : "";
}

export function imports(tree: SyntaxTree): string[] {
  const importers = nodesOfType(
    tree,
    "import_statement",
    "import_require_clause",
    "export_statement",
    "call_expression",
  );
  return importers.flatMap((node) => {
    const isLoad = /^(?:import|require)$/.test(fieldOf(node, "function")?.text ?? "");
    const source = isLoad ? partsOf(fieldOf(node, "arguments"))[0] : fieldOf(node, "source");
    return source && isString(source, types) ? contentOf(source) : [];
  });
}
