import { isEncoding } from "@gauntlet/statement";
import { parseDecimal } from "./money.ts";
import type { Options } from "./types.ts";

export const CHOICES = {
  dateOrder: ["dmy", "mdy", "ymd"],
  decimal: ["dot", "comma"],
  sign: ["as-is", "invert"],
  fees: ["included", "separate"],
  unit: ["whole", "cents"],
} as const;

type Rule = [expected: string, holds: (value: unknown) => boolean];

function oneOf(choices: readonly unknown[]): Rule {
  return [`one of ${choices.join(", ")}`, (value): boolean => choices.includes(value)];
}

function text(expected: string, holds: (value: string) => boolean): Rule {
  return [expected, (value): boolean => typeof value === "string" && holds(value)];
}

function numberOf(what: string): Rule {
  return [`a ${what}'s number, counted from 1`, (value): boolean => Number.isInteger(value) && Number(value) > 0];
}

const LINES = text("line numbers, such as 4 or 4,17", (value) => /^[1-9]\d{0,8}(?:,[1-9]\d{0,8})*$/.test(value));

const RULES: Record<keyof Options, Rule> = {
  encoding: text("an encoding such as utf-8, utf-16le or windows-1252", isEncoding),
  delimiter: text('one character other than a quote, or "tab"', (value) => /^(?:tab|[^"\r\n])$/.test(value)),
  dateOrder: oneOf(CHOICES.dateOrder),
  decimal: oneOf(CHOICES.decimal),
  sign: oneOf(CHOICES.sign),
  dateColumn: numberOf("column"),
  amountColumn: numberOf("column"),
  fees: oneOf(CHOICES.fees),
  unit: oneOf(CHOICES.unit),
  sheet: numberOf("sheet"),
  keep: LINES,
  leaveOut: LINES,
  expectTotal: text("a plain decimal such as -1234.50", (value) => parseDecimal(value) !== undefined),
  ignoreBalances: oneOf([true, false]),
};

export const OPTION_NAMES = Object.keys(RULES) as (keyof Options)[];

/** What the value should have been, if it is not valid. */
export function expectationFor(name: keyof Options, value: unknown): string | undefined {
  const [expected, holds] = RULES[name];
  return value === undefined || holds(value) ? undefined : expected;
}

export function faultIn(options: Options): string | undefined {
  for (const name of OPTION_NAMES) {
    const expected = expectationFor(name, options[name]);
    if (expected) return `${name} must be ${expected}.`;
  }
  return undefined;
}
