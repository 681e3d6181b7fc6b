import { mention, says } from "../layout/columns.ts";
import { abs, countSigns } from "../money.ts";
import { choice, Refusal, see } from "../refusal.ts";
import { lineAt, type Sheet } from "../sheet.ts";
import type { Numbers } from "./numbers.ts";
import { fromOneColumn } from "./one-column.ts";
import { type Reading, signRefusal, usualSign } from "./readings.ts";

/** A debit or credit column whose partner is empty. With both signs in it, its name may be misleading. */
export function fromHalf(sheet: Sheet, numbers: Numbers): Reading {
  const { positive, negative } = countSigns(numbers.values);
  const isDebit = sheet.roles.debits.includes(numbers.column);
  const hasPartner = sheet.roles.all.some(
    (column) => column.content === "nothing" && says(column, isDebit ? "credit" : "debit"),
  );
  const half = isDebit ? fromPair(sheet, numbers, undefined) : fromPair(sheet, undefined, numbers);
  if (hasPartner) return half;
  const whole = fromOneColumn(sheet, numbers);
  if (whole.sign === "indicator" || !isDebit || negative > positive) return whole;
  if (negative === 0) return half;
  const cause = `There are both signs in ${mention(numbers.column)}, and no column for the other direction.`;
  return { ...whole, doubt: sheet.options.sign ? undefined : signRefusal(sheet, cause) };
}

/** A debit column's usual sign means money out, so the other sign there is a refund. */
export function fromPair(sheet: Sheet, debit: Numbers | undefined, credit: Numbers | undefined): Reading {
  const debitSign = debit ? usualSign(debit) : 1n;
  // Some card issuers write debits as positive and credits as negative.
  const creditSign = credit && debitSign > 0n ? usualSign(credit) : 1n;
  const amounts = sheet.rows.entries.map((_, entry) => {
    const [out, received] = [debit?.values[entry], credit?.values[entry]];
    if (out === undefined && received === undefined) return undefined;
    const isRefund = debit?.marks?.[entry] === 1;
    return creditSign * (received ?? 0n) - (isRefund ? -abs(out ?? 0n) : debitSign * (out ?? 0n));
  });
  const sources = [debit, credit].filter((numbers) => numbers !== undefined);
  const columns: Reading["columns"] = sources.map((numbers) => ({
    column: numbers.column,
    role: numbers === debit ? "debit" : "credit",
  }));
  return { sources, columns, amounts, sign: "columns", inverted: false, doubt: doubtAboutPair(sheet, debit, credit) };
}

function doubtAboutPair(sheet: Sheet, debit: Numbers | undefined, credit: Numbers | undefined): Refusal | undefined {
  if (!debit) return undefined;
  const both = debit.values.findIndex((value, entry) => value && credit?.values[entry]);
  if (credit && both >= 0) {
    const cause = `This row has money in both ${mention(debit.column)} and ${mention(credit.column)}.`;
    return see("amountColumn", new Refusal("sign_convention", cause, lineAt(sheet, both)));
  }
  const { positive, negative } = countSigns(debit.values);
  if (sheet.options.sign || positive === 0 || positive !== negative) return undefined;
  const cause = `It is not clear which sign in ${mention(debit.column)} is spending and which is a refund.`;
  return new Refusal("sign_convention", cause, lineAt(sheet, 0), [
    choice("sign", "as-is", "Positive debits are spending"),
    choice("sign", "invert", "Every amount the other way round"),
  ]);
}

export function fromUnnamedPair(sheet: Sheet, first: Numbers, second: Numbers): Reading {
  const reading = fromPair(sheet, first, second);
  if (usualSign(first) > 0n && usualSign(second) > 0n) return { ...reading, sign: "position" };
  // Which of the two is spending is the same question as for one column with both signs.
  const amounts = first.values.map((value, entry) => (value || second.values[entry]) ?? value);
  const columns: Reading["columns"] = reading.columns.map(({ column }) => ({ column, role: "amount" }));
  return { ...reading, amounts, columns, sign: "written" };
}

/** No row has money in both, and between them they fill every row. */
export function takeTurns(first: Numbers, second: Numbers): boolean {
  const fills = first.values.every((value, entry) => {
    const other = second.values[entry];
    return !(value && other) && (value ?? other) !== undefined;
  });
  return fills && first.values.some(Boolean) && second.values.some(Boolean);
}
