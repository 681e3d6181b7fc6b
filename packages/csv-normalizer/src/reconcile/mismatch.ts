import { formatMoney, type Money } from "../money.ts";
import { choice, Refusal, withFigures } from "../refusal.ts";
import type { Choice, Figures } from "../types.ts";

export const IGNORE_BALANCES: Choice = choice("ignoreBalances", true, "Read the amounts without checking them");

export function mismatch(cause: string, line: number, stated?: Money, expected?: Money): Refusal {
  return withFigures(figuresOf(stated, expected), new Refusal("reconciliation", cause, line, [IGNORE_BALANCES]));
}

export function figuresOf(stated: Money | undefined, expected: Money | undefined): Figures | undefined {
  if (stated === undefined || expected === undefined) return undefined;
  return { stated: formatMoney(stated), expected: formatMoney(expected), difference: formatMoney(stated - expected) };
}
