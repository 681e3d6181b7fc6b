import { plural } from "@gauntlet/cli";
import { findHeirs, hasSameBody, isEmptied } from "@gauntlet/project";
import type { ProveFacts } from "../facts.ts";
import type { TestRow } from "../report.ts";
import { outcomeIn, type Results, ran, type TestResult } from "../results.ts";
import type { Objection } from "./judgement.ts";
import { behaviourChanged, originalFaults, testEmptied, testLost } from "./losses.ts";
import { categoryOf, flakyOnBase, outcomeOnBase } from "./proof.ts";

/** Where the diff made a run pointless, the head's run stands for it. */
export interface Sides extends Pick<ProveFacts, "declared" | "touched"> {
  head: Results;
  /** The change's tests on the base's code. */
  base: Results;
  /** The base's tests on the change's code. */
  original: Results;
}

export interface Comparison {
  rows: TestRow[];
  /** The rows of the new and edited tests that ran. */
  candidates: TestRow[];
  objections: Objection[];
}

/** Follows each test through the three runs, by its identity. */
export function compareSides(sides: Sides): Comparison {
  const { head, base, original } = sides;
  const fresh = new Set([...head.tests.values()].filter((test) => ran(test.outcome) && isFresh(test, sides)));
  const { objections, fates, gone } = followOldTests(sides, fresh);
  const candidates: TestRow[] = [];
  const rows = [...head.tests.values(), ...gone].map((test): TestRow => {
    const [onBase, onHead, fate] = [outcomeOnBase(base, test), outcomeIn(head, test), fates.get(test.id)];
    // A new row of data makes a new test of an old body.
    const hasNewData = onHead === "passed" && onBase === "failed" && !isUntouched(test, sides);
    const isCandidate = fate !== "renamed" && (fresh.has(test) || hasNewData);
    const own = isCandidate || onHead !== "passed" ? categoryOf(onBase, onHead) : "existing";
    const row = { name: test.name, file: test.file, base: onBase, head: onHead, original: outcomeIn(original, test) };
    if (isCandidate) candidates.push({ ...row, category: own });
    if (isCandidate && onBase === "flaky" && onHead !== "flaky") objections.push(flakyOnBase(test));
    return { ...row, category: fate ?? own };
  });
  return { rows, candidates, objections };
}

interface Fates {
  objections: Objection[];
  /** By test id, where something became of the test. */
  fates: Map<string, TestRow["category"]>;
  /** Tests that the head has in no form. */
  gone: TestResult[];
}

/** What became of each test that runs without the change. */
function followOldTests(sides: Sides, fresh: ReadonlySet<TestResult>): Fates {
  const { head, base, original, declared } = sides;
  const objections = original === head ? [] : originalFaults(original, head);
  const found: Fates = { objections, fates: new Map(), gone: [] };
  const record = (test: TestResult, fate: TestRow["category"], why: Objection): void => {
    objections.push(why);
    found.fates.set(test.id, fate);
    if (!head.tests.has(test.id)) found.gone.push(test);
  };
  for (const old of original.tests.values()) {
    const now = head.tests.get(old.id);
    if (old.outcome === "failed" && now?.outcome !== "failed" && now?.outcome !== "flaky") {
      record(old, "changed_behaviour", behaviourChanged(old, now));
    } else if (now?.written && old.written && fresh.has(now) && isEmptied(old.written, now.written)) {
      objections.push(testEmptied(old, now));
    }
  }
  for (const run of [original, base]) {
    const lost = [...run.tests.values()].filter(
      (test) =>
        !found.fates.has(test.id) &&
        ["skipped", "absent"].includes(outcomeIn(head, test)) &&
        // A failure that has no declaration belongs to a group or a hook, rather than to a test.
        (test.outcome === "failed" ? test.written || head.tests.has(test.id) : ran(test.outcome)),
    );
    const heirs = findHeirs(
      lost.filter(({ id }) => !head.tests.has(id)),
      [...head.tests.values()].filter(
        (test) => test.outcome === "passed" && (fresh.has(test) || !run.tests.has(test.id)),
      ),
      { isUntouched: (test) => isUntouched(test, sides), before: declared.base, after: declared.head },
    );
    for (const old of lost) {
      const [now, [heir, ...others] = []] = [head.tests.get(old.id), heirs.get(old)];
      if (!heir) record(old, now ? "skipped" : "removed", testLost(old, now));
      else if (others.length === 0 && fresh.has(heir) && hasSameBody(old.written, heir.written))
        found.fates.set(heir.id, "renamed");
    }
  }
  return found;
}

/** The change adds or edits this test, or stops skipping it. */
function isFresh(test: TestResult, sides: Sides): boolean {
  const { original, declared } = sides;
  if (test.written && isUntouched(test, sides)) return false;
  const old = original.tests.get(test.id);
  if (old) return old.outcome === "skipped" || !hasSameBody(old.written, test.written);
  if (outcomeIn(original, test) === "absent") return true;
  // The base's version gave no result, so only the text can tell.
  const { written } = test;
  return !declared.base.some(
    (each) => each.file === test.file && each.title === written?.title && hasSameBody(each, written),
  );
}

/** Neither this test's file nor any test data differs between the sides. */
function isUntouched({ file }: TestResult, { touched }: Sides): boolean {
  return touched !== "all" && (file === undefined ? touched.size === 0 : !touched.has(file));
}

export function summaryOf({ rows, candidates }: Comparison): string {
  const count = (among: readonly TestRow[], category: TestRow["category"]): number =>
    among.filter((row) => row.category === category).length;
  const [proving, unloaded] = [count(candidates, "proves_fix"), count(candidates, "no_evidence")];
  const tally = (amount: number, what: string): string[] => (amount === 0 ? [] : [`${plural(amount, "test")} ${what}`]);
  const verb = proving === 1 || candidates.length === 1 ? "fails" : "fail";
  return [
    candidates.length === 0
      ? "No new test"
      : `${proving} of ${plural(candidates.length, "new test")} ${verb} without the change`,
    ...tally(unloaded, "cannot run on the base"),
    ...tally(rows.filter(({ head }) => head === "failed").length, "failing"),
    ...tally(count(rows, "changed_behaviour"), "of the base broken"),
    ...tally(count(rows, "removed"), "removed"),
    ...tally(rows.filter((row) => row.category === "skipped" && [row.base, row.original].some(ran)).length, "skipped"),
    ...tally(count(rows, "renamed"), "renamed or moved"),
    ...tally(count(rows, "flaky"), "flaky"),
  ].join("; ");
}
