import { plural } from "@gauntlet/cli";
import { pathMatcher, touches } from "@gauntlet/project/paths";
import type { Evidence, Facts } from "../facts.ts";
import type { CheckResult, Reason } from "../packet.ts";
import type { Check } from "../policy/policy.ts";
import { judgeScan, withOutcomes, withUndatedAsOne } from "./findings.ts";
import { hasRun, judgeJobCheck } from "./job-check.ts";
import { hadNothingToDo, jobsThatRan, judgeJobs, unexplainedJobNotes, withLintersExit } from "./jobs.ts";
import type { Hearing, Judgement } from "./judgement.ts";
import { judgeMeasure } from "./measure.ts";
import { judgeRunner, judgeSmoke } from "./own-reports.ts";
import { inForce, statusOf } from "./reasons.ts";
import {
  absentReports,
  missingReport,
  otherScan,
  unfetchedReports,
  unusableReports,
  unwrittenReport,
} from "./reports.ts";
import { judgeTests } from "./tests.ts";
import { applyWaivers } from "./waivers.ts";

export function decideCheck(check: Check, evidence: Evidence, facts: Facts): CheckResult {
  const ran = hasRun(check, evidence, facts);
  const found = ran || evidence.reports.length > 0;
  const idle = evidence.absent.length > 0 && hadNothingToDo({ check, evidence, facts });
  const left = evidence.leftToPipeline ? "left to the pipeline" : undefined;
  const excuse = idle ? "its job found nothing that the change affects" : (whyNotRequired(check, facts) ?? left);
  const [job] = idle ? [] : jobsThatRan(check, evidence, facts);
  const absences = evidence.absent.flatMap((entry) => {
    if (!excuse || (evidence.shardLost && !idle) || check.flagged?.includes(entry))
      return missingReport(entry, check, facts);
    return job && !check.guessed ? unwrittenReport(entry, job.name) : [];
  });
  // A report that could not be fetched is the one cause of its own absence.
  const unfetched = unfetchedReports(evidence);
  const lacks = unfetched.length > 0 ? unfetched : absences;
  const gaps = inForce([...lacks, ...otherScan(check, evidence), ...unusableReports(evidence, facts)], facts);
  const complete = found && evidence.absent.length === 0;

  const hearing = { check, evidence, facts, due: !excuse, whole: found && gaps.length === 0 };
  const { successors, ...judgement } = judge(hearing);
  const lost = !excuse && gaps.length === 0 ? absentReports(evidence, facts) : [];
  const shown = inForce([...gaps, ...lost, ...judgement.reasons], facts);
  const { standing, waived } = applyWaivers(shown, check.name, facts, successors);
  const jobs = judgeJobs(
    // The command of a job check stands in for its jobs. Outside a pipeline, its own item says that they are unseen.
    (ran && evidence.command) || (check.type === "job" && facts.jobs === null) ? { ...check, jobs: [] } : check,
    withLintersExit(hearing),
    !excuse || found,
    standing.some(({ level }) => level === "block"),
  );
  const reasons = withUndatedAsOne([...standing, ...jobs.reasons]);
  const status = statusOf(reasons) ?? (complete ? "passed" : "not_checked");
  const readable = check.type === "job" || evidence.reports.some(({ fault }) => !fault);

  return {
    name: check.name,
    type: check.type,
    required: !excuse || Boolean(check.flagged),
    status,
    ...judgement,
    summary:
      status === "not_checked"
        ? `${whatLacks(check, evidence)}; ${excuse}`
        : summaryOf(readable ? judgement.summary : "", gaps),
    // A report that is not there is never a zero.
    counts: readable ? judgement.counts : {},
    reasons,
    notes: [
      ...(readable ? judgement.notes : []),
      ...jobs.notes,
      ...unexplainedJobNotes(evidence),
      ...unfetchedNote(evidence),
    ],
    waived,
    reports: evidence.reports.map(({ path, sha256 }) => ({ path, sha256 })),
    scan: judgement.scan && withOutcomes(judgement.scan, reasons, waived),
  };
}

function judge(hearing: Hearing): Judgement {
  const { content } = hearing.evidence;
  switch (content.kind) {
    case "tests":
      return judgeTests(content, hearing);
    case "scan":
      return judgeScan(content, hearing);
    case "measure":
      return judgeMeasure(content, hearing);
    case "smoke":
      return judgeSmoke(content, hearing);
    case "runner":
      return judgeRunner(content, hearing);
    case "job":
      return judgeJobCheck(hearing);
  }
}

export function whyNotRequired(
  { required, changes, branches }: Check,
  { change }: { change: { files: { path: string; oldPath: string }[] | null; branch: string | null } | null },
): string | undefined {
  if (required === false) return "optional";
  if (!changes && !branches) return undefined;
  if (!change) return "no change is under review";
  if (changes && change.files && !change.files.some(touches(pathMatcher(changes)))) {
    return `the change does not touch ${changes.join(", ")}`;
  }
  if (branches && change.branch && !isBranchAmong(change.branch, branches))
    return `the branch is not ${branches.join(", ")}`;
  return undefined;
}

/** In GitLab's wildcards for branches `*` crosses a slash, so `fix/*` takes in `fix/auth/login`. */
function isBranchAmong(branch: string, globs: string[]): boolean {
  return pathMatcher(globs.flatMap((glob) => [glob, glob.replace(/\*+/g, "{*,*/**/*}")]))(branch);
}

function unfetchedNote({ unfetched }: Evidence): string[] {
  return unfetched && !unfetched.matters ? [`A report in a child pipeline would go unseen. ${unfetched.problem}`] : [];
}

function whatLacks({ type }: Check, { reports, absent }: Evidence): string {
  if (type === "job") return "did not run";
  return reports.length > 0 ? `no ${absent.join(", ")}` : "no report";
}

function summaryOf(shown: string, gaps: Reason[]): string {
  const missing = gaps.filter((gap) => statusOf([gap]) === "missing").length;
  const counted = (count: number, state: string): string => (count > 0 ? `${plural(count, "report")} ${state}` : "");
  return [counted(missing, "missing"), counted(gaps.length - missing, "unusable"), shown].filter(Boolean).join("; ");
}
