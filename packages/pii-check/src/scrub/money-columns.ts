import { isAmount, parseAmount } from "@gauntlet/statement";
import { type Column, isMoney } from "../table/headings.ts";
import { filledOf, mostly, type Sampled } from "./sample.ts";
import { decimalsOf, digitsOf, isEvidentMoney, isLongAndUnmarked, readsAsIdentifier, sizeOf } from "./sums.ts";

/** Sizes are floating point numbers of cents. */
const TOLERANCE = 0.005;
/** The arithmetic need only hold on one row in this many: that it fails on others may be the bug. */
const ROWS_FOR_EACH_EXPLAINED = 3;
/** Each other column is tried against every pair of these, and no statement has more. */
const MOST_COMPARED = 12;
/** Money has no more decimals, but for rates and coins. Coordinates have. */
const MOST_DECIMALS = 3;
/** "850.000", or with three decimals. */
const LONGEST_IN_THOUSANDS = 6;
/** A hundred whole units. */
const ROUND_IN_CENTS = 100 * 100;

/**
 * The columns that are shown to hold money: by their heading, by a currency in their cells, or by adding up with one
 * that is. Only if no heading names the amount do those count that merely look most like it.
 */
export function moneyAmong(columns: Sampled[]): Sampled[] {
  const named = columns.filter(isNamedAsMoney);
  const others = columns.filter((sampled) => !named.includes(sampled) && mayBeMoney(sampled));
  const priced = others.filter(({ cells }) => mostly(cells, (cell) => isEvidentMoney(cell) && hasCurrency(cell)));
  const hasAmount = named.some(({ column, cells }) => column && namesAmount(column) && cells.some(isAmount));
  const shown = new Set([...named, ...priced, ...(hasAmount ? [] : likeliest(others))]);
  // Twice: a balance that the money out explains may in turn explain the money in.
  for (let pass = 0; pass < 2; pass++) {
    const sums = [...shown]
      .slice(0, MOST_COMPARED)
      .map(({ cells }) => cells.map(sizeOf))
      .filter((sizes) => sizes.some(Boolean));
    const unpaired = sums.filter((sizes) => !sums.some((other) => fillsGaps(other, sizes)));
    for (const sampled of others.filter((other) => !shown.has(other))) {
      const sizes = sampled.cells.map(sizeOf);
      const isPartner = !isIdentifiers(sampled.cells) && unpaired.some((other) => fillsGaps(sizes, other));
      if (isPartner || addsUp(sizes, sums)) shown.add(sampled);
    }
  }
  return [...shown];
}

function isNamedAsMoney({ column, cells }: Sampled): boolean {
  if (!column) return false;
  const { kinds } = column;
  // "Balance account" and "Value ID" hold no money, and "Currency" holds it only if its cells say so.
  const isAlsoIdentifier = kinds.has("identifier") || kinds.has("account");
  if (isMoney(column)) return !(isAlsoIdentifier && isIdentifiers(cells));
  // "Out of account" holds money, if its cells say so.
  const isOneSide = kinds.has("debit") !== kinds.has("credit");
  if (isOneSide && mostly(cells, isEvidentMoney) && !isIdentifiers(cells)) return true;
  return kinds.has("currency") && !isAlsoIdentifier && !column.holds && !isIdentifiers(cells);
}

function namesAmount({ kinds }: Column): boolean {
  const isAmountOrSide = kinds.has("amount") || kinds.has("debit") || kinds.has("credit");
  return isAmountOrSide && !kinds.has("balance") && !kinds.has("original") && !kinds.has("fee");
}

function mayBeMoney({ column, cells }: Sampled): boolean {
  const isNamedOtherwise = (["identifier", "description", "party"] as const).some((kind) => column?.kinds.has(kind));
  if (isNamedOtherwise && !mostly(cells, (cell) => isEvidentMoney(cell) || decimalsOf(cell) > 0)) return false;
  return mostly(cells, isAmount);
}

/** The columns with the best sign of money that any has. */
function likeliest(columns: Sampled[]): Sampled[] {
  const open = columns.filter(({ column, cells }) => !isIdentifiers(cells) && !column?.kinds.has("identifier"));
  const isCoarse = (cell: string): boolean => decimalsOf(cell) <= MOST_DECIMALS || /00$/.test(cell);
  const coarse = open.filter(({ cells }) => filledOf(cells).every(isCoarse));
  const bySign = [
    open.filter(({ cells }) => cells.some(isEvidentMoney) && mostly(cells, isCoarse)),
    coarse.filter(({ cells }) => cells.some((cell) => parseAmount(cell)?.negative || /[.,]\d*[1-9]/.test(cell))),
    // The last digits of a card are the same on every row.
    coarse.filter(({ cells }) => new Set(cells).size > 1),
    coarse,
    open,
  ];
  return bySign.find(({ length }) => length > 0) ?? [];
}

/** Sums vary in length, or are round. Accounts and phones are long, and all of one length. */
function isIdentifiers(cells: string[]): boolean {
  const filled = filledOf(cells).filter((cell) => /[1-9]/.test(cell));
  if (mostly(filled, (cell) => /\d/.test(cell) && readsAsIdentifier(cell))) return true;
  const isRound = (cell: string): boolean => sizeOf(cell) % ROUND_IN_CENTS === 0;
  const isLong = (cell: string): boolean =>
    isLongAndUnmarked(cell) ||
    (/^[\d.,' ]+$/.test(cell) && decimalsOf(cell) === 0 && digitsOf(cell) > LONGEST_IN_THOUSANDS);
  const isEven = new Set(filled.map(digitsOf)).size === 1;
  return isEven && filled.every(isLong) && !mostly(filled, isRound);
}

function hasCurrency(cell: string): boolean {
  return parseAmount(cell)?.currency !== undefined;
}

/** As the money in does those of the money out. */
function fillsGaps(sizes: number[], other: number[]): boolean {
  return sizes.some(Boolean) && sizes.every((size, row) => !size || !other[row]);
}

/** It repeats a sum, is a sum's balance or a balance's sum, or is the fee by which a sum misses its balance. */
function addsUp(sizes: number[], sums: number[][]): boolean {
  return sums.some(
    (sum) =>
      explains(sizes, (row) => [sum[row] ?? 0]) ||
      explains(sum, (row) => stepsAt(sizes, row)) ||
      explains(sizes, (row) => stepsAt(sum, row)) ||
      sums.some((balance) =>
        explains(sizes, (row) => stepsAt(balance, row).map((step) => step - Math.abs(sum[row] ?? 0))),
      ),
  );
}

/** How far a balance moves from the row above, and to the row below: the file may run either way. */
function stepsAt(balances: number[], row: number): number[] {
  return [row - 1, row + 1].map((next) => Math.abs((balances[row] ?? 0) - (balances[next] ?? Number.NaN)));
}

function explains(sizes: number[], expectedAt: (row: number) => number[]): boolean {
  const matches = (size: number, row: number): boolean =>
    size !== 0 && expectedAt(row).some((expected) => Math.abs(Math.abs(expected) - Math.abs(size)) < TOLERANCE);
  const explained = sizes.filter(matches).length;
  return explained > 0 && explained * ROWS_FOR_EACH_EXPLAINED >= sizes.filter(Boolean).length;
}
