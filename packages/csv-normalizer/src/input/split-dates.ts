import { type DatePart, datePartOf, type Grid, isDate } from "@gauntlet/statement";
import { LIMITS } from "../limits.ts";

type Places = Record<DatePart, number>;

const YEAR = /^(?:19|20)\d\d$/;

/** Where year, month and day each have a column: the same text, with the whole date in place of the day. */
export function withDatesJoined(grid: Grid): string | undefined {
  const found = findParts(grid);
  if (!found) return undefined;
  const { headerRow, places } = found;
  const { year, month, day } = places;
  const inOrder = [year, month, day].sort((a, b) => a - b);
  let text = "";
  let copied = 0;
  for (let row = headerRow; row < grid.rowCount; row++) {
    const date = [year, month, day].map((column) => grid.cell(row, column)).join("-");
    if (row !== headerRow && !isDate(date)) continue;
    for (const column of inOrder) {
      const { start, end } = grid.span(row, column);
      text += grid.text.slice(copied, start) + (column !== day ? "" : row === headerRow ? "Date" : date);
      copied = end;
    }
  }
  return text + grid.text.slice(copied);
}

/** Looks at the names only above a row that has a year and no date, since loading them takes a while. */
function findParts(grid: Grid): { headerRow: number; places: Places } | undefined {
  for (let row = 1; row < Math.min(grid.rowCount, LIMITS.titleRows); row++) {
    const cells = grid.cells(row);
    if (!cells.some((cell) => YEAR.test(cell)) || cells.some(isDate)) continue;
    const names = grid.cells(row - 1).map(datePartOf);
    const places = { year: names.indexOf("year"), month: names.indexOf("month"), day: names.indexOf("day") };
    if (Math.min(places.month, places.day) >= 0 && YEAR.test(cells[places.year] ?? "")) {
      return { headerRow: row - 1, places };
    }
  }
  return undefined;
}
