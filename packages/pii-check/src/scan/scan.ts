import { oneLine, UsageError } from "@gauntlet/cli";
import { mask, maskWithin, personalValuesIn } from "../detect/mask.ts";
import { valueOfMatch } from "../detect/matches.ts";
import { isReserved } from "../detect/reserved.ts";
import { isPseudonym } from "../pseudonyms/pseudonyms.ts";
import { NotRead, open } from "../read/open.ts";
import { type Scope, select } from "../sources/select.ts";
import type { FileVersion, Selection } from "../sources/source.ts";
import { type AllowList, comparable, readAllowList } from "./allow.ts";
import { type Located, locateValues, searchOfFile } from "./locate.ts";
import type { Finding, ScanReport } from "./report.ts";

const MOST_LISTED = 10_000;

export interface ScanOptions extends Scope {
  /** Scanned in place of `paths`, by file name. No file is read, the allow file included. */
  contents?: Record<string, string | Uint8Array>;
  onProgress?(file: string, bytesRead: number): void;
}

/** Finds personal data. Throws only for wrong usage: what could not be scanned is in the report's `problems`. */
export async function scan(options: ScanOptions): Promise<ScanReport> {
  const { contents, onProgress } = options;
  return scanSelection(contents ? { sources: inMemory(contents), problems: [] } : select(options), onProgress);
}

export async function scanSelection(
  { root, sources, problems }: Selection,
  onProgress: ScanOptions["onProgress"],
): Promise<ScanReport> {
  const allowList: AllowList = root === undefined ? (): undefined => undefined : await readAllowList(root);
  const report: ScanReport = {
    schemaVersion: 1,
    clean: false,
    filesScanned: 0,
    findings: [],
    findingsNotListed: 0,
    allowed: [],
    examples: 0,
    skipped: [],
    problems,
  };
  const record = recorder(report, allowList);
  for (const source of sources) {
    const file = maskWithin(source.file);
    for (const match of personalValuesIn(source.file)) {
      record(source, file, {
        type: match.type,
        value: valueOfMatch(source.file, match),
        line: 1,
        column: 1,
        inFileName: true,
      });
    }
    try {
      const contents = await open(source, (bytesRead) => onProgress?.(file, bytesRead));
      const onValue = (located: Located): void => record(source, file, located);
      if ("text" in contents) await locateValues(contents.text, (head) => searchOfFile(source.path, head), onValue);
      else await (await import("./workbook.ts")).locateInWorkbook(contents.workbook, onValue);
      report.filesScanned++;
    } catch (error) {
      if (error instanceof NotRead && maySkip(source, error, allowList))
        report.skipped.push({ file, reason: error.reason });
      else report.problems.push({ code: "unreadable", file, message: whyUnreadable(error) });
    }
  }
  report.problems = problems.map(({ code, file, message }) => ({
    code,
    file: maskWithin(file),
    message: maskWithin(message),
  }));
  report.clean = report.findings.length === 0 && report.problems.length === 0;
  return report;
}

function inMemory(contents: NonNullable<ScanOptions["contents"]>): FileVersion[] {
  return Object.entries(contents).map(([file, content]) => ({
    file,
    path: file,
    isNamedOutright: true,
    encoding: typeof content === "string" ? "UTF-8" : undefined,
    read: () => [Buffer.from(content)],
  }));
}

/** A picture in a folder is no gap in the evidence. A file that the user asked for is, and so is one made for text or tables. */
function maySkip({ path, isNamedOutright }: FileVersion, { mayHoldData }: NotRead, allowList: AllowList): boolean {
  return !(isNamedOutright || mayHoldData) || allowList(path) !== undefined;
}

/** Rethrows a fault of ours, which must not pass for a fault of the file. */
function whyUnreadable(error: unknown): string {
  if (error instanceof NotRead || error instanceof UsageError || (error instanceof Error && "syscall" in error))
    return error.message;
  throw error;
}

function recorder(
  report: ScanReport,
  allowList: AllowList,
): (source: FileVersion, file: string, found: Located) => void {
  const listedFromHistory = new Set<string>();
  return ({ path, commit, superseded }, file, { type, value, line, column, comment, inFileName, inWorkbook }) => {
    if (isReserved(type, value) || isPseudonym(type, value)) {
      report.examples++;
      return;
    }
    // A value that several versions of a file hold is listed once, from the newest.
    const key = commit && `${path}\0${comparable(value)}`;
    if (superseded && key && listedFromHistory.has(key)) return;
    // A comment that is gone from the head is in no diff that a reviewer sees, so it allows nothing.
    const inline = superseded ? undefined : comment;
    const reason = inline ?? allowList(path, { type, value });
    if ((reason ? report.allowed : report.findings).length >= MOST_LISTED) {
      if (!reason) report.findingsNotListed++;
      return;
    }
    if (key) listedFromHistory.add(key);
    const finding: Finding = { file, line, column, type, masked: mask(type, value), commit, inFileName, inWorkbook };
    if (!reason) report.findings.push(finding);
    else {
      const shown = oneLine(maskWithin(reason.replaceAll(value, finding.masked)));
      report.allowed.push({ ...finding, allowedBy: inline ? "comment" : "allow_file", reason: structuredClone(shown) });
    }
  };
}
