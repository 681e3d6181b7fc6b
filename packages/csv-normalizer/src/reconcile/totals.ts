import type { Reading } from "../amounts/readings.ts";
import { rowChoices } from "../layout/rulings.ts";
import { abs, type Money, sum } from "../money.ts";
import { Refusal, withFigures } from "../refusal.ts";
import type { Sheet } from "../sheet.ts";
import { figuresOf, IGNORE_BALANCES } from "./mismatch.ts";
import { moneyIn, type Stated, valuesOf } from "./stated-figures.ts";

/** The totals that match nothing: no sum of the money in, the money out or both, in the whole file or in their part. */
export function unmatchedTotals(sheet: Sheet, { amounts, sources }: Reading, figures: Stated[]): Stated[] {
  const totals = valuesOf(figures, "total");
  if (totals.length === 0) return [];
  const sumsOf = (from: number, to: number): Money[] => {
    const part = amounts.slice(from, to);
    const [net, received] = [sum(part), sum(part.filter((amount) => amount && amount > 0n))];
    return [net, received, net - received, ...sources.map(({ values }) => sum(values.slice(from, to)))].map(abs);
  };
  const balances = figures.filter(({ kind }) => kind !== "total").map(({ value }) => abs(value));
  const withUnsettled = sources.map(({ column, values, decimal }) => {
    const others = sheet.rows.unsettled.map((row) => moneyIn(sheet.table.grid.cell(row, column.index), decimal));
    return abs(sum(values) + sum(others));
  });
  const whole = new Set([...sumsOf(0, amounts.length), ...withUnsettled, ...balances]);
  const cuts = [...new Set([0, ...totals.map(({ position }) => position), amounts.length])];
  const parts = new Map(
    cuts.map((cut, at) => [cut, [sumsOf(cuts[at - 1] ?? 0, cut), sumsOf(cut, cuts[at + 1] ?? cut)]]),
  );
  return totals.filter(({ value, position }) => {
    const [above = [], below = []] = parts.get(position) ?? [];
    return !whole.has(abs(value)) && !(value && [...above, ...below].includes(abs(value)));
  });
}

/** The rows that say just "Total" and are purchases: the name is also that of a chain of petrol stations. */
export function shopsCalledTotal(sheet: Sheet, reading: Reading, figures: Stated[], unmatched: Stated[]): number[] {
  const misses = new Set(unmatched);
  const dated = valuesOf(figures, "total").filter((total) => total.dated);
  const isAmong = ({ position }: Stated): boolean => position > 0 && position < sheet.rows.entries.length;
  const mayBeShop = (total: Stated): boolean => misses.has(total) && nameOf(sheet, total) !== undefined;
  // Where one such row is a sum, they all are.
  if (!dated.filter(isAmong).every(mayBeShop)) return [];
  const isSmall = ({ value }: Stated): boolean => reading.amounts.some((amount = 0n) => abs(amount) > abs(value));
  // At either end a sum that misses a row looks the same, so the row must be like a purchase in every way.
  const isPurchase = (total: Stated): boolean =>
    mayBeShop(total) && nameOf(sheet, total) === "TOTAL" && total.value < 0n && isSmall(total);
  return dated.filter((total) => isAmong(total) || isPurchase(total)).map(({ row }) => row);
}

export function unmatchedTotal(sheet: Sheet, { amounts }: Reading, total: Stated): Refusal {
  const line = sheet.table.grid.line(total.row);
  const [keep] = rowChoices(sheet.options, line, { keep: "It is a purchase at a shop of that name", leaveOut: "" });
  const choices = keep && total.dated && nameOf(sheet, total) ? [keep, IGNORE_BALANCES] : [IGNORE_BALANCES];
  const [net, received] = [sum(amounts), sum(amounts.filter((amount) => amount && amount > 0n))];
  const distance = (candidate: Money): Money => abs(candidate - total.value);
  const sums = [net, received, net - received].map((each) => (total.value < 0n ? -abs(each) : abs(each)));
  const nearest = sums.reduce((best, each) => (distance(each) < distance(best) ? each : best));
  const cause = "This total is not a sum of the amounts. A row may be missing.";
  return withFigures(figuresOf(total.value, nearest), new Refusal("reconciliation", cause, line, choices));
}

function nameOf({ table }: Sheet, { row }: Stated): string | undefined {
  return table.grid.cells(row).find((cell) => /^total$/i.test(cell));
}
