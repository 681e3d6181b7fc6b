import { summaryIn } from "@gauntlet/statement";
import type { Relation } from "../amounts/convention.ts";
import type { Reading } from "../amounts/readings.ts";
import { abs, type Money, sum, toMoney } from "../money.ts";
import { lineAt, type Sheet } from "../sheet.ts";
import { mismatch } from "./mismatch.ts";
import type { Trial } from "./running-balance.ts";
import { type Stated, valuesOf } from "./stated-figures.ts";

/** Undefined if the file does not state both. */
export function checkOpeningAndClosing(
  sheet: Sheet,
  { amounts }: Reading,
  figures: Stated[],
): { relation: Relation; periods: number } | undefined {
  const periods = periodsIn(figures, amounts.length);
  let relation: Relation;
  for (const { opening, closing, from, to } of periods) {
    const [moved, total] = [closing.value - opening.value, sum(amounts.slice(from, to))];
    if (abs(moved) !== abs(total)) {
      const { grid } = sheet.table;
      const cause = `The opening balance on line ${grid.line(opening.row)} and the amounts do not add up to this closing balance.`;
      throw mismatch(
        `${cause} A row may be missing.`,
        grid.line(closing.row),
        closing.value,
        opening.value + (abs(moved + total) < abs(moved - total) ? -total : total),
      );
    }
    if (total) relation = moved === total ? "with" : "against";
  }
  return periods.length > 0 ? { relation, periods: periods.length } : undefined;
}

function periodsIn(figures: Stated[], count: number): { opening: Stated; closing: Stated; from: number; to: number }[] {
  const [openings, closings] = [valuesOf(figures, "opening"), valuesOf(figures, "closing")];
  const isOne = (stated: Stated[]): boolean => new Set(stated.map(({ value }) => abs(value))).size === 1;
  const [opening, closing] = [openings.at(-1), closings.at(-1)];
  const isOutside = ({ position }: Stated): boolean => position === 0 || position === count;
  if (!opening || !closing) return [];
  if (isOne(openings) && isOne(closings) && [opening, closing].every(isOutside)) {
    return [{ opening, closing, from: 0, to: count }];
  }
  if (openings.length !== closings.length) return [];
  return openings.flatMap((first, at) => {
    const last = closings[at] ?? first;
    const [from, to] = [Math.min(first.position, last.position), Math.max(first.position, last.position)];
    return from < to ? { opening: first, closing: last, from, to } : [];
  });
}

/**
 * Where the file states an opening balance and no closing one, a plain "Balance" under the last row is that. Of
 * several, such as the booked and the available balance, one must add up.
 */
export function withClosing(figures: Stated[], { amounts }: Reading): Stated[] {
  const [opening, ...more] = valuesOf(figures, "opening");
  if (!opening || more.length > 0 || valuesOf(figures, "closing").length > 0) return figures;
  const end = opening.position === amounts.length ? 0 : amounts.length;
  const last = valuesOf(figures, "interim").filter(({ position }) => position === end);
  const closing = last.find(({ value }) => abs(value - opening.value) === abs(sum(amounts))) ?? last[0];
  return figures.map((figure) => (figure === closing ? { ...figure, kind: "closing" } : figure));
}

/** A balance on a row of its own must be the running balance at that place, or a row beside it is missing. */
export function checkAgainstRunningBalance(
  sheet: Sheet,
  figures: Stated[],
  { reading, balances, way, layout }: Trial,
): void {
  if (layout || way.before) return;
  const earliest = way.newestFirst ? balances.length - 1 : 0;
  const [first, moved = 0n] = [balances[earliest], reading.amounts[earliest]];
  const start = first === undefined ? undefined : first + (way.against ? moved : -moved);
  const hasOneOpening = valuesOf(figures, "opening").length === 1;
  for (const { kind, row, position, value, dated } of figures) {
    const previous = way.newestFirst ? position : position - 1;
    const isOutside = position === 0 || position === balances.length;
    let expected: Money | undefined;
    if (kind === "opening" && isOutside && hasOneOpening && row >= sheet.table.start) expected = start;
    // Undated, or at the end with a date of its own, it may be the balance on the day of the export.
    else if (kind === "interim" && dated && !isOutside) expected = balances[previous];
    else if (kind === "interim" && dated && isDescribed(sheet, row))
      expected = previous in balances ? balances[previous] : start;
    if (expected === undefined || abs(expected) === abs(value)) continue;
    const cause = "This balance does not agree with the running balance beside it. A row or an amount may be missing.";
    throw mismatch(cause, sheet.table.grid.line(row), value, expected);
  }
}

function isDescribed({ table, roles }: Sheet, row: number): boolean {
  const texts = roles.descriptions.map(({ index }) => table.grid.cell(row, index));
  return texts.some(Boolean) && !texts.some(summaryIn);
}

/** Opening and closing balances in words that we do not know look like transactions, but their arithmetic does not. */
export function checkUnlabelledEnds(sheet: Sheet, { amounts }: Reading): void {
  const [first = 0n, last = 0n] = [amounts[0], amounts.at(-1)];
  const between = sum(amounts.slice(1, -1));
  // Round figures can add up by chance.
  const hasCents = [first, last].every((amount) => amount % toMoney("1") !== 0n);
  if (amounts.length < 4 || !hasCents || !between || abs(last - first) !== abs(between) || first < 0n !== last < 0n)
    return;
  const cause = "The first and last amounts differ by the sum of those between, as opening and closing balances do.";
  throw mismatch(`${cause} If they are, leave those rows out.`, lineAt(sheet, 0));
}

/** A row among the transactions that only says "Balance" could be a payment, unless it follows from its neighbour. */
export function checkInterimBalances(sheet: Sheet, { amounts }: Reading, figures: Stated[]): void {
  const balances = figures.filter(({ kind }) => kind !== "total");
  const follows = (a: Stated | undefined, b: Stated | undefined): boolean =>
    a !== undefined && b !== undefined && abs(b.value - a.value) === abs(sum(amounts.slice(a.position, b.position)));
  for (const [at, figure] of balances.entries()) {
    const isAmongThem = figure.asAmount && figure.position > 0 && figure.position < amounts.length;
    if (!isAmongThem || follows(balances[at - 1], figure) || follows(figure, balances[at + 1])) continue;
    const cause = "This row is worded as a balance, but does not follow from another balance and the amounts between.";
    throw mismatch(cause, sheet.table.grid.line(figure.row));
  }
}
