import { type Numbers, readNumbers } from "../amounts/numbers.ts";
import { fromOneColumn } from "../amounts/one-column.ts";
import { lessFees, type Reading } from "../amounts/readings.ts";
import { chooseAmong } from "../amounts/rivals.ts";
import { fromHalf, fromPair, fromUnnamedPair, takeTurns } from "../amounts/two-columns.ts";
import { type Column, mention } from "../layout/columns.ts";
import { looksLikeMoney } from "../layout/money-columns.ts";
import { choice, Refusal } from "../refusal.ts";
import { lineAt, type Sheet } from "../sheet.ts";
import { mismatch } from "./mismatch.ts";
import { isProof, type Trial, tryBalance } from "./running-balance.ts";
import { isUnsigned, signByBalance } from "./sign-by-balance.ts";

type NumbersOf = (column: Column) => Numbers;

export interface Chosen {
  reading: Reading;
  /** The running balance, if there is one. With a single balance in it, it proves nothing. */
  trial: Trial | undefined;
}

/** The reading that the running balance proves; without one, the reading that the columns leave no doubt about. */
export function chooseReading(sheet: Sheet, dates: string[]): Chosen {
  const known = new Map<Column, Numbers>();
  const numbersOf: NumbersOf = (column) => {
    const numbers = known.get(column) ?? readNumbers(sheet, column);
    known.set(column, numbers);
    return numbers;
  };
  const readings = possibleReadings(sheet, numbersOf);
  const balances = sheet.options.ignoreBalances ? [] : balanceColumns(sheet, numbersOf);
  const fees = sheet.options.fees === "included" ? [] : readable(sheet.roles.fees, numbersOf);
  const charged = fees.filter(({ values }) => values.some(Boolean));
  const withFees = (reading: Reading): Reading => charged.reduce(lessFees, reading);
  const trialsOf = (reading: Reading): Trial[] =>
    balances
      .filter((numbers) => !reading.sources.includes(numbers))
      .map((numbers) => tryBalance(sheet, dates, reading, numbers));

  const isSeparate = sheet.options.fees === "separate";
  const plain = readings.map((reading) => (isSeparate ? withFees(reading) : reading));
  // Unsigned amounts take their signs from the steps of the balance: surely so, if the opening balance is known.
  const bySteps = (needsOpening: boolean): Chosen | undefined => {
    for (const reading of plain.filter(isUnsigned)) {
      const signed = balances
        .map((numbers) => signByBalance(sheet, dates, reading, numbers, needsOpening))
        .find(Boolean);
      const trial = signed && trialsOf(signed).find(({ broken }) => broken === 0);
      if (signed && trial) return { reading: signed, trial };
    }
    return undefined;
  };
  const fromOpening = bySteps(true);
  if (fromOpening) return fromOpening;

  const trials = plain.flatMap(trialsOf);
  const feeTrials = charged.length > 0 && !isSeparate ? readings.map(withFees).flatMap(trialsOf) : [];
  const isNamed = ({ column }: Trial): boolean => sheet.roles.balances.includes(column);
  // One step can add up by chance, so an unnamed column that is read in a rare way needs more.
  const isSure = (trial: Trial): boolean => isProof(trial) && (isNamed(trial) || trial.held > 1 || isUsual(trial));
  const proofs = [trials, feeTrials].map((group) => group.filter(isSure));
  const proven = proofs.find(({ length }) => length > 0) ?? [];
  if (proven.length > 0) {
    const reading = chooseAmong(sheet, [...new Set(proven.map((trial) => trial.reading))]);
    const isEitherWay = proofs.every((group) => group.some((trial) => trial.reading.sources === reading.sources));
    if (isEitherWay) checkFees(sheet, reading, charged);
    const own = proven.filter((trial) => trial.reading === reading);
    return { reading, trial: own.find(({ way }) => !way.before) ?? own[0] };
  }

  const stepwise = bySteps(false);
  if (stepwise) return stepwise;

  const [closest] = [...trials, ...feeTrials]
    .filter((trial) => isNamed(trial) || behavesAsBalance(trial))
    .sort((a, b) => b.held - a.held || a.broken - b.broken);
  if (closest?.broken) {
    const cause = `The balance in ${mention(closest.column)} is not the previous balance plus this row's amount.`;
    const { firstBreak, balances: stated, expected } = closest;
    throw mismatch(
      `${cause} A row may be missing or changed.`,
      lineAt(sheet, firstBreak),
      stated[firstBreak],
      expected,
    );
  }
  const reading = chooseAmong(sheet, plain);
  if (!isSeparate) checkFees(sheet, reading, charged);
  return { reading, trial: trials.find((trial) => trial.reading === reading && isNamed(trial)) };
}

/** Every reading that the columns allow, pairs of columns first. */
function possibleReadings(sheet: Sheet, numbersOf: NumbersOf): Reading[] {
  const { amounts, debits, credits, money } = sheet.roles;
  const unnamed = money.filter((column) => sheet.roles.unnamed.includes(column)).map(numbersOf);
  const pairs = debits.flatMap((debit) =>
    credits.map((credit) => fromPair(sheet, numbersOf(debit), numbersOf(credit))),
  );
  const halves = (): Reading[] => [...debits, ...credits].map((column) => fromHalf(sheet, numbersOf(column)));
  const unnamedPairs = unnamed.flatMap((first, at) =>
    unnamed.slice(at + 1).flatMap((second) => (takeTurns(first, second) ? fromUnnamedPair(sheet, first, second) : [])),
  );
  const singles = [...amounts.map(numbersOf), ...unnamed]
    .filter((numbers) => !unnamedPairs.some(({ sources }) => sources.includes(numbers)))
    .map((numbers) => fromOneColumn(sheet, numbers));
  return [...(pairs.length > 0 ? pairs : halves()), ...unnamedPairs, ...singles];
}

function isUsual({ way, layout, balances, reading }: Trial): boolean {
  return !way.before && !layout && balances.some((balance, entry) => balance !== reading.amounts[entry]);
}

/** Cents do not add up by chance, though row numbers may. */
function behavesAsBalance({ column, held, broken }: Trial): boolean {
  return looksLikeMoney(column) ? held > 0 && held * 4 >= broken : held > broken;
}

function balanceColumns({ roles }: Sheet, numbersOf: NumbersOf): Numbers[] {
  return roles.balances.length > 0 ? roles.balances.map(numbersOf) : readable(roles.unnamed, numbersOf);
}

/** A column that nothing depends on may hold anything. */
function readable(columns: Column[], numbersOf: NumbersOf): Numbers[] {
  return columns.flatMap((column) => {
    try {
      return numbersOf(column);
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
}

function checkFees(sheet: Sheet, { sources }: Reading, [fees]: Numbers[]): void {
  if (!fees || sources.every(({ column }) => column.kinds.has("billed"))) return;
  const cause = `Nothing shows whether the fee in ${mention(fees.column)} is already part of the amount.`;
  throw new Refusal("number_format", cause, lineAt(sheet, fees.values.findIndex(Boolean)), [
    choice("fees", "included", "The amounts include the fees"),
    choice("fees", "separate", "The fees are charged on top"),
  ]);
}
