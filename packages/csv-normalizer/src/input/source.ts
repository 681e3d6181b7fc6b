/** The input as delimited text, and where that came from. */
export interface Source {
  text: string;
  encoding: string | null;
  /** Known only for a workbook's cells, which we join ourselves. */
  delimiter?: string | undefined;
  sheet?: { number: number; count: number };
}
