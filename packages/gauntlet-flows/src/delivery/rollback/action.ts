import { EXIT, warn } from "@gauntlet/cli";
import { type PrintFlags, printResult } from "../command-line/print.ts";
import type { Rollback, RollbackOptions } from "./model.ts";
import { rollback } from "./rollback.ts";
import { outcomeText } from "./tell.ts";

export type RollbackFlags = RollbackOptions & PrintFlags;

export async function rollbackAction(flags: RollbackFlags): Promise<void> {
  const { outcome, problem } = await printResult(flags, (onProgress) => rollback({ ...flags, onProgress }), asText);
  if (problem) warn(`Not every issue was told. ${problem}`);
  if (outcome === "no_good_build" || outcome === "restore_failed") process.exitCode = EXIT.refused;
  else process.exitCode = problem ? EXIT.couldNotJudge : EXIT.ready;
}

function asText(result: Rollback): string {
  return [outcomeText(result), ...(result.told.length > 0 ? [`Told ${result.told.join(", ")}.`] : [])].join("\n");
}
