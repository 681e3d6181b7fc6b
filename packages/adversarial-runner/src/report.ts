import type { Verdict } from "@gauntlet/cli";

/**
 * `not_loaded`: its file or the whole suite would not load or compile. `absent`: the run did not report it.
 * `not_run`: the change leaves its file alone, so it was not run on the base.
 */
export type Outcome = "passed" | "failed" | "skipped" | "flaky" | "not_loaded" | "absent" | "not_run";

export interface TestRow {
  name: string;
  file?: string;
  /** The head's version of the test, on the base's code. */
  base: Outcome;
  head: Outcome;
  /** The base's version of the test, on the head's code. Only `prove` has it. */
  original?: Outcome;
  category:
    | "proves_fix"
    | "regression"
    | "open_bug"
    | "guard"
    | "flaky"
    | "no_evidence"
    | "existing"
    | "skipped"
    | "changed_behaviour"
    | "renamed"
    | "removed";
}

export interface MutantRow {
  file: string;
  line: number;
  /** One that hangs is `killed`. One that does not compile or load is `invalid`, and counts for nothing. */
  status: "killed" | "survived" | "invalid" | "untried";
  /** Of a survivor: its edit in words, its line, and that line with the edit, which is empty if the edit removes it. */
  edit?: string;
  source?: string;
  mutated?: string;
}

/** Each reason by its code. */
export const RULES = {
  test_failed: { level: "block", waivable: false },
  test_not_loaded: { level: "block", waivable: false },
  suite_unusable: { level: "block", waivable: false },
  no_tests: { level: "block", waivable: false },
  exit_code_disagrees: { level: "block", waivable: false },
  plant_passed: { level: "block", waivable: false },
  plant_missing: { level: "block", waivable: false },
  no_new_test: { level: "block", waivable: true },
  no_proof: { level: "block", waivable: true },
  out_of_scope: { level: "block", waivable: true },
  behaviour_changed: { level: "review", waivable: true },
  base_test_not_loaded: { level: "review", waivable: true },
  base_unusable: { level: "review", waivable: false },
  test_removed: { level: "review", waivable: true },
  test_skipped: { level: "review", waivable: true },
  test_emptied: { level: "review", waivable: true },
  test_flaky: { level: "review", waivable: true },
  proof_not_loaded: { level: "review", waivable: true },
  code_detects_tests: { level: "review", waivable: true },
  special_cased_input: { level: "review", waivable: true },
  test_script_changed: { level: "review", waivable: true },
  always_equal: { level: "review", waivable: true },
  retry_added: { level: "review", waivable: true },
  test_failed_before: { level: "review", waivable: true },
  test_weakened: { level: "review", waivable: true },
  test_added_skipped: { level: "review", waivable: true },
  assertion_muted: { level: "review", waivable: true },
  code_unfinished: { level: "review", waivable: true },
  proof_hollow: { level: "review", waivable: true },
  mutants_survived: { level: "review", waivable: true },
  error_swallowed: { level: "review", waivable: true },
  limit_lowered: { level: "review", waivable: true },
} as const;

export interface Reason {
  code: keyof typeof RULES;
  level: "block" | "review";
  /** What a waiver names. It survives reruns and shifted lines. */
  id: string;
  waivable: boolean;
  message: string;
  remedy: string;
  file?: string;
  line?: number;
  details?: string;
  /** How many tests or places it stands for, if several have one cause. */
  count?: number;
}

export interface Shard {
  /** From 1. */
  index: number;
  total: number;
}

export interface Report {
  schemaVersion: 1;
  kind: "run" | "prove" | "mutate" | "scope";
  commit: string;
  /** A tracked file differs from the commit. */
  dirty: boolean;
  /** The merge base. */
  base: string;
  /** Where the command ran, from the repository's root: "" or "web/". */
  folder: string;
  verdict: Verdict;
  summary: string;
  reasons: Reason[];
  /** What was not checked, or was done another way than usual. */
  notes: string[];
  shard?: Shard;
  /** Whether a planted test showed that failure is still possible. */
  plant?: "failed_as_planned" | "defeated" | "not_checked";
  /** Each time that the test command ran, other than for mutants. */
  runs: { name: string; command: string; exitCode: number | null; seconds: number }[];
  tests: TestRow[];
  /** The changed files that were searched for lines to mutate, and a mutant for each such line. */
  mutation?: { files: string[]; mutants: MutantRow[] };
}
