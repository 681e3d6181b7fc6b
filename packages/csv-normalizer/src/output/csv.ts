import type { Transaction } from "../types.ts";

const FORMULA = /^[\s]*[=+\-@＝＋－＠]/;
/** A function as in `SUM(`, or another program or workbook as in `cmd|x!A1`. */
const CALL = /[\p{L}\d]\(|!\S/u;
// A spreadsheet may take a semicolon or a tab for the delimiter.
const NEEDS_QUOTES = /[",;\t\r\n]/;

export function* csvLines(transactions: Iterable<Transaction>): Generator<string> {
  yield "date,description,amount,balance\n";
  for (const { date, description, amount, balance } of transactions) {
    yield `${date},${asText(description)},${amount},${balance ?? ""}\n`;
  }
}

function asText(description: string): string {
  const text = FORMULA.test(description) ? `'${description}` : description;
  if (!NEEDS_QUOTES.test(text)) return text;
  return `"${withoutInnerFormulas(text).replaceAll('"', '""')}"`;
}

/**
 * A spreadsheet that divides at semicolons does not see our quotes, so what follows one starts a cell. "; -10%" is
 * harmless there, and stays as it is. Only what could call or fetch something is marked as text.
 */
function withoutInnerFormulas(text: string): string {
  const [first = "", ...rest] = text.split(";");
  return [
    first,
    ...rest.map((part) => (/^[=@]/.test(part) || (FORMULA.test(part) && CALL.test(part)) ? `'${part}` : part)),
  ].join(";");
}
