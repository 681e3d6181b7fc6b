import type { CheckPolicy } from "../policy/policy.ts";

/** A `step` is needed for the gate to work. A `warning` is for the maintainer to weigh. */
const KIND_OF_CODE = {
  gate_not_included: "step",
  gate_not_pinned: "step",
  no_merge_request_pipelines: "step",
  scans_on_schedule: "step",
  no_test_job: "step",
  job_not_in_merge_requests: "step",
  job_not_on_default_branch: "step",
  job_after_gate: "step",
  report_not_written: "step",
  report_not_passed_on: "step",
  report_overwritten: "step",
  pipelines_need_not_succeed: "step",
  job_optional: "warning",
  job_may_fail: "warning",
  job_holds_gate: "warning",
  changes_inexact: "warning",
  dotenv_reaches_gate: "warning",
  no_sast_analyzer: "warning",
  include_not_read: "warning",
  settings_not_read: "warning",
} as const;

export interface Advice {
  kind: "step" | "warning";
  code: keyof typeof KIND_OF_CODE;
  message: string;
  /** A command in a job's or a package's script, and what to write in its place. */
  replace?: { from: string; to: string };
  /** Keys to merge into the CI file. A list here is whole, but that of `include` adds to the file's own. */
  merge?: Record<string, unknown>;
}

export function advise(code: Advice["code"], message: string, edit: Pick<Advice, "replace" | "merge"> = {}): Advice {
  return { kind: KIND_OF_CODE[code], code, message, ...edit };
}

export interface DraftCheck {
  name: string;
  comment: string;
  policy: CheckPolicy;
}

export interface Plan {
  checks: DraftCheck[];
  advice: Advice[];
}
