// What a module brings in, and the settings that it spells out.
import { contentOf, isString } from "../../expressions.ts";
import type { SourceProperty } from "../../model.ts";
import { spellingOf } from "../../spelling.ts";
import { ancestorsOf, fieldOf, nodesOfType, partsOf, type SyntaxNode, type SyntaxTree } from "../../tree.ts";
import { keyOf, types } from "./nodes.ts";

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

export function properties(tree: SyntaxTree): SourceProperty[] {
  const isListedSingly = ({ type, named }: SyntaxNode): boolean =>
    named && (type === "object" || type === "statement_block");
  return nodesOfType(tree, "pair", "shorthand_property_identifier").flatMap((member) => {
    const value = fieldOf(member, "value") ?? member;
    if (value.type === "object") return [];
    const owners = ancestorsOf(member).filter(({ type }) => type === "pair");
    const keys = [...owners.reverse(), member].map(keyOf);
    return { keys, value: spellingOf(value, types, isListedSingly), line: member.line };
  });
}
