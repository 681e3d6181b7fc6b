import type { FileDiff } from "@gauntlet/git";
import { isBlankOrComment } from "@gauntlet/project";

export interface ChangedFile extends FileDiff {
  /** No customer meets it, under its old name or its new one. */
  internal: boolean;
  /** The file's lines on each side. Those of an internal file are not read. */
  before: string[];
  after: string[];
}

/** What is assessed, as plain data. */
export interface Change {
  subject: string;
  base: string;
  commit: string;
  /** A title and description, or the messages of a range's commits. Whoever made the change wrote it. */
  description: string;
  /** The description is about this change as a whole, as a range's many messages are not. */
  describedAsOne: boolean;
  labels: string[];
  files: ChangedFile[];
}

export interface ChangedLine {
  text: string;
  /** In the new file. For a removed line, where it was. */
  line: number;
  /** The lines that open the blocks around it, innermost first. */
  enclosing: string[];
}

const INDENT_MATTERS = /\.(?:py|ya?ml|haml|pug|coffee)$/;

export function isCode(text: string): boolean {
  return !isBlankOrComment(text);
}

/** The lines that can change what the program does: no comments, and no hunk that only moves white space. */
export function changedCode({ path, hunks, before, after }: ChangedFile): ChangedLine[] {
  const [oldBlocks, newBlocks] = [blocksOf(before), blocksOf(after)];
  const essence = (lines: ChangedLine[]): string =>
    lines.map(({ text }) => (INDENT_MATTERS.test(path) ? `${text.trimEnd()}\n` : text.trim())).join("");
  return hunks.flatMap(([oldStart, oldEnd, newStart, newEnd]) => {
    const removed = before
      .slice(oldStart - 1, oldEnd - 1)
      .map((text, offset) => ({ text, line: newStart, enclosing: oldBlocks[oldStart - 1 + offset] ?? [] }))
      .filter(({ text }) => isCode(text));
    const added = after
      .slice(newStart - 1, newEnd - 1)
      .map((text, offset) => ({ text, line: newStart + offset, enclosing: newBlocks[newStart - 1 + offset] ?? [] }))
      .filter(({ text }) => isCode(text));
    return essence(removed) === essence(added) ? [] : [...added, ...removed];
  });
}

/** By indentation, which works in any language that people format. */
function blocksOf(lines: string[]): string[][] {
  const open: { indent: number; text: string }[] = [];
  return lines.map((text) => {
    if (!isCode(text)) return [];
    const indent = text.length - text.trimStart().length;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const enclosing = open.map((block) => block.text).reverse();
    open.push({ indent, text });
    return enclosing;
  });
}
