import { groupBy } from "@gauntlet/cli";
import { type ListedCase, ownName } from "./cases.ts";

/** Go reports a subtest as `TestTotal/empty_cart`. */
const PARENT = /^\w+(?=\/|$)/;
/** One subtest's name in common can be chance. */
const FEWEST_SUBTESTS = 2;

/** The gone tests whose every subtest now runs under a new parent. The runs show that, whatever became of the code. */
export function underNewParents(gone: ListedCase[], fresh: ListedCase[]): Set<ListedCase> {
  const heirs = familiesOf(fresh).map((family) => new Set(family.map(subtestOf)));
  const isKept = (family: ListedCase[]): boolean =>
    family.length > FEWEST_SUBTESTS && heirs.some((subtests) => family.every((test) => subtests.has(subtestOf(test))));
  return new Set(familiesOf(gone).filter(isKept).flat());
}

/** Each parent that is among the tests itself, with its subtests. */
function familiesOf(tests: ListedCase[]): ListedCase[][] {
  const families = groupBy(tests, (test) => `${test.group.name}\n${PARENT.exec(ownName(test))?.[0] ?? ownName(test)}`);
  return [...families.values()].filter((family) => family.length > 1 && family.some((test) => subtestOf(test) === ""));
}

function subtestOf(test: ListedCase): string {
  return ownName(test).replace(PARENT, "");
}
