import { asNumber } from "@gauntlet/cli";
import { UnusableReport } from "../unusable.ts";

export interface FileCoverage {
  /** As the tool wrote it. */
  path: string;
  /** The folders that `path` may be relative to. */
  roots: string[];
  /** Whether each measured line ran. */
  lines: Map<number, boolean>;
}

/** A line may be listed several times; it is covered if any of them ran. */
export function recordLine(lines: Map<number, boolean>, line: number, covered: boolean): void {
  // Compilers put code that they made themselves on line 0, which is no line of the file.
  if (line >= 1) lines.set(line, covered || lines.get(line) === true);
}

/** From the attributes of an XML report's `<line>`. */
export function recordWrittenLine(file: FileCoverage | undefined, lineText?: string, hitsText?: string): void {
  const [line, hits] = [asNumber(lineText), asNumber(hitsText)];
  if (!file || line === undefined || hits === undefined) {
    throw new UnusableReport("report_malformed", "has a <line> with no file, number or hit count.");
  }
  recordLine(file.lines, line, hits > 0);
}
