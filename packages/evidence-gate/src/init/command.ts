import { type Command, examples, formatOption } from "@gauntlet/cli";
import type { InitFlags } from "./action.ts";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("Write a policy that fits this repository, and print what its pipeline still needs")
    .option("--ci-file <path>", "the pipeline's file, from the repository's root (default: .gitlab-ci.yml)")
    .option(
      "--templates <project[@ref]>",
      "include the templates from this copy of Gauntlet on your GitLab, and not from the repository",
    )
    .option("--gitlab-url <url>", "with a token in EVIDENCE_GATE_TOKEN, check the project's merge settings too")
    .option("--project <path>", "the project on GitLab (default: the path of the remote origin)")
    .option("--force", "replace the policy if there is one")
    .option("--dry-run", "print the policy, and write nothing")
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      examples({
        "Adopt the gate": "evidence-gate init",
        "Check the project's settings too": "evidence-gate init --gitlab-url https://gitlab.example.com",
      }),
    )
    .action(async (flags: InitFlags) => (await import("./action.ts")).initAction(flags));
}
