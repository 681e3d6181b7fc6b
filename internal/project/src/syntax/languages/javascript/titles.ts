import { fieldOf, partsOf, type SyntaxNode } from "../../tree.ts";
import type { Declaring } from "./declarations.ts";
import { types } from "./nodes.ts";

/** What `.each` fills in: printf's `%s`, and `$name`. */
const PLACEHOLDER = /%[sdifjoOp#$]|\$[\w.#]+/g;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": "" };

export function titleOf({ args: [title], table }: Declaring): { title: string; isTemplate: boolean } {
  const parts = title ? titleParts(title) : [undefined];
  const text = parts.map((part) => part ?? "*").join("");
  const hasTable = table.length > 0;
  return { title: hasTable ? text.replace(PLACEHOLDER, "*") : text, isTemplate: hasTable || parts.includes(undefined) };
}

/** The fixed pieces of a title, with undefined for each value that is computed. */
function titleParts(node: SyntaxNode): (string | undefined)[] {
  if (node.type === "binary_expression" && fieldOf(node, "operator")?.text === "+")
    return partsOf(node).flatMap(titleParts);
  if (!types.strings.includes(node.type)) return [undefined];
  return partsOf(node).map((part) => {
    if (part.type !== "escape_sequence") return part.type === "template_substitution" ? undefined : part.text;
    const [escaped, code] = [part.text.slice(1), /^\\[ux]\{?([\da-f]{2,5})\}?$/i.exec(part.text)?.[1]];
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (ESCAPES[escaped] ?? escaped);
  });
}
