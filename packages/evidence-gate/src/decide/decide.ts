import type { Verdict } from "@gauntlet/cli";
import { type Evidence, type Facts, isUnreadable } from "../facts.ts";
import type { CheckResult, Packet, Reason } from "../packet.ts";
import { type Clearance, clearanceOf } from "./approval.ts";
import { decideCheck, whyNotRequired } from "./check.ts";
import { withCommands } from "./commands.ts";
import { withExcusals } from "./excused.ts";
import { idleWaivers } from "./idle-waivers.ts";
import { judgeOtherJobs } from "./jobs.ts";
import { overrideOf } from "./override.ts";
import { conflictNotes } from "./policy-notes.ts";
import { statusOf } from "./reasons.ts";
import { reviewItems } from "./review.ts";

/** The whole decision. It reads no file, clock, environment or network, so anyone can replay it. */
export function decide(gathered: Facts): Packet {
  const { facts, judged } = judgeChecks(gathered);
  const { rules, change, baseline } = facts;
  const items = reviewItems(facts, judged);
  const open = [...items, ...judged.flatMap(({ reasons }) => reasons)].filter(({ level }) => level === "review");
  const clearance: Clearance = open.length > 0 ? clearanceOf(facts) : { cleared: false, approvedBy: [], notes: [] };
  const { cleared, approvedBy, label } = clearance;
  const checks = cleared ? judged.map(withoutReviewItems) : judged;
  const jobs = judgeOtherJobs(facts, judged);
  const reasons = [...jobs.reasons, ...items.filter(({ level }) => !cleared || level === "block")];
  const verdict = verdictOf(checks, reasons);
  const leftOut = [...(rules.leftOut ?? []), ...leftToPipeline(facts)];
  // A job that passes anyway needs no override, and no issue.
  const overriding = verdict === "ready" || facts.advisory ? undefined : overrideOf(facts);

  return {
    schemaVersion: 1,
    verdict,
    commit: facts.commit,
    base: change?.targetTip ?? null,
    target: change?.target ?? null,
    dirty: facts.dirty,
    date: facts.date,
    gateVersion: facts.gateVersion,
    policy: {
      source: rules.source,
      path: rules.source === "flags" || rules.source === "default" ? null : rules.path,
      extends: rules.extends,
      conflicts: rules.conflicts,
    },
    baseline: baseline && !isUnreadable(baseline) ? { commit: baseline.commit } : null,
    partial: facts.partial || leftOut.length > 0,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
    advisory: facts.advisory,
    override: overriding?.override,
    selfReported: facts.pipeline?.fork ?? false,
    reasons,
    notes: [
      ...branchPipelineNotes(facts),
      ...baselineNotes(facts),
      ...historyNotes(facts),
      ...jobs.notes,
      ...clearance.notes,
      ...(overriding?.notes ?? []),
      ...conflictNotes(rules.conflicts),
      ...idleWaivers(facts, judged),
    ],
    review: { reviewers: rules.reviewers, approvedBy, approved: cleared ? open : [], label },
    checks,
  };
}

/** One check's excused failures can explain a job or a command that others rest on too, so then all are judged again. */
function judgeChecks(gathered: Facts): { facts: Facts; judged: CheckResult[] } {
  const judge = (facts: Facts): CheckResult[] =>
    facts.rules.checks.map((check, index) => decideCheck(check, facts.evidence[index] as Evidence, facts));
  const judged = judge(gathered);
  const excused = withExcusals(gathered, judged);
  const facts = excused ?? gathered;
  return { facts, judged: withCommands(excused ? judge(excused) : judged, facts) };
}

function leftToPipeline(facts: Facts): NonNullable<Packet["leftOut"]> {
  return facts.rules.checks
    .filter((check, index) => facts.evidence[index]?.leftToPipeline && !whyNotRequired(check, facts))
    .map(({ name, type }) => ({ name, type }));
}

/** Ready has to be shown, check by check. Finding nothing wrong is not enough. */
function verdictOf(checks: CheckResult[], reasons: Reason[]): Verdict {
  const settled = ({ status, required }: CheckResult): boolean =>
    status === "passed" || (status === "not_checked" && !required);
  const unsettled = checks.filter((check) => !settled(check));
  if (checks.length === 0 || unsettled.some(({ status }) => status !== "review")) return "blocked";
  if (reasons.some(({ level }) => level === "block")) return "blocked";
  return unsettled.length === 0 && reasons.length === 0 ? "ready" : "needs_review";
}

function withoutReviewItems(check: CheckResult): CheckResult {
  const reasons = check.reasons.filter(({ level }) => level === "block");
  return check.reasons.length === 0 ? check : { ...check, reasons, status: statusOf(reasons) ?? "passed" };
}

function branchPipelineNotes({ pipeline, change }: Facts): string[] {
  if (!pipeline || pipeline.onDefaultBranch || change) return [];
  return ["This is no merge request pipeline, so the branch's own policy was used, and nothing was sent to review."];
}

function baselineNotes({ baseline }: Facts): string[] {
  if (isUnreadable(baseline)) return [`No baseline: ${baseline.problem}`];
  if (!baseline || baseline.exact) return [];
  return [
    "The baseline is not the run for the merge base but for another commit of the target, such as an ancestor, so every finding on a changed line counts as new.",
  ];
}

function historyNotes({ history }: Facts): string[] {
  if (!history || "runs" in history) return [];
  return [
    `The history of failing tests ${history.restarts ? "starts again with this run" : "cannot be read"}: ${history.problem}`,
  ];
}
