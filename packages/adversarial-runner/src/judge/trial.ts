// What `prove` and `run` say alike.
import type { Trial } from "../facts.ts";
import { judgeHead } from "./head.ts";
import type { Judgement } from "./judgement.ts";

export const EMPTY_SHARD: Judgement = { summary: "No test file falls to this shard", objections: [] };

/** With no report of the head, nothing else can be judged. */
export function didNotRun(trial: Trial): Judgement {
  const { head, runs } = trial;
  return { summary: "The tests did not run", objections: judgeHead(head, false), runs, notes: installNotes(trial) };
}

export function installNotes({ failedInstalls }: Pick<Trial, "failedInstalls">): string[] {
  return failedInstalls.map(
    (line) => `"${line}" failed in a checkout, which used the installed packages instead. See --install.`,
  );
}
