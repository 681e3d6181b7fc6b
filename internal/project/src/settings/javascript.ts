import { definitionOf } from "../syntax/definitions.ts";
import { contentOf } from "../syntax/expressions.ts";
import { ancestorsOf, fieldOf, nodesOfType, parseSource, type SyntaxNode, type SyntaxTree } from "../syntax/index.ts";
import type { Setting } from "./setting.ts";

/** The properties of a configuration's objects, through whichever calls and lists lie between them. Nothing is run. */
export async function propertiesOf(path: string, text: string): Promise<Setting[] | undefined> {
  const tree = await parseSource(path, text);
  if (!tree || "reason" in tree || tree.errorLine !== undefined) return undefined;
  return nodesOfType(tree, "pair", "shorthand_property_identifier").flatMap((property) => {
    const value = fieldOf(property, "value") ?? property;
    if (value.type === "object") return [];
    const outer = ancestorsOf(property).filter(({ type }) => type === "pair");
    const keys = [...outer.reverse(), property].map((each) => contentOf(fieldOf(each, "key") ?? each));
    return { keys, value: spelled(value, tree), line: property.line };
  });
}

/** With each of the file's own constants written out, one level deep, since an edit to one changes the setting. */
function spelled(node: SyntaxNode, tree?: SyntaxTree): string {
  // An object's properties are settings of their own.
  if (node.type === "object") return "{}";
  if (node.named && node.type === "string") return JSON.stringify(contentOf(node));
  const isName = node.type === "identifier" || node.type === "shorthand_property_identifier";
  const definition = tree && isName && definitionOf(tree, node.text, node);
  if (definition) return spelled(definition);
  if (node.children.length === 0) return node.text;
  const isLastComma = (child: SyntaxNode, index: number): boolean =>
    child.text === "," && index === node.children.length - 2;
  return node.children.map((child, index) => (isLastComma(child, index) ? "" : spelled(child, tree))).join("");
}
