export const MAX_LISTED_TESTS = 200_000;

/** `tests.json`: each tests check's tests by name, for a later run to compare with. */
export interface TestInventory {
  schemaVersion: 1;
  checks: Record<string, TestList>;
}

export interface TestList {
  /** False past `MAX_LISTED_TESTS`. */
  complete: boolean;
  groups: TestGroup[];
}

/** A class, suite or file, as one report has it. */
export interface TestGroup {
  report: string;
  name: string;
  file?: string;
  ran: string[];
  skipped: string[];
}
