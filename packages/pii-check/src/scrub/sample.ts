import { type Grid, isBlank } from "@gauntlet/statement";
import { isRecord } from "../table/grid.ts";
import type { Column } from "../table/headings.ts";

const RUNS = 30;
/** Rows are taken in runs, because a balance shows itself only beside its neighbours. */
const ROWS_IN_RUN = 10;

/** A column's heading, if the table has a header, and its cell in each sampled row. */
export interface Sampled {
  index: number;
  column: Column | undefined;
  cells: string[];
}

/** From all over the table, its end included, and of its transactions alone if any can be told. */
export function sampleOf(grid: Grid, start: number, end: number): string[][] {
  const stride = Math.max(ROWS_IN_RUN, Math.ceil((end - start) / RUNS));
  const rows: string[][] = [];
  for (let row = start; row < end; row++) {
    if ((row - start) % stride < ROWS_IN_RUN || row >= end - ROWS_IN_RUN) rows.push(grid.cells(row));
  }
  const records = rows.filter(isRecord);
  return records.length > 0 ? records : rows.filter((cells) => cells.filter(Boolean).length > 2);
}

export function filledOf(cells: string[]): string[] {
  return cells.filter((cell) => !isBlank(cell));
}

export function mostly(cells: string[], test: (cell: string) => boolean): boolean {
  const filled = filledOf(cells);
  return filled.length > 0 && filled.filter(test).length * 2 >= filled.length;
}
