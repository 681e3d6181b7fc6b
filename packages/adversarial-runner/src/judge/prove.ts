import { plural } from "@gauntlet/cli";
import type { ProveFacts } from "../facts.ts";
import { RULES } from "../report.ts";
import type { Results } from "../results.ts";
import { compareSides, summaryOf } from "./compare.ts";
import { judgeDoctests } from "./doctests.ts";
import { judgeExitCode, judgeHead } from "./head.ts";
import type { Judgement } from "./judgement.ts";
import { judgePlants } from "./plants.ts";
import { demandProof } from "./proof.ts";
import { judgeSigns } from "./signs.ts";
import { judgeSpecialCases } from "./special-cases.ts";
import { judgeTestScript } from "./test-script.ts";
import { didNotRun, EMPTY_SHARD, installNotes } from "./trial.ts";

export function judgeProof(facts: ProveFacts): Judgement {
  const { trial, leads, edits, declared, touched } = facts;
  if (!trial) return EMPTY_SHARD;
  if (trial.head.unusable) return didNotRun(trial);

  const { head, planted, base = head, runs } = trial;
  const original: Results =
    trial.original ?? (facts.baseHasTests ? head : { ...head, tests: new Map(), notLoaded: [] });
  const [tests, oldTests] = [[...head.tests.values()], [...original.tests.values()]];
  const plants = judgePlants(trial);
  const comparison = compareSides({ head, base, original, declared, touched });
  const ofHead = [...judgeHead(head, !leads), ...judgeExitCode(planted), ...plants.objections];
  const isGreen = ofHead.every(({ code }) => RULES[code].level !== "block");
  return {
    summary: plants.plant === "defeated" ? "The tests cannot be trusted to fail" : summaryOf(comparison),
    objections: [
      ...ofHead,
      ...(leads && facts.requireProof && isGreen ? demandProof(comparison.candidates, base) : []),
      ...comparison.objections,
      ...judgeSpecialCases(edits, tests, oldTests),
      ...judgeDoctests(edits, tests),
      ...(leads ? [...judgeSigns(edits), ...judgeTestScript(facts)] : []),
    ],
    notes: [...plants.notes, ...installNotes(trial), ...whatWasNotSeen(facts, base)],
    plant: plants.plant,
    runs,
    tests: comparison.rows,
  };
}

function whatWasNotSeen({ leftOut, edits }: ProveFacts, base: Results): string[] {
  const unparsed = edits.flatMap(({ path, after }) => (after.source?.unreadable ? path : []));
  return [
    base.unusable && `With the change's tests on the base's code, the command ${base.unusable}.`,
    leftOut[0] && `Left out ${plural(leftOut.length, "test file")} that git does not track, such as ${leftOut[0]}.`,
    unparsed[0] && `Could not parse all of ${plural(unparsed.length, "changed file")}, such as ${unparsed[0]}.`,
  ].flatMap((note) => note || []);
}
