import { oneLine, type Verdict } from "@gauntlet/cli";
import { markdownBlock, markdownCode, markdownTable, markdownText } from "@gauntlet/gitlab";
import type { CheckResult, CheckStatus, Packet } from "../packet.ts";
import { type Entry, type Section, sectionsOf } from "./sections.ts";
import {
  caveats,
  context,
  firstOf,
  headline,
  howToApprove,
  type Item,
  notChecked,
  notesOf,
  openItems,
  placeOf,
  STATUS_LABEL,
  waiverLines,
} from "./wording.ts";

/** What a note adds to the packet. */
export interface NoteExtras {
  /** Markdown, for the line under the verdict. */
  context: string[];
  sections: Section[];
}

const VERDICT_ICON: Record<Verdict, string> = { ready: "✅", needs_review: "⚠️", blocked: "⛔" };
const STATUS_ICON: Record<CheckStatus, string> = {
  passed: "✅",
  failed: "⛔",
  missing: "⛔",
  unusable: "⛔",
  review: "⚠️",
  not_checked: "➖",
};
const ITEMS = 5;
// With the note's hidden state, this stays under 65,000 characters.
const MAX_LENGTH = 48_000;

/** A packet that is too long is trimmed by whole rows. */
export function renderMarkdown(packet: Packet, extras: NoteExtras = { context: [], sections: [] }): string {
  const [items, sections] = [openItems(packet), [...extras.sections, ...sectionsOf(packet)]];
  for (let rows = 32; ; rows >>= 1) {
    const markdown = layOut(packet, items, sections, extras.context, rows);
    if (markdown.length <= MAX_LENGTH || rows === 1) return markdown;
  }
}

function layOut(packet: Packet, items: Item[], sections: Section[], extraContext: string[], rows: number): string {
  const few = Math.min(ITEMS, rows);
  const ready = packet.verdict === "ready";
  const { shown, more } = firstOf(items, few);
  const checks = table(packet.checks, rows);
  const waivers = waiverLines(packet, items.slice(0, rows));
  const remarks = [howToApprove(packet, items), notChecked(packet), ...notesOf(packet).slice(0, rows)];
  const reports = packet.checks.flatMap((check) => check.reports);
  const folded = [
    ready && checks,
    list("Also open", items.slice(few), rows, (item) => entryLine({ ...item, text: item.message })),
    ...shown.map(detailsOf),
    waivers && `**To accept a risk**, add to the policy:\n\n${markdownBlock(waivers, "yaml")}`,
    ...sections
      .filter(({ prominent }) => !prominent)
      .map(({ title, entries }) => list(title, entries, rows, entryLine)),
    list(
      "Reports",
      reports,
      rows,
      ({ path, sha256 }) => code(path) + (sha256 ? `, SHA-256 ${code(sha256.slice(0, 12))}` : ""),
    ),
    "To replay this verdict, download the job's artifacts and run `evidence-gate verify` on the packet's folder.",
  ];
  return `${paragraphs([
    `## ${VERDICT_ICON[packet.verdict]} ${headline(packet, items)}`,
    [...context(packet, code), ...extraContext].join(" · "),
    ...caveats(packet).map((caveat) => `> ${caveat}`),
    shown.map(itemLine).join("\n"),
    more && `… ${more}.`,
    !ready && checks,
    ...sections.filter(({ prominent }) => prominent).map(({ title, entries }) => list(title, entries, few, entryLine)),
    ...remarks.map((remark) => remark && text(remark)),
    `<details><summary>${ready ? "Checks and reports" : "Details and reports"}</summary>`,
    ...folded,
    "</details>",
  ])}\n`;
}

function itemLine(item: Item, index: number): string {
  const label = `**${item.level === "review" ? "Review" : text(item.check ?? "Fix")}**`;
  const where = item.file && !item.message.includes(placeOf(item)) ? ` ${code(placeOf(item))}` : "";
  // What changed is the whole question for a reviewer, so it is not folded away.
  const quoted = item.level === "review" && item.details ? `\n${markdownBlock(item.details)}` : "";
  return `${index + 1}. ${label}: ${text(item.message)}${where}<br>→ ${text(item.remedy)}${quoted.replaceAll("\n", "\n   ")}`;
}

function detailsOf({ details, level }: Item, index: number): string {
  return details && level === "block" ? `**Output for ${index + 1}**\n\n${markdownBlock(details)}` : "";
}

function table(checks: CheckResult[], rows: number): string {
  const judged = checks.filter(({ status }) => status !== "not_checked");
  const worstFirst = judged.toSorted((a, b) => Number(a.status === "passed") - Number(b.status === "passed"));
  const { shown, more } = firstOf(worstFirst, rows);
  const cells = shown.map(({ name, status, summary }) => [
    text(name),
    `${STATUS_ICON[status]}&nbsp;${STATUS_LABEL[status]}`,
    text(summary),
  ]);
  return markdownTable(["Check", "Result", "Evidence"], more ? [...cells, [`… ${more}`, "", ""]] : cells);
}

function list<Each>(title: string, all: Each[], rows: number, line: (each: Each) => string): string {
  const { shown, more } = firstOf(all, rows);
  const lines = [...shown.map(line), ...(more ? [`… ${more}`] : [])];
  return all.length > 0 ? `**${text(title)}**\n\n${lines.map((each) => `- ${each}`).join("\n")}` : "";
}

function entryLine(entry: Entry): string {
  const aside = [entry.file && code(placeOf(entry)), entry.tag].filter(Boolean).join(", ");
  return `${text(entry.text)}${aside && ` (${aside})`}`;
}

function paragraphs(blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

function text(hostile: string): string {
  return markdownText(oneLine(hostile, 500));
}

function code(hostile: string): string {
  return markdownCode(oneLine(hostile, 200));
}
