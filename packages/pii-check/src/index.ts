export type { PiiType } from "./detect/types.ts";
export type { AllowedFinding, Finding, ScanReport } from "./scan/report.ts";
export { type ScanOptions, scan } from "./scan/scan.ts";
export type { ScrubReport } from "./scrub/report.ts";
export { type ScrubOptions, type ScrubResult, scrub } from "./scrub/scrub.ts";
export type { Problem } from "./sources/source.ts";
