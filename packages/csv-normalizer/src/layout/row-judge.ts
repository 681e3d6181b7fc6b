import { memoize } from "@gauntlet/cli";
import {
  isAmount,
  isBlank,
  isDate,
  mentions,
  parseDate,
  type Summary,
  summaryIn,
  summaryOf,
  type WrittenDate,
} from "@gauntlet/statement";
import { Refusal } from "../refusal.ts";
import type { LeftOutReason, Options } from "../types.ts";
import { type Column, hasCents, isNonZero, mention } from "./columns.ts";
import type { Roles } from "./roles.ts";
import { type Rulings, rowChoices } from "./rulings.ts";
import { StatusJudge } from "./status-judge.ts";
import { filled, headerScore, type Table } from "./table.ts";

/** "undated" has no date at all, and "unbooked" has only one that is not the booking date. */
export type Verdict = WrittenDate | Summary | LeftOutReason | "continuation" | "undated" | "unbooked" | "empty";

/** Says what each row is. Rows must be given in order, since a heading holds for those under it. */
export class RowJudge {
  private readonly dateIn = memoize(parseDate);
  private readonly labels: Column[];
  private readonly firstDated: number;
  private readonly lastDated: number;
  private readonly statuses: StatusJudge;

  constructor(
    private readonly table: Table,
    private readonly roles: Roles,
    private readonly rulings: Rulings,
    private readonly options: Options,
  ) {
    const { grid, start } = table;
    this.labels = roles.all.filter(({ content }) => content === "text" || content === "nothing");
    let [first, last] = [start, grid.rowCount - 1];
    while (first < last && !isDate(grid.cell(first, roles.date.index))) first++;
    while (last > first && !isDate(grid.cell(last, roles.date.index))) last--;
    [this.firstDated, this.lastDated] = [first, last];
    this.statuses = new StatusJudge(table, roles, last);
  }

  verdictOn(row: number): Verdict {
    const date = this.dateIn(this.cell(row, this.roles.date));
    const ruling = this.rulings.get(row);
    if (ruling === "transaction") return this.dateOfKept(row, date);
    if (ruling) return ruling;
    return date ? this.onDated(row, date) : this.onUndated(row);
  }

  private dateOfKept(row: number, date: WrittenDate | undefined): Verdict {
    const kept = date ?? this.roles.otherDates.map((column) => this.dateIn(this.cell(row, column))).find(Boolean);
    if (!this.hasAny(row, this.roles.money)) return "no_amount";
    if (kept) return kept;
    throw this.refuse("date_format", row, "This row was chosen to be kept, and has no date.");
  }

  private onDated(row: number, date: WrittenDate): Verdict {
    const { money, balances, unnamed, fees } = this.roles;
    const hasMoney = this.hasAny(row, money);
    const summary = this.summaryOnDated(row, hasMoney);
    if (summary) return summary;
    const status = this.statuses.statusOn(row);
    if (status === "pending" || status === "failed") return status;
    if (this.hasOwnDateFormat(row, date)) return "note";
    if (hasMoney) return this.isAmongBalances(row) || this.isBareFigure(row) ? "interim" : date;
    // The running balance shows whether a fee by itself was booked.
    if (this.hasAny(row, balances) && fees.some((column) => isNonZero(this.cell(row, column)))) return date;
    const isOnEveryRow = ({ sample }: Column): boolean => sample.length === this.roles.date.sample.length;
    const strays = [...unnamed.filter((column) => !isOnEveryRow(column)), ...fees];
    const stray =
      strays.find((column) => isNonZero(this.cell(row, column))) ??
      this.roles.descriptions.find((column) => hasCents(this.cell(row, column)));
    if (stray) {
      throw this.refuse("header", row, `This row's only amount is in ${mention(stray)}, whose meaning is not known.`);
    }
    return this.hasAny(row, balances) ? "interim" : "no_amount";
  }

  /** With no header, account details may begin with the day of the export, written unlike the transactions' days. */
  private hasOwnDateFormat(row: number, { shape }: WrittenDate): boolean {
    if (this.table.headerRow !== undefined || row !== this.firstDated || shape !== "fixed") return false;
    const others = this.roles.date.sample.slice(1);
    return others.length > 1 && others.every((cell) => this.dateIn(cell)?.shape !== "fixed");
  }

  /** With no header, a first or last row that has no words, unlike its neighbour, may state the balance. */
  private isBareFigure(row: number): boolean {
    const { grid, headerRow } = this.table;
    if (headerRow !== undefined || (row !== this.firstDated && row !== this.lastDated)) return false;
    const neighbour = row === this.firstDated ? row + 1 : row - 1;
    const isWorded = (at: number): boolean => this.labels.some((column) => /\p{L}{2}/u.test(this.cell(at, column)));
    if (this.firstDated === this.lastDated || isWorded(row) || !isWorded(neighbour)) return false;
    if (grid.width(row) < grid.width(neighbour) - 1) return true;
    if (this.roles.money.filter((column) => hasCents(this.cell(row, column))).length > 1) return false;
    throw this.askIfBalance(row, "This row has no description, so it may be a balance.");
  }

  /** A row under a balance, which fills just the cells that the balance does, may be one in unknown words. */
  private isAmongBalances(row: number): boolean {
    const { date, otherDates, money, balances, descriptions } = this.roles;
    const above = row - 1;
    const isLikeBalance = (at: number): boolean =>
      !this.hasAny(at, otherDates) && !this.hasAny(at, balances) && this.hasAny(at, money);
    if (otherDates.length === 0 || above <= this.firstDated || ![row, above].every(isLikeBalance)) return false;
    if (this.cell(above, date) !== this.cell(row, date) || !this.summaryOnDated(above, true)) return false;
    if (descriptions.some((column) => summaryIn(this.cell(row, column)) === "interim")) return true;
    if (row !== this.lastDated) return false;
    throw this.askIfBalance(row, "This row stands under a balance and has only one date, as that has.");
  }

