import { mapping } from "@gauntlet/ci";
import { type Advice, advise } from "./advice.ts";
import type { Conditions, SurveyedJob, SurveyedPipeline } from "./ci/pipeline.ts";

export const IN_MERGE_REQUESTS = { if: '$CI_PIPELINE_SOURCE == "merge_request_event"' };
const ON_DEFAULT_BRANCH = { if: "$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH" };
export const GATED_PIPELINES = [IN_MERGE_REQUESTS, ON_DEFAULT_BRANCH];

export function namesOf(jobs: SurveyedJob[]): string {
  return jobs.map(({ name }) => name).join(", ");
}

/** The paths for which it runs in merge requests or, once it is admitted there, will. */
export function changesInRequests({ inMergeRequests, onOtherBranches }: Conditions): string[] {
  return (inMergeRequests.runs === "never" ? onOtherBranches : inMergeRequests).changes;
}

export function dotenvAdvice({ jobs }: SurveyedPipeline): Advice[] {
  const writers = jobs.filter((job) => job.inMergeRequests.runs !== "never" && mapping(job.artifacts.reports).dotenv);
  if (writers.length === 0 || jobs.some(({ name }) => name === "evidence-gate")) return [];
  const message = `A dotenv report (${namesOf(writers)}) can override the gate's variables, and a change decides what is in it. Give the job evidence-gate dependencies that name only the jobs with evidence.`;
  return [advise("dotenv_reaches_gate", message)];
}

export function placementAdvice(job: SurveyedJob): Advice[] {
  const advice = ruleAdvice(job.name, job, job.legacy !== undefined);
  const late = `Move ${job.name} to an earlier stage. The gate runs in .post, and gets nothing from its own stage.`;
  return job.stage === ".post" ? [...advice, advise("job_after_gate", late)] : advice;
}

export function ruleAdvice(name: string, conditions: Conditions, legacy: boolean): Advice[] {
  const { rules, inMergeRequests, onDefaultBranch } = conditions;
  const changes = changesInRequests(conditions);
  const admit = { ...IN_MERGE_REQUESTS, ...(changes.length > 0 && { changes }) };
  const [noRequests, noBaseline] = [inMergeRequests.runs === "never", onDefaultBranch.runs === "never"];
  const added = [...(noRequests ? [admit] : []), ...(noBaseline ? [ON_DEFAULT_BRANCH] : [])];
  if (added.length === 0) return [];

  const subject = name === "workflow" ? "the pipeline" : `${name}, and the jobs that it needs,`;
  const problem = noRequests
    ? `Run ${subject} for merge requests, or the gate will find no report there.`
    : `Run ${subject} on the default branch too: the gate judges that branch, and compares changes with it.`;
  const code = !noRequests
    ? "job_not_on_default_branch"
    : name === "workflow"
      ? "no_merge_request_pipelines"
      : "job_not_in_merge_requests";
  if (legacy)
    return [
      advise(
        code,
        `${problem} Add ${noRequests ? "merge_requests" : "that branch"} to its only:refs, or take it out of except.`,
      ),
    ];
  return [advise(code, problem, { merge: { [name]: { rules: [...added, ...rules] } } })];
}

export function manualJobAdvice({ jobs }: SurveyedPipeline): Advice[] {
  const holding = jobs.filter(
    ({ stage, inMergeRequests, onDefaultBranch }) =>
      stage !== ".post" && (inMergeRequests.blocking || onDefaultBranch.blocking),
  );
  return holding.map(({ name }) =>
    advise(
      "job_holds_gate",
      `${name} is a manual job that later stages wait for, and so will the gate. Give it allow_failure: true, or give the gate a stage before it.`,
    ),
  );
}

/** A job for a release, a deployment or a schedule is no evidence, and must not be told to run for merge requests. */
export function judgesChanges({ inMergeRequests, onOtherBranches }: SurveyedJob): boolean {
  return inMergeRequests.runs !== "never" || ["always", "on_changes"].includes(onOtherBranches.runs);
}
