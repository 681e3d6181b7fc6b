// What `--require-proof` asks of a change.
import { plural } from "@gauntlet/cli";
import type { Mutant, ProveFacts } from "../facts.ts";
import type { Results, TestResult } from "../results.ts";
import type { Candidate } from "./compare.ts";
import { commandAndOutput, failureText, placeOf, sections, sourceText, unknownNameIn } from "./details.ts";
import { hollownessIn, newUnreadParameters, readsSource } from "./hollow.ts";
import { type Objection, objection } from "./judgement.ts";
import { withStatus } from "./mutants.ts";

/** Where time ran out, fewer mutants than this say nothing against tests that catch the base's own fault. */
const FAIR_SAMPLE = 5;

/** A branch with more untested lines than this is a feature of its own. */
const MOST_IN_GUARD = 3;
const KILLS_PER_GAP_IF_LOOSE = 2;
const ASSERT_RESULTS = "Assert what the new code returns or does for given inputs, or have a reviewer approve.";

/** What holds of all the tests that fail on the base. */
interface Worth {
  /** They fail there only because a name or an argument is new. */
  isTrivial: boolean;
  /** They assert no value. */
  isHollow: boolean;
  /** They are of something new, and assert no more than its shape. */
  isLoose: boolean;
}

/** `candidates` are the change's new and edited tests. One shortfall is enough to say, and the gravest comes first. */
export function demandProof(candidates: readonly Candidate[], base: Results, facts: ProveFacts): Objection[] {
  if (candidates.some(({ category }) => category === "flaky")) return [];
  const proving = candidates.filter(({ category }) => category === "proves_fix" || category === "no_evidence");
  const hollownessOf = hollownessIn(facts.edits);
  const lacksName = ({ test, category }: Candidate): boolean =>
    category === "no_evidence" ||
    hollownessOf(test) === "names" ||
    unknownNameIn(base.tests.get(test.id)?.details) !== undefined;
  const isTrivial = proving.every(lacksName);
  const kinds = proving.map(({ test }) => hollownessOf(test));
  const worth = {
    isTrivial,
    isHollow: kinds.every((kind) => kind === "names" || kind === "results" || (kind === "something" && isTrivial)),
    isLoose: isTrivial && !kinds.includes(undefined),
  };
  return [
    noProof(candidates, proving) ?? emptyProof(proving, worth, base, facts) ?? mostSurvive(worth, facts) ?? [],
  ].flat();
}

function noProof(candidates: readonly Candidate[], proving: readonly Candidate[]): Objection | undefined {
  const remedy = "Add a test that fails without the change and passes with it.";
  if (candidates.length === 0) {
    const message = "The change adds no test that the command runs, so nothing shows that it works.";
    return objection("no_new_test", "proof", { message, remedy });
  }
  const message =
    candidates.length === 1
      ? "The change's new test also passes without it."
      : `None of the change's ${plural(candidates.length, "new test")} fails without it.`;
  return proving.length > 0
    ? undefined
    : objection("no_proof", "proof", { message, remedy, file: candidates[0]?.test.file });
}

/** Any test of something new fails on the base. It is proof only if it would also fail were that thing wrong. */
function emptyProof(
  proving: readonly Candidate[],
  { isTrivial, isHollow }: Worth,
  base: Results,
  { edits, mutation }: ProveFacts,
): Objection | undefined {
  const isUnloaded = proving.every(({ category }) => category === "no_evidence");
  const killsNone = mutation ? !mutation.mutants.some(({ byNewTests }) => byNewTests === "killed") : isUnloaded;
  const [{ test }] = proving as [Candidate];
  const unread = newUnreadParameters(edits).find(
    ({ owner, isOld, storedAs }) =>
      (isOld && (killsNone || (isTrivial && storedAs !== undefined))) ||
      (isTrivial && proving.some((each) => each.test.written?.calls.includes(owner))),
  );
  if (unread) {
    return objection("proof_hollow", "proof", {
      message: `The new parameter ${unread.name} of ${unread.owner} is never read, so no test can show that it works.`,
      remedy: "Make it do what it is for, and test the difference that it makes. Or have a reviewer approve.",
      file: unread.file,
      line: unread.line,
    });
  }
  if (proving.every((each) => readsSource(each.test, edits))) {
    return objection("proof_hollow", "proof", {
      message: "The new tests read the text of the changed code, and do not run it.",
      remedy: ASSERT_RESULTS,
      ...placeOf(test),
      details: sections({ "The test": sourceText(test) }),
    });
  }
  if (!isTrivial || !(killsNone || isHollow)) return undefined;
  if (isUnloaded && killsNone) return notLoaded(proving.length, test, base);
  return objection("proof_hollow", "proof", {
    message: `The new tests fail on the base only because a name or an argument is new, and ${isHollow ? "assert no value" : "kill no mutant"}.`,
    remedy: ASSERT_RESULTS,
    ...placeOf(test),
    details: sections({ "The test": sourceText(test) }),
  });
}

function notLoaded(count: number, { file }: TestResult, base: Results): Objection {
  const fault = base.notLoaded.find((each) => each.file === file) ?? base.notLoaded[0];
  return objection("proof_not_loaded", "proof", {
    message: `${plural(count, "new test")} cannot run on the base, no other fails there, and none kills a mutant.`,
    remedy:
      "Assert what the new code returns or does for given inputs, or have a reviewer confirm that the tests cover the change.",
    file,
    details: base.unusable ? commandAndOutput(base) : failureText(fault?.details),
  });
}

function mostSurvive({ isTrivial, isHollow, isLoose }: Worth, { mutation }: ProveFacts): Objection | undefined {
  if (!mutation) return undefined;
  const killed = withStatus(mutation, "killed").length;
  // One that the new tests let through counts against them, though time ran out before the older tests had met it.
  const survivors = mutation.mutants.filter(
    ({ status, byNewTests }) => status === "survived" || (status === "untried" && byNewTests === "survived"),
  );
  const isWithin = (branch: Mutant, { file, line }: Mutant): boolean =>
    branch.file === file && branch.line < line && line <= (branch.skipsTo ?? 0);
  const guards = survivors.filter(
    (branch) => survivors.filter((each) => isWithin(branch, each)).length <= MOST_IN_GUARD,
  );
  const isInUntestedGuard = (mutant: Mutant): boolean => guards.some((guard) => isWithin(guard, mutant));
  // Tests that catch the base's own fault have killed one mutant more, and a guard that they leave out is one gap.
  const [caught, gaps] =
    isTrivial || isHollow ? [killed, survivors] : [killed + 1, survivors.filter((each) => !isInUntestedGuard(each))];
  const isCutShort =
    killed + survivors.length <
    Math.min(FAIR_SAMPLE, mutation.mutants.filter(({ status }) => status !== "invalid").length);
  // Tests that assert no value, or only a shape, kill mostly by a crash, so half is not enough for them.
  const fallsShort =
    isHollow || isLoose
      ? gaps.length > 0 && gaps.length * (isLoose ? KILLS_PER_GAP_IF_LOOSE : 1) >= caught
      : gaps.length > caught && (isTrivial || !isCutShort);
  if (!fallsShort) return undefined;
  return objection("mutants_survived", "proof", {
    message: `The new tests let ${survivors.length} of ${plural(killed + survivors.length, "mutant")} on the changed lines survive, which is too many.`,
    remedy: "For each survivor, add a test that fails with that edit. Or have a reviewer approve.",
    file: survivors[0]?.file,
    line: survivors[0]?.line,
  });
}
