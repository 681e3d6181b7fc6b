import { colours, oneLine, plural } from "@gauntlet/cli";
import { ALLOW_FILE } from "../scan/allow.ts";
import type { Finding, ScanReport } from "../scan/report.ts";
import { DESCRIPTION } from "./descriptions.ts";

const MOST_SHOWN = 100;
const SKIPPED_AS = { binary: "binary", git_lfs: "stored in Git LFS" };
const REMEDIES = {
  scrub: "For a bank statement, commit a safe copy: pii-check scrub <file> --out <copy>",
  allow: `If a value is not personal, allow it with a reason, in a "pii-check:allow" comment or in ${ALLOW_FILE}.`,
  history: "A later commit does not remove a value from the history: rewrite the commits named above.",
};
const DETAIL_LINE = /••…|^(?:not scanned|skipped|… and) /;
const VERDICT_LINE = /^(?:No personal data found in|[\d,]+ findings? in the|The scan is incomplete\.)/;

export function renderText(report: ScanReport, paint: ReturnType<typeof colours> = colours()): string {
  const { findings, allowed, skipped, problems } = report;
  const total = findings.length + report.findingsNotListed;
  const details = [
    ...findings.slice(0, MOST_SHOWN).map(findingLine),
    ...(total > MOST_SHOWN ? [`… and ${plural(total - MOST_SHOWN, "more finding")}; --format json lists more.`] : []),
    ...problems.map(({ file, message }) => `${paint.red("not scanned")} ${oneLine(file)}: ${oneLine(message)}`),
    ...skipped.map(({ file, reason }) => paint.dim(`skipped ${oneLine(file)}: ${SKIPPED_AS[reason]}`)),
  ];
  const files = plural(report.filesScanned, "file");
  const verdict = report.clean
    ? paint.green(`No personal data found in ${files}.`)
    : paint.red(total > 0 ? `${plural(total, "finding")} in the ${files} scanned.` : "The scan is incomplete.");
  const asides = [
    allowed.length > 0 && `${plural(allowed.length, "value")} allowed.`,
    report.examples > 0 &&
      `${plural(report.examples, "reserved example value or pseudonym", "reserved example values or pseudonyms")} ignored.`,
  ].filter(Boolean);
  const summary = [[verdict, ...asides].join(" "), ...(total > 0 ? remedies(findings) : [])];
  return `${[details, summary]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

/** Whether a text is a report that `renderText` wrote, and holds nothing else. */
export function isTextReport(text: string): boolean {
  const lines = text.split("\n").filter(Boolean);
  const verdict = lines.findIndex((line) => VERDICT_LINE.test(line));
  const advice = new Set<string>(Object.values(REMEDIES));
  return (
    verdict >= 0 &&
    lines.every((line, at) => (at < verdict ? DETAIL_LINE.test(line) : at === verdict || advice.has(line)))
  );
}

export function findingLine({ file, line, column, type, masked, commit, inFileName, inWorkbook }: Finding): string {
  const within = inFileName ? "its name" : inWorkbook;
  const place = within ? `${oneLine(file)} (${oneLine(within)})` : `${oneLine(file)}:${line}:${column}`;
  return `${place}  ${DESCRIPTION[type]}  ${oneLine(masked)}${commit ? `  in ${commit.slice(0, 8)}` : ""}`;
}

function remedies(findings: Finding[]): string[] {
  return [REMEDIES.scrub, REMEDIES.allow, ...(findings.some(({ commit }) => commit) ? [REMEDIES.history] : [])];
}
