import { expand, mapping, strings, VARIABLE } from "@gauntlet/ci";
import { pathMatcher } from "@gauntlet/project";
import type { CheckType } from "../checks/index.ts";
import type { CheckPolicy } from "../policy/policy.ts";
import { type Advice, advise, type DraftCheck } from "./advice.ts";
import { pathFrom } from "./ci/commands.ts";
import type { SurveyedJob } from "./ci/pipeline.ts";

import { changesInRequests } from "./pipeline-advice.ts";

/** Reports of one type that one job writes. */
export interface ReportSource {
  type: CheckType;
  job: SurveyedJob;
  tool: string;
  /** As the CI file spells them, variables included. */
  reports: string[];
  /** What it takes for the job to write them. */
  advice: Advice[];
}

// Unless a slash follows, GitLab reads `**` as `*`.
const SHALLOW_STARS = /\*\*(?!\/)/g;

export function checkOf({ type, job, tool, reports }: ReportSource): DraftCheck {
  const globs = reports.map((report) => globOf(report, job));
  const optional = ["sometimes", "manually"].includes(job.inMergeRequests.runs);
  const changes = changesOf(job);
  const policy: CheckPolicy = { type, reports: globs };
  if (globs.some((glob) => glob.includes("{shard}"))) policy.shards = job.copies;
  // A scanner may rightly fail its job on findings that the policy accepts.
  if (type === "tests") policy.jobs = [job.name];
  if (changes.length > 0) policy.changes = changes;
  if (optional || type === "coverage") policy.required = false;
  if (["sast", "dependencies", "container"].includes(type)) policy.scope = "new";
  const comment = `From the job ${job.name}${tool && ` (${tool})`}.`;
  return { name: type === "tests" ? job.name : type, comment, policy };
}

function globOf(report: string, job: SurveyedJob): string {
  const own: Record<string, string> =
    job.copies > 1 ? { CI_NODE_INDEX: "{shard}", CI_NODE_TOTAL: `${job.copies}` } : { CI_JOB_NAME: job.name };
  const path = pathFrom(".", expand(report, { ...job.variables, ...own }));
  return path.replace(VARIABLE, "*").replace(/\*{2,}(?!\/)/g, "*");
}

function changesOf(job: SurveyedJob): string[] {
  const { variables } = job;
  const globs = changesInRequests(job).map((glob) => expand(glob, variables).replace(SHALLOW_STARS, "*"));
  // A path that cannot be worked out could be any.
  return globs.some((glob) => glob.includes("$")) ? [] : globs;
}

/** What keeps the reports of a job from the gate. `sources` are all of that one job. */
export function handoverAdvice(job: SurveyedJob, sources: ReportSource[]): Advice[] {
  const { name, artifacts } = job;
  const paths = strings(artifacts.paths);
  const reports = sources.flatMap((source) => source.reports);
  const archived = pathMatcher(paths.map((path) => globOf(path, job).replace("{shard}", "1")));
  const isArchived = (report: string): boolean =>
    artifacts.untracked === true || paths.includes(report) || archived(sampleOf(globOf(report, job)));
  const absent = reports.filter((report) => !isArchived(report));
  if (absent.length === 0 && artifacts.when === "always") return [];

  const junit = mapping(artifacts.reports).junit ? undefined : sources.find(({ type }) => type === "tests")?.reports;
  const why =
    absent.length > 0
      ? "Only files under artifacts:paths reach a later job, and after a failure only with when: always."
      : "Without when: always, they are dropped just when something has failed.";
  const keys = {
    when: "always",
    ...(absent.length > 0 && { paths: [...paths, ...absent] }),
    ...(junit && { reports: { junit } }),
  };
  const merge = { [name]: { artifacts: keys } };
  return [advise("report_not_passed_on", `Pass the reports of ${name} on to the gate. ${why}`, { merge })];
}

/** A path that the glob matches, deep enough that only as wide a glob matches it too. */
function sampleOf(glob: string): string {
  return glob.replace("{shard}", "1").replaceAll("**", "any/folder").replaceAll("*", "any");
}

/** Archives are unpacked into one folder, so of two files with one path the gate sees only the last. */
export function overwriteAdvice(sources: ReportSource[]): Advice[] {
  const writers = new Map<string, SurveyedJob>();
  return sources.flatMap(({ job, reports }) =>
    reports.flatMap((report) => {
      const path = expand(report, job.variables);
      const other = writers.get(path) ?? job;
      writers.set(path, job);
      // A wildcard or a variable may well stand for a name of each job's own.
      if (path.includes("$") || (path.includes("*") && !path.includes("TEST-"))) return [];
      if (other === job && job.copies === 1) return [];
      const [who, part] =
        other === job
          ? [`The ${job.copies} jobs of ${job.name}`, "$CI_NODE_INDEX"]
          : [`${other.name} and ${job.name}`, "the job's name"];
      const message = `${who} write ${path}, and the gate would see only one. Put ${part} in that path, then run init --force.`;
      return [advise("report_overwritten", message)];
    }),
  );
}

/** What the job's own conditions mean for its check. */
export function conditionAdvice({ name, inMergeRequests: { runs, changes, skippedBy } }: SurveyedJob): Advice[] {
  const advice: Advice[] = [];
  if (runs === "manually" || runs === "sometimes") {
    const when = runs === "manually" ? "when someone starts it" : "under a condition that init cannot work out";
    advice.push(advise("job_optional", `${name} runs only ${when}, so a change can be ready without its report.`));
  }
  if (skippedBy.length > 0) {
    const message = `${name} is skipped if a change touches ${skippedBy.join(", ")}, whatever else it touches. The gate will block such a change: list the paths for which the job should run instead.`;
    advice.push(advise("changes_inexact", message));
  }
  const shallow = changes.find((glob) => glob.endsWith("/**"));
  if (shallow) {
    const message = `In the rules of ${name}, ${shallow} does not reach into folders, so changes there go untested. Write ${shallow}/*, then run init --force.`;
    advice.push(advise("changes_inexact", message));
  }
  return advice;
}
