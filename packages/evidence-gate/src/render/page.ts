import { hash } from "node:crypto";
import { withoutControls } from "@gauntlet/cli";
import type { CheckResult, Packet } from "../packet.ts";
import { SCRIPT, STYLE } from "./page-assets.ts";
import { type Entry, sectionsOf } from "./sections.ts";
import {
  caveats,
  context,
  firstOf,
  headline,
  howToApprove,
  type Item,
  notesOf,
  openItems,
  placeOf,
  STATUS_LABEL,
  waiverLines,
} from "./wording.ts";

const ROWS = 2000;

/** One file that loads nothing, and in which only our own script and style can run. */
export function renderPage(packet: Packet): string {
  const items = openItems(packet);
  const title = safe(headline(packet, items));
  const open = (level: Item["level"]): Item[] => items.filter((item) => item.level === level);
  const reports = packet.checks.flatMap(({ name, reports }) =>
    reports.map(
      ({ path, sha256 }): Entry => ({ text: path, check: name, tag: sha256 ? `SHA-256 ${sha256}` : undefined }),
    ),
  );
  const remarks = [...caveats(packet), howToApprove(packet, items), ...notesOf(packet)];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allow(STYLE)}; script-src ${allow(SCRIPT)}">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<header class="${safe(packet.verdict)}">
<h1>${title}</h1>
<p class="soft">${context(packet, code).join(" · ")}</p>
${remarks.map((remark) => (remark ? `<p>${safe(remark)}</p>` : "")).join("")}
</header>
<section class="checks"><h2>Checks</h2><ul>${packet.checks.map(checkRow).join("\n")}</ul></section>
<form role="search" hidden>
<input type="search" name="words" placeholder="Filter by file, severity or any word" aria-label="Filter">
<select name="check" aria-label="Check"><option value="">All checks</option>
${packet.checks.map(({ name }) => `<option>${safe(name)}</option>`).join("")}</select>
</form>
${section("To fix", open("block"), (item) => itemRow(item, packet))}
${section("To review", open("review"), (item) => itemRow(item, packet))}
${sectionsOf(packet)
  .map(({ title, entries }) => section(title, entries, entryRow))
  .join("\n")}
${section("Reports", reports, entryRow)}
<p id="nothing" class="soft" hidden>Nothing matches.</p>
<footer class="meta">evidence-gate ${safe(packet.gateVersion)}, ${safe(packet.date)}.
To replay this verdict, run <code>evidence-gate verify</code> on this page's folder.</footer>
</main>
<script>${SCRIPT}</script>
</html>
`;
}

function checkRow({ name, status, summary }: CheckResult): string {
  const label = `<span class="label ${safe(status)}">${STATUS_LABEL[status]}</span>`;
  return `<li>${label}<span>${safe(name)}</span><span class="soft">${safe(summary)}</span></li>`;
}

function section<Row extends { check?: string }>(title: string, rows: Row[], content: (row: Row) => string): string {
  if (rows.length === 0) return "";
  const { shown, more } = firstOf(rows, ROWS);
  const list = shown.map((row) => `<li data-check="${safe(row.check ?? "")}">${content(row)}</li>`).join("\n");
  const rest = more ? `<p class="meta">… ${more}, in packet.json.</p>` : "";
  return `<section class="filtered"><h2>${safe(title)} <small>${rows.length}</small></h2><ul>${list}</ul>${rest}</section>`;
}

function itemRow(item: Item, packet: Packet): string {
  const folded = (summary: string, content: string | undefined, state = ""): string =>
    content ? `<details${state}><summary>${summary}</summary><pre>${safe(content)}</pre></details>` : "";
  return [
    entryRow({ ...item, text: item.message, tag: item.code }),
    `<p><span class="label ${safe(item.level)}">→</span> ${safe(item.remedy)}</p>`,
    folded("Output", item.details, item.level === "review" ? " open" : ""),
    folded("Waive it", waiverLines(packet, [item])),
  ].join("");
}

function entryRow(entry: Entry): string {
  const meta = [entry.check && safe(entry.check), entry.file && code(placeOf(entry)), entry.tag && safe(entry.tag)];
  return `<p>${safe(entry.text)}</p> <p class="meta">${meta.filter(Boolean).join(" · ")}</p> `;
}

function allow(inline: string): string {
  return `'sha256-${hash("sha256", inline, "base64")}'`;
}

function code(text: string): string {
  return `<code>${safe(text)}</code>`;
}

function safe(text: string): string {
  return withoutControls(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
