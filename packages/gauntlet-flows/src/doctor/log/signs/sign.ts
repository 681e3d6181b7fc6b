import type { Cause } from "../../causes.ts";

/** How much a line proves. `weigh.ts` says how they combine. */
export type Weight =
  /** The runner's own reason for ending the job. */
  | "verdict"
  /** The machine ran out of something, which makes anything fail. */
  | "exhaustion"
  /** A test runner says that tests failed. */
  | "tests"
  /** A test says what it expected. */
  | "assertion"
  /** A tool stopped, and said why. */
  | "outcome"
  /** A tool stopped, but a `reason` nearby would explain it better. */
  | "symptom"
  /** The image lacks something, which the resolver or compiler goes on to report as a fault of the project. */
  | "lack"
  /** Something was wrong around the program. */
  | "reason"
  /** Also seen in jobs that pass, so it counts only when there is nothing else. */
  | "hint"
  /** Says only what kind of step failed, so even a hint is better. */
  | "step";

export interface Wording {
  pattern: RegExp;
  /** Lines that tools print, one at least for each of the pattern's alternatives. A test has doctor class each. */
  samples: string[];
}

export interface Sign {
  cause: Cause;
  weight: Weight;
  /** The line that is most worth quoting comes first. */
  wordings: Wording[];
}

/** Each pattern is followed by its samples. Where a line counts only beside another, its sample has both. */
export function sign(cause: Cause, weight: Weight, ...entries: [RegExp, ...(RegExp | string)[]]): Sign {
  const wordings: Wording[] = [];
  for (const entry of entries) {
    if (typeof entry === "string") wordings.at(-1)?.samples.push(entry);
    else wordings.push({ pattern: entry, samples: [] });
  }
  return { cause, weight, wordings };
}

export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}
