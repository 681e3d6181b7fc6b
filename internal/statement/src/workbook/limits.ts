/** A small archive can unpack to gigabytes, and one long text can be shared by a million cells. */
export const WORKBOOK_LIMITS = {
  unpackedMegabytes: 256,
  parts: 10_000,
  cells: 5_000_000,
  characters: 256_000_000,
  nesting: 100,
  /** These two are the format's own. */
  rows: 1_048_576,
  columns: 16_384,
} as const;

/** Its message quotes nothing from the file. */
export class WorkbookError extends Error {
  constructor(
    readonly reason: "not_a_workbook" | "damaged" | "too_large",
    message: string,
  ) {
    super(message);
  }
}

export function tooLarge(limit: string): WorkbookError {
  return new WorkbookError("too_large", `The workbook has more than ${limit}.`);
}

export function damaged(): WorkbookError {
  return new WorkbookError("damaged", "The workbook is damaged or cut off.");
}
