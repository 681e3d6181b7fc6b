import { normalize, Refusal } from "../src/index.ts";

/** A file from its lines. */
export const csv = (...lines) => `${lines.join("\n")}\n`;

export const valuesOf = (field) => (input, options?) => normalize(input, options).transactions.map((row) => row[field]);
export const amountsOf = valuesOf("amount");

export function refusalOf(input, options?) {
  let statement: unknown;
  try {
    statement = normalize(input, options);
  } catch (error) {
    if (error instanceof Refusal) return error.toJSON();
    throw error;
  }
  throw new Error(`Not refused: ${JSON.stringify(statement)}`);
}

export const flagsOf = (file) => refusalOf(file).choices.map(({ flag }) => flag);
export const leftOutOf = (file) =>
  normalize(file).reconciliation.leftOut.map(({ line, reason }) => `${line} ${reason}`);
/** Rows under a header, each on the next day of March. */
export const daily = (header, ...rows) => csv(`Date;${header}`, ...rows.map((row, at) => `2024-03-${10 + at};${row}`));
