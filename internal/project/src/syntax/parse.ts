import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { loadRuntime, readWasm } from "./grammar-files.ts";
import type { Language } from "./language.ts";
import type { Unreadable } from "./model.ts";
import type { SyntaxNode, SyntaxTree } from "./tree.ts";

/** In characters. Longer files are bundles and generated tables, whose trees would take hundreds of megabytes. */
export const MAX_SOURCE_LENGTH = 1_000_000;
/** The readers recurse over the tree, and must stay within Node's stack. */
const MAX_DEPTH = 1_000;

type File = Pick<SyntaxTree, "path" | "text">;

let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<string, Promise<TreeSitter.Parser>>();

/** The named tree-sitter grammar's parser, which is loaded on its first use. */
export function parserFor(grammar: string): Promise<TreeSitter.Parser> {
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  return parser;
}

export function parse(
  parser: TreeSitter.Parser,
  { path, text }: File,
  gaps: Language["gaps"] = [],
): SyntaxTree | Unreadable {
  if (text.length > MAX_SOURCE_LENGTH) return { reason: "too_large", line: 1 };
  const tree = parseAs(parser, text, { path, text });
  if ("reason" in tree || tree.errorLine === undefined) return tree;
  const known = gaps
    .filter(([, , onlyIn]) => onlyIn?.test(path) ?? true)
    .reduce((code, [gap, filler]) => code.replace(gap, (match) => filler.repeat(match.length)), text);
  return known === text ? tree : parseAs(parser, known, { path, text });
}

/** `code` is the file's text, or a respelling of the same length. */
function parseAs(parser: TreeSitter.Parser, code: string, file: File): SyntaxTree | Unreadable {
  // Go's grammar needs the last line to end.
  const parsed = parser.parse(`${code}\n`);
  if (!parsed) throw new Error(`The parser gave no tree for ${file.path}.`);
  const cursor = parsed.walk();
  try {
    return copyTree(cursor, file, parsed.rootNode.hasError);
  } finally {
    // The parser's own tree lives in WebAssembly memory, which is never collected.
    cursor.delete();
    parsed.delete();
  }
}

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  runtime ??= startRuntime();
  const treeSitter = await runtime;
  return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(readWasm(`tree-sitter-${grammar}`)));
}

async function startRuntime(): Promise<typeof TreeSitter> {
  const treeSitter = loadRuntime() as typeof TreeSitter;
  const options = { wasmBinary: readWasm("tree-sitter"), locateFile: (file: string): string => file };
  await treeSitter.Parser.init(options);
  return treeSitter;
}

function copyTree(cursor: TreeSitter.TreeCursor, file: File, hasError: boolean): SyntaxTree | Unreadable {
  const lineAt = lineFinder(file.text);
  const [nodes, comments]: [SyntaxNode[], SyntaxNode[]] = [[], []];
  let errorLine: number | undefined;
  let tooDeep: Unreadable | undefined;

  const copy = (parent: SyntaxNode | undefined, depth: number): SyntaxNode => {
    const { nodeType: type, nodeIsNamed: named, startIndex: start, endIndex: end } = cursor;
    const [line, endLine] = [lineAt(start), lineAt(Math.max(start, end - 1))];
    const [field, text] = [cursor.currentFieldName ?? undefined, file.text.slice(start, end)];
    const node: SyntaxNode = { type, field, named, start, end, line, endLine, text, parent, children: [] };
    if (hasError && (type === "ERROR" || cursor.nodeIsMissing)) errorLine ??= line;
    if (named && type.endsWith("comment")) {
      comments.push(node);
      return node;
    }
    parent?.children.push(node);
    if (named) nodes.push(node);
    if (depth > MAX_DEPTH) tooDeep ??= { reason: "too_deep", line };
    else if (cursor.gotoFirstChild()) {
      do copy(node, depth + 1);
      while (cursor.gotoNextSibling());
      cursor.gotoParent();
      // An array that has grown keeps room for 16 more, which over a whole tree is most of its memory.
      node.children = node.children.slice();
    }
    return node;
  };

  const root = copy(undefined, 0);
  // The token that is missing may be one that the tree hides, such as the end of a line.
  return tooDeep ?? { ...file, root, nodes, comments, errorLine: hasError ? (errorLine ?? root.endLine) : undefined };
}

function lineFinder(text: string): (index: number) => number {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  return (index) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= index) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}
