import { maskPersonal, maskSecrets, oneLine } from "@gauntlet/cli";
import { CAUSES, type Cause, type FailureClass } from "./causes.ts";
import { gatherClues } from "./log/clues.ts";
import type { Log } from "./log/lines.ts";
import type { MissingPin } from "./log/pins.ts";
import type { FailedTest, Quote } from "./log/tests.ts";
import { weigh } from "./log/weigh.ts";

export interface Diagnosis {
  class: FailureClass;
  cause: Cause;
  summary: string;
  /** The decisive line's number in the log, or null when no line decides. */
  line: number | null;
  /** The decisive line, with secrets masked. */
  evidence: string | null;
  action: string;
  /** The tests that failed, where the runner names them. */
  tests: string[];
}

/** A diagnosis, and what a repair needs to know. Only the diagnosis is masked, so only it may be shown. */
export interface Examination {
  diagnosis: Diagnosis;
  tests: FailedTest[];
  pin?: MissingPin;
}

const LONGEST_QUOTE = 400;

/** Names the class of a failed job's log, and quotes the line that decides it. The log is read once, as a stream. */
export async function diagnoseLog(log: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Diagnosis> {
  return (await examine(log)).diagnosis;
}

export async function examine(log: Log): Promise<Examination> {
  const clues = await gatherClues(log);
  const { cause, quote, pin } = weigh(clues);
  const testsByCause: Partial<Record<Cause, FailedTest[]>> = {
    passed_on_rerun: clues.tests.recovered,
    test_failed: clues.tests.failing,
  };
  const tests = testsByCause[cause] ?? [];
  const diagnosis = { ...diagnosisOf(cause, quote), tests: tests.map(({ name }) => safe(name)) };
  if (cause === "unknown" && clues.truncated)
    diagnosis.action = "The runner cut the log short. Make the job print less.";
  return { diagnosis, tests, pin };
}

export function diagnosisOf(cause: Cause, quote?: Quote): Diagnosis {
  const { class: failureClass, summary, action } = CAUSES[cause];
  const [line, evidence] = quote ? [quote.line, safe(quote.text)] : [null, null];
  return { class: failureClass, cause, summary, line, evidence, action, tests: [] };
}

export function safe(text: string): string {
  return oneLine(maskPersonal(maskSecrets(text)), LONGEST_QUOTE);
}
