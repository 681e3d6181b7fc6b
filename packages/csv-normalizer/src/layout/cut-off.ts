import { directionOf, isAmount, isBlank, isDate, parseAmount, statusOf, summaryOf } from "@gauntlet/statement";
import { Refusal } from "../refusal.ts";
import type { Options } from "../types.ts";
import { type Column, isNonZero, says, shareOf } from "./columns.ts";
import { looksLikeMoney } from "./money-columns.ts";
import type { Roles } from "./roles.ts";
import { type Rulings, rowChoices } from "./rulings.ts";
import type { Table } from "./table.ts";

/** The last row of a file with no final line end, and the transactions above it. */
interface Ending {
  cells: string[];
  others: string[][];
  roles: Roles;
  /** How many columns the header names. */
  named: number;
}

const ROWS_COMPARED = 200;
/** What half a character decodes as. */
const BROKEN_CHARACTER = "\uFFFD";
const CENTS = 2;
/** So many digits after a separator may be thousands. */
const GROUP = 3;

/**
 * A download that broke off ends in the middle of a row. Many whole files lack the last line end too, so that alone
 * says nothing: the last row must also stop where none of the others does.
 */
export function checkEnd(table: Table, candidates: Roles, rulings: Rulings, options: Options): void {
  const { grid, names, start } = table;
  const last = grid.rowCount - 1;
  const lastCharacter = grid.text.at(-1) ?? "";
  if (/[\r\n]/.test(lastCharacter) || last < start || rulings.has(last)) return;
  // With no header, a reference number may be the amount too, and would pass for one that survived the cut.
  const likely = candidates.money.filter((column) => !candidates.unnamed.includes(column) || looksLikeMoney(column));
  const roles = likely.length > 0 ? { ...candidates, money: likely } : candidates;
  const ending = {
    cells: grid.cells(last).map((cell) => cell.replaceAll(BROKEN_CHARACTER, "")),
    others: transactionsAbove(table, roles),
    roles,
    named: names.findLastIndex(Boolean) + 1,
  };
  if (!beginsLikeTransaction(ending)) return;
  // A cell that its quote closes is whole.
  const isCut =
    lastCharacter === BROKEN_CHARACTER || lacksCells(ending) || (lastCharacter !== '"' && stopsInCell(ending));
  if (!isCut) return;
  const line = grid.line(last);
  const cause = "The file ends in the middle of this row, as a download that broke off does. Export it again.";
  const [keep, leaveOut] = rowChoices(options, line, { keep: "The row is whole", leaveOut: "Leave the row out" });
  const canBeWhole = isDate(ending.cells[roles.date.index] ?? "") && hasMoney(ending.cells, roles);
  throw new Refusal(
    "delimiter",
    cause,
    line,
    [canBeWhole && keep, leaveOut].flatMap((each) => each || []),
  );
}

function transactionsAbove({ grid, start }: Table, roles: Roles): string[][] {
  const found: string[][] = [];
  for (let row = grid.rowCount - 2; row >= start && found.length < ROWS_COMPARED; row--) {
    const cells = grid.cells(row);
    if (isDate(cells[roles.date.index] ?? "") && hasMoney(cells, roles) && !cells.some(summaryOf)) found.push(cells);
  }
  return found;
}

/** And so is no footer, which may be as short as it likes. */
function beginsLikeTransaction({ cells, others, roles }: Ending): boolean {
  const { index } = roles.date;
  if (cells.every(isBlank) || (cells.some(summaryOf) && cells.some((cell) => !isDate(cell) && isAmount(cell))))
    return false;
  if (cells.length > index + 1) return isDate(cells[index] ?? "");
  const isLike = (cell: string, at: number): boolean =>
    isDate(cell) || others.some((other) => beginsLike(other[at] ?? "", cell));
  // The date is not reached. An account number in front shows a transaction, whatever text follows it.
  const [first = ""] = cells;
  if (/\d/.test(first) && isLike(first, 0)) return true;
  return cells.every((cell, at) => (at < cells.length - 1 && roles.all[at]?.content === "text") || isLike(cell, at));
}

