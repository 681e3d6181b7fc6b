import { damaged, WORKBOOK_LIMITS } from "./limits.ts";
import { type Cell, columnOf, type Row } from "./types.ts";
import { type DateSystem, dateText, numberText, type Shown } from "./values.ts";
import type { Attributes, Visitor } from "./xml.ts";

/** What the rest of the workbook says about a sheet's cells. */
export interface Context {
  sharedText(index: number): string;
  styles: Shown[];
  dateSystem: DateSystem;
  /** Throws once the workbook is over its limits. */
  count(text: string): void;
}

/** Adds a sheet's rows to `rows`. A writer may leave out the addresses, and each row or cell then follows the last. */
export function rowCollector(rows: Row[], context: Context): Required<Visitor> {
  let row: Row = { number: 0, cells: [] };
  let column = -1;
  let cellAttributes: Attributes = {};
  let stored = "";
  return {
    open(name, attributes): void {
      if (name === "row") {
        row = { number: Number(attributes.r ?? row.number + 1), cells: [] };
        column = -1;
        if (!(row.number >= 1 && row.number <= WORKBOOK_LIMITS.rows)) throw damaged();
      } else if (name === "c") {
        cellAttributes = attributes;
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        stored = "";
        if (column < 0 || column >= WORKBOOK_LIMITS.columns) throw damaged();
      }
    },
    close(name, text, parent): void {
      if (name === "v" || isShownText(name, parent)) stored += text;
      else if (name === "row" && row.cells.length > 0) rows.push(row);
      else if (name === "c" && stored !== "") {
        const cell = toCell(column, stored, cellAttributes, context);
        context.count(cell.text);
        if (cell.text !== "") row.cells.push(cell);
      }
    },
  };
}

/** `rPh` holds the pronunciation of a Japanese text, which is no part of it. */
export function isShownText(name: string, parent: string | undefined): boolean {
  return name === "t" && parent !== "rPh";
}

function toCell(column: number, stored: string, { t: type = "n", s: style }: Attributes, context: Context): Cell {
  if (type === "s") return { column, kind: "text", text: context.sharedText(Number(stored)) };
  if (type === "b") return { column, kind: "text", text: stored === "1" ? "TRUE" : "FALSE" };
  if (type === "d") return { column, kind: "date", text: stored.replace(/T00:00:00.*/, "").replace("T", " ") };
  if (type !== "n") return { column, kind: "text", text: stored };
  const shown = context.styles[Number(style ?? 0)] ?? "number";
  const date = shown === "number" ? undefined : dateText(stored, shown, context.dateSystem);
  return date ? { column, kind: "date", text: date } : { column, kind: "number", text: numberText(stored) };
}
