import type { SyntaxNode, SyntaxTree } from "@gauntlet/project/trees";

/** A module's top level, as far as it decides who can run one of its definitions. */
export interface Outline {
  bindings: Binding[];
  statements: Statement[];
}

/** What an import or an export takes, and what it calls that. */
export interface Binding {
  /** Text that names the other module. Empty for this one. */
  from: string;
  /** A name, `DEFAULT` or `WHOLE_MODULE`. */
  theirs: string;
  /** Empty if each of the module's names is taken as it is. */
  ours: string;
}

export const DEFAULT = "default";
export const WHOLE_MODULE = "*";

export interface Statement {
  start: number;
  end: number;
  /** Empty if loading the module may run something in it. */
  defines: string[];
  /** Each name that it uses, with the members that it takes of that: `["a", "b"]` for `a.b[c]`. */
  chains: string[][];
  /** The text of its calls that load a module. */
  loads: string;
  /** The paths in its strings, each in quotes. */
  paths: string;
}

/** What is particular to one language's modules. */
export interface ModuleSyntax {
  bindingsIn(tree: SyntaxTree): Binding[];
  /** The names that a top-level statement declares, if it is a declaration. */
  declaredBy(statement: SyntaxNode): string[];
  /** Outside a function, this node runs code or hands a value on. */
  acts(node: SyntaxNode): boolean;
}
