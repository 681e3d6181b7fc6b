// How reports get to the gate. Only `artifacts:paths` reach a later job, after a failure only with `when: always`, and
// all are unpacked into one folder, where of two files with one path the gate would see only the last.
import { posix } from "node:path";
import { type Mapping, mapping, strings } from "@gauntlet/ci";
import { pathMatcher } from "@gauntlet/project";
import { type PlannedAdvice, step } from "../advice.ts";
import { type Job, slugOf } from "../jobs.ts";
import {
  declaredPath,
  differsByCopy,
  globOf,
  isNamedIn,
  mayBeSameFile,
  type ReportSource,
  sampleOf,
} from "./source.ts";

export interface Delivery extends ReportSource {
  /** Where the gate finds them: `paths`, or the place to which they are copied. */
  delivered: string[];
  /** The shell line that copies them. */
  copy?: string;
}

const COPIES = "gate-reports";
const SAFE_IN_SHELL = /^[\w./*${}+@=,-]+$/;

/** A job has one archive, so to pass this report on would upload, after every success, files that only a failure does. */
export function isWithheld({ job, paths }: ReportSource): boolean {
  const { when, untracked, paths: kept } = job.artifacts;
  return (
    when === "on_failure" &&
    (untracked === true || strings(kept).some((path) => !paths.includes(declaredPath(path, job))))
  );
}

/** `rivals` are all reports that a job of the pipeline may hand on. Undefined if this one is withheld, or cannot be told from them. */
export function deliveryOf(source: ReportSource, rivals: readonly ReportSource[]): Delivery | undefined {
  const { type, job, paths } = source;
  if (isWithheld(source)) return undefined;
  const others = rivals.filter((rival) => rival.job.name !== job.name);
  const theirs = others.flatMap((rival) => rival.paths.map((path) => globOf(path, rival.job)));
  const isOwn = (path: string): boolean =>
    differsByCopy(path, job) && !theirs.some((glob) => mayBeSameFile(glob, globOf(path, job)));
  if (paths.every(isOwn)) return { ...source, delivered: paths };

  const slug = slugOf(job);
  const isParallel = job.keys.parallel !== undefined;
  const slugs = others.filter((rival) => rival.type === type).map((rival) => slugOf(rival.job));
  if (!slug || slugs.includes(slug) || !paths.every((path) => SAFE_IN_SHELL.test(path))) return undefined;
  const name = isParallel && slugs.some((other) => other.startsWith(`${slug}-`)) ? slug : "$CI_JOB_NAME_SLUG";
  const folder = `${COPIES}/${type}/${name}${isParallel ? ".$CI_NODE_INDEX" : ""}`;
  // Files in several folders may share a name, so those keep their folders.
  const isSpread = paths.some((path) => posix.dirname(path).includes("*"));
  const tests = paths.map((path) => `-path "./${path.replace(/\*\*\//g, "*")}"`).join(" -o ");
  const copy = isSpread
    ? `find . -path ./${COPIES} -prune -o \\( ${tests} \\) -exec cp --parents {} ${folder} \\;`
    : `cp ${paths.join(" ")} ${folder}`;
  return {
    ...source,
    delivered: [`${folder}/${isSpread ? "**/*" : "*"}`],
    copy: `mkdir -p ${folder} && ${copy} || true`,
  };
}

/** `deliveries` are all of that one job. `hasNewFlags` says that GitLab's own test report does not know of them yet. */
export function handoverAdvice(job: Job, deliveries: readonly Delivery[], hasNewFlags: boolean): PlannedAdvice[] {
  const { name, artifacts } = job;
  const jobs = [name];
  const merge = (keys: Mapping): Mapping => ({ [name]: keys });
  const afterScript = strings(job.keys.after_script);
  const copies = deliveries.filter(({ copy }) => copy && !afterScript.includes(copy));
  // `after_script` stops at its first failure, so a copy goes first unless that script makes the report.
  const isMadeThere = ({ paths }: Delivery): boolean => paths.some((path) => isNamedIn(afterScript.join("\n"), path));
  const linesOf = (late: boolean): string[] =>
    copies.flatMap((each) => (isMadeThere(each) === late ? (each.copy ?? []) : []));
  const copying = step(
    "report_overwritten",
    "Copy the reports of {jobs} to a folder for each job: they share a path, and the gate would see only one.",
    {
      jobs,
      merge: merge({ after_script: [...linesOf(false), ...afterScript, ...linesOf(true)] }),
    },
  );

  const absent = deliveries.flatMap(({ delivered }) => delivered).filter((path) => !isArchived(path, job));
  const declared = strings(mapping(artifacts.reports).junit);
  const junit = deliveries
    .flatMap(({ type, paths }) => (hasNewFlags && type === "tests" ? paths : []))
    .filter((path) => path.endsWith(".xml") && !declared.includes(path));
  const keys = {
    ...(artifacts.when !== "always" && { when: "always" }),
    ...(absent.length > 0 && { paths: [...strings(artifacts.paths), ...absent] }),
    ...(junit.length > 0 && { reports: { junit: [...declared, ...junit] } }),
  };
  const hasOthers = keys.when && (artifacts.untracked || artifacts.paths);
  const message = `Pass the reports of {jobs} on to the gate, after a failure too.${hasOthers ? " The job's other artifacts will then be uploaded as well." : ""}`;
  const passing = step("report_not_passed_on", message, {
    jobs,
    merge: merge({ artifacts: keys }),
  });
  return [
    ...(copies.length > 0 ? [copying] : []),
    ...(deliveries.length > 0 && Object.keys(keys).length > 0 ? [passing] : []),
  ];
}

/** The reports of a job that the policy leaves out, which reach the gate's folder all the same. */
export function strayReports(job: Job, sources: readonly ReportSource[]): ReportSource[] {
  const { junit, codequality } = mapping(job.artifacts.reports);
  const all = [
    ...strings([junit, codequality]).map((path) => declaredPath(path, job)),
    ...sources.flatMap(({ paths }) => paths),
  ];
  return [{ type: "job", job, paths: all.filter((path) => isArchived(path, job)) }];
}

function isArchived(path: string, job: Job): boolean {
  const { artifacts } = job;
  const kept = strings(artifacts.paths).map((each) => declaredPath(each, job));
  const matches = pathMatcher(kept.map((each) => globOf(each, job).replace("{shard}", "*")));
  return (
    artifacts.untracked === true || kept.includes(path) || (kept.length > 0 && matches(sampleOf(globOf(path, job))))
  );
}
