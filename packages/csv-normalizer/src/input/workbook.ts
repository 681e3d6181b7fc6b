import { isAmount, isDate } from "@gauntlet/statement";
import { type Cell, readWorkbook, type Sheet, WorkbookError } from "@gauntlet/statement/workbook";
import { headerScore } from "../layout/table.ts";
import { LIMITS } from "../limits.ts";
import { choice, Refusal, see } from "../refusal.ts";
import type { Options } from "../types.ts";
import { tooLarge, tooManyBytes } from "./read-up-to.ts";
import type { LoadedFile } from "./source.ts";

const DELIMITER = "\t";

/** One sheet as text, with each row on the line of its own number. */
export function fromWorkbook(bytes: Uint8Array, options: Options): LoadedFile {
  if (bytes.length > LIMITS.bytes) throw tooManyBytes(LIMITS.bytes);
  const sheets = sheetsIn(bytes);
  const number = options.sheet ?? statementAmong(sheets);
  const sheet = sheets[number - 1];
  if (!sheet) throw see("sheet", new Refusal("header", `The workbook has no sheet ${number}.`));
  return { ...textOf(sheet), encoding: null, sheet: { number, count: sheets.length } };
}

function sheetsIn(bytes: Uint8Array): Sheet[] {
  try {
    return readWorkbook(bytes).sheets;
  } catch (error) {
    if (!(error instanceof WorkbookError)) throw error;
    if (error.reason === "too_large") throw new Refusal("too_large", `${error.message} Export less at a time.`);
    const remedy = error.reason === "damaged" ? "Export it again." : "Unpack it, or save the statement as CSV or xlsx.";
    throw new Refusal("encoding", `${error.message} ${remedy}`);
  }
}

/** The number of the one visible sheet that has transactions. A sheet's name may be its owner's, so none is quoted. */
function statementAmong(sheets: Sheet[]): number {
  const numbersOf = (test: (sheet: Sheet) => boolean): number[] =>
    sheets.flatMap((sheet, index) => (!sheet.hidden && test(sheet) ? index + 1 : []));
  const numbers = numbersOf(hasTransactions);
  if (numbers.length <= 1) return numbers[0] ?? numbersOf(({ rows }) => rows.length > 0)[0] ?? 1;
  const choices = numbers.map((number) => choice("sheet", number, `Sheet ${number}`));
  throw new Refusal(
    "header",
    "Several sheets of the workbook hold transactions, and one is read at a time.",
    null,
    choices,
  );
}

/** A sheet of account details may have a date beside a number too, but once, and under no header. */
function hasTransactions({ rows }: Sheet): boolean {
  const first = rows
    .slice(0, LIMITS.titleRows)
    .map(({ cells }) => cells.slice(0, LIMITS.columns).map(({ text }) => text));
  const records = first.filter((cells) => cells.some(isDate) && cells.some((cell) => !isDate(cell) && isAmount(cell)));
  return records.length > (first.some((cells) => headerScore(cells) > 0) ? 0 : 1);
}

function textOf({ rows }: Sheet): Pick<LoadedFile, "text" | "delimiter"> {
  const width = rows.reduce((most, { cells }) => cells.reduce((n, { column }) => Math.max(n, column + 1), most), 0);
  if (width > LIMITS.columns) throw tooLarge(`${LIMITS.columns} columns`);
  if (width * rows.length > LIMITS.cells) throw tooLarge(`${LIMITS.cells} cells`);
  // A spreadsheet that expected another delimiter has put each line of a CSV file in one cell.
  const isUndivided = width === 1;
  const lines: string[] = [];
  for (const { number, cells } of rows) {
    const fields = Array<string>(width).fill("");
    for (const cell of cells) fields[cell.column] = isUndivided ? onOneLine(cell.text) : fieldOf(cell);
    // Two rows with one number would be a damaged sheet. Both are kept.
    lines[Math.max(number - 1, lines.length)] = fields.join(DELIMITER);
  }
  return { text: `${lines.join("\n")}\n`, delimiter: isUndivided ? undefined : DELIMITER };
}

function fieldOf({ kind, text }: Cell): string {
  // A stored number has no groups, but as text 1.234 could be thousands. 1.2340 cannot.
  if (kind === "number") return /\.\d{3}$/.test(text) ? `${text}0` : text;
  return text.includes('"') ? `"${onOneLine(text).replaceAll('"', '""')}"` : onOneLine(text);
}

function onOneLine(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ");
}
