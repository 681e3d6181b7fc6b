import type { MutateFacts } from "../facts.ts";
import { judgeHead } from "./head.ts";
import type { Judgement } from "./judgement.ts";
import { mutationNotes, mutationReport, mutationSummary } from "./mutants.ts";
import { installNotes } from "./trial.ts";

/** Survivors are no objection. How many a change may have is the gate's to say. */
export function judgeMutants(facts: MutateFacts): Judgement {
  const { head, mutation, runs } = facts;
  const notes = [...installNotes(facts), ...mutationNotes(mutation)];
  if (!mutation) {
    return { summary: "The tests must pass with no mutant", objections: judgeHead(head, false), notes, runs };
  }
  const [summary = head ? "No mutant was judged" : "No changed line to mutate"] = mutationSummary(mutation);
  return { summary, objections: [], notes, runs, mutation: mutationReport(mutation) };
}
