import { colours, oneLine, VERDICT_LABEL } from "@gauntlet/cli";
import type { MutantRow, Reason, Report, TestRow } from "../report.ts";

const SHOWN = 20;
const SURVIVORS_SHOWN = 7;
const SHORT_COMMIT = 8;

const LABELS: Partial<Record<TestRow["category"], string>> = {
  proves_fix: "proves the fix",
  regression: "regression",
  open_bug: "open bug or bad test",
  guard: "guard only",
  flaky: "flaky",
  no_evidence: "no evidence",
  renamed: "renamed or moved",
};

export function asText({
  kind,
  verdict,
  summary,
  commit,
  base,
  dirty,
  reasons,
  notes,
  tests,
  plant,
  mutation,
}: Report): string {
  const { bold, dim, green, red, yellow } = colours();
  const colour = { ready: green, needs_review: yellow, blocked: red }[verdict];
  const shownReason = ({ level, message, details, remedy, file, line, id }: Reason): string =>
    [
      `${level === "block" ? red("✗") : yellow("?")} ${message}`,
      dim([file && oneLine(line ? `${file}:${line}` : file), id].filter(Boolean).join("  ")),
      ...(details?.split("\n").map((each) => `${dim("│")} ${each}`) ?? []),
      remedy,
    ].join("\n  ");
  const rows = tests.filter(({ category }) => LABELS[category]);
  const width = rows.reduce((widest, { category }) => Math.max(widest, LABELS[category]?.length ?? 0), 0);
  const shownRow = ({ category, name, file }: TestRow): string =>
    `  ${(category === "proves_fix" ? green : dim)(LABELS[category]?.padEnd(width))}  ${oneLine(name)}  ${dim(oneLine(file ?? ""))}`;
  const survivors = mutation?.mutants.filter(({ status }) => status === "survived") ?? [];
  const shownSurvivor = ({ file, line, edit, source, mutated }: MutantRow): string =>
    [
      `  ${yellow("survived")}  ${oneLine(file)}:${line}${source ? "" : `  ${dim(edit)}`}`,
      ...(source ? [red(`- ${source}`), green(mutated ? `+ ${mutated}` : "+")] : []),
    ].join("\n    ");
  // Mutants alone cannot say that a change may merge.
  const heading =
    kind === "mutate" && verdict === "ready" ? bold(summary) : `${bold(colour(VERDICT_LABEL[verdict]))}: ${summary}`;
  const blocks = [
    `${heading}\n${dim(`${commit.slice(0, SHORT_COMMIT)}${dirty ? " and uncommitted edits" : ""} against ${base.slice(0, SHORT_COMMIT)}`)}`,
    ...some(reasons.map(shownReason)),
    some(
      rows.toSorted((a, b) => Number(b.category === "proves_fix") - Number(a.category === "proves_fix")).map(shownRow),
    ).join("\n"),
    some(survivors.map(shownSurvivor), kind === "mutate" ? SHOWN : SURVIVORS_SHOWN).join("\n"),
    [...(plant === "failed_as_planned" ? ["A planted test failed, as it should."] : []), ...notes]
      .map((note) => dim(note))
      .join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function some(items: string[], most = SHOWN): string[] {
  return items.length <= most
    ? items
    : [...items.slice(0, most), `  … and ${items.length - most} more: see --format json`];
}
