import {
  type Command,
  collect,
  examples,
  formatOption,
  InvalidArgumentError,
  Option,
  positiveInteger,
} from "@gauntlet/cli";
import { withProjectFlags } from "../invocation/flags.ts";
import type { DoctorFlags } from "./action.ts";

export function addDoctorCommand(program: Command): void {
  const ofPipelines = ["pipeline", "project", "gitlabUrl", "post", "issue", "mention", "monitor"];
  withProjectFlags(program.command("doctor"))
    .description("Say why a job or a pipeline failed, and repair what is mechanical")
    .addOption(new Option("--log <file>", "one job's log, or - for standard input").conflicts(ofPipelines))
    .option("--pipeline <id>", "the pipeline whose failed jobs are read (default: CI_PIPELINE_ID)", positiveInteger)
    .addOption(
      new Option("--repair <how>", "correct a pin that does not exist, or retry a flaky test").choices([
        "merge-request",
        "commit",
        "working-tree",
      ]),
    )
    .option("--post", "post the diagnosis on the merge request, or else on a tracking issue")
    .option("--issue <iid>", "the tracking issue (default: one that this command opens)", positiveInteger)
    .option("--mention <user>", "ask this user or flow to look into what was not repaired", userName)
    .option("--monitor <job>", "a job whose failure is an incident; repeatable (default: monitor)", collect)
    .option("--dry-run", "say what would be written, and write nothing")
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      examples({
        "Explain a saved log": "gauntlet-flows doctor --log job.log",
        "Mend an install that fails here": "npm install 2>&1 | gauntlet-flows doctor --log - --repair working-tree",
        "Explain a pipeline": "gauntlet-flows doctor --project acme/shop --pipeline 4711",
        "In a job that runs on failure": "gauntlet-flows doctor --post --repair merge-request",
      }),
    )
    .action(async (flags: DoctorFlags) => (await import("./action.ts")).doctorAction(flags));
}

function userName(value: string): string {
  const name = value.replace(/^@/, "");
  if (/^\w[\w./-]*$/.test(name)) return name;
  throw new InvalidArgumentError("Give one user name, such as ai-pipeline-doctor-acme.");
}
