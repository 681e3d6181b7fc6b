import { closest, UsageError } from "@gauntlet/cli";
import { fold, type Grid, isAmount, isBlank, usualWidth } from "@gauntlet/statement";
import type { Header } from "../table/headers.ts";
import { type Column, isMoney } from "../table/headings.ts";
import { type DriftFinder, driftFinder } from "./alignment.ts";
import { daysOf, isPlausibleDate } from "./dates.ts";
import { datesInLines } from "./figures.ts";
import { MARGINS, periodOfLatest } from "./period.ts";
import { type Layout, layoutOf } from "./roles.ts";
import { sampleOf } from "./sample.ts";

/** What `keep` calls the header, unless a column has that name. */
export const WHOLE_HEADER = "header";

/** The rows under one header or, at the top of the file, under none. The details above the first header have no `roles`. */
export interface Table extends Layout {
  header?: Header;
  start: number;
  end: number;
  width: number;
  driftOf: DriftFinder;
  /** The columns that the user asked to keep. */
  asked: Set<number>;
  isHeaderAsked?: boolean;
}

export function tablesOf(grid: Grid, headers: Header[], keep: readonly string[]): Table[] {
  const tables = [undefined, ...headers].map((header, index) => {
    const start = header?.row ?? 0;
    const end = headers[index]?.row ?? grid.rowCount;
    const body = header || headers.length === 0 ? sampleOf(grid, start + (header?.rows ?? 0), end) : [];
    return { ...shapeOf(header, body), header, start, end, asked: new Set<number>() };
  });
  // The details above a header, and a table with no transactions, are about the file's other transactions.
  const main = tables.find(({ period }) => period.isKnown);
  const period = main?.period ?? periodOfLatest(datesInLines(grid.text));
  for (const table of tables.filter((table) => !table.period.isKnown)) {
    table.period = period;
    if (table.roles.length === 0) table.scale = (main ?? tables[1] ?? table).scale;
  }
  for (const column of keep) markAsked(tables, column);
  return tables;
}

/** What the columns hold is learned from the rows that line up with them. */
function shapeOf(header: Header | undefined, body: string[][]): Omit<Table, "start" | "end" | "asked"> {
  const columns = header?.columns ?? [];
  const width = header ? columns.length : usualWidth(body.map(({ length }) => length));
  const driftOf = driftFinder(columns, body);
  const whole = body.filter((cells) => !driftOf(cells));
  // Some banks leave out the empty cells at the end of every row.
  const aligned =
    whole.length > 0 ? whole : body.filter((cells) => driftOf(cells)?.right === 0 && fitsHeadings(cells, columns));
  if (aligned.length > 0) return { ...layoutOf(columns, aligned), width, driftOf };
  // With none, the headings are all there is to go by.
  const period = periodOfLatest(body.map((cells) => cells.filter(isPlausibleDate)));
  return { ...layoutOf(columns, []), period, hasOtherDates: true, width, driftOf };
}

function fitsHeadings(cells: string[], columns: Column[]): boolean {
  const date = columns.findIndex(({ kinds, holds }) => kinds.has("date") && !holds);
  const days = cells.map((cell) => daysOf(cell)[0] ?? Number.NEGATIVE_INFINITY);
  const isDated = date < 0 || (days[date] ?? 0) >= Math.max(...days) - MARGINS.title;
  return (
    isDated && columns.every((column, at) => !isMoney(column) || isBlank(cells[at] ?? "") || isAmount(cells[at] ?? ""))
  );
}

function markAsked(tables: Table[], wanted: string): void {
  let found = false;
  for (const { header, width, asked } of tables) {
    for (let column = 0; column < width; column++) {
      const heading = fold(header?.columns[column]?.heading.toLowerCase() ?? "");
      if (wanted !== String(column + 1) && (heading === "" || heading !== fold(wanted.toLowerCase()))) continue;
      asked.add(column);
      found = true;
    }
  }
  if (found) return;
  if (wanted.toLowerCase() === WHOLE_HEADER) {
    for (const table of tables) table.isHeaderAsked = true;
    return;
  }
  const headings = tables.flatMap(({ header }) => header?.columns.map(({ heading }) => heading) ?? []);
  const meant = closest(wanted, headings);
  const widest = tables.reduce((most, { width }) => Math.max(most, width), 0);
  throw new UsageError(
    `--keep ${wanted} names no column.`,
    meant ? `Did you mean "${meant}"?` : `Give a heading, or a number from 1 to ${widest}.`,
  );
}
