// What a run of `deploy` did. It is the command's JSON, and the artifact by which later jobs learn of it.
import { asObject, tryParseJson } from "@gauntlet/cli";
import type { SmokeReport } from "./smoke-report.ts";

/** How a failed deployment ended. */
export type Recovery = "restored" | "unconfirmed" | "restore_failed" | "no_good_build";

export interface DeliveryRecord {
  schemaVersion: 1;
  kind: "deploy";
  dryRun: boolean;
  commit: string;
  environment: string;
  url: string;
  outcome: "planned" | "held" | "deploying" | "delivered" | Recovery;
  /** The ids of the builds that answered before. */
  before: string[];
  wayBack: string | null;
  /** The preconditions that are not met. Some do not bind a person. */
  unmet: { code: string; message: string }[];
  failure?: { message: string; probes: SmokeReport["failed"] };
  /** Why a restore is unconfirmed though the failed build had landed: no probe showed that its code is gone. */
  looksAlike?: boolean;
  /** Such as `#12` and `!7`. */
  told: string[];
  /** The incident issue's address. */
  incident?: string;
  /** Why not everyone was told. */
  problem?: string;
  /** False while a restore or a note is still owed. */
  finished: boolean;
}

export function parseRecord(text: string): DeliveryRecord | undefined {
  const record = asObject(tryParseJson(text));
  return record.schemaVersion === 1 && record.kind === "deploy" ? (record as unknown as DeliveryRecord) : undefined;
}
