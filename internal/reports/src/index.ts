export { asArray, asNumber, asObject, asString, type JsonObject } from "@gauntlet/cli";
export { type FileCoverage, readCoverage, recordLine } from "./coverage/index.ts";
export {
  type Advisory,
  type AffectedRange,
  type Finding,
  readFindings,
  type Scan,
  SEVERITIES,
  type Severity,
} from "./findings/index.ts";
export { readJson } from "./json.ts";
export { type JunitSummary, readJunit, type TestCase, type TestCounts, type TestOutcome } from "./junit.ts";
export { type Mutant, readMutants } from "./mutation.ts";
export { type SmokeResults, smokeResultsIn } from "./smoke.ts";
export { digestOf, wholeText } from "./text.ts";
export { type ReportFault, UnusableReport } from "./unusable.ts";
export { detached } from "./xml.ts";
