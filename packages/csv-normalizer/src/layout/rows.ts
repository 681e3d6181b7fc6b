import { isDate, type Summary, type WrittenDate } from "@gauntlet/statement";
import { Refusal } from "../refusal.ts";
import type { LeftOut, LeftOutReason, Options } from "../types.ts";
import type { Roles } from "./roles.ts";
import { RowJudge } from "./row-judge.ts";
import type { Rulings } from "./rulings.ts";
import type { Table } from "./table.ts";

/** Every row under the header, sorted by what it is. */
export interface Rows {
  /** The rows of the transactions, and the date of each. */
  entries: number[];
  dates: WrittenDate[];
  /** By a transaction's row, the rows that go on with its description. */
  continuations: Map<number, number[]>;
  summaries: SummaryRow[];
  leftOut: LeftOut[];
  /** The pending and failed rows. */
  unsettled: number[];
  /** Rows taken as pending only because they have another date and no booking date. */
  unbooked: { row: number; position: number }[];
  /** The first row that took its date from the one above. Only a running balance can show that it is booked. */
  firstUndated: number | undefined;
}

export interface SummaryRow {
  row: number;
  kind: Summary;
  /** How many transactions stand above it. */
  position: number;
  dated: boolean;
}

const SUMMARY_REASONS: Record<Summary, LeftOutReason> = {
  opening: "opening_balance",
  closing: "closing_balance",
  interim: "balance",
  total: "total",
};

export function sortRows(
  table: Table,
  roles: Roles,
  rulings: Rulings,
  options: Options,
  onRow: (row: number) => void,
): Rows {
  const { grid, start } = table;
  const judge = new RowJudge(table, roles, rulings, options);
  const rows: Rows = {
    entries: [],
    dates: [],
    continuations: new Map(),
    summaries: [],
    leftOut: [],
    unsettled: [],
    unbooked: [],
    firstUndated: undefined,
  };
  let open: number | undefined;
  for (let row = start; row < grid.rowCount; row++) {
    onRow(row);
    let verdict = judge.verdictOn(row);
    if (verdict === "undated") {
      rows.firstUndated ??= row;
      verdict = rows.dates.at(-1) ?? "pending";
    }
    if (verdict === "unbooked") {
      rows.unbooked.push({ row, position: rows.entries.length });
      verdict = "pending";
    }
    if (typeof verdict === "object") {
      rows.entries.push(row);
      rows.dates.push(verdict);
      open = row;
    } else if (verdict === "continuation" && open !== undefined) {
      if (!rows.continuations.get(open)?.push(row)) rows.continuations.set(open, [row]);
    } else if (verdict !== "empty") {
      open = undefined;
      const reason = isSummary(verdict) ? SUMMARY_REASONS[verdict] : verdict === "continuation" ? "note" : verdict;
      rows.leftOut.push({ line: grid.line(row), reason });
      if (reason === "pending" || reason === "failed") rows.unsettled.push(row);
      if (!isSummary(verdict)) continue;
      const dated = isDate(grid.cell(row, roles.date.index));
      rows.summaries.push({ row, kind: verdict, position: rows.entries.length, dated });
    }
  }
  if (rows.entries.length > 0) return rows;
  throw new Refusal("empty", "The file has no booked transactions.", rows.leftOut[0]?.line);
}

function isSummary(verdict: string): verdict is Summary {
  return verdict in SUMMARY_REASONS;
}
