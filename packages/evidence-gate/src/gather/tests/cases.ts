import type { TestGroup, TestList } from "../../inventory.ts";

/** One entry of a list of tests. */
export interface ListedCase {
  /** As a packet shows it: the group, then the test's own name. */
  name: string;
  group: TestGroup;
  skipped: boolean;
}

export const GROUP_SEPARATOR = " › ";

export function casesOf({ groups }: TestList): ListedCase[] {
  return groups.flatMap((group) => [
    ...group.ran.map((name) => ({ name, group, skipped: false })),
    ...group.skipped.map((name) => ({ name, group, skipped: true })),
  ]);
}

/** The name as the runner reported it. */
export function ownName({ name, group }: ListedCase): string {
  const prefix = group.name + GROUP_SEPARATOR;
  return name.startsWith(prefix) ? name.slice(prefix.length) : name;
}

/** How often each name ran. A matrix runs one test into several reports, so the fullest report counts. */
export function timesRun(cases: readonly ListedCase[]): Map<string, number> {
  const [inReport, most] = [new Map<string, number>(), new Map<string, number>()];
  for (const { name, group } of cases.filter(({ skipped }) => !skipped)) {
    const times = (inReport.get(`${group.report}\n${name}`) ?? 0) + 1;
    inReport.set(`${group.report}\n${name}`, times);
    most.set(name, Math.max(times, most.get(name) ?? 0));
  }
  return most;
}

/** The first of each name. */
export function distinct(cases: readonly ListedCase[]): ListedCase[] {
  const seen = new Set<string>();
  return cases.filter(({ name }) => !seen.has(name) && seen.add(name));
}
