import type { Format } from "../format.ts";
import { type FileCoverage, recordLine } from "../model/coverage.ts";
import { wholeText } from "../text.ts";
import { UnusableReport } from "../unusable.ts";

const LINE_DATA = /^DA:\s*(\d+)\s*,\s*(-?[\d.]+(?:e\+?\d+)?)\s*(?:,.*)?$/i;

export const lcov: Format<"coverage"> = {
  title: "LCOV",
  kind: "coverage",
  recognises: ({ start, root }) => !root && /^\s*SF:/m.test(start),
  read: ({ path }) => parse(wholeText(path)),
};

function parse(text: string): FileCoverage[] {
  const files: FileCoverage[] = [];
  let open: FileCoverage | undefined;
  let [number, last] = [0, ""];
  for (const [raw] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    const line = raw.trim();
    if (line === "" || line.startsWith("#")) continue;
    last = line;
    if (line.startsWith("SF:")) {
      if (open) throw new UnusableReport("report_malformed", "has a record with no end_of_record.", number);
      open = { path: line.slice(3).trim(), roots: [], lines: new Map() };
      files.push(open);
    } else if (line.startsWith("DA:")) {
      const [, at, hits] = LINE_DATA.exec(line) ?? [];
      if (!open || !at) throw new UnusableReport("report_malformed", "has a broken or misplaced DA line.", number);
      recordLine(open.lines, Number(at), Number(hits) > 0);
    } else if (line === "end_of_record") {
      open = undefined;
    }
  }
  // A record starts with TN: or SF:, so even their first letter shows that one was begun.
  if (open || /^(T|TN|TN:.*|S|SF)$/.test(last))
    throw new UnusableReport("report_malformed", "is cut off inside a record.");
  return files;
}
