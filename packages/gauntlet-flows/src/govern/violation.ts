import { closest } from "@gauntlet/cli";
import type { KeyPath } from "@gauntlet/config";

/** GitLab saves a flow with one of these faults, and the flow goes wrong when it runs. */
export const SILENT_RULES = [
  "duplicate_key",
  "unknown_prompt",
  "unreachable",
  "dead_end",
  "impossible_route",
  "no_default_route",
  "unavailable_input",
  "input_collision",
  "goal_unused",
] as const;

export type Rule =
  | (typeof SILENT_RULES)[number]
  | "invalid_yaml"
  | "too_large"
  | "schema"
  | "duplicate_component"
  | "unknown_component"
  | "invalid_router"
  | "invalid_subagent"
  | "invalid_input"
  | "invalid_template"
  | "missing_input"
  | "unused_input"
  | "unknown_tool"
  | "tool_arguments"
  | "not_in_policy"
  | "tool_not_allowed"
  | "forbidden_tool"
  | "missing_guard"
  | "logging"
  | "reads_and_posts"
  | "automatic_production";

export interface Violation {
  file: string;
  line: number;
  rule: Rule;
  message: string;
  remedy: string;
}

/** A violation as a check finds it: placed by its keys, since checks see data and no text. */
export interface Fault extends Pick<Violation, "rule" | "message" | "remedy"> {
  path: KeyPath;
}

export function fault(rule: Rule, path: KeyPath, message: string, remedy: string): Fault {
  return { rule, path, message, remedy };
}

/** The time to compare two words grows with their lengths, and a flow can give any text as a name. */
const LONGEST_NAME = 100;

export function didYouMean(word: string, choices: Iterable<string>, otherwise: string): string {
  const meant = closest(word.slice(0, LONGEST_NAME), [...choices]);
  return meant ? `Did you mean "${meant}"?` : otherwise;
}
