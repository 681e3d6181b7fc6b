// Which pipelines the project makes at all: its `workflow:rules`.
import { admissionOf, branchPipeline, type Mapping, mapping } from "@gauntlet/ci";
import { type Advice, advise } from "./advice.ts";
import type { Conditions, SurveyedJob, SurveyedPipeline } from "./ci/pipeline.ts";
import { includeOf } from "./include-advice.ts";
import { IN_MERGE_REQUESTS, judgesChanges, namesOf, ruleAdvice } from "./pipeline-advice.ts";
import type { Survey } from "./survey.ts";

/** A target branch can be a merge request's source too, as main is in main -> production. It still needs its pipeline. */
const NO_TARGET_BRANCH = '$CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH && $CI_COMMIT_REF_PROTECTED != "true"';
const LEFT_TO_ITS_MERGE_REQUEST = {
  if: `$CI_PIPELINE_SOURCE == "push" && $CI_OPEN_MERGE_REQUESTS && ${NO_TARGET_BRANCH}`,
  when: "never",
};
/** No gate reads a schedule's scans, and a component cannot turn GitLab's scanners off for one kind of pipeline. */
const SCHEDULE_WITHOUT_SCANS = {
  if: '$CI_PIPELINE_SOURCE == "schedule" && $CI_PIPELINE_SCHEDULE_DESCRIPTION !~ /scan/i',
  variables: {
    SAST_DISABLED: "true",
    SECRET_DETECTION_DISABLED: "true",
    DEPENDENCY_SCANNING_DISABLED: "true",
    CONTAINER_SCANNING_DISABLED: "true",
  },
};

/** `evidence` are the jobs that write some. */
export function workflowAdvice(survey: Survey, evidence: SurveyedJob[], scansForGate: boolean): Advice[] {
  const { pipeline } = survey;
  const { workflow } = pipeline;
  if (!workflow) return newWorkflowAdvice(pipeline, evidence, scansForGate);

  // Each step gives the whole list of rules, so a later one must hold the edits of those before it.
  const advice = ruleAdvice("workflow", workflow, false);
  const rules = (): Mapping[] => (advice.length > 0 ? rulesIn(advice.at(-1)) : workflow.rules);
  if (dropsDefaultBranchAsSource(workflow, survey.defaultBranch)) {
    const message = `Keep the pipelines of ${survey.defaultBranch} while it is the source of a merge request, such as one into a production branch. Without them there is no baseline.`;
    advice.push(advise("job_not_on_default_branch", message, withRules(rules().map(sparingTargetBranches))));
  }
  const scansOnSchedule = scansForGate && !rules().some(({ variables }) => "SAST_DISABLED" in mapping(variables));
  if (scansOnSchedule && includeOf(pipeline, "merge", "monitor")) {
    const message = `Keep GitLab's scanners out of the schedules of the merge gate and the monitor. A schedule with "scan" in its description still gets them.`;
    advice.push(advise("scans_on_schedule", message, withRules([SCHEDULE_WITHOUT_SCANS, ...rules()])));
  }
  return advice;
}

function newWorkflowAdvice({ jobs }: SurveyedPipeline, evidence: SurveyedJob[], scansForGate: boolean): Advice[] {
  // Evidence or not: once a merge request has a pipeline, a job that fails in the branch's no longer stops the merge.
  const leftOut = jobs.filter(
    ({ rules, legacy, commands }) => rules.length === 0 && legacy !== "only" && commands.length > 0,
  );
  if (leftOut.length === 0) return [];
  const dropped = jobs.filter(
    (job) => !evidence.includes(job) && judgesChanges(job) && job.inMergeRequests.runs === "never",
  );
  const message = [
    `Run merge request pipelines. Without a workflow, jobs with no rules (${namesOf(leftOut)}) stay in the branch's pipeline, where the gate does not see them and they stop no merge.`,
    ...(dropped.length > 0
      ? [`These run only for branches, and will stop once a merge request is open: ${namesOf(dropped)}.`]
      : []),
  ].join(" ");
  const schedules = scansForGate ? [SCHEDULE_WITHOUT_SCANS] : [];
  const rules = [IN_MERGE_REQUESTS, LEFT_TO_ITS_MERGE_REQUEST, ...schedules, { when: "always" }];
  return [advise("no_merge_request_pipelines", message, withRules(rules))];
}

function dropsDefaultBranchAsSource({ rules, onDefaultBranch }: Conditions, branch: string): boolean {
  const asSource = admissionOf({ rules }, branchPipeline(branch, branch), { CI_OPEN_MERGE_REQUESTS: "project!1" });
  return asSource.runs === "never" && onDefaultBranch.runs !== "never" && rules.some(yieldsToMergeRequest);
}

function yieldsToMergeRequest(rule: Mapping): boolean {
  return rule.when === "never" && `${rule.if}`.includes("$CI_OPEN_MERGE_REQUESTS");
}

function sparingTargetBranches(rule: Mapping): Mapping {
  return yieldsToMergeRequest(rule) ? { ...rule, if: `(${`${rule.if}`.trim()}) && ${NO_TARGET_BRANCH}` } : rule;
}

function withRules(rules: Mapping[]): Pick<Advice, "merge"> {
  return { merge: { workflow: { rules } } };
}

function rulesIn(advice: Advice | undefined): Mapping[] {
  return mapping(advice?.merge?.workflow).rules as Mapping[];
}
