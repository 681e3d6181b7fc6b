import { SaxesParser } from "saxes";
import { damaged, tooLarge, WORKBOOK_LIMITS } from "./limits.ts";

export type Attributes = Record<string, string | undefined>;

/** Names come without their prefix, which each writer chooses for itself. */
export interface Visitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  /** `text` is what stands in the element after its last child. */
  close?(name: string, text: string, parent: string | undefined): void;
}

/** How a workbook writes a character that XML cannot hold, such as `_x000D_`. */
const ESCAPED_CHARACTER = /_x([0-9A-Fa-f]{4})_/g;

export function visit(pieces: Uint8Array[] | undefined, visitor: Visitor): void {
  if (!pieces) throw damaged();
  const parser = new SaxesParser({ position: false, xmlns: false });
  const ancestors: string[] = [];
  let text = "";
  const addText = (more: string): void => {
    text += more;
  };
  parser.on("error", () => {
    throw damaged();
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", (tag) => {
    const name = withoutPrefix(tag.name);
    visitor.open?.(name, tag.attributes, ancestors.at(-1));
    if (ancestors.push(name) > WORKBOOK_LIMITS.nesting) throw tooLarge(`${WORKBOOK_LIMITS.nesting} levels of nesting`);
    text = "";
  });
  parser.on("closetag", () => {
    const name = ancestors.pop() ?? "";
    visitor.close?.(name, unescaped(text), ancestors.at(-1));
    text = "";
  });
  // The format allows UTF-8, and UTF-16 with a mark, which Excel uses for a query's settings.
  const decoder = new TextDecoder(pieces.find((piece) => piece.length > 0)?.[0] === 0xff ? "utf-16le" : "utf-8");
  for (const piece of pieces) parser.write(decoder.decode(piece, { stream: true }));
  parser.close();
}

export function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function unescaped(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(ESCAPED_CHARACTER, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
