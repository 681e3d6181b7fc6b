import type { Facts } from "../facts.ts";
import type { CheckStatus, Reason } from "../packet.ts";

const CODES_OF_FORMAT_1 = {
  report_missing: "missing",
  job_missing: "missing",

  report_empty: "unusable",
  report_malformed: "unusable",
  report_foreign: "unusable",
  report_unreadable: "unusable",
  report_refused: "unusable",
  report_committed: "unusable",
  scan_failed: "unusable",
  no_tests_ran: "unusable",
  nothing_measured: "unusable",
  wrong_commit: "unusable",
  wrong_base: "unusable",
  dirty_tree: "unusable",
  jobs_unreadable: "unusable",
  changed_lines_unknown: "unusable",

  test_failed: "failed",
  test_errored: "failed",
  suite_error: "failed",
  failures_not_shown: "failed",
  job_failed: "failed",
  finding: "failed",
  probe_failed: "failed",
  wrong_build: "failed",
  total_below_minimum: "failed",
  changed_below_minimum: "failed",

  policy_adopted: "review",
  policy_changed: "review",
  ci_changed: "review",
  npmrc_changed: "review",
  scanner_config_changed: "review",
  protected_path: "review",
  waiver_added: "review",
  pii_allow_added: "review",
  retry_added: "review",
  scanner_silenced: "review",
  change_unreadable: "review",
  baseline_unavailable: "review",
} as const satisfies Record<string, CheckStatus>;

const CODES_OF_FORMAT_2 = {
  report_not_written: "missing",
  other_scan: "missing",

  report_stale: "unusable",

  command_failed: "failed",
  finding_worsened: "failed",
  failures_not_listed: "failed",
  policy_broken: "failed",

  policy_mended: "review",
  tests_removed: "review",
  tests_skipped: "review",
  tests_emptied: "review",
  tests_absent: "review",
  reports_absent: "review",
  findings_vanished: "review",
  nothing_scanned: "review",
  finding_edited: "review",
  nothing_mutated: "review",
  measure_config_changed: "review",
  test_config_changed: "review",
} as const satisfies Record<string, CheckStatus>;

/** The gate's own reason codes, and the status that each gives its check. The runner's codes pass through. */
export const REASON_CODES = { ...CODES_OF_FORMAT_1, ...CODES_OF_FORMAT_2 };

/** A stored verdict is replayed by the reasons that existed when its facts were gathered. */
export function inForce(reasons: Reason[], { schemaVersion }: Facts): Reason[] {
  return schemaVersion > 1 ? reasons : reasons.filter(({ code }) => !(code in CODES_OF_FORMAT_2));
}

export type ReasonCode = keyof typeof REASON_CODES;

type Wording = Omit<Reason, "code" | "id" | "level">;

/** `subject` tells reasons of one code apart, and does not change from run to run. */
export function reason(code: ReasonCode, subject: string, wording: Wording): Reason {
  return {
    code,
    id: subject ? `${code}:${subject}` : code,
    level: REASON_CODES[code] === "review" ? "review" : "block",
    ...wording,
  };
}

const WORST_FIRST: CheckStatus[] = ["unusable", "missing", "failed", "review"];

/** Undefined when no reason stands against the check. */
export function statusOf(reasons: Reason[]): CheckStatus | undefined {
  const statuses = new Set(reasons.map(statusOfReason));
  return WORST_FIRST.find((status) => statuses.has(status));
}

function statusOfReason({ code, level }: Reason): CheckStatus {
  if (level === "review") return "review";
  const status = REASON_CODES[code as ReasonCode];
  return status === "missing" || status === "unusable" ? status : "failed";
}
