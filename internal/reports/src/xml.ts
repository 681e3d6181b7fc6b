import { SaxesParser } from "saxes";
import { MAX_DEPTH } from "./limits.ts";
import { textChunks } from "./text.ts";
import { UnusableReport } from "./unusable.ts";

export type Attributes = Record<string, string | undefined>;

export interface XmlVisitor {
  open(name: string, attributes: Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
  comment?(text: string): void;
}

// XML 1.0 forbids these, raw or as references, yet test runners write them: coloured output is full of ESC.
const FORBIDDEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
  /[\x00-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]|&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01]|6553[45])|x0*(?:[0-8bcef]|1[\da-f]|fff[ef]));/gi;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code goes whole, or "[31m" would be left behind
const COLOUR_CODE = /(?:\x1B|&#0*27;|&#x0*1b;)\[[\d;]{0,20}m/gi;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const CONTROL = /[\x00-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]/;
const LONGEST_REFERENCE = 40;

/** Thrown to stop the parser, which has no other way out of a chunk. */
class RootFound extends Error {}

/** Reads no further than the root's opening tag. */
export function rootElement(path: string): string {
  try {
    visitXml(path, {
      open(name): never {
        throw new RootFound(name);
      },
    });
    return "";
  } catch (error) {
    if (error instanceof RootFound) return error.message;
    throw error;
  }
}

/** Streams a whole, well-formed document past the visitor. */
export function visitXml(path: string, visitor: XmlVisitor): void {
  const parser = new SaxesParser();
  const open: string[] = [];
  let ended = false;

  parser.on("doctype", (doctype) => {
    if (doctype.includes("<!ENTITY")) throw new UnusableReport("report_refused", "declares XML entities.", parser.line);
  });
  parser.on("opentag", ({ name, attributes }) => {
    const element = localName(name);
    if (open.push(element) > MAX_DEPTH)
      throw new UnusableReport("report_refused", `nests deeper than ${MAX_DEPTH} levels.`);
    visitor.open(element, attributes);
  });
  parser.on("closetag", () => {
    const element = open.pop() ?? "";
    visitor.close?.(element);
  });
  parser.on("text", (text) => visitor.text?.(text));
  parser.on("cdata", (text) => visitor.text?.(text));
  if (visitor.comment) parser.on("comment", (text) => visitor.comment?.(text));
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, "").replace(/[:.].*/s, "");
    const problem = ended ? "is cut off before its end." : `is not well-formed XML: ${cause}.`;
    throw new UnusableReport("report_malformed", problem, parser.line);
  });

  let started = false;
  for (const chunk of withWholeReferences(textChunks(path))) {
    const allowed = mayHoldForbidden(chunk) ? chunk.replace(COLOUR_CODE, "").replace(FORBIDDEN, "") : chunk;
    const text: string = started ? allowed : allowed.trimStart();
    if (text === "") continue;
    started = true;
    // The parser reads a flat string a third faster than a slice or a join of others.
    parser.write(detached(text));
  }
  ended = true;
  parser.close();
}

/** A flat copy, which does not keep alive the whole chunk that the text was sliced from. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

/** Two plain searches are several times quicker than one for all of `FORBIDDEN`. */
function mayHoldForbidden(chunk: string): boolean {
  return chunk.includes("&#") || CONTROL.test(chunk);
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Moves a reference that may be cut by a chunk's end to the start of the next. */
function* withWholeReferences(chunks: Iterable<string>): Generator<string> {
  let carried = "";
  for (const chunk of chunks) {
    const text = carried + chunk;
    const lastStart = text.indexOf("&", Math.max(0, text.length - LONGEST_REFERENCE));
    carried = lastStart < 0 ? "" : text.slice(lastStart);
    yield lastStart < 0 ? text : text.slice(0, lastStart);
  }
  yield carried;
}