function beginsLike(whole: string, start: string): boolean {
  const shapeOf = (text: string): string => text.replace(/\d+/g, "9").replace(/\p{L}+/gu, "a");
  return whole.startsWith(start) || (/\d/.test(start) && shapeOf(whole).startsWith(shapeOf(start)));
}

function lacksCells({ cells, others, roles, named }: Ending): boolean {
  const width = cells.length;
  if (width <= roles.date.index) return true;
  // By its name too, since a column of credits may have been empty so far.
  const money = roles.all.filter((column) => roles.money.includes(column) || says(column, "amount", "debit", "credit"));
  const hasAmount = roles.money.some(({ index }) => isNonZero(cells[index] ?? ""));
  if (!hasAmount && money.some(({ index }) => index >= width - 1 && !/\d/.test(cells[index] ?? ""))) return true;
  if (others.length === 0) return width < named;
  // Some banks leave out the empty cells at the end of a row, and some editors trim them.
  const lost = others.map((other) => other.slice(width));
  return lost.every(({ length }) => length > 0) && lost.some((rest) => rest.some(Boolean));
}

function stopsInCell({ cells, others, roles }: Ending): boolean {
  const column = roles.all[cells.length - 1];
  if (!column) return false;
  const cell = cells[column.index] ?? "";
  const above = others.map((other) => other[column.index] ?? "");
  const figures = [...roles.money, ...roles.balances, ...roles.fees, ...roles.unnamed.filter(mayBeBalance)];
  if (cell === "") {
    const isBalance = figures.includes(column) && !roles.money.includes(column) && !roles.fees.includes(column);
    const matters = isBalance || column.content === "dates" || saysWhatHappened(column, roles);
    // A row that is not booked has no balance and no booking date.
    const isExplained = cells.some((other) => ![undefined, "booked"].includes(statusOf(other)));
    return matters && !isExplained && above.length > 0 && above.every(Boolean);
  }
  if (column.content === "dates") return above.length > 0 && above.every((other) => isShorterDate(cell, other));
  if (!figures.includes(column) || (!isNonZero(cell) && above.includes(cell))) return false;
  if (/\d$/.test(cell) && above.some(endsInSign)) return true;
  const figuresIn = (row: string[]): string[] => figures.map(({ index }) => row[index] ?? "");
  const earlier = above.some(isNonZero) ? above : others.flatMap(figuresIn);
  return lacksDecimals(cell, [...earlier, ...figuresIn(cells.slice(0, -1))]);
}

function mayBeBalance({ sample }: Column): boolean {
  return shareOf(sample, (cell) => decimalsOf(cell) === CENTS) >= 1 / 2;
}

function saysWhatHappened(column: Column, { statuses }: Roles): boolean {
  return statuses.includes(column) || shareOf(column.sample, (cell) => directionOf(cell) ?? statusOf(cell)) > 1 / 2;
}

function isShorterDate(cell: string, other: string): boolean {
  const lastDigits = (text: string): number => /(?<!\d)\d+$/.exec(text)?.[0].length ?? 0;
  return isDate(cell) ? lastDigits(cell) < lastDigits(other) : beginsLike(other, cell);
}

/** A spreadsheet drops final zeros, so fewer decimals say something only where all the others have as many. */
function lacksDecimals(cell: string, others: string[]): boolean {
  const [usual = CENTS, ...more] = new Set(others.filter(isNonZero).map(decimalsOf));
  return more.length === 0 && usual >= CENTS && usual !== GROUP && decimalsOf(cell) !== usual;
}

function decimalsOf(cell: string): number {
  return /[.,](\d+)$/.exec(parseAmount(cell)?.figure ?? "")?.[1]?.length ?? 0;
}

/** As "12,50-" and "12.50 DR" do. */
function endsInSign(cell: string): boolean {
  const amount = parseAmount(cell);
  return /^\d.*\D$/.test(cell) && (amount?.negative === true || amount?.direction !== undefined);
}

function hasMoney(cells: string[], { money }: Roles): boolean {
  return money.some(({ index }) => /\d/.test(cells[index] ?? ""));
}
