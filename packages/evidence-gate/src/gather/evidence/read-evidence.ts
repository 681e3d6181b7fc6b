import { locatorsFor } from "@gauntlet/project";
import { digestOf, UnusableReport } from "@gauntlet/reports";
import { CHECK_TYPES, type CheckTypeDefinition } from "../../checks/index.ts";
import type { Evidence, ReportFile } from "../../facts.ts";
import type { TestInventory } from "../../inventory.ts";
import type { Check } from "../../policy/policy.ts";
import { fromRoot, type Workspace } from "../workspace.ts";
import { measureReader } from "./measure.ts";
import { runnerReader, smokeReader } from "./own-reports.ts";
import type { Reader, Reading, Report } from "./reader.ts";
import type { ReportFiles } from "./report-files.ts";
import { scanReader } from "./scan.ts";
import { testsReader } from "./tests.ts";

const READERS: Record<CheckTypeDefinition["content"], (reading: Reading) => Reader> = {
  tests: testsReader,
  scan: scanReader,
  measure: measureReader,
  smoke: smokeReader,
  runner: runnerReader,
};

export interface EvidenceRequest extends Omit<Reading, "check" | "inventory"> {
  workspace: Workspace;
  /** A list of every test costs memory, so it is made only for a baseline or a note. */
  listTests: boolean;
  /** Why a file is not worth reading, whatever it holds. */
  objectionTo(file: string, check: Check): ReportFile["fault"];
}

/** The evidence of each check, in order. */
export function readEvidence(
  found: ReportFiles[],
  request: EvidenceRequest,
): { evidence: Evidence[]; tests: TestInventory } {
  const { workspace, listTests } = request;
  const locatorFor = locatorsFor(workspace);
  const tests: TestInventory = { schemaVersion: 1, checks: {} };
  const read = found.map(({ check, files, absent, shardLost }) => {
    const { content } = CHECK_TYPES[check.type];
    if (listTests && content === "tests") tests.checks[check.name] = { complete: true, groups: [] };
    const reader = READERS[content]({ ...request, check, inventory: tests.checks[check.name] });
    const reports = files.map((file) => {
      const path = fromRoot(workspace, file);
      const record: ReportFile = { path: path.startsWith("../") ? file : path, sha256: null };
      readReport({ file, record, locate: locatorFor(path) }, reader, check, request);
      return record;
    });
    const lacking = reader.lacking?.() ?? [];
    return { reader, absent: [...absent, ...lacking], shardLost: shardLost || lacking.length > 0, reports };
  });
  return { evidence: read.map(({ reader, ...rest }) => ({ ...rest, content: reader.content() })), tests };
}

function readReport(
  report: Report,
  reader: Reader,
  check: Check,
  { clean, onProgress, objectionTo }: EvidenceRequest,
): void {
  const { file, record } = report;
  onProgress?.(`Reading ${clean.line(record.path)}`);
  const { masks } = clean;
  try {
    record.sha256 = digestOf(file);
    record.fault = objectionTo(file, check);
    if (!record.fault) reader.read(report);
  } catch (error) {
    if (!(error instanceof UnusableReport)) throw error;
    const { code, message, remedy, line } = error;
    record.fault = { code, message: clean.line(message), remedy, line };
  }
  // With the rest of a report on show, its digest would let a short masked value be found by trying each.
  if (clean.masks > masks || (record.fault && CHECK_TYPES[check.type].scan?.private)) record.sha256 = null;
}
