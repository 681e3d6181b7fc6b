import { type Mapping, merged } from "@gauntlet/ci";
import type { CheckPolicy } from "../../policy/policy.ts";

/** docs/init.md says what each stands for. */
export type AdviceCode =
  | "gate_not_included"
  | "gate_not_pinned"
  | "runner_not_included"
  | "scans_not_included"
  | "no_merge_request_pipelines"
  | "scans_on_schedule"
  | "no_test_job"
  | "job_not_in_merge_requests"
  | "job_may_start"
  | "job_not_on_default_branch"
  | "job_after_gate"
  | "job_holds_gate"
  | "child_not_awaited"
  | "report_not_written"
  | "report_not_passed_on"
  | "report_overwritten"
  | "report_would_add"
  | "pipelines_need_not_succeed"
  | "job_optional"
  | "job_may_fail"
  | "job_not_in_policy"
  | "branch_variable_unset"
  | "changes_inexact"
  | "dotenv_reaches_gate"
  | "gate_needs_tags"
  | "gate_could_decide"
  | "no_sast_analyzer"
  | "include_not_read"
  | "policy_not_read"
  | "settings_not_read";

export interface Advice {
  /** A `step` is needed for the gate to work. A `warning` is for the maintainer to weigh. */
  kind: "step" | "warning";
  code: AdviceCode;
  message: string;
  /** The jobs that it is about. Advice that differs in nothing else becomes one, and `{jobs}` in a message becomes their names. */
  jobs?: string[];
  /** A command in a job's script, and what to write in its place. */
  replace?: { from: string; to: string };
  /** Keys to merge into the CI file. A list here is whole, but that of `include` adds to the file's own. */
  merge?: Mapping;
  /** Where `merge` goes, if not into the CI file. */
  file?: string;
}

export interface PlannedAdvice extends Advice {
  /** For `replace`: the keys to merge, which hold the whole of each script that changes. */
  scripts?: Mapping;
  /** For `gate_not_pinned`. */
  pin?: { address: string; inputs: Record<string, string> };
}

export interface DraftCheck {
  name: string;
  comment: string;
  policy: CheckPolicy;
  /** Globs for what its job or its `run` leaves in the working tree. */
  litter?: string[];
}

export interface Plan {
  checks: DraftCheck[];
  advice: PlannedAdvice[];
}

type Details = Omit<PlannedAdvice, "kind" | "code" | "message">;

const MAX_NAMES = 6;

export function step(code: AdviceCode, message: string, details: Details = {}): PlannedAdvice {
  return { kind: "step", code, message, ...details };
}

export function warning(code: AdviceCode, message: string, details: Details = {}): PlannedAdvice {
  return { kind: "warning", code, message, ...details };
}

export function joined(plans: readonly Plan[]): Plan {
  return { checks: plans.flatMap(({ checks }) => checks), advice: plans.flatMap(({ advice }) => advice) };
}

/** One piece of advice for each thing to do, however many jobs it is about, with the steps first. */
export function condensed(advice: readonly PlannedAdvice[]): PlannedAdvice[] {
  const distinct = new Map<string, PlannedAdvice>();
  for (const each of advice) {
    const identity = JSON.stringify([each.code, each.message, each.replace, each.file]);
    const earlier = distinct.get(identity);
    const both = (key: "merge" | "scripts"): Mapping | undefined =>
      each[key] && merged(earlier?.[key] ?? {}, each[key]);
    const jobs = [...new Set([...(earlier?.jobs ?? []), ...(each.jobs ?? [])])];
    distinct.set(identity, { ...each, merge: both("merge"), scripts: both("scripts"), jobs });
  }
  return [...distinct.values()]
    .map((each) => ({ ...each, message: each.message.replace("{jobs}", () => listed(each.jobs ?? [])) }))
    .toSorted((first, second) => first.kind.localeCompare(second.kind));
}

export function listed(names: readonly string[]): string {
  const shown = names.length > MAX_NAMES ? names.slice(0, MAX_NAMES - 1) : names;
  return shown.join(", ") + (shown === names ? "" : ` and ${names.length - shown.length} more`);
}
