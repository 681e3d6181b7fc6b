import type { PiiType } from "../detect/types.ts";
import type { Problem } from "../sources/source.ts";

export interface Finding {
  file: string;
  /** Both count from 1. The column counts UTF-16 code units, as editors and SARIF do. */
  line: number;
  column: number;
  type: PiiType;
  masked: string;
  /** With `base`: the newest commit that added or changed the file with this value in it. */
  commit?: string;
  /** Set when the value is in the file's name, which `file` then shows masked. */
  inFileName?: true;
  /** In a workbook: a cell such as `March!B3`, whose row and column `line` and `column` then are, or the part that no cell shows. */
  inWorkbook?: string;
}

export interface AllowedFinding extends Finding {
  allowedBy: "comment" | "allow_file";
  reason: string;
}

export interface ScanReport {
  schemaVersion: 1;
  /** No finding and no problem. */
  clean: boolean;
  filesScanned: number;
  findings: Finding[];
  /** Findings past the 10,000 that are listed. */
  findingsNotListed: number;
  allowed: AllowedFinding[];
  /** Reserved example values and pseudonyms, which are not findings. */
  examples: number;
  skipped: { file: string; reason: "binary" | "git_lfs" }[];
  /** What should have been scanned and was not. `file` is a pattern for `no_match`. */
  problems: Problem[];
}
