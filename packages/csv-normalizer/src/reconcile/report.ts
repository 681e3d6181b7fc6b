import { plural } from "@gauntlet/cli";
import { summaryIn } from "@gauntlet/statement";
import { isRepeated, mention, says } from "../layout/columns.ts";
import { formatMoney, type Money, parseDecimal, sum } from "../money.ts";
import { Refusal, see, withFigures } from "../refusal.ts";
import type { Sheet } from "../sheet.ts";
import type { Check, CheckName, Reconciliation } from "../types.ts";
import { figuresOf } from "./mismatch.ts";
import { isProof, type Trial } from "./running-balance.ts";

export interface Evidence {
  trial: Trial | undefined;
  periods: number;
  totals: number;
}

/** Checks the expected total, and says what else was checked. */
export function reconcile(sheet: Sheet, amounts: (Money | undefined)[], evidence: Evidence): Reconciliation {
  const { rows, options } = sheet;
  const total = sum(amounts);
  const moneyIn = sum(amounts.filter((amount) => amount && amount > 0n));
  if (options.expectTotal !== undefined) checkTotal(total, options.expectTotal);
  const check = (name: CheckName, passed: string | false | undefined, otherwise: string): Check =>
    passed ? { name, status: "passed", detail: passed } : { name, status: "not_run", detail: otherwise };
  const lacking = (why: string): string => (options.ignoreBalances ? "Turned off." : why);
  const { trial, periods, totals } = evidence;
  const counted = `${plural(rows.entries.length, "transaction")} read, ${plural(rows.leftOut.length, "row")} left out.`;
  return {
    moneyIn: formatMoney(moneyIn),
    moneyOut: formatMoney(total - moneyIn),
    total: formatMoney(total),
    checks: [
      { name: "rows", status: "passed", detail: counted },
      check(
        "running_balance",
        trial && isProof(trial) && describeBalance(trial),
        trial ? "There are too few balances to compare." : lacking(whyNoRunningBalance(sheet)),
      ),
      check(
        "opening_closing",
        periods > 0 &&
          `The amounts lead from the opening to the closing balance${periods > 1 ? " of each period" : ""}.`,
        lacking(
          statesBalance(sheet)
            ? "The file states a balance, but not both the opening and the closing one."
            : "No opening or closing balance was found.",
        ),
      ),
      check(
        "control_totals",
        totals > 0 && `The amounts add up to ${plural(totals, "stated total")}.`,
        lacking("No total of the amounts was found."),
      ),
      check("expected_total", options.expectTotal && "The amounts add up to the expected total.", "None was given."),
    ],
    leftOut: rows.leftOut,
  };
}

/** On a row of its own, or among the account details. */
function statesBalance({ table: { grid, headerRow = 0 }, rows }: Sheet): boolean {
  const titles = Array.from({ length: headerRow }, (_, row) => grid.cells(row)).flat();
  return [...rows.summaries.map(({ kind }) => kind), ...titles.map(summaryIn)].some((kind) => kind && kind !== "total");
}

function whyNoRunningBalance({ roles }: Sheet): string {
  const unread = roles.all.find((column) => says(column, "balance") && column.sample.length > 0);
  if (!unread) return "The file has no running balance.";
  const why = isRepeated(unread) ? "is the same on every row" : "does not run with the amounts";
  return `The balance in ${mention(unread)} ${why}, so it was ignored.`;
}

function checkTotal(total: Money, expected: string): void {
  const wanted = parseDecimal(expected);
  if (wanted === total) return;
  const cause = "The amounts do not add up to the total that was expected.";
  if (wanted === -total) throw see("sign", new Refusal("reconciliation", `${cause} They differ only in sign.`));
  throw see("expectTotal", withFigures(figuresOf(wanted, total), new Refusal("reconciliation", cause)));
}

function describeBalance({ held, way, layout }: Trial): string {
  const order = layout === "out of order" ? undefined : way.newestFirst ? "newest first" : "oldest first";
  const manner = [order, layout, way.before && "given before each row"].filter(Boolean).join(", ");
  return `${plural(held, "step")} from one balance to the next ${held === 1 ? "adds" : "add"} up (${manner}).`;
}
