export interface Workbook {
  /** In the order of their tabs, hidden ones too. */
  sheets: Sheet[];
  otherTexts: OtherText[];
}

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Only those that hold something. Hidden rows and columns are among them. */
  rows: Row[];
}

export interface Row {
  /** From 1, as the spreadsheet shows it. */
  number: number;
  /** Only those that hold something. */
  cells: Cell[];
}

export interface Cell {
  /** From 0, for column A. */
  column: number;
  kind: "text" | "number" | "date";
  /** A number as `-1234.5`. A date as `2024-03-01` or `2024-03-01 18:05:00`; a time alone as `18:05:00`. */
  text: string;
}

/** What no cell shows: a comment, a formula, a link, a text box, a page header, a property, a cached or unused value. */
export interface OtherText {
  /** The file inside the archive, such as `xl/comments1.xml`. */
  part: string;
  text: string;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Such as `B7`. */
export function addressOf(row: Pick<Row, "number">, cell: Pick<Cell, "column">): string {
  let letters = "";
  for (let rest = cell.column; rest >= 0; rest = Math.floor(rest / LETTERS.length) - 1) {
    letters = LETTERS[rest % LETTERS.length] + letters;
  }
  return letters + row.number;
}

/** The column of an address such as `B7`, from 0. */
export function columnOf(address: string): number {
  const letters = [...address.toUpperCase()].filter((character) => LETTERS.includes(character));
  return letters.reduce((column, letter) => column * LETTERS.length + LETTERS.indexOf(letter) + 1, 0) - 1;
}
