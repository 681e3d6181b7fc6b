import { directionOf, isAmount, parseAmount } from "@gauntlet/statement";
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
/** Postcodes and a card's last digits are of one length, or one less where a spreadsheet dropped a zero. */
const MOST_SPREAD_OF_CODES = 1;
const DEGREES = /^[-+]?(\d{1,3})(?:[.,]\d+)?$/;
const MOST_DEGREES = 180;
const PLUS_OR_FRACTION_OR_THOUSANDS = /^\+|[.,]\d*[1-9]|\d[.,'’]\d{3}$/;

/**
 * The columns that are shown to hold money: by their heading, by a currency in their cells, or by adding up with one
 * that is. Only if no heading names the amount do those count whose own cells show it.
 */
export function moneyAmong(columns: Sampled[]): Sampled[] {
  const named = columns.filter(isNamedAsMoney);
  const others = columns.filter((sampled) => !named.includes(sampled) && mayBeMoney(sampled));
  const priced = others.filter(({ cells }) => mostly(cells, (cell) => isEvidentMoney(cell) && hasCurrency(cell)));
  const hasAmount = named.some(({ column, cells }) => column && namesAmount(column) && cells.some(isAmount));
  const shown = new Set([...named, ...priced, ...(hasAmount ? [] : shownByCells(others, columns))]);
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

/** Of the `numbers`, those with the best proof that any has. A bare whole number has none: it may be a postcode. */
function shownByCells(numbers: Sampled[], all: Sampled[]): Sampled[] {
  const open = numbers.filter(({ column, cells }) => !isIdentifiers(cells) && !column?.kinds.has("identifier"));
  const isCoarse = (cell: string): boolean => decimalsOf(cell) <= MOST_DECIMALS || /00$/.test(cell);
  const unplaced = open.filter((one) => !open.some((other) => mayBeCoordinates(one, other)));
  const coarse = unplaced.filter(({ cells }) => filledOf(cells).every(isCoarse));
  const byProof = [
    unplaced.filter(({ cells }) => cells.some(isEvidentMoney) && mostly(cells, isCoarse)),
    coarse.filter(({ cells }) => cells.some(isMarkedAsSum)),
    stepsOfBalance(open.slice(0, MOST_COMPARED)),
    areOnlyAmounts(coarse, all) ? coarse : [],
  ];
  return byProof.find(({ length }) => length > 0) ?? [];
}

/** Rounded coordinates are spelled as small sums are, so of two such neighbours only arithmetic can show either. */
function mayBeCoordinates(one: Sampled, other: Sampled): boolean {
  const holdsDegrees = ({ cells }: Sampled): boolean =>
    mostly(cells, (cell) => /[.,]/.test(cell)) &&
    filledOf(cells).every((cell) => Number(DEGREES.exec(cell)?.[1]) <= MOST_DEGREES);
  const takeTurns = (): boolean => fillsGaps(one.cells.map(sizeOf), other.cells.map(sizeOf));
  return Math.abs(one.index - other.index) === 1 && holdsDegrees(one) && holdsDegrees(other) && !takeTurns();
}

function isMarkedAsSum(cell: string): boolean {
  const amount = parseAmount(cell);
  return amount !== undefined && (amount.negative || !!amount.direction || PLUS_OR_FRACTION_OR_THOUSANDS.test(cell));
}

/** The columns by which another moves from row to row. */
function stepsOfBalance(columns: Sampled[]): Sampled[] {
  const sizes = columns.map(({ cells }) => cells.map(sizeOf));
  const isStep = (sum: number[]): boolean =>
    sizes.some((balance) => balance !== sum && balance.every(Boolean) && explains(sum, (row) => stepsAt(balance, row)));
  return columns.filter((_, at) => isStep(sizes[at] ?? []));
}

/** Each row has just one number that could be its amount, and it has a side, or sizes that no code or house number has. */
function areOnlyAmounts(candidates: Sampled[], all: Sampled[]): boolean {
  const [first, second, ...rest] = candidates;
  if (!first || rest.length > 0) return false;
  if (second) return fillsGaps(first.cells.map(sizeOf), second.cells.map(sizeOf));
  if (all.some(({ cells }) => cells.every((cell) => directionOf(cell)))) return true;
  const lengths = first.cells.map(digitsOf).filter(Boolean);
  const isUneven = Math.max(...lengths) - Math.min(...lengths) > MOST_SPREAD_OF_CODES;
  return isUneven && first.cells.some(isLongAndUnmarked) && mostly(first.cells, isRound);
}

/** Sums vary in length, or are round. Accounts and phones are long, and all of one length. */
function isIdentifiers(cells: string[]): boolean {
  const filled = filledOf(cells).filter((cell) => /[1-9]/.test(cell));
  if (mostly(filled, (cell) => /\d/.test(cell) && readsAsIdentifier(cell))) return true;
  const isLong = (cell: string): boolean =>
    isLongAndUnmarked(cell) ||
    (/^[\d.,' ]+$/.test(cell) && decimalsOf(cell) === 0 && digitsOf(cell) > LONGEST_IN_THOUSANDS);
  const isEven = new Set(filled.map(digitsOf)).size === 1;
  return isEven && filled.every(isLong) && !mostly(filled, isRound);
}

function isRound(cell: string): boolean {
  return sizeOf(cell) % ROUND_IN_CENTS === 0;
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
