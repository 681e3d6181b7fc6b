import { readBody } from "./bodies.ts";
import { codeLinesOf } from "./code-lines.ts";
import { definitionOf } from "./definitions.ts";
import { bareKeysIn, literalsIn } from "./expressions.ts";
import type { FoundMark, Language, NodeTypes } from "./language.ts";
import { languageOf } from "./languages/index.ts";
import type { Excerpt, SourceFile, TestDeclaration, Unreadable } from "./model.ts";
import { parse, parserFor } from "./parse.ts";
import { spellingOf } from "./spelling.ts";
import { contains, nodesIn, type SyntaxNode, type SyntaxTree } from "./tree.ts";

/** The file's syntax tree, for code that edits source. Undefined when no language here has its extension. */
export function parseSource(path: string, text: string): Promise<SyntaxTree | Unreadable | undefined> {
  return withTree(path, text, (tree) => tree);
}

/** Undefined when no language here has the file's extension. Bad input never throws: see `unreadable`. */
export function readSource(path: string, text: string): Promise<SourceFile | undefined> {
  return withTree(path, text, (tree, language) =>
    "reason" in tree ? unreadFile(path, language, tree) : sourceOf(tree, language),
  );
}

/** The tree is used as soon as it is made. With an `await` between, reading many files at once would hold all their trees. */
async function withTree<Result>(
  path: string,
  text: string,
  use: (tree: SyntaxTree | Unreadable, language: Language) => Result,
): Promise<Result | undefined> {
  const language = languageOf(path);
  if (!language) return undefined;
  return use(parse(await parserFor(language.grammar), { path, text }, language.gaps), language);
}

function sourceOf(tree: SyntaxTree, language: Language): SourceFile {
  const { types } = language;
  const excerptOf = (node: SyntaxNode): Excerpt => ({ line: node.line, text: spellingOf(node, types) });
  return {
    path: tree.path,
    language: language.name,
    ...(tree.errorLine !== undefined && { unreadable: { reason: "syntax_error", line: tree.errorLine } }),
    tests: declarationsIn(tree, language),
    retries: language.retries?.(tree) ?? [],
    codeLines: codeLinesOf(tree, language),
    comments: tree.comments.map(({ line, endLine, text }) => ({ line, endLine, text: text.trimEnd() })),
    literals: [...new Set(literalsIn(tree.root, types))],
    testProbes: language.testProbes?.(tree).map(excerptOf) ?? [],
    alwaysEqual: language.alwaysEqual?.(tree).map(excerptOf) ?? [],
    doctests: language.doctests?.(tree) ?? [],
    imports: [...new Set(language.imports(tree))],
  };
}

function unreadFile(path: string, { name }: Language, unreadable: Unreadable): SourceFile {
  const lists = { tests: [], retries: [], codeLines: [], comments: [], literals: [] };
  const signs = { testProbes: [], alwaysEqual: [], doctests: [], imports: [] };
  return { path, language: name, unreadable, ...lists, ...signs };
}

function declarationsIn(tree: SyntaxTree, language: Language): TestDeclaration[] {
  // Many tests may share one long table.
  const tables = new Map<string, Table>();
  return language.tests(tree).map(({ node, body, table, marks, ...naming }) => {
    const key = table.map(({ start }) => start).join();
    const rows = tables.get(key) ?? readTable(table, tree, language.types);
    tables.set(key, rows);
    // A callback that is given by name is not inside the test.
    const own = body && !contains(node, body) ? [node, body] : [node];
    return {
      ...naming,
      line: node.line,
      endLine: node.endLine,
      ...strongestMarks(marks),
      ...readBody(body, language),
      table: rows.spelling,
      literals: [...new Set([...own.flatMap((each) => literalsIn(each, language.types)), ...rows.literals])],
      keys: [...new Set(own.flatMap((each) => bareKeysIn(each, language.types)))],
      source: node.text,
    };
  });
}

interface Table {
  spelling: string;
  literals: string[];
}

/** A table is often a constant, written elsewhere in the file, so the names in it are looked up. */
function readTable(written: SyntaxNode[], tree: SyntaxTree, types: NodeTypes): Table {
  const names = written.flatMap((each) => nodesIn(each)).filter(({ type }) => type === "identifier");
  const nodes = [...new Set([...written, ...names.flatMap((name) => definitionOf(tree, name.text, name) ?? [])])];
  return {
    spelling: nodes.map((each) => spellingOf(each, types)).join(" "),
    literals: [...new Set(nodes.flatMap((each) => literalsIn(each, types)))],
  };
}

/** Of each kind the innermost, but one that always holds before one that has a condition. */
function strongestMarks(marks: FoundMark[]): Pick<TestDeclaration, FoundMark["kind"]> {
  const strongest: Pick<TestDeclaration, FoundMark["kind"]> = {};
  for (const { kind, ...mark } of marks) {
    if (!strongest[kind] || (strongest[kind].conditional && !mark.conditional)) strongest[kind] = mark;
  }
  return strongest;
}
