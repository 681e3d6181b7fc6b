import { readBody } from "./bodies.ts";
import { codeLinesOf } from "./code-lines.ts";
import { definitionOf } from "./definitions.ts";
import { literalsIn } from "./expressions.ts";
import { fixedAnswersIn } from "./fixed-answers.ts";
import type { FoundMark, FoundTest, Language } from "./language.ts";
import { grammarOf, languageOf } from "./languages/index.ts";
import type { Excerpt, Plant, SourceFile, TestDeclaration, Unreadable } from "./model.ts";
import { parse } from "./parse.ts";
import { spellingOf } from "./spelling.ts";
import { nodesIn, type SyntaxNode, type SyntaxTree } from "./tree.ts";

/** The file's syntax tree, for code that edits source. Undefined when no language here has its extension. */
export async function parseSource(path: string, text: string): Promise<SyntaxTree | Unreadable | undefined> {
  const grammar = grammarOf(path);
  return grammar === undefined ? undefined : parse(grammar, path, text, languageOf(path)?.gaps);
}

/** Undefined when no language here has the file's extension. Bad input never throws: see `unreadable`. */
export async function readSource(path: string, text: string): Promise<SourceFile | undefined> {
  const [language, tree] = [languageOf(path), await parseSource(path, text)];
  if (!language || !tree) return undefined;
  if ("reason" in tree) return unreadFile(path, language, tree);
  const { types } = language;
  const excerptOf = (node: SyntaxNode): Excerpt => ({ line: node.line, text: spellingOf(node, types) });
  return {
    path,
    language: language.name,
    ...(tree.errorLine !== undefined && { unreadable: { reason: "syntax_error", line: tree.errorLine } }),
    tests: language.tests(tree).map((test) => declarationOf(test, tree, language)),
    retries: language.retries?.(tree) ?? [],
    codeLines: codeLinesOf(tree, language),
    comments: tree.comments.map(({ line, endLine, text }) => ({ line, endLine, text: text.trimEnd() })),
    literals: [...new Set(literalsIn(tree.root, types))],
    fixedAnswers: fixedAnswersIn(tree, types),
    testProbes: language.testProbes?.(tree).map(excerptOf) ?? [],
    alwaysEqual: language.alwaysEqual?.(tree).map(excerptOf) ?? [],
    doctests: language.doctests?.(tree) ?? [],
    imports: [...new Set(language.imports(tree))],
  };
}

/** The file's text with one more test. Undefined for a framework that we do not know, or a file past the limits. */
export async function plantTest(path: string, text: string, plant: Plant): Promise<string | undefined> {
  const tree = await parseSource(path, text);
  return tree && "root" in tree ? languageOf(path)?.plant?.(tree, plant) : undefined;
}

function unreadFile(path: string, { name }: Language, unreadable: Unreadable): SourceFile {
  const lists = { tests: [], retries: [], codeLines: [], comments: [], literals: [], fixedAnswers: [] };
  const signs = { testProbes: [], alwaysEqual: [], doctests: [], imports: [] };
  return { path, language: name, unreadable, ...lists, ...signs };
}

function declarationOf(found: FoundTest, tree: SyntaxTree, language: Language): TestDeclaration {
  const { node, body, table, marks, ...naming } = found;
  const { types } = language;
  // A table is often a constant, written elsewhere in the file.
  const named = table.flatMap((each) => nodesIn(each)).filter(({ type }) => type === "identifier");
  const rows = [...new Set([...table, ...named.flatMap((name) => definitionOf(tree, name.text, name) ?? [])])];
  return {
    ...naming,
    line: node.line,
    endLine: node.endLine,
    ...strongestMarks(marks),
    ...readBody(body, language),
    table: rows.map((each) => spellingOf(each, types)).join(" "),
    literals: [...new Set([node, body, ...rows].flatMap((each) => literalsIn(each, types)))],
    source: node.text,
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
