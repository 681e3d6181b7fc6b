import { withoutControls } from "@gauntlet/cli";

// GitLab links commits, emoji codes and addresses in the rendered text, where a backslash is long gone.
// It leaves code alone, so a word that could mean something is set as code.
const MEANINGFUL = new RegExp(
  [
    /[\\<[\]{*~$@]/, // Markdown, HTML, inline diffs, maths, mentions, e-mail addresses
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u, // emphasis, but not snake_case
    /[#!%&^:]./u, // references, entities, emoji codes, URLs
    /[Ww]{3}\./,
    /[\dA-Fa-f]{7}/, // commits
    /[A-Z][A-Z\d_]{1,30}-\d/, // issues of outside trackers
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "u",
);
const WORD = /[^ |`]+|[|`]/g;
const SENTENCE_MARKS = /^([("']?)(.+?)([.,;)"']{0,3})$/su;
const BLOCK_START = /^(?:\d{1,9}(?=[.)](?: |$))|(?=[-+=#>/:]))/;
// Parsers count backticks only so far: 80 for inline code, 255 for a fence.
const LONGEST_RUN = 64;
const OUTSIDE_CODE = new RegExp(`(\\||\`{${LONGEST_RUN},})`);

/**
 * One line that shows as written in a paragraph, heading, list item or table cell, and links or notifies nothing.
 * Not for `<summary>` or other raw HTML, where Markdown is not read. Keep two results apart, or their backticks join.
 */
export function markdownText(text: string): string {
  return flattened(text)
    .replace(WORD, (word) => {
      if (word === "|" || word === "`") return `\\${word}`;
      if (word !== "#" && !MEANINGFUL.test(word)) return word;
      return word.replace(SENTENCE_MARKS, (_, before, core, after) => `${before}${codeSpan(core)}${after}`);
    })
    .replace(BLOCK_START, "$&\\");
}

/** Inline code on one line. A `|` is set between two spans, the one form that reads alike in and out of a table. */
export function markdownCode(text: string): string {
  return flattened(text)
    .split(OUTSIDE_CODE)
    .map((piece, index) => (index % 2 === 1 ? piece.replace(/./g, "\\$&") : codeSpan(piece)))
    .join("");
}

/** A fenced block that the text cannot close. Start it on a line of its own; in a list item, indent every line. */
export function markdownBlock(text: string, language = "text"): string {
  const shortRuns = withoutControls(text).replace(new RegExp(`\`{${LONGEST_RUN}}(?=\`)`, "g"), "$& ");
  const content = withoutQuickActions(shortRuns).trimEnd();
  const fence = "`".repeat(Math.max(3, longestRun(content) + 1));
  return `${fence}${language.replace(/[^\w+-]/g, "")}\n${content}\n${fence}`;
}

/**
 * A table of cells that are Markdown already, so users' text goes through `markdownText` or `markdownCode` first.
 * With no rows it is the empty string: headings alone say nothing.
 */
export function markdownTable(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  if (rows.length === 0) return "";
  const line = (cells: readonly (string | number)[]): string => `| ${cells.join(" | ")} |`;
  return [line(headings), `${"|---".repeat(headings.length)}|`, ...rows.map(line)].join("\n");
}

/** Old and new servers differ on where a quick action runs, but all need its `/` in the first column. */
export function withoutQuickActions(markdown: string): string {
  return markdown.replaceAll("\r", "").replace(/(^|\n)\//g, "$1 /");
}

function flattened(text: string): string {
  return withoutControls(text.replaceAll("\r", " ")).replace(/\s+/g, " ").trim();
}

function codeSpan(text: string): string {
  if (text === "") return "";
  const ticks = "`".repeat(longestRun(text) + 1);
  const padding = /^`|`$|^ .+ $/.test(text) ? " " : "";
  return `${ticks}${padding}${text}${padding}${ticks}`;
}

function longestRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
