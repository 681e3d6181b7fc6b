// A check for each job that must pass for a change today: from its reports if they are sure to come, else from its status.
import type { CheckPolicy } from "../../policy/policy.ts";
import { isAskedFor, type KeptPolicy } from "../survey/survey.ts";
import { type DraftCheck, joined, type Plan, type PlannedAdvice, warning } from "./advice.ts";
import type { Setting } from "./components.ts";
import type { Job } from "./jobs.ts";
import { filledIn, localRunOf } from "./local-run.ts";
import { findingSources } from "./reports/findings.ts";
import { type Delivery, deliveryOf, handoverAdvice, isWithheld, strayReports } from "./reports/handover.ts";
import { globOf, type ReportSource } from "./reports/source.ts";
import { runsTests, testReportsOf } from "./reports/tests.ts";
import { isAfterGate, type Requirement, requirementOf } from "./requirement.ts";

export interface JobPlan extends Plan {
  /** The jobs that the checks are about. */
  judged: Job[];
}

interface Candidate {
  /** As the CI file has it, and with the flags that it is given. */
  original: Job;
  job: Job;
  requirement: Requirement;
  sources: ReportSource[];
  /** How the job comes to write its test report or, if it cannot, what one would add. */
  testAdvice: PlannedAdvice[];
}

const BY_AGE = ["sast", "dependencies", "container"];
/** A scanner's job is often allowed to fail because it fails on old findings. Its report counts all the same. */
const SCANS = [...BY_AGE, "secrets", "pii"];

export function planJobChecks(setting: Setting): JobPlan {
  const { survey, jobs } = setting;
  const running = jobs.flatMap((job) => candidateOf(job, setting) ?? []);
  const late = running.filter(({ job }) => isAfterGate(job, survey.pipeline));
  const candidates = running.filter((each) => !late.includes(each));
  const counts = ({ requirement }: Candidate, { type }: ReportSource): boolean =>
    requirement.mustPass || SCANS.includes(type);
  const rivals = candidates.flatMap((each) => {
    const counted = each.sources.filter((source) => counts(each, source));
    return counted.length > 0 ? counted : strayReports(each.original, each.sources);
  });

  const localWork = new Set<string>();
  const plans = candidates.map((each) => {
    const deliveries = each.sources
      .filter((source) => counts(each, source))
      .flatMap((source) => deliveryOf(source, rivals) ?? []);
    // Coverage that sets no threshold is not worth a copy.
    return planOf(
      each,
      deliveries.filter(({ type, copy }) => type !== "coverage" || !copy),
      localWork,
      setting,
    );
  });
  const { checks, advice } = joined(plans);
  const tooLate = "The gate cannot wait for {jobs}, which is not in an earlier stage. GitLab still needs it to pass.";
  const notes = late
    .filter(({ requirement }) => requirement.mustPass)
    .map(({ job }) => warning("job_after_gate", tooLate, { jobs: [job.name] }));
  return {
    checks,
    advice: [...advice, ...notes],
    judged: candidates.filter((_, index) => plans[index]?.checks.length).map(({ original }) => original),
  };
}

function candidateOf(original: Job, setting: Setting): Candidate | undefined {
  const requirement = requirementOf(original, setting);
  if (!requirement) return undefined;
  const { job, source, advice } = testReportsOf(original, setting.jobs, setting.survey);
  const sources = [...(source ? [source] : []), ...findingSources(job, setting.survey)];
  return { original, job, requirement, sources, testAdvice: advice };
}

