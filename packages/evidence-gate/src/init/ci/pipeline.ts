// The project's pipeline as `init` needs it: each job with its commands, and the pipelines in which it runs.
import {
  type Admission,
  admissionOf,
  branchPipeline,
  type CiJob,
  type CiPipeline,
  list,
  type Mapping,
  mapping,
  mergeRequestPipeline,
  SOURCE_BRANCH,
} from "@gauntlet/ci";
import { commandsOf, type ShellCommand } from "./commands.ts";

/** What decides when a job, or the whole pipeline, runs. */
export interface Conditions {
  rules: Mapping[];
  inMergeRequests: Admission;
  onDefaultBranch: Admission;
  onOtherBranches: Admission;
}

export interface SurveyedJob extends CiJob, Conditions {
  commands: ShellCommand[];
  /** The older keyword that it uses, which cannot stand beside `rules`. */
  legacy?: "only" | "except";
  artifacts: Mapping;
}

export interface SurveyedPipeline extends Pick<CiPipeline, "stages" | "outside"> {
  jobs: SurveyedJob[];
  workflow?: Conditions;
}

export function pipelineOf(
  { jobs, stages, workflow, variables, outside }: CiPipeline,
  defaultBranch: string,
): SurveyedPipeline {
  const conditionsOf = (keywords: Mapping, defined: Record<string, string>): Conditions => ({
    rules: list(keywords.rules).map(mapping),
    inMergeRequests: admissionOf(keywords, mergeRequestPipeline(defaultBranch), defined),
    onDefaultBranch: admissionOf(keywords, branchPipeline(defaultBranch, defaultBranch), defined),
    onOtherBranches: admissionOf(keywords, branchPipeline(SOURCE_BRANCH, defaultBranch), defined),
  });
  return {
    jobs: jobs.map((job) => ({
      ...job,
      ...conditionsOf(job.keys, job.variables),
      commands: commandsOf(job.script),
      legacy: (["only", "except"] as const).find((keyword) => job.keys[keyword]),
      artifacts: mapping(job.keys.artifacts),
    })),
    stages,
    workflow: workflow.rules ? conditionsOf(workflow, variables) : undefined,
    outside,
  };
}
