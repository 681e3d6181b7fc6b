import type { Plant, Retry, TestDeclaration, TestMark } from "./model.ts";
import type { SyntaxNode, SyntaxTree } from "./tree.ts";

/** What is particular to one language. All else is read from its tree by the modules beside this one. */
export interface Language {
  name: string;
  extensions: string[];
  /** The name of its tree-sitter grammar. */
  grammar: string;
  /**
   * Valid code that the grammar does not know, and the character to write over each match so that it does. Tried only
   * on a file with a syntax error. Nodes keep the file's own text, so a match inside a string does no harm.
   */
  gaps?: [pattern: RegExp, filler: string, onlyIn?: RegExp][];
  types: NodeTypes;
  /** Nothing in this node runs: an import, a type, a docstring. */
  isInert(node: SyntaxNode): boolean;
  tests(tree: SyntaxTree): FoundTest[];
  imports(tree: SyntaxTree): string[];
  retries?(tree: SyntaxTree): Retry[];
  testProbes?(tree: SyntaxTree): SyntaxNode[];
  alwaysEqual?(tree: SyntaxTree): SyntaxNode[];
  doctests?(tree: SyntaxTree): string[];
  /** The file's text with the test added after all the others. Undefined for an unknown framework. */
  plant?(tree: SyntaxTree, plant: Plant): string | undefined;
}

/** What the language's grammar calls the things that every language has. */
export interface NodeTypes {
  /** Their children are statements that run. */
  blocks: string[];
  /** Functions and classes: their names and signatures do not run, though the blocks in them do. */
  declarations: string[];
  /** Members whose `value` runs, though it is in no block. */
  initialisers: string[];
  strings: string[];
  calls: string[];
  /** `a.b`: the first part is the owner, and the last is the name. */
  members: string[];
  /** Statements that assert or fail by a keyword of the language. */
  assertions: string[];
  /** `if`, `case` and their like: what is under one may not run. */
  branches: string[];
  /** A key and its value in a table. */
  entries: string[];
  /** The usual name of the value through which a test fails, where it has one. */
  testHandle?: string;
}

export interface FoundTest extends Pick<TestDeclaration, "title" | "kind" | "suites" | "varies" | "tags"> {
  node: SyntaxNode;
  body: SyntaxNode | undefined;
  /** Where its rows are written, or named. */
  table: SyntaxNode[];
  /** Innermost first. */
  marks: FoundMark[];
}

export interface FoundMark extends TestMark {
  kind: "skipped" | "focused" | "expectedToFail";
}

export function markAt(
  { line }: SyntaxNode,
  kind: FoundMark["kind"],
  on: TestMark["on"],
  conditional = false,
): FoundMark {
  return { kind, on, conditional, line };
}
