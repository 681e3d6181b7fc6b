import { lstatSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding } from "../../packet.ts";

const MAX_SOURCE_BYTES = 20 * 1024 * 1024;
const MAX_RANGE_LINES = 50;
const REDACTED = /REDACTED|\*{4}/i;

export function linesOf(root: string, file: string): string[] {
  const path = resolve(root, file);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_SOURCE_BYTES ? readFileSync(path, "utf8").split("\n") : [];
}

/** The first and last line of a finding, in a file that has `lineCount`. Undefined if it names none of them. */
export function rangeOf(
  { line, endLine }: Finding,
  lineCount = Number.POSITIVE_INFINITY,
): [number, number] | undefined {
  if (!line || line > lineCount) return undefined;
  return [line, Math.min(Math.max(line, endLine ?? line), line + MAX_RANGE_LINES)];
}

/** What a finding points at: lines of the file or, where the file does not have them, what the scanner quotes. */
export function sourceOf(finding: Finding, lines: string[], quoted = ""): [number, number] | string {
  const extract = REDACTED.test(quoted) ? "" : quoted;
  // A scan of commits names a line of an old version of the file.
  return (finding.inHistory && extract) || (rangeOf(finding, lines.length) ?? extract);
}
