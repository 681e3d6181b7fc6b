// Whether a job must pass for a change today, and when its check may then ask for it.
import type { CiPipeline } from "@gauntlet/ci";
import type { CheckPolicy } from "../../policy/policy.ts";
import { serverFacts } from "../survey/survey.ts";
import { type PlannedAdvice, warning } from "./advice.ts";
import { GATE_JOB, type Setting } from "./components.ts";
import { gateInclude } from "./includes.ts";
import type { Job } from "./jobs.ts";

export interface Requirement {
  /** False for a job that may fail. */
  mustPass: boolean;
  when: Pick<CheckPolicy, "required" | "changes" | "branches">;
  advice: PlannedAdvice[];
}

// Unless a slash follows, GitLab reads `**` as `*`.
const SHALLOW_STARS = /\*\*(?!\/)/g;

/** Undefined for a job that no merge request starts by itself. */
export function requirementOf(job: Job, { survey, occasions }: Setting): Requirement | undefined {
  const admission = occasions.mergeRequests
    .map((request) => occasions.admission(job, request))
    .find(({ runs }) => runs !== "never" && runs !== "manually");
  if (!admission) return undefined;
  const { runs, changes, skippedBy, mayFail } = admission;
  const jobs = [job.name];
  const mustPass = !(runs === "sometimes" ? (mayFail ?? job.keys.allow_failure) : mayFail);
  // A variable in the project's settings can turn off a job whose rules we read as always.
  const wasAbsent =
    runs === "always" &&
    job.rules.length > 0 &&
    serverFacts(survey)?.mergeRequestJobs?.includes(job.name) === false &&
    occasions.runs(survey.pipeline.jobs.find(({ name }) => name === job.name) ?? job, occasions.mergeRequest);

  if (
    runs === "sometimes" ||
    job.isOptional ||
    occasions.dependsOnSource(job) ||
    wasAbsent ||
    skippedBy.length > 0 ||
    changes.some((glob) => glob.includes("$"))
  ) {
    const message =
      "It takes more than the files to tell when {jobs} will run. The gate judges it when it does, and does not ask for it otherwise.";
    return { mustPass, when: { required: false }, advice: [warning("job_optional", message, { jobs })] };
  }
  if (runs === "on_changes") {
    const shallow = changes.find((glob) => glob.endsWith("/**"));
    const message = `In the rules of {jobs}, ${shallow} does not reach into folders, so changes there go untested. Write ${shallow}/*, there and in the policy.`;
    const when = { changes: changes.map((glob) => glob.replace(SHALLOW_STARS, "*")) };
    return { mustPass, when, advice: shallow ? [warning("changes_inexact", message, { jobs })] : [] };
  }
  // The gate runs on target branches too, and must not ask there for a job that only merge requests have.
  const isEverywhere = occasions.withoutChange.every(
    (occasion) => occasions.admission(job, occasion).runs === "always",
  );
  return { mustPass, when: isEverywhere ? {} : { branches: ["**"] }, advice: [] };
}

/** The gate waits only for the stages before its own. */
export function isAfterGate({ stage, needs }: Job, pipeline: CiPipeline): boolean {
  const order = [".pre", ...pipeline.stages, ".post"];
  return order.indexOf(stage) >= order.indexOf(gateStage(pipeline)) || (needs?.includes(GATE_JOB) ?? false);
}

export function gateStage(pipeline: CiPipeline): string {
  const { address = "", inputs = {} } = gateInclude(pipeline) ?? {};
  const given = /evidence-gate[^/]*$/.test(address) ? inputs.stage : inputs["gate-stage"];
  return `${pipeline.jobs.find(({ name }) => name === GATE_JOB)?.keys.stage ?? given ?? ".post"}`;
}
