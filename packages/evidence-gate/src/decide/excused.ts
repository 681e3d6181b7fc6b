// A runner exits with an error for an excused failure too. That exit is explained only if nothing else can hide behind it.
import type { Evidence, Facts, Maker, PipelineJob, TestRun } from "../facts.ts";
import { didNotRun, hasFailed, instancesOf } from "../job-names.ts";
import type { CheckResult } from "../packet.ts";
import type { Hearing } from "./judgement.ts";

export interface Excusal {
  /** As the pipeline lists them. */
  jobs: string[];
  /** The command of `run`. */
  command: boolean;
  notes: string[];
}

export const NO_EXCUSAL: Excusal = { jobs: [], command: false, notes: [] };

/** For a check all of whose failures are excused. `complete` is false when tests of the target did not run. */
export function excusalOf(
  { makers = [], failures, unfinished, strayError }: TestRun,
  complete: boolean,
  { check, evidence, facts }: Hearing,
): Excusal {
  const listed = Array.isArray(facts.jobs) ? facts.jobs : [];
  const red = new Set(failures.map(({ report }) => report));
  const excusal: Excusal = { jobs: [], command: false, notes: [] };
  for (const maker of makers.filter(({ reports }) => reports.some((path) => red.has(path)))) {
    const ran = instancesOf(maker.jobs, listed).filter((job) => !didNotRun(job));
    const failed = ran.filter(hasFailed);
    const isCommand = maker.jobs.length === 0;
    if (isCommand ? !evidence.command?.exitCode : failed.length === 0) continue;

    const who = isCommand ? "the command" : `the job ${failed.map(({ name }) => name).join(", ")}`;
    const unrun = complete
      ? unfinished && `the tests of ${unfinished} took no time, so their worker may have been killed.`
      : "tests that should have run did not.";
    const stray = strayError && "the runner also reported an error outside the tests.";
    const doubt = unrun ?? stray ?? doubtOfScript(maker) ?? doubtOfJobs(maker, ran, red) ?? doubtOfRest(maker);
    if (doubt) {
      excusal.notes.push(`The failures are excused, but they do not explain why ${who} failed: ${doubt}`);
      continue;
    }
    excusal.command ||= isCommand;
    excusal.jobs.push(...failed.map(({ name }) => name));
    if (failed.some(({ allowFailure }) => !allowFailure)) excusal.notes.push(howToLetTheGateDecide(who));
    else if (!isCommand) excusal.notes.push(`Only excused failures stand behind the failure of ${who}.`);
  }
  if (makers.length === 0 && !check.jobs && listed.some((job) => hasFailed(job) && !job.apart && !job.allowFailure)) {
    excusal.notes.push(
      'The failures are excused, but the CI file does not show which job ran these tests. Name it under "jobs".',
    );
  }
  return excusal;
}

/** The facts with each explained job and command marked, for every check that rests on it. Undefined if there is none. */
export function withExcusals(facts: Facts, checks: CheckResult[]): Facts | undefined {
  const jobs = new Set(checks.flatMap(({ tests }) => tests?.excusedJobs ?? []));
  const lines = new Set(
    facts.evidence.flatMap(({ command }, index) =>
      command && checks[index]?.tests?.excusedCommand ? command.line : [],
    ),
  );
  if (jobs.size + lines.size === 0) return undefined;
  const marked = (evidence: Evidence): Evidence =>
    evidence.command && lines.has(evidence.command.line)
      ? { ...evidence, command: { ...evidence.command, excused: true } }
      : evidence;
  return {
    ...facts,
    evidence: facts.evidence.map(marked),
    jobs: Array.isArray(facts.jobs)
      ? facts.jobs.map((job) => (jobs.has(job.name) ? { ...job, excused: true } : job))
      : facts.jobs,
  };
}

function doubtOfScript({ script = {} }: Maker): string | undefined {
  const { hidesFailure, stopsEarly, afterTests } = script;
  if (hidesFailure) return `it ignores how "${hidesFailure}" ends, so something else failed.`;
  if (stopsEarly) return `with ${stopsEarly}, the later tests may never have run. Remove it.`;
  return afterTests && `"${afterTests}" comes after the tests, and so never ran. Run it first, or on its own.`;
}

function doubtOfRest({ otherCause, unseenThreshold }: Maker): string | undefined {
  if (otherCause || !unseenThreshold) return otherCause;
  const unseen = unseenThreshold.isTold
    ? "only the whole log, which takes EVIDENCE_GATE_TOKEN to read, shows whether it was met"
    : "once a test has failed, nothing shows whether it was met";
  return `${unseenThreshold.place} sets a coverage threshold, and ${unseen}. Move it to a coverage check.`;
}

/** Each job that wrote a failure has failed. If more have failed than that, one of them has crashed. */
function doubtOfJobs({ reports, crashed }: Maker, ran: PipelineJob[], red: Set<string>): string | undefined {
  const failed = ran.filter(hasFailed);
  if (failed.some(({ status, cutShort }) => status !== "failed" || cutShort)) return "it was stopped before its end.";
  if (crashed) return "its log shows an error outside the tests, which no report holds.";
  const explained = reports.length === ran.length ? reports.filter((path) => red.has(path)).length : 1;
  return failed.length > explained ? "they cannot be shown to come from every one of those jobs." : undefined;
}

function howToLetTheGateDecide(who: string): string {
  return `Only excused failures stand behind the failure of ${who}, but GitLab still fails the pipeline for it. To let the gate decide, give that job "allow_failure: true" and name it under the check's "jobs". It then stays required.`;
}
