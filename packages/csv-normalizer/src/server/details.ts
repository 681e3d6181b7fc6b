import { decode, Grid } from "@gauntlet/statement";
import { readCells } from "../input/cells.ts";
import type { LoadedFile } from "../input/source.ts";
import { findTable } from "../layout/table.ts";
import { extrasOf, Refusal } from "../refusal.ts";
import type { Details, Options } from "../types.ts";

const ROWS_AROUND = 2;
const LONGEST_CELL = 200;

/** What the page shows beside a result or a refusal. It quotes the upload, so it is sent only on request. */
export function detailsOf(
  upload: Uint8Array | undefined,
  source: LoadedFile | undefined,
  options: Options,
  refusal?: Refusal,
): Details {
  const grid = source && orUndefined(() => readCells(source, options));
  const table = grid && orUndefined(() => findTable(grid));
  const width = table ? Math.max(table.names.length, table.grid.width(table.start)) : 0;
  const line = refusal?.line ?? undefined;
  // Where the file could not even be cut into cells, its lines are shown whole.
  const shown =
    line === undefined ? undefined : (grid ?? wholeLines(source?.text ?? (upload && decode(upload)?.text) ?? "", line));
  return {
    ...(refusal && extrasOf(refusal)),
    sheets: source?.sheet?.count ?? 0,
    columns: Array.from({ length: width }, (_, index) => shortened(table?.names[index] ?? "")),
    excerpt: shown && line !== undefined ? rowsAround(shown, line, table?.headerRow) : [],
  };
}

function wholeLines(text: string, last: number): Grid {
  const lines = text.split(/\r\n|\r|\n/, last + ROWS_AROUND);
  return new Grid(lines.map((line) => `"${line.slice(0, LONGEST_CELL + 1).replaceAll('"', '""')}"`).join("\n"), ",");
}

function rowsAround(grid: Grid, line: number, headerRow: number | undefined): Details["excerpt"] {
  let faulty = 0;
  while (faulty < grid.rowCount - 1 && grid.line(faulty) < line) faulty++;
  const rows = Array.from({ length: 2 * ROWS_AROUND + 1 }, (_, at) => faulty - ROWS_AROUND + at);
  return [...new Set([headerRow ?? -1, ...rows])]
    .filter((row) => row >= 0 && row < grid.rowCount && grid.cells(row).some(Boolean))
    .sort((a, b) => a - b)
    .map((row) => ({ line: grid.line(row), isHeader: row === headerRow, cells: grid.cells(row).map(shortened) }));
}

function shortened(text: string): string {
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;
}

function orUndefined<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
