import { type Command, examples, formatOption, positiveInteger } from "@gauntlet/cli";
import { withProjectFlags } from "../../invocation/flags.ts";
import { addCastOptions, DEFAULTS } from "../command-line/options.ts";
import type { OutcomesFlags } from "./action.ts";

export function addOutcomesCommand(program: Command): void {
  const command = program
    .command("outcomes")
    .description("Write one page of agent runs, with each one's outcome, human touches and lead time")
    .option("--days <n>", "how far to look back", positiveInteger, 30)
    .option("--environment <name>", "the GitLab environment in which a change has shipped", DEFAULTS.environment)
    .addOption(formatOption("markdown", "json"))
    .option("--out <file>", "write the page here")
    .addHelpText(
      "after",
      examples({ "The last quarter": "gauntlet-flows outcomes --project acme/shop --days 90 --out outcomes.md" }),
    )
    .action(async (flags: OutcomesFlags) => (await import("./action.ts")).outcomesAction(flags));
  for (const add of [addCastOptions, withProjectFlags]) add(command);
}
