import { detectDelimiter, Grid, isAmount, isDate } from "@gauntlet/statement";
import { columnOf } from "./headings.ts";

const SAMPLE_CHARACTERS = 16 * 1024;
const SAMPLE_ROWS = 50;
const NAMED_AS_TABLE = /\.(?:csv|tsv|psv|tab)$/i;
const NAMED_AS_NOTHING = /\.(?:txt|dat|xls|bak|orig)$|(?:^|\/)[^./]+$/i;
/** The shares of its first rows that must be transactions, in a file whose name says nothing and in one named otherwise. */
const [FEW_RECORDS, MOST_RECORDS] = [1 / 5, 2 / 3];
const DIGITS_OF_DATE_AND_SUM = /^(?:\D*\d){4}/;
const PLAIN_FIGURE = /^(?:-?\d{1,5}(?:[.,]\d\d?)?|-?\d{6,9}\.\d\d|\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\1\d{4})$/;

export interface Dialect {
  delimiter: string;
  /** The faults of a file that is a table all the same: columns padded with spaces, or each line quoted whole. */
  fault?: "padded" | "quoted_lines";
}

export function dialectOf(text: string): Dialect {
  const head = text.slice(0, 4 * SAMPLE_CHARACTERS);
  const usual: Dialect = { delimiter: detectDelimiter(head) ?? "," };
  const unusual: Dialect[] = [
    ...[..."~^¦#:"].filter((delimiter) => head.includes(delimiter)).map((delimiter) => ({ delimiter })),
    ...[...",;\t"].filter(() => head.includes('"')).map((delimiter): Dialect => ({ delimiter, fault: "quoted_lines" })),
    { delimiter: "\t", fault: "padded" },
  ];
  return [usual, ...unusual].find((dialect) => sampleRows(head, dialect).some(isRecord)) ?? usual;
}

/** Mending a fault moves no character, so the grid's offsets hold for `text`. */
export function gridOf(text: string, { delimiter, fault }: Dialect): Grid {
  if (fault === "padded") return new Grid(text.replace(/(?<=\S) (?= )/g, "\t"), delimiter);
  return new Grid(fault === "quoted_lines" ? text.replaceAll('"', " ") : text, delimiter);
}

/** The dialect of a file that is a table by its name or, since an export may be saved under any, by its first rows. */
export function dialectIfTable(path: string, text: string): Dialect | undefined {
  if (NAMED_AS_TABLE.test(path)) return dialectOf(text);
  const isNamedOtherwise = !NAMED_AS_NOTHING.test(path);
  // Trying each delimiter takes longer than searching a source file does.
  if (isNamedOtherwise && !hasManyFigures(text)) return undefined;
  const dialect = dialectOf(text);
  return readsAsTable(sampleRows(text, dialect), dialect, isNamedOtherwise) ? dialect : undefined;
}

function hasManyFigures(text: string): boolean {
  const lines = text.slice(0, SAMPLE_CHARACTERS).split(/[\r\n]+/, SAMPLE_ROWS);
  return lines.filter((line) => DIGITS_OF_DATE_AND_SUM.test(line)).length >= lines.length * FEW_RECORDS;
}

function readsAsTable(rows: string[][], dialect: Dialect, isNamedOtherwise: boolean): boolean {
  const share = rows.filter(isRecord).length / rows.length;
  if (isNamedOtherwise) return !dialect.fault && share > MOST_RECORDS;
  const [first = []] = rows;
  const isRegular = rows.length > 1 && first.length > 1 && rows.every(({ length }) => length === first.length);
  return share >= FEW_RECORDS || (isRegular && first.some((heading) => columnOf(heading).holds));
}

/** The commonest spellings of a date and of an amount, which are most of a statement and quick to tell. */
export function isPlainFigure(cell: string): boolean {
  return PLAIN_FIGURE.test(cell);
}

/** A row of a statement, as far as its shape shows. */
export function isRecord(cells: string[]): boolean {
  const figures = cells.filter((cell) => /\d/.test(cell));
  const date = figures.length > 1 ? figures.findIndex(isDate) : -1;
  return date >= 0 && figures.some((cell, index) => index !== date && isAmount(cell));
}

function sampleRows(text: string, dialect: Dialect): string[][] {
  const grid = gridOf(text.slice(0, SAMPLE_CHARACTERS), dialect);
  const whole = text.length > SAMPLE_CHARACTERS ? grid.rowCount - 1 : grid.rowCount;
  const rows = Array.from({ length: Math.min(whole, SAMPLE_ROWS) }, (_, row) => grid.cells(row));
  return rows.filter((cells) => cells.some(Boolean));
}
