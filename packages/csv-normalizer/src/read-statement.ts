import { plural } from "@gauntlet/cli";
import { type Relation, settleSign } from "./amounts/convention.ts";
import type { Reading } from "./amounts/readings.ts";
import { checkOneCurrency } from "./amounts/rivals.ts";
import { checkUnit, inUnits } from "./amounts/units.ts";
import { checkZeros } from "./amounts/zeros.ts";
import { checkUnbooked, readDates } from "./dates.ts";
import { descriptionAt } from "./descriptions.ts";
import { readCells } from "./input/cells.ts";
import type { LoadedFile } from "./input/source.ts";
import { type Column, profileColumns } from "./layout/columns.ts";
import { checkEnd } from "./layout/cut-off.ts";
import { assignRoles } from "./layout/roles.ts";
import { sortRows } from "./layout/rows.ts";
import { type Rulings, rulingsBy } from "./layout/rulings.ts";
import { checkAlignment, checkSplitAmounts, checkTitles } from "./layout/shape.ts";
import { findTable } from "./layout/table.ts";
import { formatMoney, type Money, parseDecimal, sum } from "./money.ts";
import { carriedOver } from "./reconcile/carry-over.ts";
import { type Chosen, chooseReading } from "./reconcile/choose.ts";
import {
  checkAgainstRunningBalance,
  checkInterimBalances,
  checkOpeningAndClosing,
  checkUnlabelledEnds,
  withClosing,
} from "./reconcile/controls.ts";
import { reconcile } from "./reconcile/report.ts";
import { isProof, type Trial } from "./reconcile/running-balance.ts";
import { statedFigures, valuesOf } from "./reconcile/stated-figures.ts";
import { shopsCalledTotal, unmatchedTotal, unmatchedTotals } from "./reconcile/totals.ts";
import { Refusal } from "./refusal.ts";
import type { Sheet } from "./sheet.ts";
import type { ColumnRole, Detected, Options, Statement, Transaction } from "./types.ts";
import { checkStatuses, extendedToStatuses, type UnknownStatuses, unknownStatusesIn } from "./unknown-statuses.ts";

/** A statement that is fully checked, but whose transactions are made one at a time, to keep memory small. */
export interface LazyStatement extends Omit<Statement, "transactions"> {
  transactions(): Iterable<Transaction>;
}

export type OnProgress = (message: string) => void;

const ROWS_PER_UPDATE = 10_000;

export function readStatement(source: LoadedFile, options: Options, onProgress?: OnProgress): LazyStatement {
  const now = Date.now();
  const grid = readCells(source, options);
  const table = findTable(grid);
  const roles = assignRoles(table, profileColumns(table), options);
  const unknownStatuses = unknownStatusesIn(table, roles);
  const answers = rulingsBy(options, grid);
  checkEnd(table, roles, answers, options);
  const onRow = (row: number): void => {
    if (row % ROWS_PER_UPDATE === 0)
      onProgress?.(`Reading ${plural(grid.rowCount, "row")}: ${Math.floor((100 * row) / grid.rowCount)}%`);
  };
  const read = (rulings: Rulings): LazyStatement | Rulings => {
    const sheet = { table, roles, options, now, rows: sortRows(table, roles, rulings, options, onRow) };
    onProgress?.(`Checking ${plural(sheet.rows.entries.length, "transaction")}`);
    return readSheet(sheet, rulings, unknownStatuses);
  };
  let result = read(extendedToStatuses(answers, table, unknownStatuses));
  while (result instanceof Map) result = read(result);
  const origin = { encoding: source.encoding, ...(source.sheet && { sheet: source.sheet.number }) };
  return { ...result, detected: { ...result.detected, ...origin } };
}

