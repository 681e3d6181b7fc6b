import type { Numbers } from "../amounts/numbers.ts";
import type { Reading } from "../amounts/readings.ts";
import { abs, countSigns, type Money } from "../money.ts";
import { Refusal } from "../refusal.ts";
import { cellAt, lineAt, type Sheet } from "../sheet.ts";
import { isNewestFirst } from "./running-balance.ts";
import { statedFigures, valuesOf } from "./stated-figures.ts";

export function isUnsigned({ sources }: Reading): boolean {
  return (
    sources.length === 1 && sources.every(({ values }) => values.some(Boolean) && countSigns(values).negative === 0)
  );
}

export function signByBalance(
  sheet: Sheet,
  dates: string[],
  reading: Reading,
  balances: Numbers,
  needsOpening: boolean,
): Reading | undefined {
  const [source] = reading.sources;
  if (!source || source === balances || sheet.options.sign || (reading.sign !== "written" && !reading.doubt))
    return undefined;
  const opening = valuesOf(statedFigures(sheet, reading), "opening")[0]?.value;
  if (needsOpening && opening === undefined) return undefined;
  const signed = signedByBalance({ ...reading, amounts: source.values }, balances, dates, opening);
  const earliest = signed?.amounts.indexOf(undefined) ?? -1;
  if (!signed || earliest < 0) return signed;
  const sign = signOfItsLike(sheet, signed, earliest);
  if (sign) return { ...signed, amounts: signed.amounts.with(earliest, sign * (source.values[earliest] ?? 0n)) };
  const cause = "The amounts have no signs. The balance gives each its sign, but not this one, the earliest.";
  throw new Refusal("sign_convention", `${cause} Add a row with the opening balance.`, lineAt(sheet, earliest));
}

/** A column with one word for all money in and another for all money out is an indicator, in whatever language. */
function signOfItsLike(sheet: Sheet, { amounts }: Reading, entry: number): bigint | undefined {
  for (const column of sheet.roles.all) {
    const wordsFor = (sign: bigint): Set<string> =>
      new Set(amounts.flatMap((amount, at) => (amount && amount * sign > 0n ? cellAt(sheet, at, column) : [])));
    const [moneyIn, moneyOut] = [wordsFor(1n), wordsFor(-1n)];
    const own = cellAt(sheet, entry, column);
    if (moneyIn.size !== 1 || moneyOut.size !== 1 || moneyIn.has(own) === moneyOut.has(own)) continue;
    if (column.content === "text" && !sheet.roles.otherDates.includes(column)) return moneyIn.has(own) ? 1n : -1n;
  }
  return undefined;
}

/** Unsigned amounts, signed by the way in which the balance moved. The earliest needs the opening balance. */
function signedByBalance(reading: Reading, numbers: Numbers, dates: string[], opening?: Money): Reading | undefined {
  const step = isNewestFirst(dates) ? -1 : 1;
  const amounts = reading.amounts.map((amount, entry) => {
    const before = entry - step in dates ? numbers.values[entry - step] : opening;
    const after = numbers.values[entry];
    return before !== undefined && after !== undefined && abs(after - before) === amount ? after - before : undefined;
  });
  const unsettled = amounts.filter((amount) => amount === undefined).length;
  if (unsettled > (opening === undefined && amounts.length > 1 ? 1 : 0)) return undefined;
  const columns = reading.columns.filter(({ role }) => role !== "indicator");
  return { ...reading, amounts, columns, sign: "balance", doubt: undefined };
}
