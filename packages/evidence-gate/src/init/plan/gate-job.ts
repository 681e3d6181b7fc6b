// What would keep the gate's own job from running, or from being believed.
import { mapping, strings } from "@gauntlet/ci";
import { type DraftCheck, type PlannedAdvice, step, warning } from "./advice.ts";
import { GATE_JOB, type Setting } from "./components.ts";
import type { Job } from "./jobs.ts";
import { gateStage, isAfterGate } from "./requirement.ts";
import { STOCK_SCAN_JOBS } from "./stock-scans.ts";

/** GitLab's limit, in which each job of a `parallel` counts. */
export const MAX_NEEDS = 50;

/** `awaited` are the project's jobs that the checks are about. */
export function gateJobAdvice(
  setting: Setting,
  awaited: readonly Job[],
  checks: readonly DraftCheck[],
): PlannedAdvice[] {
  const { survey, occasions, jobs } = setting;
  const own = survey.pipeline.jobs.find(({ name }) => name === GATE_JOB)?.keys ?? {};
  const earlier = jobs.filter((job) => !isAfterGate(job, survey.pipeline));
  const holding = earlier.filter((job) =>
    [...occasions.mergeRequests, occasions.defaultBranch].some(
      (occasion) => occasions.admission(job, occasion).blocking,
    ),
  );
  const isHeld = holding.length > 0 && !own.needs && gateStage(survey.pipeline) === ".post";
  const dotenv = (isHeld ? awaited : earlier).filter(
    (job) => mapping(job.artifacts.reports).dotenv && occasions.runs(job, occasions.mergeRequest),
  );
  const override = `A dotenv report ({jobs}) can override the gate's variables, and a change decides what is in it. Give the job ${GATE_JOB} dependencies that name only the jobs with reports.`;
  return [
    ...(isHeld ? [holdAdvice(holding, awaited, checks)] : []),
    ...(own.needs || own.dependencies
      ? []
      : dotenv.map(({ name }) => warning("dotenv_reaches_gate", override, { jobs: [name] }))),
    ...(own.tags || survey.pipeline.defaults.tags ? [] : tagAdvice(jobs)),
  ];
}

/** A manual job that may not fail holds back every later stage, so the gate must name the jobs that it waits for. */
function holdAdvice(holding: readonly Job[], awaited: readonly Job[], checks: readonly DraftCheck[]): PlannedAdvice {
  const jobs = holding.map(({ name }) => name);
  const has = (...types: string[]): boolean => checks.some(({ policy }) => types.includes(policy.type));
  const ours = [...(has("sast", "secrets") ? STOCK_SCAN_JOBS : []), ...(has("adversarial") ? ["adversarial"] : [])];
  const count = awaited.reduce((sum, { copies }) => sum + copies, ours.length);
  if (count > MAX_NEEDS || has("smoke", "pii")) {
    const message =
      "The gate will wait until someone starts {jobs}. Give that allow_failure: true, or give the gate a stage before it.";
    return warning("job_holds_gate", message, { jobs });
  }
  const needs = [...new Set([...awaited.map(({ name }) => name), ...ours])].map((job) => ({ job, optional: true }));
  const message = "Have the gate wait for the jobs that it judges, and not for someone to start {jobs}.";
  return step("job_holds_gate", message, { jobs, merge: { [GATE_JOB]: { needs } } });
}

/** Which runner can start a Docker image is not in the files, so this is for a person to say. */
function tagAdvice(jobs: readonly Job[]): PlannedAdvice[] {
  const running = jobs.filter(({ keys }) => !keys.trigger);
  const tags = running.map(({ keys }) => strings(keys.tags));
  if (running.length === 0 || tags.some(({ length }) => length === 0)) return [];
  const message =
    "Every job here has tags, and the jobs that init adds have none. If no runner takes untagged jobs, give default:tags those of one that runs Docker images.";
  return [warning("gate_needs_tags", message)];
}
