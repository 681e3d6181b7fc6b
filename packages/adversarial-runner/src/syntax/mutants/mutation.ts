import type { Fault } from "./operators.ts";

/** One fault in one file. */
export interface Mutation extends Pick<Fault, "skipsTo" | "tripwire"> {
  file: string;
  line: number;
  /** Indexes into the file's text. */
  start: number;
  end: number;
  original: string;
  replacement: string;
}

/** The text with these faults, of which no two overlap. */
export function mutated(text: string, mutations: readonly Pick<Mutation, "start" | "end" | "replacement">[]): string {
  return mutations
    .toSorted((a, b) => b.start - a.start)
    .reduce((whole, { start, end, replacement }) => whole.slice(0, start) + replacement + whole.slice(end), text);
}

export function overlap(a: Mutation, b: Mutation): boolean {
  return a.file === b.file && a.start < b.end && b.start < a.end;
}

/**
 * The edits that stand for these faults when they are in the code together. A branch that is skipped would hide the
 * faults in it and in what it calls, so it ends the process instead: if that never happens, to skip it changes nothing.
 */
export function inCompany(mutations: readonly Mutation[]): Mutation[] {
  if (mutations.length === 1) return [...mutations];
  return mutations.map((mutation) => ({ ...mutation, replacement: mutation.tripwire ?? mutation.replacement }));
}
