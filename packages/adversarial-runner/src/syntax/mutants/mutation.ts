import type { Fault } from "./operators.ts";

/** One fault in one file. */
export interface Mutation extends Pick<Fault, "skipsTo" | "tripwire" | "branchEnd"> {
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

/** For the faults that skip a branch: the edits, none within another, that end the process if that branch would be taken. */
export function tripwiresOf(mutations: readonly Mutation[]): Mutation[] {
  const all = mutations.flatMap((each) => (each.tripwire ? { ...each, replacement: each.tripwire } : []));
  const isWithin = (inner: Mutation, outer: Mutation): boolean =>
    inner !== outer && inner.file === outer.file && outer.start <= inner.start && inner.end <= outer.end;
  return all.filter((each) => !all.some((other) => isWithin(each, other)));
}

/** The fault skips the tripwire's branch, or lies in it. */
export function isBehind({ file, start, end, tripwire: own }: Mutation, tripwire: Mutation): boolean {
  const isItself = own !== undefined && start === tripwire.start && end === tripwire.end;
  return file === tripwire.file && (isItself || (tripwire.end <= start && end <= (tripwire.branchEnd ?? 0)));
}
