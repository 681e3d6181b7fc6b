import { plural } from "@gauntlet/cli";
import type { MutateFacts } from "../facts.ts";
import { judgeHead } from "./head.ts";
import type { Judgement } from "./judgement.ts";
import { mutationNotes, mutationReport, mutationSummary } from "./mutants.ts";
import { installNotes } from "./trial.ts";

/** Survivors are no objection. How many a change may have is the gate's to say. */
export function judgeMutants(facts: MutateFacts): Judgement {
  const { head, mutation, runs, isShard, leftOut } = facts;
  const notes = [...installNotes(facts), ...mutationNotes(mutation)];
  if (leftOut[0]) {
    notes.push(
      `Left out ${plural(leftOut.length, "file")} that git does not track, such as ${leftOut[0]}. See --untracked.`,
    );
  }
  if (!mutation) {
    return { summary: "The tests must pass with no mutant", objections: judgeHead(head, false), notes, runs };
  }
  const hadNone = isShard ? "No mutant falls to this shard" : "No changed line to mutate";
  const [summary = head ? "No mutant was judged" : hadNone] = mutationSummary(mutation);
  return { summary, objections: [], notes, runs, mutation: mutationReport(mutation) };
}
