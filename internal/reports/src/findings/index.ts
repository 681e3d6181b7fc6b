import type { JsonObject } from "@gauntlet/cli";
import { readJson } from "../json.ts";
import { UnusableReport } from "../unusable.ts";
import { gitlabScan } from "./gitlab.ts";
import type { Scan } from "./model.ts";
import { osvScan } from "./osv.ts";
import { sarifScan } from "./sarif.ts";
import { trivyScan } from "./trivy.ts";

export { type Advisory, type AffectedRange, type Finding, type Scan, SEVERITIES, type Severity } from "./model.ts";

const EXPECTED = "a GitLab security report, SARIF, or the JSON of OSV-Scanner or Trivy";

/** Each format, by the top-level key that marks it. */
const FORMATS: Record<string, (report: JsonObject) => Scan> = {
  vulnerabilities: gitlabScan,
  runs: sarifScan,
  results: osvScan,
  SchemaVersion: trivyScan,
};

export function readFindings(path: string): Scan {
  const report = readJson(path, EXPECTED);
  const [format, other] = Object.entries(FORMATS).filter(([key]) => key in report);
  if (format && !other) return format[1](report);
  const keys = Object.keys(FORMATS).map((key) => `"${key}"`);
  throw new UnusableReport("report_foreign", `is not ${EXPECTED}: it must have exactly one of ${keys.join(", ")}.`);
}
