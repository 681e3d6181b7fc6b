import { sieve } from "../sieve.ts";
import { ACCESS } from "./access.ts";
import { CODE } from "./code.ts";
import { CONFIGURATION, CONFIGURATION_HINTS } from "./configuration.ts";
import { DEPENDENCIES, DEPENDENCY_HINTS } from "./dependencies.ts";
import { TEST_HINTS, TESTS } from "./failed-tests.ts";
import { GENERAL_HINTS } from "./general.ts";
import { IMAGE, MISSING_SERVICE } from "./image.ts";
import { FAILED_DOWNLOAD, INFRASTRUCTURE, INFRASTRUCTURE_HINTS } from "./infrastructure.ts";
import { RUNNER } from "./runner.ts";
import type { Sign } from "./sign.ts";
import { CHECK_COMMAND, STEPS } from "./steps.ts";

/** A line is the first of these that it matches, so a narrow reading comes before a broad one. */
const SIGNS: Sign[] = [
  ...RUNNER,
  ...TESTS,
  MISSING_SERVICE,
  ...INFRASTRUCTURE,
  ...ACCESS,
  ...IMAGE,
  ...CONFIGURATION,
  FAILED_DOWNLOAD,
  ...DEPENDENCIES,
  ...CODE,
  ...TEST_HINTS,
  ...INFRASTRUCTURE_HINTS,
  ...DEPENDENCY_HINTS,
  ...CONFIGURATION_HINTS,
  ...GENERAL_HINTS,
  ...STEPS,
  CHECK_COMMAND,
];

/** What a CI system or a build tool puts before a line to mark it as an error. */
const ERROR_LABEL = /^(?:##\[error\]|\[ERROR\] |Error: )\s*/;

export interface Match {
  sign: Sign;
  /** The place of the pattern in its sign. */
  rank: number;
}

export const PATTERNS = SIGNS.flatMap((sign) => sign.wordings.map(({ pattern }, rank) => ({ sign, rank, pattern })));

export const firstMatch: (line: string) => Match | undefined = sieve(PATTERNS);

/** Many patterns hold to the start of a line, so a line that shows no more than a hint is tried without its label too. */
export function signOf(line: string): Match | undefined {
  const whole = firstMatch(line);
  if (!ERROR_LABEL.test(line) || (whole && whole.sign.weight !== "hint")) return whole;
  return firstMatch(line.replace(ERROR_LABEL, "")) ?? whole;
}
