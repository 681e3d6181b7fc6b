import { isZip } from "@gauntlet/statement";
import { fromText } from "./input/text.ts";
import { fromWorkbook } from "./input/workbook.ts";
import { faultIn } from "./options.ts";
import { csvLines } from "./output/csv.ts";
import { readStatement } from "./read-statement.ts";
import type { Options, Statement, Transaction } from "./types.ts";

export { Refusal } from "./refusal.ts";
export type {
  Category,
  Check,
  Choice,
  Detected,
  LeftOut,
  Options,
  Reconciliation,
  Statement,
  Transaction,
} from "./types.ts";

/**
 * Reads a bank's export: CSV as bytes or as text, or an xlsx workbook as bytes.
 * Throws a `Refusal` if it cannot be read safely, and a `TypeError` for an invalid option.
 */
export function normalize(input: Uint8Array | string, options: Options = {}): Statement {
  const fault = faultIn(options);
  if (fault) throw new TypeError(fault);
  const source = typeof input !== "string" && isZip(input) ? fromWorkbook(input, options) : fromText(input, options);
  const { transactions, ...rest } = readStatement(source, options);
  return { transactions: [...transactions()], ...rest };
}

/** The CSV that the command line prints. */
export function toCsv(transactions: Iterable<Transaction>): string {
  return [...csvLines(transactions)].join("");
}
