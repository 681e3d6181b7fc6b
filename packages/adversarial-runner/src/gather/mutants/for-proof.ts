import type { ProveFacts } from "../../facts.ts";
import { isFresh } from "../../fresh.ts";
import { defaultMutantBudget, type ProveOptions } from "../../options.ts";
import { hasRealFailure, outcomeIn, passingIn, type Results, type TestResult } from "../../results.ts";
import type { Sides } from "../sides.ts";
import type { Suite } from "../suite/suite.ts";
import { linesToMutate, shareOf, tryLines } from "./changed-lines.ts";
import { caughtBefore, faultsForEditedTests, uncaught } from "./edited-tests.ts";
import { Lab } from "./lab.ts";
import { needlessComparisons } from "./needless.ts";
import type { Scene } from "./stages.ts";

/** Of the time, the changed lines leave this part to the edited tests, if there are any to weigh. */
const FOR_EDITED_TESTS = 1 / 3;
/** The last of it is kept for the base's versions of those tests. */
const FOR_OLD_VERSIONS = 1 / 8;

/** All of `prove`'s work with mutants, within one budget of time. `sides` is absent in a shard that has no test file. */
export async function mutantsForProof(
  suite: Suite,
  scene: Scene,
  facts: ProveFacts,
  sides: Sides | undefined,
  { shard, onProgress, mutantBudget: budget = defaultMutantBudget(sides?.planted.seconds) }: ProveOptions,
): Promise<Pick<ProveFacts, "mutation" | "missedFault" | "needless">> {
  // Where tests fail anyway, no failure can be put down to a mutant.
  if (budget === 0 || (sides && (sides.head.unusable || hasRealFailure(sides.head)))) return {};
  const { files, lines } = shareOf(await linesToMutate(scene, facts.edits), shard, facts.requireProof);
  const original =
    facts.leads && sides?.original && !sides.original.unusable && !hasRealFailure(sides.original)
      ? sides.original
      : undefined;
  const faults = original ? await faultsForEditedTests(scene, facts.edits) : [];

  const started = performance.now();
  let reserved = faults.length > 0 ? FOR_EDITED_TESTS : 0;
  const timeLeft = (): number => budget * (1 - reserved) - (performance.now() - started) / 1000;
  const lab = new Lab(suite, scene, { name: "head", tree: scene.change.trees.head }, timeLeft);
  const newTests = sides && facts.leads ? newTestsOf(sides, facts) : [];
  const needless = await needlessComparisons(lab, scene, facts.edits, newTests);
  const mutants = await tryLines(lab, scene, lines, newTests, onProgress);
  const mutation = { files, mutants, budget, ...lab.hindrances() };
  if (!original || !scene.plan.original || faults.length === 0) return { mutation, needless };

  onProgress?.("Weighing the edited tests against their old versions");
  reserved = FOR_OLD_VERSIONS;
  const missed = await uncaught(lab, scene, faults);
  reserved = 0;
  const oldLab = new Lab(suite, scene, { name: "original", tree: scene.plan.original }, timeLeft);
  return { mutation, needless, missedFault: await caughtBefore(oldLab, scene, original, missed) };
}

/** The tests that could be the change's proof. */
function newTestsOf({ head, base = head, original }: Sides, facts: ProveFacts): TestResult[] {
  const earlier: Results = original ?? (facts.baseHasTests ? head : { ...head, tests: new Map() });
  return passingIn(head).filter(
    (test) => outcomeIn(base, test) === "failed" || isFresh(test, { ...facts, original: earlier }),
  );
}
