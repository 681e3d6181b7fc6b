import { detectDelimiter, Grid, isDate } from "@gauntlet/statement";
import { LIMITS } from "../limits.ts";
import { Refusal, see } from "../refusal.ts";
import type { Options } from "../types.ts";
import { tooLarge } from "./read-up-to.ts";
import type { LoadedFile } from "./source.ts";
import { withDatesJoined } from "./split-dates.ts";

/** The input as rows and cells. */
export function readCells(source: LoadedFile, options: Options): Grid {
  const given = source.delimiter ?? (options.delimiter === "tab" ? "\t" : options.delimiter);
  const written = toGrid(source.text, given);
  const lines = unwrapped(written);
  const grid = lines === undefined ? written : toGrid(lines, given);
  const joined = withDatesJoined(grid);
  return joined === undefined ? grid : new Grid(joined, grid.delimiter);
}

/** A spreadsheet that expected another delimiter takes each line for one cell, and saves it in quotes. */
function unwrapped(grid: Grid): string | undefined {
  if (!grid.text.startsWith('"')) return undefined;
  const lines: string[] = [];
  for (let row = 0; row < grid.rowCount; row++) {
    if (grid.width(row) > 1) return undefined;
    lines.push(grid.cell(row, 0));
  }
  return lines.join("\n") + (/[\r\n]/.test(grid.text.at(-1) ?? "") ? "\n" : "");
}

function toGrid(text: string, given: string | undefined): Grid {
  if (!/\S/.test(text)) throw new Refusal("empty", "The file is empty.");
  const delimiter = given ?? detectDelimiter(text);
  if (!delimiter) {
    const cause = "No comma, semicolon, tab, bar, colon or tilde divides the lines into columns.";
    throw see("delimiter", new Refusal("delimiter", cause, 1));
  }
  if (["\n", "\r"].some((end) => hasMore(text, end, LIMITS.lines))) throw tooLarge(`${LIMITS.lines} lines`);
  if (hasMore(text, delimiter, LIMITS.cells)) throw tooLarge(`${LIMITS.cells} cells`);
  const grid = new Grid(text, delimiter);
  if (grid.openQuoteLine && !isInFooter(grid, grid.openQuoteLine)) {
    const cause = "A quote opens on this line and never closes, so the file may be cut off. Export it again.";
    throw new Refusal("delimiter", cause, grid.openQuoteLine);
  }
  for (let row = 0; row < grid.rowCount; row++) {
    if (grid.width(row) > LIMITS.columns) throw tooLarge(`${LIMITS.columns} columns`, grid.line(row));
  }
  return grid;
}

/** Whole lines follow this one, and from it on there is no date. */
function isInFooter(grid: Grid, line: number): boolean {
  let row = grid.rowCount - 1;
  if (grid.line(row) === line || !/[\r\n]/.test(grid.text.at(-1) ?? "")) return false;
  while (row > 0 && grid.line(row) > line && !grid.cells(row).some(isDate)) row--;
  return row > 0 && !grid.cells(row).some(isDate);
}

function hasMore(text: string, character: string, limit: number): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= limit; at = text.indexOf(character, at + 1)) count++;
  return count > limit;
}
