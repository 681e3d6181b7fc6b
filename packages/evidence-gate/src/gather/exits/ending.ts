// What the end of a command's output, or of a job's log, says about why it failed.
import { withoutControls } from "@gauntlet/cli";
import { RUNNERS } from "@gauntlet/project";
import { FIRST_EXIT_OF_SHELL } from "../../decide/commands.ts";

export interface Ending {
  /** Undefined when a log was cut before it. */
  exitCode?: number;
  /** The last of what it printed, with no colours. */
  output: string;
}

/** Tools sum up last, though a long list of failures or a table of coverage may follow. */
export const ENDING_LENGTH = 1_000_000;

/** make always exits with 2, and prints the status of the recipe. That of the innermost make comes first. */
const RECIPE_STATUS = /^g?make(?:\[\d+\])?: \*\*\* \[.*\] (?:Error (\d+)|\w.*)$/m;

const CRASH = anyOf(
  /^Traceback \(most recent call last\):$/,
  /^Node\.js v\d|^Oops! Something went wrong|^FATAL ERROR: /, // Node, ESLint, and a full heap
  /^(?:panic|fatal error): |^thread '.*panicked at /, // Go and Rust
  /^Exception in thread "|^Unhandled exception\. |^(?:PHP )?Fatal error: /, // The JVM, .NET and PHP
  /^\tfrom .*\.rb:\d+:in /,
  /^(?:\S+: (?:line )?\d+: +\d* *)?(?:Killed|Terminated|Aborted|Segmentation fault|Bus error)(?:$| \(core| {2})/,
  /^(?:cat|chmod|cp|ls|mkdir|mv|rm|tar|tee|touch): /,
);

const MISSED_THRESHOLD = anyOf(
  /^Jest: .*(?:threshold|Coverage data for)/,
  /^ERROR: (?:Coverage for|Uncovered) .*threshold/, // Vitest, c8 and nyc
  /^(?:FAIL Required test coverage|(?:ERROR: )?Coverage failure: )/, // pytest-cov and coverage.py
  /% \w+ coverage does not meet threshold/, // node:test
  /is below the expected minimum coverage/, // SimpleCov
);

/** Tests print stack traces all the time, so only a runner's own words count here. */
const OUTSIDE_TESTS = anyOf(
  /at process\.emit \(node:events.*\n(?:.*\n){0,12}(?:# )?Node\.js v\d/, // A throw in an `exit` handler
  /^INTERNALERROR> |Jest: Got error running globalTeardown/,
  /, \d+ errors? occurred outside of examples/, // RSpec
);

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "m");
}

export function endingOf(exitCode: number | undefined, printed: string): Ending {
  const output = withoutControls(printed);
  const recipe = exitCode === 2 && RECIPE_STATUS.exec(output);
  // In place of a status, make names the signal.
  return { exitCode: recipe ? Number(recipe[1] ?? FIRST_EXIT_OF_SHELL) : exitCode, output };
}

export function wasKilled({ exitCode = 0 }: Ending): boolean {
  return exitCode >= FIRST_EXIT_OF_SHELL;
}

/** For a linter or a scanner, which has no reason to print a stack trace. */
export function showsCrash({ output }: Ending): boolean {
  return CRASH.test(output);
}

/** The runner itself says that it lost tests, so its report may call them passed. */
export function runnerCrashed({ output }: Ending): boolean {
  return RUNNERS.some(({ crash }) => crash?.test(output));
}

export function missedThreshold({ output }: Ending): boolean {
  return MISSED_THRESHOLD.test(output);
}

/** Why a test command would have failed even if every test had passed. */
export function otherCauseIn(ending: Ending): string | undefined {
  if (wasKilled(ending)) return "it was killed.";
  if (missedThreshold(ending)) return "it also missed a coverage threshold.";
  return OUTSIDE_TESTS.test(ending.output) ? "its output shows an error outside the tests." : undefined;
}
