// Which pipelines the project makes at all: its `workflow:rules`.
import { type CiJob, list, type Mapping, mapping } from "@gauntlet/ci";
import type { Survey } from "../survey/survey.ts";
import { listed, type PlannedAdvice, step } from "./advice.ts";
import { includeOf, unreadIncludes } from "./includes.ts";
import { mayStart } from "./merge-requests.ts";
import type { Occasions } from "./occasions.ts";
import { IN_MERGE_REQUESTS, withMergeRequestRules } from "./twins.ts";

/** Included before all else, so that a `workflow` in an include that we could not read still wins. */
export const FALLBACK_WORKFLOW = ".gitlab/merge-request-pipelines.yml";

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
const RUN_THEM = "Run the pipeline for merge requests, where the gate is, in place of their branches'.";

export interface WorkflowNeeds {
  /** Some job runs only in a branch's pipeline until the workflow says otherwise. */
  hasBranchJobs: boolean;
  /** GitLab's scanners are in the pipeline for the gate's sake alone. */
  scansForGate: boolean;
}

export function hasMergeRequestWorkflow({ pipeline }: Survey, occasions: Occasions): boolean {
  return Boolean(pipeline.workflow.rules) && occasions.runs(occasions.workflow, ...occasions.mergeRequests);
}

/** With no workflow, a job that has no `rules` or `only` is left out of merge request pipelines. */
export function isBranchJob({ keys }: CiJob): boolean {
  return !keys.rules && !keys.only;
}

export function workflowAdvice(survey: Survey, occasions: Occasions, needs: WorkflowNeeds): PlannedAdvice[] {
  const { pipeline, defaultBranch } = survey;
  const unread = hasMergeRequestWorkflow(survey, occasions) ? [] : unreadIncludes(survey).map(({ address }) => address);
  const advice = unread.length > 0 ? [mayStart([], `the jobs of ${listed(unread)}`)] : [];
  if (!pipeline.workflow.rules) return [...newWorkflowAdvice(survey, needs), ...advice];

  // Each step gives the whole list of rules, so a later one holds the edits of those before it.
  let rules = list(pipeline.workflow.rules).map(mapping);
  const edit = (code: PlannedAdvice["code"], message: string, edited: Mapping[]): void => {
    rules = edited;
    advice.push(step(code, message, { merge: { workflow: { rules } } }));
  };
  const { workflow } = occasions;

  if (!hasMergeRequestWorkflow(survey, occasions)) {
    // Where changes had no pipeline, the gate still needs one, and each job is kept out of it.
    const admitted = occasions.runs(workflow, ...occasions.sourceBranches)
      ? withMergeRequestRules(workflow, occasions)
      : [{ if: IN_MERGE_REQUESTS }, ...rules];
    edit(
      "no_merge_request_pipelines",
      RUN_THEM,
      unreadIncludes(survey).length > 0 ? admitted : [LEFT_TO_ITS_MERGE_REQUEST, ...admitted],
    );
  }
  if (!occasions.runs(workflow, occasions.defaultBranch)) {
    const message = `Run the pipeline on ${defaultBranch} too: the gate compares changes with that branch.`;
    edit("job_not_on_default_branch", message, [{ if: "$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH" }, ...rules]);
  } else if (
    !occasions.runs(workflow, occasions.branch(defaultBranch, { CI_OPEN_MERGE_REQUESTS: "project!1" })) &&
    rules.some(yieldsToMergeRequest)
  ) {
    const message = `Keep the pipelines of ${defaultBranch} while it is a merge request's source. Without them there is no baseline.`;
    edit("job_not_on_default_branch", message, rules.map(sparingTargetBranches));
  }
  const scansOnSchedule = needs.scansForGate && !rules.some(({ variables }) => "SAST_DISABLED" in mapping(variables));
  if (scansOnSchedule && includeOf(pipeline, "merge", "monitor")) {
    const message = `Keep GitLab's scanners out of the schedules of the merge gate and the monitor. A schedule with "scan" in its description still gets them.`;
    edit("scans_on_schedule", message, [SCHEDULE_WITHOUT_SCANS, ...rules]);
  }
  return advice;
}

function newWorkflowAdvice(survey: Survey, { hasBranchJobs, scansForGate }: WorkflowNeeds): PlannedAdvice[] {
  const workflowWith = (...rules: Mapping[]): Mapping => ({
    workflow: {
      rules: [
        { if: IN_MERGE_REQUESTS },
        ...rules,
        ...(scansForGate ? [SCHEDULE_WITHOUT_SCANS] : []),
        { when: "always" },
      ],
    },
  });
  if (unreadIncludes(survey).length === 0) {
    return hasBranchJobs
      ? [step("no_merge_request_pipelines", RUN_THEM, { merge: workflowWith(LEFT_TO_ITS_MERGE_REQUEST) })]
      : [];
  }
  // A job that we cannot see may run only for branches, so their pipelines stay.
  const message = `Run the pipeline for merge requests too, where the gate is. That rule goes into ${FALLBACK_WORKFLOW}.`;
  return [
    step("no_merge_request_pipelines", message, { file: FALLBACK_WORKFLOW, merge: workflowWith() }),
    step("no_merge_request_pipelines", "Include that file first, so that a workflow in another include still wins.", {
      merge: { include: [{ local: `/${FALLBACK_WORKFLOW}` }] },
    }),
  ];
}

function yieldsToMergeRequest(rule: Mapping): boolean {
  return (
    rule.when === "never" &&
    `${rule.if}`.includes("$CI_OPEN_MERGE_REQUESTS") &&
    !`${rule.if}`.includes(NO_TARGET_BRANCH)
  );
}

function sparingTargetBranches(rule: Mapping): Mapping {
  const condition = `${rule.if}`.trim();
  const grouped = condition.includes("||") ? `(${condition})` : condition;
  return yieldsToMergeRequest(rule) ? { ...rule, if: `${grouped} && ${NO_TARGET_BRANCH}` } : rule;
}
