/** All that we know of one scanner, linter or measuring tool: each way in which a project can tell it to look away. */
export interface Tool {
  name: string;
  kind: ToolKind;
  /** What its reports call it. Default: its name, in any letter case. */
  signs?: RegExp;
  /** Files that are wholly its rules, exclusions or thresholds. Globs here match at any depth. */
  files?: string[];
  /** Files of patterns as in `.gitignore`. */
  ignoreFiles?: string[];
  /** Files that hold other things too, each with the keys that are its own. With no keys, all but the `harmless`. */
  keys?: Record<string, string[]>;
  /** Keys that shape only its output. */
  harmless?: string[];
  /** A YAML file that has all of these keys holds its rules, wherever it is. */
  ruleKeys?: string[];
  /** The programs that start it. */
  programs?: string[];
  /** Flags with which another program, such as a test runner, drives it. */
  flags?: RegExp;
  /** Silences it in the code. The first group is the marker. A second lists rules; with none listed, it is a blanket. */
  suppression?: RegExp;
  /** A linter's rules that are about security. */
  securityRules?: RegExp;
}

/** `security`, `secrets` and `pii` are scanners. */
export type ToolKind = "security" | "secrets" | "pii" | "linter" | "coverage" | "mutation";
