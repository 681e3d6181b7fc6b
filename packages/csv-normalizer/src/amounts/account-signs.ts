import { mentions, type WordKind } from "@gauntlet/statement";
import { descriptionAt } from "../descriptions.ts";
import { type Column, says, shareOf } from "../layout/columns.ts";
import { countSigns } from "../money.ts";
import { cellAt, type Sheet } from "../sheet.ts";
import type { Reading } from "./readings.ts";

/** A card's bill is paid long before this many rows have gone by. */
export const WORDINGS_READ = 2000;
const MANY_CREDITS = 5;

/** At least half of the first positive rows are worded as money that came in. */
export function isMostlyIncome(sheet: Sheet, reading: Reading): boolean {
  return shareWorded(sheet, reading, 1, "income") >= 1 / 2;
}

/** Whether anything shows that positive amounts are money in, and not a card's purchases. */
export function showsMoneyIn(sheet: Sheet, reading: Reading): boolean {
  const { positive, negative } = countSigns(reading.amounts);
  return (
    // A card is credited now and then, and not on every third row.
    (negative >= MANY_CREDITS && negative * 2 >= positive) ||
    sheet.roles.otherDates.some((column) => says(column, "valueDate")) ||
    sheet.roles.all.some((column) => says(column, "bankAccount", "security")) ||
    // No issuer writes a purchase with a plus.
    reading.sources.some(({ column }) => column.sample.some((cell) => cell.includes("+"))) ||
    shareWorded(sheet, reading, 1, "income") > 0 ||
    shareWorded(sheet, reading, 1, "mayBeIncome") >= 1 / 2 ||
    shareWorded(sheet, reading, -1, "outgoing") >= 1 / 2
  );
}

export function wordingsAt(sheet: Sheet, entry: number, types: Column[]): string[] {
  return [descriptionAt(sheet, entry), ...types.map((column) => cellAt(sheet, entry, column))];
}

function shareWorded(sheet: Sheet, { amounts }: Reading, sign: 1 | -1, kind: WordKind): number {
  const types = sheet.roles.all.filter((column) => says(column, "type"));
  const wordings = amounts
    .slice(0, WORDINGS_READ)
    .flatMap((amount, entry) => (amount && amount > 0n === sign > 0 ? wordingsAt(sheet, entry, types).join(" ") : []));
  return shareOf(wordings, (text) => mentions(text, kind));
}
