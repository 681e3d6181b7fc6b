// A runner can crash after it has written a green report, or before it writes any, so the jobs are evidence too.
import { closest, groupBy } from "@gauntlet/cli";
import { isFailureId } from "@gauntlet/failures";
import { type Evidence, type Facts, isUnreadable, type PipelineJob } from "../facts.ts";
import { definedName, didNotRun, hasFailed, instancesOf, UNDER } from "../job-names.ts";
import type { CheckResult, Reason } from "../packet.ts";
import type { Check } from "../policy/policy.ts";
import type { Hearing } from "./judgement.ts";
import { reason } from "./reasons.ts";

interface Outcome {
  reasons: Reason[];
  notes: string[];
}

const WAIT_FOR_IT = 'Give the trigger job "strategy: depend", and run the gate after it.';
const NOTHING: Outcome = { reasons: [], notes: [] };
const SET_A_TOKEN = "Set EVIDENCE_GATE_TOKEN to a token that can read the API, then retry this job.";

/**
 * The jobs that the check names. When it is not `due`, they need not have run. When it is blocked already, a job that
 * failed is `explained`, and no second thing to fix.
 */
export function judgeJobs({ jobs: names = [] }: Check, facts: Facts, due: boolean, explained: boolean): Outcome {
  const { jobs } = facts;
  if (names.length === 0 || (!due && !Array.isArray(jobs))) return NOTHING;
  if (jobs === null) return { reasons: [], notes: [`Outside a pipeline, jobs are not checked: ${names.join(", ")}.`] };
  if (isUnreadable(jobs)) return { reasons: [unreadableJobs(jobs.problem)], notes: [] };

  const absent = due ? names.filter((name) => instancesOf([name], jobs).length === 0) : [];
  const unsuccessful = jobsBehind(names, jobs).filter(
    (job) => job.status !== "success" && !job.excused && (due || !didNotRun(job)),
  );
  const alike = unsuccessful.filter(({ status }) => explained && status === "failed");
  return {
    reasons: [
      ...absent.map((name) => absentJob(name, jobs, facts)),
      ...unsuccessful.filter((job) => !alike.includes(job)).map((job) => unsuccessfulJob(job)),
    ],
    notes: alike.length > 0 ? [failedToo(alike)] : [],
  };
}

/** The jobs that no check names. One that failed may have held tests whose report never came. */
export function judgeOtherJobs({ jobs, rules, evidence, triggersUnread }: Facts, checks: CheckResult[]): Outcome {
  const named = rules.checks.flatMap((check) => check.jobs ?? []);
  if (jobs === null || (isUnreadable(jobs) && named.length > 0)) return NOTHING;
  if (isUnreadable(jobs)) {
    return {
      reasons: [],
      notes: [`The pipeline's jobs cannot be read, so one that failed would go unseen: ${jobs.problem}`],
    };
  }
  const judged = new Set(jobsBehind(named, jobs));
  const crashed = evidence.flatMap(({ unexplainedJobs = [] }) => unexplainedJobs.map(({ name }) => name));
  const leftToUs = new Set(instancesOf([...jobsLeftToTheGate(rules, evidence), ...crashed], jobs));
  const isRequired = (job: PipelineJob): boolean => !job.allowFailure || leftToUs.has(job);
  const failed = jobs.filter(
    (job) => hasFailed(job) && isRequired(job) && !job.excused && !job.apart && !job.causes && !judged.has(job),
  );
  const byDefinition = groupBy(failed, ({ name }) => definedName(name));

  const blocked = evidence.filter(
    (_, index) => !rules.checks[index]?.jobs && checks[index]?.reasons.some(({ level }) => level === "block"),
  );
  // Where the CI file does not say who writes a red report, a lone failed job is the one.
  const explains = ({ writers = [] }: Evidence, name: string): boolean =>
    writers.length > 0 ? writers.includes(name) : byDefinition.size === 1;
  const alike = failed.filter(
    ({ name, status }) => status === "failed" && blocked.some((each) => explains(each, definedName(name))),
  );
  const unexplained = [...byDefinition.values()].map((copies) => copies.filter((job) => !alike.includes(job)));
  const notes = [
    alike.length > 0 && failedToo(alike),
    ...jobs
      .filter((job) => job.outrun && !job.apart && !judged.has(job))
      .map(
        ({ name }) => `The child pipeline of ${name} had not ended, so a failure in it would go unseen. ${WAIT_FOR_IT}`,
      ),
    triggersUnread && "This GitLab does not list trigger jobs to a job token, so one that failed would go unseen.",
  ];
  return {
    reasons: unexplained.flatMap(([first, ...others]) => (first ? unsuccessfulJob(first, others) : [])),
    notes: notes.filter((note) => typeof note === "string"),
  };
}

