import { memoize } from "@gauntlet/cli";
import { isBlank, mentions, type Status, statusOf } from "@gauntlet/statement";
import { LIMITS } from "../limits.ts";
import { type Column, says } from "./columns.ts";
import { type Mark, marksIn } from "./marks.ts";
import type { Roles } from "./roles.ts";
import { filled, type Table } from "./table.ts";

const LEADING_LABEL = /^[([]\p{L}+[)\]]|^\p{L}+(?=:)/u;

/** Says whether a row is booked, pending or failed. Rows must be given in order, as headings hold for those below. */
export class StatusJudge {
  private readonly statusIn = memoize(statusInColumn);
  private readonly marks: Mark[];
  private readonly pendingMark: string | undefined;
  private section: Status | undefined;

  constructor(
    private readonly table: Table,
    private readonly roles: Roles,
    lastDated: number,
  ) {
    const { grid, headerRow } = table;
    this.marks = marksIn(roles.all);
    this.pendingMark = pendingMarkUnder(table, lastDated);
    // What stands above a heading such as "Booked transactions" is not booked.
    if (firstHeading(table, lastDated) === "booked") this.section = "pending";
    else if (headerRow) this.section = headingIn(grid.cells(headerRow - 1));
  }

  /** By the row's own cells, else by the word that it has in place of a date, else by the heading above it. */
  statusOn(row: number, inPlaceOfDate = ""): Status | undefined {
    return this.ownStatus(row) ?? this.statusIn(inPlaceOfDate) ?? this.section;
  }

  /** Whether these cells are a heading. If so, it holds from here on. */
  takeHeading(cells: string[]): boolean {
    const heading = headingIn(cells);
    if (heading) this.section = heading;
    return heading !== undefined;
  }

  private ownStatus(row: number): Status | undefined {
    if (this.pendingMark && this.table.grid.cells(row).includes(this.pendingMark)) return "pending";
    const mark = this.marks.find(({ column, isSet }) => isSet(this.cell(row, column)));
    if (mark) return mark.status;
    if (this.isLabelledPending(row)) return "pending";
    let found: Status | undefined;
    for (const column of this.roles.statuses) {
      const cell = this.cell(row, column);
      const status = says(column, "status") ? this.statusIn(cell) : this.statusIn(cell) && statusOf(cell);
      if (status && status !== "booked") return status;
      found ??= status;
    }
    // A word such as "Pending" may stand in for the value date.
    for (const column of this.roles.otherDates) {
      const cell = this.cell(row, column);
      const status = /^\D+$/.test(cell) ? this.statusIn(cell) : undefined;
      if (status && status !== "booked") return status;
    }
    return found;
  }

  /** The row lacks its balance, and begins like "(Pending) Corner Shop". */
  private isLabelledPending(row: number): boolean {
    const { balances, descriptions } = this.roles;
    if (balances.length === 0 || balances.some((column) => !isBlank(this.cell(row, column)))) return false;
    return descriptions.some(
      (column) => this.statusIn(LEADING_LABEL.exec(this.cell(row, column))?.[0] ?? "") === "pending",
    );
  }

  private cell(row: number, { index }: Column): string {
    return this.table.grid.cell(row, index);
  }
}

function firstHeading({ grid, start }: Table, lastDated: number): Status | undefined {
  for (let row = start; row < Math.min(lastDated, start + LIMITS.titleRows); row++) {
    const heading = headingIn(grid.cells(row));
    if (heading) return heading;
  }
  return undefined;
}

/** Where a status is expected, it may come with other words: "Pending approval". */
export function statusInColumn(cell: string): Status | undefined {
  return statusOf(cell) ?? (["pending", "failed"] as const).find((status) => mentions(cell, status));
}

/** A line such as "Pending transactions". */
function headingIn(cells: string[]): Status | undefined {
  return filled(cells) === 1 ? statusOf(cells[0] ?? "") : undefined;
}

/** The mark that a footnote such as "* not yet booked" explains. */
function pendingMarkUnder({ grid }: Table, lastDated: number): string | undefined {
  for (let row = lastDated + 1; row < grid.rowCount; row++) {
    const [, mark, text] = /^([*†^]+)\)?\s*(.*)/.exec(grid.cell(row, 0)) ?? [];
    if (text && mentions(text, "pending")) return mark;
  }
  return undefined;
}
