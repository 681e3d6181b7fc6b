/** The input as delimited text, and where that came from. */
export interface LoadedFile {
  text: string;
  encoding: string | null;
  /** Known only for a workbook's cells, which we join ourselves. */
  delimiter?: string | undefined;
  sheet?: { number: number; count: number };
}
