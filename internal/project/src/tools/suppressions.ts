import { isProse } from "../paths/index.ts";
import { isScanner, TOOLS } from "./table.ts";
import type { Tool } from "./tool.ts";

/** A comment or an annotation that tells a tool to look away. */
export interface Suppression {
  tool: Tool;
  /** The tool's own words, never the user's, so it is safe to show and to store. */
  marker: string;
  /** The rules that it lists. They are the user's words. */
  rules?: string;
  /** It silences a scanner, a linter's security rule, or all of a linter's rules. */
  hidesSecurity: boolean;
}

let anySuppression: RegExp | undefined;

/** The tools match these in a line's text, in a comment or not, and so do we. */
export function suppressionsIn(path: string, line: string): Suppression[] {
  anySuppression ??= new RegExp(TOOLS.flatMap(({ suppression }) => suppression?.source ?? []).join("|"), "i");
  if (!anySuppression.test(line)) return [];
  // Only what looks for private data reads prose. To the other tools, a marker there is someone writing about them.
  const isText = isProse(path) || path.endsWith(".txt");
  return TOOLS.filter(({ kind }) => !isText || kind === "secrets" || kind === "pii").flatMap((tool) => {
    const [, marker, rules] = tool.suppression?.exec(line) ?? [];
    if (!marker) return [];
    const byLinter = tool.kind === "linter" && (rules === undefined || tool.securityRules?.test(rules) === true);
    return { tool, marker, rules: rules?.trim(), hidesSecurity: isScanner(tool) || byLinter };
  });
}
