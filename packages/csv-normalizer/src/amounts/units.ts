import { currencyIn, hasWholeUnits } from "@gauntlet/statement";
import { type Column, mention, says, shareOf } from "../layout/columns.ts";
import { headerLine } from "../layout/table.ts";
import type { Money } from "../money.ts";
import { choice, Refusal } from "../refusal.ts";
import type { Sheet } from "../sheet.ts";
import type { Options } from "../types.ts";

const CENTS_A_UNIT = 100n;
/** One unit of these buys enough that a statement without cents is a rare one. */
const SPENT_IN_CENTS = new Set(["EUR", "USD", "GBP", "CHF", "CAD", "AUD", "NZD", "SGD"]);
const SNAKE_CASE = /^[a-z]+(?:_[a-z]+)+$/;
const FEWEST_TO_TELL = 3;

export function inUnits(written: Money, { unit }: Options): Money {
  return unit === "cents" ? written / CENTS_A_UNIT : written;
}

/** A balance counted in cents adds up just as well, so no arithmetic shows the unit. */
export function checkUnit({ table, roles: { all, money }, options }: Sheet): void {
  if (options.unit) return;
  const named = money.find((column) => says(column, "minorUnits"));
  // A decimal mark that is given says that the figures are to be taken as written.
  const cause = named
    ? `The amounts in ${mention(named)} seem to be counted in cents.`
    : !options.decimal && whyCents(all, money);
  if (!cause) return;
  throw new Refusal("number_format", cause, headerLine(table), [
    choice("unit", "cents", "1250 is 12.50"),
    choice("unit", "whole", "1250 is 1,250.00"),
  ]);
}

function whyCents(all: Column[], money: Column[]): string | undefined {
  const cells = money.flatMap(({ sample }) => sample);
  if (!cells.every((cell) => /^[-+]?\d+$/.test(cell)) || !cells.some((cell) => /\d{3}/.test(cell))) return undefined;
  const words = all.flatMap(({ name, sample }) => [currencyIn(name.toUpperCase()) ?? "", ...sample]);
  if (words.some(hasWholeUnits)) return undefined;
  if (all.some(({ name }) => SNAKE_CASE.test(name))) {
    return "The columns are named like a program's fields and no amount has decimals, so they may be in cents.";
  }
  // Sums that are whole by choice, such as rent and transfers, are mostly round.
  const arePrices =
    cells.length >= FEWEST_TO_TELL && shareOf(cells, (cell) => /\d{3}$/.test(cell) && !cell.endsWith("00")) > 1 / 2;
  if (!arePrices || !words.some((word) => SPENT_IN_CENTS.has(word))) return undefined;
  return "The currency has cents and no amount has decimals, so they may be in cents.";
}