function planOf(candidate: Candidate, deliveries: Delivery[], localWork: Set<string>, { survey }: Setting): Plan {
  const { job, requirement } = candidate;
  const { mustPass, when } = requirement;
  const ofType = (wanted: string): Delivery | undefined => deliveries.find(({ type }) => type === wanted);
  // One check speaks for the job's status, and has its command: that of its tests, or of its linter, or else a `job` check.
  const main = ofType("tests") ?? (runsTests(job) ? undefined : ofType("lint"));
  const run = mustPass ? runOf(candidate, main, localWork) : undefined;
  const mainKeys = { jobs: [job.name], ...when, ...(run && { run }) };
  const ofJob: DraftCheck[] =
    mustPass && !main ? [{ name: job.name, comment: "", policy: { type: "job", ...mainKeys } }] : [];
  const ofReports = deliveries.map((delivery) => checkOf(delivery, delivery === main ? mainKeys : when));

  const checks = [...ofJob, ...ofReports];
  const wanted = deliveries.filter((_, index) => isAskedFor(ofReports[index]?.policy.reports, survey));
  return { checks, advice: [...editsFor(candidate, wanted), ...policyAdvice(candidate, checks, survey.kept)] };
}

/** `wanted` are the reports that the policy in force asks for. */
function editsFor(
  { original, requirement, sources, testAdvice }: Candidate,
  wanted: readonly Delivery[],
): PlannedAdvice[] {
  const hasTests = wanted.some(({ type }) => type === "tests");
  const advice = testAdvice.filter(({ kind }) => (kind === "step" ? hasTests : requirement.mustPass));
  const hasNewFlags = advice.some(({ replace }) => replace);
  const message =
    "The gate gets no report from {jobs}, whose artifacts have when: on_failure. If all of them may be uploaded after a success too, make that always, and run init --write --force.";
  const isMissed = sources.some(
    (source) => isWithheld(source) && (requirement.mustPass || SCANS.includes(source.type)),
  );
  const withheld = isMissed ? [warning("report_would_add", message, { jobs: [original.name] })] : [];
  return [...advice, ...withheld, ...handoverAdvice(original, wanted, hasNewFlags)];
}

function policyAdvice(
  { job: { name }, requirement }: Candidate,
  checks: readonly DraftCheck[],
  kept?: KeptPolicy,
): PlannedAdvice[] {
  const jobs = [name];
  if (!kept) {
    return checks.length > 0
      ? requirement.advice
      : [warning("job_may_fail", "The policy leaves out what may fail today: {jobs}.", { jobs })];
  }
  const isNamed = Object.entries(kept.checks).some(([check, policy]) => (policy.jobs ?? [check]).includes(name));
  const message = "Your policy does not name {jobs}. `evidence-gate init --dry-run` prints one that does.";
  return requirement.mustPass && !isNamed && !kept.isExtended ? [warning("job_not_in_policy", message, { jobs })] : [];
}

function runOf({ original, job }: Candidate, main: Delivery | undefined, localWork: Set<string>): string | undefined {
  const isTests = main?.type === "tests";
  const [before, after] = [original, isTests ? job : original].map((each) => localRunOf(each, isTests));
  if (!before || !after || localWork.has(before.work)) return undefined;
  // What `after_script` makes, the line would not, and the copy that keeps folders needs GNU's cp.
  const isMadeLater = main?.paths.some(
    (path) => JSON.stringify(original.keys.after_script ?? "").includes(path) && !main.copy,
  );
  if (isMadeLater || main?.copy?.includes("--parents")) return undefined;
  localWork.add(before.work);
  if (!main?.copy) return after.line;
  const copy = filledIn(main.copy, job);
  return copy && `(${after.line}); status=$?; ${copy}; exit $status`;
}

function checkOf({ type, job, tool, paths, delivered, isChoice }: Delivery, keys: Partial<CheckPolicy>): DraftCheck {
  const globs = delivered.map((path) => globOf(path, job));
  const isSharded = globs.some((glob) => glob.includes("{shard}"));
  const policy: CheckPolicy = {
    type,
    reports: isChoice && globs.length > 1 && !isSharded ? [`{${globs.join(",")}}`] : globs,
    ...(isSharded && { shards: job.copies }),
    ...keys,
    ...(type === "coverage" && { required: false }),
    ...(BY_AGE.includes(type) && { scope: "new" as const }),
  };
  const litter = [...paths, ...delivered].map((path) => globOf(path, job));
  return {
    name: keys.jobs ? job.name : type,
    comment: `From the job ${job.name}${tool ? ` (${tool})` : ""}.`,
    policy,
    litter,
  };
}
