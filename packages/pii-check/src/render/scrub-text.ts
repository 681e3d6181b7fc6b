import { type colours, oneLine, plural } from "@gauntlet/cli";
import { PII_TYPES } from "../detect/types.ts";
import type { Kept, Replaced, ScrubReport } from "../scrub/report.ts";
import { DESCRIPTION } from "./descriptions.ts";
import { findingLine } from "./text.ts";

const MOST_SHOWN = 20;
const KEPT_AS = { date: "dates", money: "amounts", asked: "as you asked" };

export function renderScrub(
  report: ScrubReport,
  file: string,
  out: string | undefined,
  paint: ReturnType<typeof colours>,
): string {
  const { refusal, findings, replaced, kept } = report;
  const lines = refusal
    ? [
        ...findings.slice(0, MOST_SHOWN).map(findingLine),
        `${paint.red(`No copy of ${file} was made.`)} ${refusal.message}`,
      ]
    : [
        paint.green(`Scrubbed ${file} (${report.encoding})${out ? ` into ${out}` : ""}.`),
        `Replaced  ${replacements(replaced).join(", ")}`,
        ...keptLines(kept).map((line, index) => (index === 0 ? "Kept" : "").padEnd(10) + line),
        paint.dim("Dates and amounts are still the real ones. Read the copy before you share it."),
      ];
  return `${lines.join("\n")}\n`;
}

function replacements({ found, words, numbers }: Replaced): string[] {
  const values = PII_TYPES.flatMap((type) => {
    const count = found[type];
    return count ? plural(count, DESCRIPTION[type], DESCRIPTION[type] + (type === "email" ? "es" : "s")) : [];
  });
  const other = values.length > 0 ? "other " : "";
  return [...values, plural(words, `${other}word`), plural(numbers, `${other}number`)];
}

function keptLines({ headerLines, columns, words }: Kept): string[] {
  const byReason = Object.entries(KEPT_AS).flatMap(([reason, caption]) => {
    const names = columns.filter(({ as }) => as === reason).map(({ number, heading }) => heading ?? `column ${number}`);
    return names.length > 0 ? `${caption}: ${listed(names)}` : [];
  });
  return [
    headerLines.length > 0 ? `header: line ${listed(headerLines.map(String))}` : "header: none found",
    ...byReason,
    ...(words.length > 0 ? [`words: ${listed(words)}`] : []),
  ];
}

function listed(items: string[]): string {
  return (
    items
      .slice(0, MOST_SHOWN)
      .map((item) => oneLine(item, 60))
      .join(", ") + (items.length > MOST_SHOWN ? ", …" : "")
  );
}
