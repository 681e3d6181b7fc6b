import { UsageError } from "@gauntlet/cli";
import type { Shard } from "./report.ts";

export interface ChangeOptions {
  /** The branch that the change will merge into. */
  base: string;
  /** Where commands run and globs start. Default: the process's folder. */
  cwd?: string;
  /** The head is the working tree with its untracked files, even if no tracked file is edited. */
  untracked?: boolean;
}

export interface SuiteOptions extends ChangeOptions {
  /** A shell line that writes a test report, such as JUnit XML, to `{report}`. Default: a preset's. */
  command?: string;
  /** The runner to start, as `--preset` names it. Default: found from the project. */
  preset?: string;
  /** A shell line that runs in each checkout before the tests, such as a build. */
  setup?: string;
  /** A shell line that installs dependencies in each checkout, instead of reusing those that are installed. */
  install?: string;
  /** How often the change's tests run on each side. */
  repeat?: number;
  /** Seconds for each command. */
  timeout?: number;
  shard?: Shard;
  /** Ends the running command, removes the checkouts and rejects. */
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

export interface MutateOptions extends Omit<SuiteOptions, "repeat"> {
  /** Globs for tests and their data, beyond the usual places. `!glob` says that a path is code. */
  tests?: string[];
  /** The seconds that mutants may take. 0 makes none. Default: as `defaultMutantBudget` says. */
  mutantBudget?: number;
}

export interface ProveOptions extends SuiteOptions, MutateOptions {
  requireProof?: boolean;
}

export interface RunOptions extends SuiteOptions {
  /** Globs for the tests to run, and their data. */
  tests: string[];
}

export interface ScopeOptions extends ChangeOptions {
  allow: string[];
  /** Judge only the commits with this author's name or e-mail address. */
  author?: string;
}

export const DEFAULT_TIMEOUT_SECONDS = 1800;
export const DEFAULT_RUN_REPEATS = 3;

/** Enough for a small project's whole change, and for a large one about what the other runs have saved. */
export const MUTANT_BUDGET = { seconds: 60, timesHead: 1.5 };

export function defaultMutantBudget(headSeconds = 0): number {
  return Math.max(MUTANT_BUDGET.seconds, MUTANT_BUDGET.timesHead * headSeconds);
}

export function checkSuiteOptions({ command, preset, shard }: SuiteOptions): void {
  if (command !== undefined && preset) throw new UsageError("--command and --preset exclude each other.", "Give one.");
  if (command?.includes("{report}") === false) {
    throw new UsageError(
      "--command has no {report}, so there would be no result to read.",
      "Put {report} where the command writes JUnit XML, as in: pytest --junitxml={report}",
    );
  }
  if (shard && !(shard.index >= 1 && shard.index <= shard.total)) {
    throw new UsageError(`There is no shard ${shard.index} of ${shard.total}.`, "Shards are numbered from 1.");
  }
}
