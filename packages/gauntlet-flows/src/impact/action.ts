import { join } from "node:path";
import { EXIT, printJson, refuseToOverwrite, writeOut } from "@gauntlet/cli";
import { requireRepository } from "@gauntlet/git";
import { briefOf } from "./brief.ts";
import { assess, gather, type ImpactOptions } from "./gather.ts";
import { isHeld } from "./summary.ts";
import { asText } from "./text.ts";

export interface CheckFlags extends ImpactOptions {
  out?: string;
  format: "text" | "json";
}

export async function checkAction({ out, format, ...options }: CheckFlags): Promise<void> {
  const facts = await gather(options);
  const summary = assess(facts, options);
  if (out) {
    const root = requireRepository(process.cwd());
    const committed = [facts.policy.file, facts.policy.customers].map((path) => join(root, path));
    refuseToOverwrite(out, [...committed, ...[options.answer, options.description].flatMap((path) => path ?? [])]);
    writeOut(out, `${JSON.stringify(summary, null, 2)}\n`);
  }
  if (format === "json") printJson(summary);
  else process.stdout.write(asText(summary));
  process.exitCode = isHeld(summary) ? EXIT.needsReview : EXIT.ready;
}

export async function briefAction(options: ImpactOptions): Promise<void> {
  printJson(briefOf(await gather(options)));
}
