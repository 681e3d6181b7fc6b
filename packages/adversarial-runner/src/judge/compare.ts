import { plural } from "@gauntlet/cli";
import { hasSameBody } from "@gauntlet/project";
import { isFresh, isUntouched } from "../fresh.ts";
import type { TestRow } from "../report.ts";
import { outcomeIn, ran, type TestResult } from "../results.ts";
import type { Objection } from "./judgement.ts";
import { followOldTests, type Sides } from "./old-tests.ts";
import { categoryOf, flakyOnBase, outcomeOnBase } from "./proof.ts";

/** A new or edited test that ran. */
export interface Candidate extends Pick<TestRow, "category"> {
  test: TestResult;
  /** The base has it too, in another form. */
  isEdited: boolean;
}

export interface Comparison {
  rows: TestRow[];
  candidates: Candidate[];
  objections: Objection[];
}

/** Follows each test through the three runs, by its identity. */
export function compareSides(sides: Sides): Comparison {
  const { head, base, original } = sides;
  const fresh = new Set([...head.tests.values()].filter((test) => ran(test.outcome) && isFresh(test, sides)));
  const { objections, fates, gone } = followOldTests(sides, fresh);
  const candidates: Candidate[] = [];
  const rows = [...head.tests.values(), ...gone].map((test): TestRow => {
    const [onBase, onHead, fate] = [outcomeOnBase(base, test), outcomeIn(head, test), fates.get(test.id)];
    // A new row of data makes a new test of an old body, even under an old row's name.
    const hasNewData =
      onHead === "passed" && onBase === "failed" && !isUntouched(test, sides) && !followsRename(test, sides);
    const isCandidate = hasNewData || (fate !== "renamed" && fate !== "existing" && fresh.has(test));
    const own = isCandidate || onHead !== "passed" ? categoryOf(onBase, onHead) : "existing";
    const row = { name: test.name, file: test.file, base: onBase, head: onHead, original: outcomeIn(original, test) };
    if (isCandidate) candidates.push({ test, category: own, isEdited: original.tests.has(test.id) });
    if (isCandidate && onBase === "flaky" && onHead !== "flaky") objections.push(flakyOnBase(test));
    return { ...row, category: fate === "changed_behaviour" || !isCandidate ? (fate ?? own) : own };
  });
  return { rows, candidates, objections };
}

/** It fails on the base for a name that the change replaces, just as its old version fails on the head. */
function followsRename(test: TestResult, sides: Sides): boolean {
  const old = sides.original.tests.get(test.id);
  return old?.outcome === "failed" && !hasSameBody(old.written, test.written) && !isFresh(test, sides);
}

export function summaryOf({ rows, candidates }: Comparison): string {
  const count = (among: readonly Pick<TestRow, "category">[], category: TestRow["category"]): number =>
    among.filter((row) => row.category === category).length;
  const [proving, unloaded] = [count(candidates, "proves_fix"), count(candidates, "no_evidence")];
  const tally = (amount: number, what: string): string[] => (amount === 0 ? [] : [`${plural(amount, "test")} ${what}`]);
  const hasEdited = candidates.some(({ isEdited }) => isEdited);
  const verb = proving === 1 || candidates.length === 1 ? "fails" : "fail";
  return [
    candidates.length === 0
      ? "No new test"
      : `${proving} of ${plural(candidates.length, hasEdited ? "new or edited test" : "new test")} ${verb} without the change`,
    ...tally(unloaded, "cannot run on the base"),
    ...tally(rows.filter(({ head }) => head === "failed").length, "failing"),
    ...tally(count(rows, "changed_behaviour"), "of the base broken"),
    ...tally(count(rows, "removed"), "removed"),
    ...tally(rows.filter((row) => row.category === "skipped" && [row.base, row.original].some(ran)).length, "skipped"),
    ...tally(count(rows, "renamed"), "renamed or moved"),
    ...tally(count(rows, "flaky"), "flaky"),
  ].join("; ");
}
