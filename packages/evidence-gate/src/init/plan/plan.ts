import { type KeptPolicy, type Survey, serverFacts } from "../survey/survey.ts";
import { condensed, type DraftCheck, joined, type Plan, type PlannedAdvice, step, warning } from "./advice.ts";
import { childAdvice } from "./children.ts";
import { planComponents } from "./components.ts";
import { gateJobAdvice } from "./gate-job.ts";
import { gateInclude, type Supply, unreadAdvice } from "./includes.ts";
import { planJobChecks } from "./job-checks.ts";
import { followed, isProjectsOwn, type Job } from "./jobs.ts";
import { moved } from "./merge-requests.ts";
import { Occasions } from "./occasions.ts";
import { runsTests } from "./reports/tests.ts";
import { planRunner } from "./runner.ts";
import { hasMergeRequestWorkflow, isBranchJob, workflowAdvice } from "./workflow.ts";

const MAX_NAME_LENGTH = 50;
const MUST_SUCCEED = '"Pipelines must succeed", under Settings > Merge requests';

/** The policy's checks, and what the pipeline needs for their evidence to reach the gate. */
export function planAdoption(given: Survey, supply: Supply): Plan {
  // A shared policy could ask for anything, so a first set-up under one brings all that it can.
  const survey = given.kept?.isExtended && !gateInclude(given.pipeline) ? { ...given, kept: undefined } : given;
  const occasions = new Occasions(survey);
  const today = survey.pipeline.jobs.filter(isProjectsOwn).map((job) => followed(job, survey.files));
  const isMoving = !hasMergeRequestWorkflow(survey, occasions) || testsOnlyBranches(today, occasions);
  const moves = today.map((job) => (isMoving ? moved(job, occasions) : { job, advice: [] }));
  const jobs = moves.map(({ job }) => job);
  const setting = { survey, occasions, supply, jobs };

  const own = planJobChecks(setting);
  const components = planComponents(setting, own.checks);
  const runner = planRunner(
    setting,
    own.judged.filter(({ mayFail }) => !mayFail),
  );
  const { checks } = joined([own, runner, components]);
  const hasBranchJobs = jobs.some((job, index) => isBranchJob(job) || job !== today[index]);
  const children = jobs.filter((job) => occasions.runs(job, ...occasions.mergeRequests));
  return {
    checks: withDistinctNames(checks),
    advice: condensed([
      ...components.advice,
      ...runner.advice,
      ...workflowAdvice(survey, occasions, { hasBranchJobs, scansForGate: components.scansForGate }),
      ...moves.flatMap(({ advice }) => advice),
      ...children.flatMap((job) => childAdvice(job, survey.files, isMoving, own.judged.includes(job))),
      ...own.advice,
      ...gateJobAdvice(setting, own.judged, checks),
      ...testsAdvice(own.judged, checks, survey.kept),
      ...unreadAdvice(survey),
      ...(given.kept?.isExtended ? [sharedPolicyAdvice(survey.kept ? [] : checks)] : []),
      ...settingsAdvice(survey),
    ]),
  };
}

/** Where merge requests have a pipeline already, its jobs were chosen on purpose, unless that leaves it no tests. */
function testsOnlyBranches(jobs: readonly Job[], occasions: Occasions): boolean {
  const tests = jobs.filter(runsTests);
  return (
    !tests.some((job) => occasions.runs(job, ...occasions.mergeRequests)) &&
    tests.some((job) => occasions.runs(job, ...occasions.sourceBranches))
  );
}

function testsAdvice(
  judged: readonly Job[],
  checks: readonly DraftCheck[],
  kept: KeptPolicy | undefined,
): PlannedAdvice[] {
  if (kept) return [];
  if (checks.some(({ policy }) => policy.type === "tests")) {
    const message =
      "To let the gate decide about a flaky or already failing test, give its job allow_failure: true. The check names the job, so it stays required. See docs/flaky.md.";
    return [warning("gate_could_decide", message)];
  }
  const message =
    "init knows none of the commands in the jobs that must pass as tests. If one is, have it write JUnit XML under artifacts:reports:junit, and the gate will show which tests fail, go missing or are skipped.";
  return judged.some((job) => runsTests(job) || job.keys.trigger) ? [] : [warning("no_test_job", message)];
}

/** `picked` are the checks whose reports the pipeline is made to write, though the shared policy may name others. */
function sharedPolicyAdvice(picked: readonly DraftCheck[]): PlannedAdvice {
  const paths = picked.flatMap(({ policy }) => policy.reports ?? []).join(", ");
  const message = `init did not read the policy that yours extends. Check that the pipeline has the jobs and report paths that it names.${paths && ` init picked: ${paths}.`}`;
  return warning("policy_not_read", message);
}

/** Without this one setting, a failed gate stops no merge. */
function settingsAdvice(survey: Survey): PlannedAdvice[] {
  const { project, pipelinesMustSucceed } = serverFacts(survey) ?? {};
  if (pipelinesMustSucceed === undefined) {
    const why = "problem" in survey.server ? survey.server.problem : "The token's user may not see it.";
    return [
      warning("settings_not_read", `A failed gate stops a merge only with ${MUST_SUCCEED}. It was not checked. ${why}`),
    ];
  }
  const message = `Turn on ${MUST_SUCCEED}. It is off in ${project}, so a failed gate would stop no merge.`;
  return pipelinesMustSucceed ? [] : [step("pipelines_need_not_succeed", message)];
}

function withDistinctNames(checks: DraftCheck[]): DraftCheck[] {
  const taken = new Set<string>();
  return checks.map((check) => {
    const allowed = check.name.replace(/[^\w .:/-]+/g, "-").replace(/^[^A-Za-z0-9]+/, "");
    const base = allowed.slice(0, MAX_NAME_LENGTH).trim() || check.policy.type;
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
    taken.add(name);
    return { ...check, name };
  });
}
