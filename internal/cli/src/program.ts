import { Command, CommanderError } from "commander";
import { colours } from "./colours.ts";
import { messageOf, UsageError } from "./errors.ts";
import { EXIT } from "./exit.ts";
import { maskSecrets } from "./secrets/mask.ts";
import { withoutControls } from "./text.ts";

interface Manifest {
  name: string;
  version: string;
  description: string;
}

/** Commands added with `.command()` inherit these settings. An action reports its result in `process.exitCode`. */
export function createProgram({ name, version, description }: Manifest): Command {
  return new Command(name)
    .description(description)
    .version(version)
    .showHelpAfterError("Run with --help for the options and some examples.")
    .exitOverride();
}

/** Text for `addHelpText("after", …)`, from what each command line is for. */
export function examples(commandByPurpose: Record<string, string>): string {
  const blocks = Object.entries(commandByPurpose).map(([purpose, command]) => `  # ${purpose}\n  ${command}`);
  return `\nExamples:\n${blocks.join("\n\n")}`;
}

/** The one place where a failure becomes exit 2. Node's own code for a crash is 1, which means "judged and refused". */
export async function runProgram(program: Command): Promise<void> {
  process.on("uncaughtException", (error) => {
    reportFailure(error);
    process.exit();
  });
  // `| head` closes the pipe early; the exit code must still be the verdict's.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  await program.parseAsync().catch(reportFailure);
}

function reportFailure(error: unknown): void {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ready : EXIT.couldNotJudge;
  if (error instanceof CommanderError) return;
  const lines =
    error instanceof UsageError
      ? [error.message, error.remedy]
      : [
          `Internal fault: ${messageOf(error)}`,
          "Nothing was judged. Please report this, with the command that you ran.",
        ];
  const text = maskSecrets(withoutControls(lines.filter(Boolean).join("\n")));
  process.stderr.write(`${colours(process.stderr).red("error:")} ${text}\n`);
}