/** The statement, or more rulings to read it again with: a carry-over is a balance, and "Total" may be a shop. */
function readSheet(sheet: Sheet, rulings: Rulings, unknownStatuses: UnknownStatuses): LazyStatement | Rulings {
  const { table, roles, rows, options } = sheet;
  checkUnit(sheet);
  checkTitles(table, roles, rows);
  const dates = readDates(sheet);
  checkUnbooked(sheet, dates);
  const carried = carriedOver(sheet, dates.values, rulings);
  if (carried) return new Map([...rulings, ...carried]);
  const chosen = chooseReading(sheet, dates.values);
  const { trial } = chosen;
  const proof = trial && isProof(trial) ? trial : undefined;
  checkUnproven(sheet, chosen);
  checkStatuses(sheet, unknownStatuses, (entry, row) => rulings.has(row) || proof?.balances[entry] !== undefined);

  const stated = statedFigures(sheet, chosen.reading);
  const unmatched = unmatchedTotals(sheet, chosen.reading, stated);
  const shops = shopsCalledTotal(sheet, chosen.reading, stated, unmatched).filter((row) => !rulings.has(row));
  if (shops.length > 0) return new Map([...rulings, ...shops.map((row) => [row, "transaction"] as const)]);
  if (unmatched[0] && !options.ignoreBalances) throw unmatchedTotal(sheet, chosen.reading, unmatched[0]);
  // Under a running balance, a last plain "Balance" may be that of the day of the export.
  const figures = options.ignoreBalances ? [] : proof ? stated : withClosing(stated, chosen.reading);
  const ends = checkOpeningAndClosing(sheet, chosen.reading, figures);
  if (trial) checkAgainstRunningBalance(sheet, figures, trial);
  if (!proof) checkInterimBalances(sheet, chosen.reading, figures);
  if (!trial && !ends && !options.ignoreBalances) checkUnlabelledEnds(sheet, chosen.reading);

  const relation = proof?.relation ?? ends?.relation;
  const reading = signByExpectedTotal(sheet, chosen.reading, relation) ?? settleSign(sheet, chosen.reading, relation);
  const amounts = options.unit ? reading.amounts.map((amount) => amount && inUnits(amount, options)) : reading.amounts;
  const evidence = { trial, periods: ends?.periods ?? 0, totals: valuesOf(figures, "total").length };
  const balanceAt = balanceReader(trial, reading);
  return {
    detected: { ...describe(sheet, reading, trial), dateOrder: dates.order },
    reconciliation: reconcile(sheet, amounts, evidence),
    *transactions(): Iterable<Transaction> {
      for (const [entry, date] of dates.values.entries()) {
        const balance = balanceAt(entry);
        yield {
          date,
          description: descriptionAt(sheet, entry),
          amount: formatMoney(amounts[entry] ?? 0n),
          balance: balance === undefined ? null : formatMoney(inUnits(balance, options)),
        };
      }
    },
  };
}

/** What a running balance would have ruled out. */
function checkUnproven(sheet: Sheet, { reading, trial }: Chosen): void {
  const { table, roles, rows } = sheet;
  const isProven = trial !== undefined && isProof(trial);
  if (!isProven || trial.layout === "by account") checkOneCurrency(sheet, reading);
  if (isProven) return;
  const used = reading.columns.map(({ column }) => column);
  checkAlignment(table, roles, rows, used);
  if (!sheet.options.amountColumn) checkSplitAmounts(table, rows, used);
  checkZeros(sheet, reading);
  if (reading.doubt) throw reading.doubt;
  if (rows.firstUndated !== undefined) {
    const cause = "This row has an amount and no date, and stands among rows that have one.";
    throw new Refusal("date_format", cause, table.grid.line(rows.firstUndated));
  }
}

/** The expected total is arithmetic too: where nothing else shows the sign, it does. */
function signByExpectedTotal(sheet: Sheet, reading: Reading, relation: Relation): Reading | undefined {
  const { expectTotal, sign } = sheet.options;
  if (expectTotal === undefined || sign || relation) return undefined;
  try {
    return settleSign(sheet, reading, relation);
  } catch (error) {
    const [total, wanted] = [inUnits(sum(reading.amounts), sheet.options), parseDecimal(expectTotal)];
    if (!(error instanceof Refusal) || !total) throw error;
    return settleSign({ ...sheet, options: { sign: wanted === -total ? "invert" : "as-is" } }, reading, relation);
  }
}

/** Each balance as the one after its row, and with the sign that makes it follow from the amounts. */
function balanceReader(trial: Trial | undefined, final: Reading): (entry: number) => Money | undefined {
  if (!trial) return () => undefined;
  const isFlipped = final.amounts !== trial.reading.amounts;
  const sign = isFlipped === Boolean(trial.way.against) ? 1n : -1n;
  return (entry) => {
    const balance = trial.balances[entry];
    if (balance === undefined) return undefined;
    return sign * balance + (trial.way.before ? (final.amounts[entry] ?? 0n) : 0n);
  };
}

function describe({ table, roles }: Sheet, reading: Reading, trial: Trial | undefined): Detected {
  const used: { column: Column; role: ColumnRole }[] = [
    { column: roles.date, role: "date" },
    ...roles.descriptions.map((column) => ({ column, role: "description" as const })),
    ...reading.columns,
    ...(trial ? [{ column: trial.column, role: "balance" as const }] : []),
  ];
  return {
    encoding: null,
    delimiter: table.grid.delimiter,
    headerLine: table.headerRow === undefined ? null : table.grid.line(table.headerRow),
    columns: used.map(({ column, role }) => ({ role, number: column.index + 1, name: column.name || null })),
    dateOrder: null,
    decimal: reading.sources[0]?.decimal ?? "dot",
    sign: reading.sign === "position" ? "balance" : reading.sign,
    inverted: reading.inverted,
  };
}
