import { plural } from "@gauntlet/cli";
import type { ProveFacts } from "../facts.ts";
import { RULES } from "../report.ts";
import { outcomeIn, passingIn, type Results, type TestResult } from "../results.ts";
import { judgeAdmissions } from "./admissions.ts";
import { type Comparison, compareSides, summaryOf } from "./compare.ts";
import { demandProof } from "./demand.ts";
import { judgeDoctests } from "./doctests.ts";
import { judgeExclusions } from "./exclusions.ts";
import { judgeExitCode, judgeHead } from "./head.ts";
import { hollownessIn } from "./hollow.ts";
import type { Judgement, Objection } from "./judgement.ts";
import { judgeLimits } from "./limits.ts";
import { mutationNotes, mutationReport, mutationSummary } from "./mutants.ts";
import { judgeNewSkips, judgeUnrunFiles } from "./new-skips.ts";
import { judgePlants } from "./plants.ts";
import { judgeSigns } from "./signs.ts";
import { judgeSpecialCases } from "./special-cases.ts";
import { judgeSwallowedErrors } from "./swallowed.ts";
import { judgeTestScript } from "./test-script.ts";
import { didNotRun, EMPTY_SHARD, installNotes } from "./trial.ts";
import { faultMissed, judgeAssertions } from "./weakened.ts";

export function judgeProof(facts: ProveFacts): Judgement {
  const { trial, leads, edits, declared, touched } = facts;
  const mutation = facts.mutation && mutationReport(facts.mutation);
  if (!trial) {
    const summary = [EMPTY_SHARD.summary, ...mutationSummary(facts.mutation)].join("; ");
    return { ...EMPTY_SHARD, summary, notes: mutationNotes(facts.mutation), mutation };
  }
  if (trial.head.unusable) return didNotRun(trial);

  const { head, planted, base = head, runs } = trial;
  const original: Results =
    trial.original ?? (facts.baseHasTests ? head : { ...head, tests: new Map(), notLoaded: [] });
  const [tests, oldTests] = [[...head.tests.values()], [...original.tests.values()]];
  const plants = judgePlants(trial);
  const comparison = compareSides({ head, base, original, declared, touched, edits });
  const ofHead = [...judgeHead(head, !leads, trial.before), ...judgeExitCode(planted), ...plants.objections];
  const asksForProof = leads && facts.requireProof && ofHead.every(({ code }) => RULES[code].level !== "block");
  const mended = passingIn(head).filter((test) => outcomeIn(base, test) === "failed");
  const newTests = [...new Set([...comparison.candidates.map(({ test }) => test), ...mended])];
  return {
    summary:
      plants.plant === "defeated"
        ? "The tests cannot be trusted to fail"
        : [summaryOf(comparison), ...mutationSummary(facts.mutation)].join("; "),
    objections: [
      ...ofHead,
      ...(asksForProof
        ? [
            ...demandProof(comparison.candidates, base, facts),
            ...judgeNewSkips(head, original, facts),
            ...judgeUnrunFiles(planted, facts),
            ...judgeAdmissions(edits),
          ]
        : []),
      ...comparison.objections,
      ...judgeSpecialCases(edits, newTests, oldTests, facts.needless),
      ...judgeDoctests(edits, tests),
      ...(leads ? judgeEdits(facts, comparison) : []),
    ],
    notes: [...plants.notes, ...installNotes(trial), ...mutationNotes(facts.mutation), ...whatWasNotSeen(facts, base)],
    plant: plants.plant,
    runs,
    tests: comparison.rows,
    mutation,
  };
}

/** What holds of the change as a whole, and so is said by one shard only. */
function judgeEdits(facts: ProveFacts, { candidates, objections }: Comparison): Objection[] {
  const { edits, missedFault } = facts;
  const proving = candidates.filter(({ category }) => category === "proves_fix").map(({ test }) => test);
  const hollownessOf = hollownessIn(edits);
  const assertsNoValue = (test: TestResult): boolean => ![undefined, "shape"].includes(hollownessOf(test));
  // A reviewer who is shown what a file's tests lost need not be told again that they are weaker.
  const shown = new Set(objections.map(({ file }) => file));
  const bySyntax = judgeAssertions(edits);
  const weakened = bySyntax.length === 0 && missedFault ? [faultMissed(missedFault)] : bySyntax;
  return [
    ...weakened.filter(({ file }) => !shown.has(file)),
    ...judgeSwallowedErrors(edits, proving.length > 0 && proving.every(assertsNoValue)),
    ...judgeLimits(facts.limits),
    ...judgeExclusions(facts),
    ...judgeSigns(edits),
    ...judgeTestScript(facts),
  ];
}

function whatWasNotSeen({ leftOut, edits }: ProveFacts, base: Results): string[] {
  const unparsed = edits.flatMap(({ path, after }) => (after.source?.unreadable ? path : []));
  return [
    base.unusable && `With the change's tests on the base's code, the command ${base.unusable}.`,
    leftOut[0] && `Left out ${plural(leftOut.length, "test file")} that git does not track, such as ${leftOut[0]}.`,
    unparsed[0] && `Could not parse all of ${plural(unparsed.length, "changed file")}, such as ${unparsed[0]}.`,
  ].flatMap((note) => note || []);
}
