import type { TestCase } from "@gauntlet/reports";
import type { Cleaner } from "../clean.ts";
import { GROUP_SEPARATOR } from "../tests/cases.ts";

/** node:test gives every case the class "test". */
export function isClassless(classname: string): boolean {
  return classname === "" || classname === "test";
}

export function groupOf({ classname, suite }: TestCase): string {
  return isClassless(classname) ? suite : classname;
}

/** As a packet shows it. */
export function nameOf(test: TestCase, clean: Cleaner): string {
  const [group, name] = [groupOf(test).trim(), test.name.trim()];
  return clean.line(name.startsWith(group) ? name : group + GROUP_SEPARATOR + name);
}
