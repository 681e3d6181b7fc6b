import type { Column } from "./layout/columns.ts";
import type { Roles } from "./layout/roles.ts";
import type { Rows } from "./layout/rows.ts";
import type { Table } from "./layout/table.ts";
import type { Options } from "./types.ts";

/** A file whose layout is known, and whose values are not yet read. An entry is a transaction's index. */
export interface Sheet {
  table: Table;
  roles: Roles;
  rows: Rows;
  options: Options;
  /** When it is read, in milliseconds. */
  now: number;
}

export function cellAt({ table, rows }: Sheet, entry: number, column: Column): string {
  return table.grid.cell(rows.entries[entry] ?? 0, column.index);
}

export function lineAt({ table, rows }: Sheet, entry: number): number {
  return table.grid.line(rows.entries[entry] ?? 0);
}

/** The first entry whose cell in this column passes the test, or -1. */
export function findEntry(sheet: Sheet, column: Column, test: (cell: string, entry: number) => unknown): number {
  return sheet.rows.entries.findIndex((_, entry) => test(cellAt(sheet, entry, column), entry));
}