  private summaryOnDated(row: number, hasMoney: boolean): Summary | undefined {
    for (const column of this.labels) {
      const summary = summaryOf(this.cell(row, column));
      if (!summary) continue;
      if (summary === "opening" || summary === "closing" || !hasMoney) return summary;
      // "Balance" may be a way to pay and "Total" a shop. They are, if the row says more or moves the balance.
      const { descriptions, balances } = this.roles;
      if (descriptions.includes(column) && /\p{L}\s+\p{L}/u.test(this.cell(row, column))) return summary;
      const saysMore = descriptions.some((other) => isOrdinaryText(this.cell(row, other)));
      if (!saysMore && !(summary === "total" && this.hasAny(row, balances))) return summary;
    }
    return undefined;
  }

  private onUndated(row: number): Verdict {
    const { date, otherDates, money, descriptions } = this.roles;
    const cells = this.table.grid.cells(row);
    if (cells.every(isBlank)) return "empty";
    if (this.isHeader(row, cells)) return "repeated_header";
    const written = this.cell(row, date);
    const hasMoney = money.some((column) => isAmount(this.cell(row, column)));
    const atEdge = row < this.firstDated || row > this.lastDated;
    const otherDate = otherDates.map((column) => this.dateIn(this.cell(row, column))).find(Boolean);

    const summary =
      cells.map(summaryOf).find(Boolean) ?? (atEdge && !otherDate ? cells.map(summaryIn).find(Boolean) : undefined);
    // A total of pending rows is no sum of the transactions.
    if (summary === "total" && cells.some((cell) => summaryIn(cell) && mentions(cell, "pending"))) return "note";
    if (summary && cells.some((cell) => /\d/.test(cell))) return summary;
    if (!hasMoney) return otherDate && isBlank(written) && cells.some(hasCents) ? "unbooked" : this.onText(row, cells);

    const status = this.statuses.statusOn(row, written);
    if (status === "pending" || status === "failed") return status;
    const described = descriptions.some((column) => /\p{L}/u.test(this.cell(row, column)));
    if (!isBlank(written)) {
      const isDetail = this.isTitle(row) && !/\d/.test(written) && cells.some(isDate);
      if (atEdge && !otherDate && (isDetail || !described) && !/^[\d\s./-]+$/.test(written)) return "note";
      throw this.refuse("date_format", row, `The value in ${mention(date)} is not a whole date.`);
    }
    if (otherDate) return status === "booked" ? otherDate : "unbooked";
    if (!described && row > this.lastDated) return "total";
    if (row < this.firstDated) return "pending";
    return atEdge && !this.hasAny(row, this.roles.balances) ? "pending" : "undated";
  }

  private onText(row: number, cells: string[]): Verdict {
    if (this.statuses.takeHeading(cells)) return "note";
    const isFooter = row > this.lastDated && this.roles.date.index === 0 && /^\D+$/.test(cells[0] ?? "");
    if (filled(cells) > 2 && cells.some(isDate) && cells.some(hasCents) && !this.isTitle(row) && !isFooter) {
      throw this.refuse("delimiter", row, "This row has a date and an amount, but not in the columns of the others.");
    }
    if (filled(cells) === 1 && !this.isTitle(row) && isWholeRecord(cells.find(Boolean) ?? "")) {
      throw this.refuse("delimiter", row, "This row is not divided into columns as the others are.");
    }
    const continues = isBlank(this.cell(row, this.roles.date)) && this.hasAny(row, this.roles.descriptions);
    return continues ? "continuation" : "note";
  }

  /** With no header to part them, account details stand right above the transactions. */
  private isTitle(row: number): boolean {
    return this.table.headerRow === undefined && row < this.firstDated;
  }

  private isHeader(row: number, cells: string[]): boolean {
    const { grid, headerRow } = this.table;
    if (headerRow !== undefined && cells.every((cell, index) => cell === grid.cell(headerRow, index))) return true;
    if (row > this.lastDated || row < this.firstDated || headerScore(cells) < 3) return false;
    throw this.refuse("header", row, "A second table, with other columns, starts here. Save each as its own file.");
  }

  private hasAny(row: number, columns: Column[]): boolean {
    return columns.some((column) => !isBlank(this.cell(row, column)));
  }

  private cell(row: number, { index }: Column): string {
    return this.table.grid.cell(row, index);
  }

  private askIfBalance(row: number, cause: string): Refusal {
    const line = this.table.grid.line(row);
    const labels = { keep: "It is a transaction", leaveOut: "It is a balance" };
    return new Refusal("header", cause, line, rowChoices(this.options, line, labels));
  }

  private refuse(category: Refusal["category"], row: number, cause: string): Refusal {
    return new Refusal(category, cause, this.table.grid.line(row));
  }
}

function isOrdinaryText(cell: string): boolean {
  return /\p{L}{2}|\p{Lo}/u.test(cell) && !summaryOf(cell);
}

/** A line with another delimiter than the rest, or one that a spreadsheet has wrapped in quotes. */
function isWholeRecord(cell: string): boolean {
  return [",", ";", "\t", "|"].some((delimiter) => {
    const parts = cell.split(delimiter).map((part) => part.replaceAll('"', "").trim());
    return parts.length > 2 && parts.some(isDate) && parts.some((part) => !isDate(part) && isAmount(part));
  });
}
