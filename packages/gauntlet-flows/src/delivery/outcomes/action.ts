import { type PrintFlags, printResult } from "../command-line/print.ts";
import { type OutcomesOptions, outcomes } from "./outcomes.ts";
import { renderPage } from "./page.ts";

export type OutcomesFlags = OutcomesOptions & PrintFlags;

export async function outcomesAction(flags: OutcomesFlags): Promise<void> {
  await printResult(flags, (onProgress) => outcomes({ ...flags, onProgress }), renderPage);
}
