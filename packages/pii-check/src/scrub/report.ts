import type { PiiType } from "../detect/types.ts";
import type { Finding } from "../scan/report.ts";

export interface Replaced {
  /** What `scan` recognises, by type. */
  found: Partial<Record<PiiType, number>>;
  /** All other free text, and numbers that are no date and no amount. */
  words: number;
  numbers: number;
}

export interface Kept {
  headerLines: number[];
  /** `number` counts from 1. */
  columns: { number: number; heading: string | null; as: "date" | "money" | "asked" }[];
  /** The words outside the header that stayed because they are structure: the first 100 different ones. */
  words: string[];
}

export interface ScrubReport {
  schemaVersion: 1;
  /** Why no copy was made, if none was. */
  refusal: { code: "not_text" | "too_large" | "personal_data"; message: string } | null;
  /** What the copy would still have held. */
  findings: Finding[];
  encoding: string | null;
  replaced: Replaced;
  kept: Kept;
  warnings: string[];
}
