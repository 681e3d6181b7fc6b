// How to make a job's own command write a test report. Each edit is tried on the script, which is then followed again
// to see whether the flags reach the runner.
import { isDeepStrictEqual } from "node:util";
import { endOfOwnFlags, type Files, pathFrom, setupTask, wordsIn } from "@gauntlet/project";
import { type Job, withCommand } from "../jobs.ts";
import { type TestRun, testRunsOf } from "../purposes.ts";

export interface Flagged {
  job: Job;
  /** In place of the run's command. */
  text: string;
  path: string;
}

const TAKES_OUTPUT = /[|>]/;

/** Where the run already writes its report, from the repository's root. */
export function writtenPath({ runner, command, reached }: TestRun, job: Job): string | undefined {
  const { report } = runner;
  const inherited =
    report?.flagsVariable && !reached.isIsolated ? wordsIn(`: ${job.variables[report.flagsVariable] ?? ""}`) : [];
  const assignments = reached.isIsolated
    ? []
    : wordsIn(
        command.words
          .filter((word) => /^\w+=/.test(word))
          .map(requoted)
          .join(" "),
      );
  const words = [
    ...reached.words,
    ...assignments,
    ...inherited,
    ...reached.outputs.slice(0, 1).flatMap((path) => [">", path]),
  ];
  const path = report?.pathIn?.(words);
  return path && pathFrom(reached.dir, path);
}

/** Undefined unless the report is sure to come. `stem` names it. */
export function withReportFlags(run: TestRun, job: Job, stem: string, files: Files): Flagged | undefined {
  const { runner, command, reached } = run;
  const runs = testRunsOf(job);
  const index = runs.findIndex((each) => each.reached === reached);
  // A second run behind the same command would write over the first one's report.
  const isAlone = runs.filter((each) => each.command === command).length === 1;
  // Node.js refuses reporters that outnumber their destinations.
  const hasReporter = reached.words.some((word) => word.startsWith("--test-reporter"));
  if (!isAlone || hasReporter || reached.isConditional || setupTask(runner, files)) return undefined;

  for (const text of candidatesFor(run, stem)) {
    const edited = withCommand(job, command, text, files);
    const after = testRunsOf(edited)[index];
    const path = after && writtenPath(after, edited);
    const areFlags = path && operandsOf(after).length <= operandsOf(run).length;
    if (areFlags && isDeepStrictEqual(siblingsOf(run), siblingsOf(after))) return { job: edited, text, path };
  }
  return undefined;
}

/** From the runner's own `--` on, where it would take a flag of ours for a file. */
function operandsOf({ runner, reached }: TestRun): string {
  return reached.text.slice(endOfOwnFlags(reached.text, runner.recognise.command));
}

/** The other commands that the same line starts. tox hands its arguments to each that asks, a linter too. */
function siblingsOf({ command, reached }: TestRun): string[] {
  return command.reaches.filter((each) => each !== reached).map(({ text }) => text);
}

function candidatesFor(run: TestRun, stem: string): string[] {
  const { runner, command, reached } = run;
  const { report } = runner;
  if (!report?.command) return [];
  const start = reached.text.slice(0, reached.text.length - operandsOf(run).length);
  const inner = report.command(start, stem);
  const isDirect = reached.file ? reached.file.endsWith("package.json") : command.reaches.length === 1;
  // The output of a redirected command is another's input, and that of make or tox holds more than the tests'.
  if (TAKES_OUTPUT.test(inner.replace(start, "")) && (!isDirect || reached.isRedirected)) return [];

  const flags = inner.startsWith(start) ? inner.slice(start.length) : undefined;
  const takesArgumentsAfter =
    endOfOwnFlags(command.text) < command.text.length ? undefined : reached.takesArgumentsAfter;
  const { flagsVariable: variable } = report;
  return [
    ...(flags && takesArgumentsAfter !== undefined ? [command.text + takesArgumentsAfter + flags] : []),
    report.command(command.text, stem),
    ...(flags && variable ? [`${variable}="$${variable}${flags}" ${command.text}`] : []),
  ];
}

function requoted(assignment: string): string {
  return `${assignment.replace("=", '="')}"`;
}
