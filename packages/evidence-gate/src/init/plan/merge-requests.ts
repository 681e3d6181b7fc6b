// The gate runs in a merge request's pipeline. Once there is one, GitLab no longer looks at the branch's, so each job
// that ran for a change must move there, and no job that did not may start to.
import { isDeepStrictEqual } from "node:util";
import { type CiJob, list, type Mapping, mapping, merged, type Occasion } from "@gauntlet/ci";
import { type PlannedAdvice, step, warning } from "./advice.ts";
import type { Job } from "./jobs.ts";
import type { Occasions } from "./occasions.ts";
import { runsTests } from "./reports/tests.ts";
import { withMergeRequestRefs, withMergeRequestRules, withoutMergeRequests } from "./twins.ts";

export interface Move {
  job: Job;
  advice: PlannedAdvice[];
}

const MAY_START =
  "Check the conditions of {jobs} before you push: a job may now run for merge requests from a branch on which it did not. There, $CI_COMMIT_BRANCH is empty, and except matches no branch.";

/** For what has conditions that no edit of ours reaches. */
export function mayStart(jobs: string[], what = "{jobs}"): PlannedAdvice {
  return warning(
    "job_may_start",
    MAY_START.replace("{jobs}", () => what),
    { jobs },
  );
}

/** The job as it will be, with the edit that it takes. */
export function moved(job: Job, occasions: Occasions): Move {
  const { workflow, sourceBranches, mergeRequests, anyBranch, anyRequest } = occasions;
  const { name, keys, rules } = job;
  const jobs = [name];
  const hadRequests = Boolean(workflow.keys.rules) && occasions.runs(workflow, ...mergeRequests);
  const hadBranches = occasions.runs(workflow, ...sourceBranches);
  const unseen = !hadRequests && (job.extendsUnread || job.isOptional) ? [mayStart(jobs)] : [];
  const unmoved = (...advice: PlannedAdvice[]): Move => ({ job, advice });
  const edit = (code: PlannedAdvice["code"], message: string, wanted: Mapping, ...more: PlannedAdvice[]): Move => ({
    job: { ...job, keys: merged(keys, wanted) },
    advice: [step(code, message, { jobs, merge: { [name]: wanted } }), ...more],
  });
  const byHand = warning(
    "job_not_in_merge_requests",
    "Give {jobs} a rule for merge requests, if it must pass for a change: only their own pipelines can stop a merge.",
    { jobs },
  );

  const isIn = (each: Job, ...pipelines: Occasion[]): boolean => occasions.runs(asAutomatic(each), ...pipelines);
  const inRequest = isIn(job, ...mergeRequests);
  const onBranch = isIn(job, ...sourceBranches);
  if (job.extendsUnread) return unmoved(...unseen);
  if (hadRequests && (inRequest || !hadBranches)) return unmoved(...(inRequest ? branchVariableAdvice(job) : []));
  const admitting = onBranch ? rules.filter(({ when }) => when !== "never") : rules;
  // Its author chose when it runs for merge requests, though a workflow may have kept that from applying.
  if (inRequest && /merge_request/i.test(JSON.stringify([admitting, keys.only])))
    return unmoved(...(workflow.keys.rules ? [mayStart(jobs)] : unseen));

  const wanted = keys.rules ? { rules: withMergeRequestRules(job, occasions) } : withMergeRequestRefs(keys, occasions);
  const isSame = isDeepStrictEqual(wanted, keys.rules ? { rules } : {});
  if (onBranch && hadBranches) {
    const advice = [...unseen, ...branchVariableAdvice(job)];
    if (isSame) return unmoved(...advice);
    const move = inRequest
      ? edit(
          "no_merge_request_pipelines",
          "Run {jobs} for merge requests only from the branches on which it runs today.",
          wanted,
          ...advice,
        )
      : edit("job_not_in_merge_requests", "Run {jobs} for merge requests too.", wanted, ...advice);
    return isIn(move.job, ...mergeRequests) ? move : unmoved(byHand);
  }

  // Only a person knows whether a pattern such as /^release/ is for the branches of changes.
  const hasPattern =
    isIn(job, anyBranch) && (keys.only || rules.some((rule) => rule.when !== "never" && `${rule.if}`.includes("=~")));
  const isLeft = onBranch ? runsTests(job) : hasPattern && !isIn(job, occasions.defaultBranch);
  const mayRun = isIn(job, anyRequest);
  if (!inRequest && mayRun && isSame && hadBranches) return unmoved();
  const advice = isLeft ? [byHand] : [];
  const message = "Keep {jobs} out of merge request pipelines, as it is kept out of branches' today.";
  return mayRun || inRequest
    ? edit("no_merge_request_pipelines", message, withoutMergeRequests(keys), ...advice)
    : unmoved(...advice);
}

/** A job that waits for a person or a failure is in the pipeline all the same. */
function asAutomatic(job: Job): Job {
  const automatic = (keys: Mapping): Mapping => (keys.when === "never" ? keys : { ...keys, when: undefined });
  const rules = job.keys.rules && list(job.keys.rules).map(mapping).map(automatic);
  return { ...job, keys: { ...automatic(job.keys), rules } };
}

function branchVariableAdvice({ name, keys, script }: CiJob): PlannedAdvice[] {
  if (
    /merge_request/i.test(JSON.stringify(keys)) ||
    !/\$\{?CI_COMMIT_BRANCH\b/.test(JSON.stringify([script, keys.variables, keys.image, keys.environment]))
  )
    return [];
  const message =
    "$CI_COMMIT_BRANCH is empty in a merge request's pipeline. If {jobs} needs the branch's name there, use $CI_COMMIT_REF_NAME.";
  return [warning("branch_variable_unset", message, { jobs: [name] })];
}
