import { isBlank, isCarryOver, mentions, parseAmount, summaryOf } from "@gauntlet/statement";
import { isNonZero } from "../layout/columns.ts";
import { type Rulings, rowChoices } from "../layout/rulings.ts";
import { Refusal } from "../refusal.ts";
import { cellAt, lineAt, type Sheet } from "../sheet.ts";
import { isNewestFirst } from "./running-balance.ts";

/**
 * The rows that are balances, though worded only as a carry-over. "Übertrag" is also a transfer, so it must be on the
 * earliest row, on none but the latest besides, and in a file that has no other opening balance.
 */
export function carriedOver(sheet: Sheet, dates: string[], earlier: Rulings): Rulings | undefined {
  const { entries } = sheet.rows;
  const last = entries.length - 1;
  const [earliest, latest] = isNewestFirst(dates) ? [last, 0] : [0, last];
  if (earlier.has(entries[earliest] ?? 0)) return undefined;
  if (last === 0 || !isWorded(sheet, earliest) || movesBalance(sheet, earliest) || statesOpening(sheet))
    return undefined;
  if (entries.some((_, entry) => entry > 0 && entry < last && isWorded(sheet, entry))) return undefined;
  const rulings: Rulings = new Map([[entries[earliest] ?? 0, "opening"]]);
  if (isWorded(sheet, latest) && !movesBalance(sheet, latest)) rulings.set(entries[latest] ?? 0, "closing");
  else checkNoTransfer(sheet, earliest);
  return rulings;
}

/** With no balance beside it and none at the end, nothing would show that a transfer was taken for the balance. */
function checkNoTransfer(sheet: Sheet, entry: number): void {
  const { roles, rows, options } = sheet;
  const mayBeTransfer = roles.descriptions.some((column) => mentions(cellAt(sheet, entry, column), "alsoTransfer"));
  const hasBalance = roles.balances.length > 0 || rows.summaries.some(({ kind }) => kind === "closing");
  if (!mayBeTransfer || hasBalance) return;
  const line = lineAt(sheet, entry);
  const labels = { keep: "It is a transfer", leaveOut: "It is the opening balance" };
  const cause = "The earliest row is worded as a carry-over, which may be the opening balance or a transfer.";
  throw new Refusal("header", cause, line, rowChoices(options, line, labels));
}

function isWorded(sheet: Sheet, entry: number): boolean {
  const texts = sheet.roles.descriptions.map((column) => cellAt(sheet, entry, column)).filter((text) => !isBlank(text));
  return texts.length > 0 && texts.every(isCarryOver);
}

/** Beside a balance, a carry-over only repeats it. */
function movesBalance(sheet: Sheet, entry: number): boolean {
  const { money, balances, unnamed } = sheet.roles;
  const figures = [...money, ...(balances.length > 0 ? balances : unnamed)]
    .map((column) => parseAmount(cellAt(sheet, entry, column))?.figure ?? "")
    .filter(isNonZero);
  return new Set(figures).size > 1;
}

function statesOpening({ table: { grid, headerRow = 0 }, rows }: Sheet): boolean {
  const titles = Array.from({ length: headerRow }, (_, row) => grid.cells(row)).flat();
  return rows.summaries.some(({ kind }) => kind === "opening") || titles.some((cell) => summaryOf(cell) === "opening");
}
