import { currencyIn, isAmount, isCurrency, isDate, mentions, parseAmount } from "@gauntlet/statement";
import { LIMITS } from "../limits.ts";
import { Refusal, see } from "../refusal.ts";
import type { Options } from "../types.ts";
import { type Column, hasCents, isNonZero, isRepeated, mention, says, shareOf } from "./columns.ts";
import { DATE_KINDS, headerLine, type Table } from "./table.ts";

/** Which of the possible amounts and balances are the real ones is settled later. */
export interface MoneyColumns {
  amounts: Column[];
  debits: Column[];
  credits: Column[];
  /** Numbers under no name that we know. */
  unnamed: Column[];
  /** Those of the above in which a transaction's amount may stand. */
  money: Column[];
  balances: Column[];
  fees: Column[];
}

type NumberRole = "amount" | "debit" | "credit" | "balance" | "fee" | "part" | "unnamed" | "other";

export function moneyColumnsIn(table: Table, all: Column[], { amountColumn }: Options): MoneyColumns {
  const chosen = amountColumn === undefined ? undefined : all[amountColumn - 1];
  if (amountColumn !== undefined && chosen?.content !== "numbers") {
    const cause = `Column ${amountColumn} was chosen for the amounts, and holds none.`;
    throw see("amountColumn", new Refusal("header", cause, headerLine(table)));
  }
  const numeric = all.filter((column) => column.content === "numbers" && column !== chosen);
  const roles = numeric.map((column) => roleBesidePartner(table, column, all) ?? numberRoleOf(column));
  const having = (role: NumberRole): Column[] => numeric.filter((_, at) => roles[at] === role);
  // One figure on every row is the balance on the day of the export.
  const balances = having("balance").filter((column) => !isRepeated(column));
  const fees = having("fee");
  const unnamed = having("unnamed").filter((column) => looksLikeMoney(column) || couldBeWholeAmounts(column));
  if (chosen) return { amounts: [chosen], debits: [], credits: [], unnamed, money: [chosen], balances, fees };

  const [amounts, debits, credits] = [having("amount"), having("debit"), having("credit")];
  const named = [...amounts, ...debits, ...credits];
  const money = named.length > 0 ? named : [...having("part"), ...unnamed];
  const unreadable = all.find((column) => isUnreadable(column, named.length > 0));
  if (unreadable || money.length === 0) throw withoutAmounts(table, unreadable);
  if (money.length > LIMITS.moneyColumns) {
    const cause = `More than ${LIMITS.moneyColumns} columns could hold the amount.`;
    throw see("amountColumn", new Refusal("header", cause, headerLine(table)));
  }
  return { amounts, debits, credits, unnamed: named.length > 0 ? unnamed : money, money, balances, fees };
}

/** "Payments" are money out beside "Receipts", and money in beside "Charges". */
function roleBesidePartner({ grid, start }: Table, column: Column, all: Column[]): NumberRole | undefined {
  if (!says(column, "eitherWay") || !["amount", "unnamed"].includes(numberRoleOf(column))) return undefined;
  const [partner, ...others] = all.filter(
    (other) => other.content === "numbers" && ["debit", "credit"].includes(numberRoleOf(other)),
  );
  if (!partner || others.length > 0) return undefined;
  for (let row = start; row < grid.rowCount; row++) {
    const hasBoth = [column, partner].every(({ index }) => isNonZero(grid.cell(row, index)));
    if (hasBoth && grid.cells(row).some(isDate)) return undefined;
  }
  return says(partner, "debit") ? "credit" : "debit";
}

function numberRoleOf(column: Column): NumberRole {
  const isDebit = says(column, "debit");
  const isCredit = says(column, "credit");
  // What a card carries over to the next bill is a running balance only if it adds up as one.
  if (says(column, "balance")) return mentions(column.name, "carryOver") ? "unnamed" : "balance";
  // "Debit account" holds numbers, and "Out of account" holds money.
  const isMoney = says(column, "amount") || (isDebit !== isCredit && column.sample.some(hasCents));
  if (says(column, "identifier", "account") && !isMoney) return "other";
  if (says(column, "fee") && !says(column, "feeAside")) return "fee";
  if (says(column, "original") && !says(column, "billed")) return "part";
  if (isDebit !== isCredit) return isDebit ? "debit" : "credit";
  if (isDebit || says(column, "amount") || isCurrency(column.name)) return "amount";
  // "Movement" may head a date, a text or an amount.
  const isText =
    says(column, "date") ||
    (says(column, ...DATE_KINDS, "otherDate", "description", "party") && !column.sample.every(hasCents));
  return isText && !currencyIn(column.name) && !says(column, "billed") ? "other" : "unnamed";
}

/** Named as money and nothing else, with digits that are no amounts. Its rows would seem to have none. */
function isUnreadable(column: Column, hasOthers: boolean): boolean {
  const isMoney = [...column.kinds].every((kind) => kind === "amount" || kind === "debit" || kind === "credit");
  const isNeeded = says(column, "debit") !== says(column, "credit") || (!hasOthers && says(column, "amount"));
  return column.content === "text" && isMoney && isNeeded && shareOf(column.sample, (cell) => /\d/.test(cell)) > 0.5;
}

/** It has a sign, a separator or a currency. A column of bare digits is more often a reference. */
export function looksLikeMoney({ sample }: Column): boolean {
  return sample.some((cell) => isAmount(cell) && !/^'?[\d ]+'?$/.test(cell) && !isCode(cell));
}

function couldBeWholeAmounts({ sample }: Column): boolean {
  return sample.every((cell) => /^\d{1,3}(?:\s\d{3})*$|^\d+$/.test(cell) && !isCode(cell));
}

function isCode(cell: string): boolean {
  return /^0\d|^\d{10}/.test(parseAmount(cell)?.figure ?? "");
}

function withoutAmounts(table: Table, unreadable: Column | undefined): Refusal {
  const { grid, start } = table;
  if (!unreadable) {
    return see("amountColumn", new Refusal("header", "No column seems to hold amounts.", headerLine(table)));
  }
  let row = start;
  while (grid.cell(row, unreadable.index) !== unreadable.sample[0]) row++;
  const cause = `The values in ${mention(unreadable)} are not amounts. A currency sign may be garbled.`;
  return see("encoding", new Refusal("number_format", cause, grid.line(row)));
}
