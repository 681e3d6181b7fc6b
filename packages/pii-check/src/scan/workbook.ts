import { addressOf, type Row, type Sheet, type Workbook } from "@gauntlet/statement/workbook";
import { findValues } from "../detect/find.ts";
import { maskWithin } from "../detect/mask.ts";
import { valueOfMatch } from "../detect/matches.ts";
import { MOST_COLUMNS } from "../table/headers.ts";
import { type Located, locateValues, tableSearch } from "./locate.ts";

const DELIMITER = "\t";
/** In a table's text, these would end a cell or a row. */
const STRUCTURAL = /["\t\r\n]/g;

/**
 * Searches each sheet as the table that it would be saved as, and then all that no cell shows. No allow comment counts
 * here, since a reviewer cannot see one in a workbook's diff.
 */
export async function locateInWorkbook(
  { sheets, otherTexts }: Workbook,
  onValue: (located: Located) => void,
): Promise<void> {
  const names = sheets.map(({ name }) => ({ part: "the name of a sheet", text: name }));
  for (const sheet of sheets) await locateInSheet(sheet, onValue);
  for (const { part, text } of [...names, ...otherTexts]) {
    for (const match of findValues(text)) {
      onValue({ type: match.type, value: valueOfMatch(text, match), line: 1, column: 1, inWorkbook: maskWithin(part) });
    }
  }
}

async function locateInSheet({ name, rows }: Sheet, onValue: (located: Located) => void): Promise<void> {
  const sheet = maskWithin(name);
  function* lines(): Generator<string> {
    for (const row of rows) yield `${fieldsOf(row).join(DELIMITER)}\n`;
  }
  let current: { row: Row; columnAt: (offset: number) => number } | undefined;
  await locateValues(
    lines(),
    () => tableSearch({ delimiter: DELIMITER }),
    ({ type, value, line, column: character }) => {
      const row = rows[line - 1] as Row;
      if (current?.row !== row) current = { row, columnAt: columnFinder(row) };
      const column = current.columnAt(character - 1);
      onValue({
        type,
        value,
        line: row.number,
        column: column + 1,
        inWorkbook: `${sheet}!${addressOf(row, { column })}`,
      });
    },
  );
}

/** Empty cells are filled in only as far as a header reaches: a sheet may use its 16,384th column on every row. */
function fieldsOf({ cells }: Row): string[] {
  const fields: string[] = [];
  for (const { column, text } of cells) {
    while (fields.length < Math.min(column, MOST_COLUMNS)) fields.push("");
    fields.push(text.replace(STRUCTURAL, " "));
  }
  return fields;
}

/** The sheet's column at each offset in the row's line. Offsets must not decrease from one call to the next. */
function columnFinder(row: Row): (offset: number) => number {
  const fields = fieldsOf(row);
  let [field, cell, end] = [0, -1, 0];
  return (offset) => {
    for (; end <= offset; field++) {
      const { length } = fields[field] ?? "";
      end += length + DELIMITER.length;
      if (length > 0) cell++;
    }
    return row.cells[cell]?.column ?? 0;
  };
}