/** A trigger job that failed for its child's jobs stands for those. */
function jobsBehind(names: readonly string[], jobs: PipelineJob[]): PipelineJob[] {
  const behind = instancesOf(names, jobs).flatMap((job) =>
    job.causes ? jobs.filter(({ name }) => job.causes?.includes(name)) : job,
  );
  return [...new Set(behind)];
}

/** Where a check excuses failures, its job may fail only so that the gate can decide. A crash must still block. */
function jobsLeftToTheGate({ checks, waivers }: Facts["rules"], evidence: Evidence[]): string[] {
  return checks.flatMap(({ name, type, scope }, index) => {
    const excuses = scope === "new" || waivers.some(({ check, id }) => check === name && isFailureId(id));
    return type === "tests" && excuses ? (evidence[index]?.writers ?? []) : [];
  });
}

/**
 * A linter exits with an error for old findings too. Where its job may fail, so that the gate can decide, a whole report
 * with a finding in it explains that, unless the job's script or its ending speaks against it. It does so for this check
 * alone, since the job may do other work.
 */
export function withLintersExit({ check, evidence: { content, unexplainedJobs = [] }, facts, whole }: Hearing): Facts {
  const hasFindings = check.type === "lint" && whole && content.kind === "scan" && content.findings.length > 0;
  if (!hasFindings || !Array.isArray(facts.jobs)) return facts;
  const isLinters = ({ name, status, allowFailure, cutShort }: PipelineJob): boolean =>
    status === "failed" && allowFailure && !cutShort && !unexplainedJobs.some((each) => each.name === name);
  return { ...facts, jobs: facts.jobs.map((job) => (isLinters(job) ? { ...job, excused: true } : job)) };
}

export function unexplainedJobNotes({ content, unexplainedJobs = [] }: Evidence): string[] {
  if (content.kind !== "scan" || content.findings.length === 0) return [];
  return unexplainedJobs.map(({ name, doubt }) => `The findings do not explain why the job ${name} failed: ${doubt}`);
}

/** The jobs of this pipeline that should have written the check's reports, and ran. */
export function jobsThatRan(check: Check, { writers = [] }: Evidence, { jobs }: Facts): PipelineJob[] {
  const own = Array.isArray(jobs) ? instancesOf(check.jobs ?? writers, jobs) : [];
  return own.filter(({ status }) => status === "success" || status === "failed");
}

/** A command that picks its work by the diff may rightly find none, and then only its success shows that it ran. */
export function hadNothingToDo({ check, evidence, facts }: Pick<Hearing, "check" | "evidence" | "facts">): boolean {
  const ran = jobsThatRan(check, evidence, facts);
  return evidence.selective === true && ran.length > 0 && ran.every(({ status }) => status === "success");
}

function failedToo(jobs: PipelineJob[]): string {
  return `${jobs.length === 1 ? "The job" : "The jobs"} ${jobs.map(({ name }) => name).join(", ")} failed too.`;
}

function unreadableJobs(problem: string): Reason {
  return reason("jobs_unreadable", "", {
    message: `The pipeline's jobs cannot be read: ${problem}`,
    remedy: SET_A_TOKEN,
  });
}

function absentJob(name: string, jobs: PipelineJob[], { triggersUnread }: Facts): Reason {
  const meant = closest(
    name,
    jobs.map((job) => definedName(job.name)),
  );
  const admit = "Give it rules that admit merge request pipelines.";
  const unlessTrigger = `If it is a trigger job, this GitLab hides it from a job token: ${SET_A_TOKEN} Otherwise: ${admit}`;
  return reason("job_missing", name, {
    message: `The job ${name} is not ${triggersUnread ? "among the jobs that GitLab lists" : "in this pipeline"}.`,
    remedy: meant ? `If it is now called ${meant}, correct the policy.` : triggersUnread ? unlessTrigger : admit,
  });
}

function unsuccessfulJob(job: PipelineJob, copies: PipelineJob[] = []): Reason {
  const { name, status } = job;
  const others = copies.length > 0 ? ` So did ${copies.map((copy) => copy.name).join(", ")}.` : "";
  return reason("job_failed", name, {
    message:
      (status === "failed" ? `The job ${name} failed.` : `The job ${name} did not succeed: it is ${status}.`) + others,
    remedy:
      hasFailed(job) || didNotRun(job)
        ? "Make that job pass, then retry this one."
        : job.outrun || name.includes(UNDER)
          ? WAIT_FOR_IT
          : "Run the gate after it, in a later stage or through needs.",
  });
}
