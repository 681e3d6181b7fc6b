/** How to write a fault in one language so that it still compiles. */
export interface Dialect {
  true: string;
  false: string;
  /** A value that may stand anywhere. A language that checks types has none. */
  nothing?: string;
  /** The value of a return type that is no number, string or truth value. */
  emptyResult?: string;
  /** What takes the place of a statement that must not run. */
  without(statement: string): string;
  /** Put after a condition, it ends the process if that is true, in a way that no handler can catch. */
  andHalt: string;
}

const BOOLEANS = { true: "true", false: "false" };

/** By the name of the language's grammar. */
export const DIALECTS: Record<string, Dialect> = {
  tsx: {
    ...BOOLEANS,
    nothing: "null",
    without: () => ";",
    andHalt: '&& globalThis.process.kill(globalThis.process.pid, "SIGKILL")',
  },
  python: {
    true: "True",
    false: "False",
    nothing: "None",
    without: () => "pass",
    andHalt: 'and __import__("os")._exit(1)',
  },
  php: { ...BOOLEANS, nothing: "null", without: () => ";", andHalt: "&& exit(1)" },
  go: {
    ...BOOLEANS,
    emptyResult: "nil",
    // Go refuses a variable or an import that is no longer used.
    without: (statement) => `if false { ${statement} }`,
    andHalt: "&& func() bool { go panic(1); select {} }()",
  },
  java: {
    ...BOOLEANS,
    emptyResult: "null",
    without: () => ";",
    andHalt: "&& new Object() { boolean halt() { Runtime.getRuntime().halt(1); return true; } }.halt()",
  },
  rust: {
    ...BOOLEANS,
    emptyResult: "Default::default()",
    without: (statement) => `if false { ${statement} }`,
    andHalt: "&& std::process::exit(1)",
  },
};

/** Where types are checked the condition stays, since it may be the only use of a variable or an import. */
export function constantCondition(condition: string, truth: boolean, dialect: Dialect): string {
  if (dialect.nothing) return truth ? dialect.true : dialect.false;
  return truth ? `(true || ${condition})` : `(false && (${condition}))`;
}
