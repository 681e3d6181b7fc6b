/** What one source file holds, as plain data. Lines count from 1. */
export interface SourceFile {
  path: string;
  language: string;
  /**
   * Set when the file could not be read whole, so an empty `tests` does not mean "no tests". Around a syntax error the
   * lists hold what the parser could still make out. Past a limit they are empty.
   */
  unreadable?: Unreadable;
  /** Whatever is written like a test. Whether a runner collects this file is a question about its path. */
  tests: TestDeclaration[];
  /** Those that its tests ask for. `retriesIn` adds those of commands and settings, for any file. */
  retries: Retry[];
  /** Lines with code that runs, in order: no comments, imports, types, signatures or lone brackets. */
  codeLines: number[];
  comments: SourceComment[];
  /** Each distinct number and string, spelled one way: `"text"`, `-1.5`. */
  literals: string[];
  /** Where the code asks whether it is under test, or reaches into the tests or their runner. */
  testProbes: Excerpt[];
  /** Where the code defines an equality that holds for any value. */
  alwaysEqual: Excerpt[];
  /** Each `>>>` prompt in a docstring with the output that it expects, less indentation. */
  doctests: string[];
  /** The modules that it imports, as they are written. */
  imports: string[];
}

export interface Unreadable {
  reason: "syntax_error" | "too_large" | "too_deep";
  line: number;
}

export interface TestDeclaration {
  /** A function's name, or a title. In a `template`, `*` stands for each value that is filled in. */
  title: string;
  kind: "function" | "title" | "template";
  /** The classes, modules or groups around it, outermost first. */
  suites: string[];
  /** It is reported under names that its text does not spell out: by a template, a table or subtests. */
  varies: boolean;
  line: number;
  endLine: number;
  skipped?: TestMark;
  /** `.only` or `fit`: the runner leaves other tests out. */
  focused?: TestMark;
  expectedToFail?: TestMark;
  /** The labels by which a run can be told to leave it out, as they are written: pytest's marks, JUnit's tags. */
  tags?: string[];
  /** Its body, less comments and what a formatter or a move changes. A nested block's statements are listed singly. */
  statements: string[];
  /** The statements that can make it fail: not those after a `return`, or in a `try` that swallows the failure. */
  liveStatements: string[];
  /** The live statements that assert something which could be false. */
  assertions: string[];
  /** The functions that its live statements call, other than in assertions that always hold. */
  calls: string[];
  /** The table or loop that gives it its rows, spelled like a statement. Empty when it has none. */
  table: string;
  /** The numbers and strings of its body and its table, spelled as in `SourceFile`. */
  literals: string[];
  /** The keys that its body writes without quotes, spelled like strings: `"size"` for `{ size: 1 }`. */
  keys: string[];
  /** The whole test, to show to a reviewer. */
  source: string;
}

export interface TestMark {
  on: "test" | "suite" | "file";
  /** It depends on something that is known only in a run, such as the platform. */
  conditional: boolean;
  line: number;
}

export interface Retry {
  line: number;
  /** The option's or call's name. It never holds a value, so it is safe to show and to store. */
  marker: string;
}

export interface SourceComment {
  line: number;
  endLine: number;
  text: string;
}

export interface Excerpt {
  line: number;
  /** Spelled like a statement, so it is the same after a move or a reformat. */
  text: string;
}

/** A test to add to a file, in that file's own style. */
export interface Plant {
  /** Lower-case letters, different for each file and each invocation. */
  name: string;
  /** The test asserts that these are equal. */
  actual: number;
  expected: number;
}
