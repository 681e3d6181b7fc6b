import { mentions } from "@gauntlet/statement";
import { type Column, mention, says, shareOf } from "../layout/columns.ts";
import { countSigns, toMoney } from "../money.ts";
import { choice, Refusal } from "../refusal.ts";
import { lineAt, type Sheet } from "../sheet.ts";
import { isMostlyIncome, showsMoneyIn, WORDINGS_READ, wordingsAt } from "./account-signs.ts";
import { inverted, type Reading, signRefusal } from "./readings.ts";

/** How the statement's balance moves with a reading's amounts. A balance that moves against them may be a debt. */
export type Relation = "with" | "against" | undefined;

const ONE_UNIT = toMoney("1");
const FEWEST_PURCHASES = 3;
/** Such as XXXX-XXXX-1234 or 4111 11** **** 1111. */
const MASKED_CARD = /^'?[\d -]{0,8}[X*•]{4}[X*• -]{4,}\d{4,5}'?$/i;

/** Settles which sign is money out. Card statements often show spending as positive, and nothing else differs. */
export function settleSign(sheet: Sheet, reading: Reading, relation: Relation): Reading {
  const { sign } = sheet.options;
  if (sign) return sign === "invert" ? inverted(reading, "option") : { ...reading, sign: "option" };
  if (reading.sign === "position") return settlePosition(sheet, reading, relation);
  if (reading.sign === "balance") checkNotCard(sheet, reading, "with");
  if (reading.sign !== "written") return reading;

  const { positive, negative } = countSigns(reading.amounts);
  if (relation === "against") {
    if (negative > positive) return reading;
    if (negative === 0) {
      throw signRefusal(
        sheet,
        "No amount has a sign. The balance falls, but does not show the direction of the earliest.",
      );
    }
    if (findWorded(sheet, reading, 1, ["repayment", "payment"]) < 0) return inverted(reading, "balance");
    throw signRefusal(sheet, "The balance moves against the amounts, so one of the two counts debt as positive.");
  }
  if (!relation && negative === 0 && positive > 0) {
    throw signRefusal(sheet, "No amount is negative, and nothing says whether they are money in or money out.");
  }
  checkNotCard(sheet, reading, relation);
  return reading;
}

function settlePosition(sheet: Sheet, reading: Reading, relation: Relation): Reading {
  const settled: Reading = relation === "against" ? swapped(reading) : { ...reading, sign: "balance" };
  const { positive, negative } = countSigns(settled.amounts);
  // A card's balance rises with its first column too.
  const isCardLike =
    relation === "against" && (positive > negative || findWorded(sheet, settled, -1, ["repayment"]) >= 0);
  if (relation && !isCardLike) return settled;
  const [first, second] = reading.sources.map(({ column }) => mention(column));
  throw new Refusal("sign_convention", `Nothing says which of ${first} and ${second} is money out.`, lineAt(sheet, 0), [
    choice("sign", "as-is", `Money out is in ${first}`),
    choice("sign", "invert", `Money out is in ${second}`),
  ]);
}

function swapped(reading: Reading): Reading {
  const columns: Reading["columns"] = reading.columns.map(({ column, role }) => ({
    column,
    role: role === "debit" ? "credit" : role === "credit" ? "debit" : role,
  }));
  return { ...inverted(reading, "balance"), columns, inverted: false };
}

function checkNotCard(sheet: Sheet, reading: Reading, relation: Relation): void {
  const { positive, negative } = countSigns(reading.amounts);
  const mayBeSpending = positive > negative && !isMostlyIncome(sheet, reading);
  if (relation && !mayBeSpending) return;
  // On a current account too, a negative row is often "a payment". But there, most rows are negative.
  const worded = findWorded(sheet, reading, -1, !relation && mayBeSpending ? ["repayment", "payment"] : ["repayment"]);
  if (worded >= 0) {
    const cause = "This negative row is worded as a payment to a card, so spending may be written as positive.";
    throw signRefusal(sheet, cause, worded);
  }
  if (mayBeSpending && isAboutCard(sheet)) {
    throw signRefusal(
      sheet,
      "Most amounts are positive and this seems to be a card statement, so they may be spending.",
    );
  }
  if (mayBeSpending && (!relation || looksLikePurchases(sheet, reading)) && !showsMoneyIn(sheet, reading)) {
    const cause = "Most amounts are positive, as a card's purchases often are, and nothing says that they are income.";
    throw signRefusal(
      sheet,
      cause,
      reading.amounts.findIndex((amount) => amount && amount > 0n),
    );
  }
}

/** A card's debt rises with its purchases just as savings do with deposits. But deposits are mostly round. */
function looksLikePurchases({ roles }: Sheet, { amounts }: Reading): boolean {
  const positives = amounts.slice(0, WORDINGS_READ).filter((amount) => amount && amount > 0n);
  const withCents = positives.filter((amount) => amount && amount % ONE_UNIT !== 0n);
  return (
    roles.descriptions.length > 0 && positives.length >= FEWEST_PURCHASES && withCents.length * 2 > positives.length
  );
}

/** The first entry of this sign with such words, or -1. */
function findWorded(sheet: Sheet, { amounts }: Reading, sign: 1 | -1, kinds: ("repayment" | "payment")[]): number {
  const { positive, negative } = countSigns(amounts);
  // Where spending may be positive, a category is heard too.
  const isHeard = (column: Column): boolean => says(column, "type") || (positive > negative && column.kinds.size === 0);
  const types = sheet.roles.all.filter((column) => column.content === "text" && isHeard(column));
  let left = WORDINGS_READ;
  return amounts.findIndex((amount, entry) => {
    if (!amount || amount > 0n !== sign > 0 || left-- <= 0) return false;
    return wordingsAt(sheet, entry, types).some((text) => kinds.some((kind) => mentions(text, kind)));
  });
}

function isAboutCard({ table: { grid, headerRow = 0 }, roles }: Sheet): boolean {
  const titles = Array.from({ length: headerRow }, (_, row) => grid.cells(row).join(" "));
  const isOnMostRows = (sample: string[]): boolean => sample.length * 2 > roles.date.sample.length;
  return (
    roles.all.some(
      (column) =>
        (says(column, "card", "purchase") || shareOf(column.sample, (cell) => MASKED_CARD.test(cell)) > 0.5) &&
        isOnMostRows(column.sample),
    ) || titles.some((title) => mentions(title, "card"))
  );
}
