import { CAUSES, type Cause } from "../causes.ts";
import { type Clue, type Clues, isFailure } from "./clues.ts";
import type { MissingPin } from "./pins.ts";
import type { Weight } from "./signs/sign.ts";
import type { Quote } from "./tests.ts";

export interface Explanation {
  cause: Cause;
  quote?: Quote;
  pin?: MissingPin;
}

/** How many lines before a failure its reason may stand: about one stack trace. */
const NEAR = 60;

export function weigh({ last, earlier, tests, truncated, failedCommandLine }: Clues): Explanation {
  const verdict = latest(last, "verdict");
  if (verdict) return verdict;
  // Whatever ended the job came after the cut.
  if (truncated && !latest(last, "tests")) return { cause: "unknown" };

  // Scripts put off the exit of tests and checks. An install that had really failed would have ended the job.
  const putOff = earlier.filter((clue) => !failedCommandLine || clue.weight === "exhaustion" || isInCode(clue));
  const decisive = decide(last) ?? decide(putOff) ?? latest(last, "hint") ?? latest(last, "step");
  const { recovery } = tests;
  if (recovery && recovery.line > failedCommandLine && tests.allRecovered && decisive?.weight !== "exhaustion") {
    // What went wrong before the pass was the failed attempt. A failure after it is another matter.
    const failsLater = last.some((clue) => !clue.warning && clue.lastLine > recovery.line && endsCommand(clue));
    const otherFailure = decisive?.weight === "outcome";
    if (!failsLater && !otherFailure) return { cause: "passed_on_rerun", quote: recovery };
  }
  return decisive ?? { cause: "unknown" };
}

/** An assertion alone does not: runners print the failed attempt's details after its rerun. */
function endsCommand({ weight, cause }: Clue): boolean {
  return weight === "tests" || weight === "outcome" || (weight === "symptom" && cause !== "crash");
}

/** The clue that best says why one command failed. */
function decide(all: Clue[]): Clue | undefined {
  const tests = latest(all, "tests");
  const clues = tests ? all.filter((clue) => isInCode(clue) || !clue.mayBeTestTalk) : all;
  const exhaustion = latest(clues, "exhaustion");
  const assertion = latest(clues, "assertion");
  // A test of a full disk prints its error and goes on. A full disk is the last thing that a job says.
  if (exhaustion && !(tests && assertion && exhaustion.lastLine < tests.lastLine)) return exhaustion;
  if (tests) return assertion ?? whyTestsFailed(clues, tests);

  const failure = latest(clues.filter(isFailure), "outcome", "symptom", "assertion");
  const reason = latest(clues, "reason");
  const lack = latest(clues, "lack");
  if (lack && (!failure || isBeside(lack, failure))) return lack;
  if (!failure) return reason;
  if (failure.weight !== "symptom") {
    const movedOn = reason && reason.lastLine > failure.lastLine + NEAR && !isInCode(failure);
    return movedOn ? reason : failure;
  }
  // One tool's closing words often follow its more exact ones.
  const exact = clues.find((clue) => clue.weight === "outcome" && sameClass(clue, failure) && isNear(clue, failure));
  return exact ?? reasonFor(failure, clues) ?? failure;
}

/** No test got as far as an assertion, so the fault may lie around the code. */
function whyTestsFailed(clues: Clue[], tests: Clue): Clue {
  const inCode = clues.filter(isInCode);
  // Tests that pass print errors too, so a reason counts only beside a failure.
  const reasons = clues.filter((clue) => isBeside(clue, tests));
  const reason = latest(reasons, "reason");
  const fault = latest(inCode, "outcome") ?? latest(inCode, "symptom");
  if (reason && (!fault || CAUSES[reason.cause].class === "broken_dependency")) return reason;
  if (fault?.cause === "compile_error") return fault;
  const detail = inCode.find((clue) => clue.weight === "hint" && clue.cause === tests.cause && isNear(clue, tests));
  return { ...tests, quote: (fault ?? detail ?? tests).quote };
}

function reasonFor(symptom: Clue, clues: Clue[]): Clue | undefined {
  const reasons = clues.filter((clue) => clue.weight === "reason" && isNear(clue, symptom));
  // A list of releases shows that the registry answered in the end.
  if (symptom.pin?.offered?.length) return undefined;
  // Installers report a failed download as a warning, and then that they found nothing.
  const counts = ({ warning, cause }: Clue): boolean =>
    !warning || (symptom.cause !== "crash" && ["network", "rate_limit", "access_denied"].includes(cause));
  return reasons.filter(counts).sort((a, b) => b.lastLine - a.lastLine)[0];
}

function isNear(clue: Clue, failure: Clue): boolean {
  return clue.lastLine >= failure.firstLine - NEAR;
}

function isBeside(one: Clue, other: Clue): boolean {
  return [one.firstLine, one.lastLine].some((a) =>
    [other.firstLine, other.lastLine].some((b) => Math.abs(a - b) <= NEAR),
  );
}

function isInCode({ cause }: Clue): boolean {
  return CAUSES[cause].class === "real_bug";
}

function sameClass(one: Clue, other: Clue): boolean {
  return CAUSES[one.cause].class === CAUSES[other.cause].class;
}

function latest(clues: Clue[], ...weights: Weight[]): Clue | undefined {
  return clues
    .filter(({ weight, warning }) => weights.includes(weight) && !warning)
    .sort((a, b) => b.lastLine - a.lastLine)[0];
}
