import { UsageError } from "@gauntlet/cli";
import { type Decoded, decode, isEncoding } from "@gauntlet/statement";
import { Pseudonyms } from "../pseudonyms/pseudonyms.ts";
import { containerShown, isBinary } from "../read/kinds.ts";
import { scan } from "../scan/scan.ts";
import { editedBytes } from "./bytes.ts";
import { editsFor } from "./edit.ts";
import type { ScrubReport } from "./report.ts";

export const MOST_BYTES = 20 * 1024 * 1024;
/** They are faults that the copy must keep, and would make the scan take it for a picture. */
const CONTROL_OR_INVALID = /[^\P{Cc}\t\r\n]|\uFFFD/gu;
const COPY = "copy.csv";

export interface ScrubOptions {
  /** Columns to leave as they are, by heading or by number from 1, or "header" for the header line. They are still scanned. */
  keep?: readonly string[];
  /** Default: detected. */
  encoding?: string;
  /** With a number from 0 to 1. */
  onProgress?(share: number): void;
}

export interface ScrubResult {
  /** Null when the report has a `refusal`. */
  copy: Uint8Array | null;
  report: ScrubReport;
}

/** A copy of a statement without its personal data. Throws only for wrong options. */
export async function scrub(statement: Uint8Array | string, options: ScrubOptions = {}): Promise<ScrubResult> {
  const { keep = [], encoding = typeof statement === "string" ? "UTF-8" : undefined } = options;
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw new UsageError(`--encoding ${encoding} is unknown.`, "Give a name such as utf-8, utf-16le or windows-1252.");
  }
  const bytes = Buffer.from(statement);
  if (bytes.length > MOST_BYTES)
    return refused("too_large", "It is larger than 20 MB. Cut it down to the rows that show the bug.");
  const decoded = decode(bytes, encoding);
  if (!decoded || containerShown(COPY, bytes) || isBinary(decoded.text)) {
    return refused(
      "not_text",
      "It is not text. Export the statement as CSV or, if it is text, name its encoding with --encoding.",
    );
  }

  const first = await scrubOnce(bytes, decoded, options);
  // A pseudonym and a figure beside it can happen to read as one value. Then the two are replaced as one.
  const { copy, written, findings } =
    first.findings.length > 0 ? await scrubOnce(first.copy, first.written, options) : first;
  const { replaced, kept, warnings } = first;
  const report: ScrubReport = { ...EMPTY, findings, encoding: decoded.encoding, replaced, kept };
  if (findings.length > 0) {
    const message =
      keep.length > 0
        ? "A column that you keep holds personal data. Drop its --keep, or edit these cells."
        : "These values would remain. Edit them by hand.";
    return { copy: null, report: { ...report, refusal: { code: "personal_data", message } } };
  }
  const isReadAlike = encoding !== undefined || decoded.encoding === "ASCII" || decode(copy)?.text === written.text;
  const drift = `The copy is in ${decoded.encoding}, like the statement, but may be taken for another encoding.`;
  return { copy, report: { ...report, warnings: isReadAlike ? warnings : [...warnings, drift] } };
}

interface Pass extends Pick<ScrubReport, "findings" | "replaced" | "kept" | "warnings"> {
  copy: Uint8Array;
  written: Decoded;
}

/** What is scanned is what would be written. */
async function scrubOnce(bytes: Uint8Array, decoded: Decoded, { keep = [], onProgress }: ScrubOptions): Promise<Pass> {
  const { edits, ...done } = editsFor(decoded.text, keep, new Pseudonyms(decoded.encoding), onProgress);
  const copy = editedBytes(bytes, decoded, edits);
  const written = decode(copy, decoded.encoding) ?? decoded;
  const { findings, problems } = await scan({
    contents: { [COPY]: written.text.replace(CONTROL_OR_INVALID, " ") },
  });
  if (problems[0]) throw new Error(`The copy could not be scanned. ${problems[0].message}`);
  return { copy, written, findings, ...done };
}

const EMPTY: ScrubReport = {
  schemaVersion: 1,
  refusal: null,
  findings: [],
  encoding: null,
  replaced: { found: {}, words: 0, numbers: 0 },
  kept: { headerLines: [], columns: [], words: [] },
  warnings: [],
};

function refused(code: "not_text" | "too_large", message: string): ScrubResult {
  return { copy: null, report: { ...structuredClone(EMPTY), refusal: { code, message } } };
}
