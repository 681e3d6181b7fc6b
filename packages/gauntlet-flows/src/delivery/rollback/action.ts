import { EXIT, warn } from "@gauntlet/cli";
import { type PrintFlags, printResult } from "../command-line/print.ts";
import { endingText, toldText } from "../news/wording.ts";
import { type Rollback, type RollbackOptions, rollback } from "./rollback.ts";

export type RollbackFlags = RollbackOptions & PrintFlags;

export async function rollbackAction(flags: RollbackFlags): Promise<void> {
  const { outcome, problem } = await printResult(flags, (onProgress) => rollback({ ...flags, onProgress }), asText);
  if (problem) warn(`Not everyone was told. ${problem}`);
  if (outcome !== "found" && outcome !== "restored") process.exitCode = EXIT.refused;
  else process.exitCode = problem ? EXIT.couldNotJudge : EXIT.ready;
}

function asText(result: Rollback): string {
  const { outcome, commit, build } = result;
  if (outcome === "found") return `The last good build is ${build}.`;
  return [endingText({ outcome, commit, wayBack: build, isHearsay: true }), ...toldText(result)].join("\n");
}
