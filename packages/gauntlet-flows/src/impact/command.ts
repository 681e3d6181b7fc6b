import { type Command, examples, formatOption, Option, positiveInteger } from "@gauntlet/cli";
import { type PostingFlags, withPostingFlags, withProjectFlags } from "../invocation/flags.ts";
import type { CheckFlags } from "./action.ts";
import type { ImpactOptions } from "./gather.ts";

const EXAMPLES = examples({
  "Whom does this branch affect?": "gauntlet-flows impact --base main",
  "And a release?": "gauntlet-flows impact --from v1.4.0 --to v1.5.0",
  "What to give a model": "gauntlet-flows impact brief --merge-request 12",
  "Check its answer": "gauntlet-flows impact --merge-request 12 --answer answer.json --out summary.json",
  "Put the result up for approval": "gauntlet-flows impact post summary.json",
});

export function addImpactCommand(program: Command): void {
  const impact = program
    .command("impact")
    .description("Work out which customers a change affects, and draft only what the diff bears out")
    .addHelpText("afterAll", EXAMPLES);

  withChange(impact.command("check", { isDefault: true }))
    .description("Class the change, list who is and is not affected, and check a model's answer (the default)")
    .option("--answer <file>", "a model's answer to the brief")
    .option("--out <file>", "write the checked summary here, for `impact post`")
    .addOption(formatOption("text", "json"))
    .action(async (flags: CheckFlags) => (await import("./action.ts")).checkAction(flags));

  withChange(impact.command("brief"))
    .description("Print what a model needs to assess the change, as JSON")
    .action(async (flags: ImpactOptions) => (await import("./action.ts")).briefAction(flags));

  withPostingFlags(impact.command("post"))
    .description("Keep a checked summary in one confidential approval issue. Nothing is sent to a customer")
    .argument("<summary>", "the file that --out wrote")
    .action(async (summary: string, flags: PostingFlags) =>
      (await import("./post-action.ts")).postAction(summary, flags),
    );
}

function withChange(command: Command): Command {
  const range = ["from", "to"];
  return withProjectFlags(command)
    .addOption(
      new Option("--merge-request <number>", "the merge request (default: that of the pipeline or the flow)")
        .argParser(positiveInteger)
        .conflicts(["base", "description", ...range]),
    )
    .addOption(new Option("--base <ref>", "the branch that HEAD will merge into").conflicts(range))
    .addOption(
      new Option(
        "--description <file>",
        "with --base: the title and description (default: the commits' messages)",
      ).conflicts(range),
    )
    .option("--from <tag>", "the start of a range (default: the tag before --to)")
    .option("--to <tag>", "the end of a range (default: HEAD)")
    .option("--policy <path>", "the communication policy, from the repository's root (default: .customer-impact.yml)");
}
