import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type ShellResult, shell } from "@gauntlet/checkout";
import { withoutForeignFrames } from "@gauntlet/failures";
import { CHECK_TYPES } from "../checks/index.ts";
import type { CommandRun } from "../facts.ts";
import type { Cleaner } from "../gather/clean.ts";
import { ENDING_LENGTH, type Ending, endingOf, otherCauseIn, runnerCrashed } from "../gather/exits/ending.ts";
import { FindingsScript } from "../gather/exits/findings-script.ts";
import { digestOrNone, type Receipt } from "../gather/receipts/receipts.ts";
import { fromRoot } from "../gather/workspace.ts";
import { clearReports, reportsOf, stampOf } from "./old-reports.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./options.ts";
import type { Board } from "./progress.ts";
import type { Site } from "./site.ts";
import { inFolder, type Task, titleOf } from "./task.ts";

/** What all the commands of one run share. */
export interface Conduct {
  signal: AbortSignal;
  board: Board;
  clean: Cleaner;
  /** `--timeout`. */
  seconds?: number;
}

/** A receipt, but for the tree, which is looked at once all commands have ended. */
export type Outcome = Omit<Receipt, "tree">;

const SHOWN_FROM_CHARACTERS = 32_000;
const SHOWN_LINES = 30;
const SHOWN_LINE_LENGTH = 400;
const MAX_LINE_LENGTH = 1000;
const INTERRUPTED: ShellResult = { exitCode: null, timedOut: false, output: "" };

/** An interrupted command has an outcome too: a runner that is killed can leave a green report. */
export async function execute(task: Task, site: Site, conduct: Conduct, title = titleOf(task)): Promise<Outcome> {
  const { checks, line, folder, env, reportFolder, found } = task;
  const place = { root: site.root, cwd: site.root };
  if (reportFolder) emptyFolder(reportFolder);
  const kept = await clearReports(checks, site);
  const seconds = secondsFor(task, conduct);
  const ended = await launch(
    { title, line: task.script ?? line, cwd: join(site.root, folder), env, seconds, isPrivate: isScan(task) },
    conduct,
  );

  const ownReports = reportFolder ? filesIn(reportFolder).map((file) => fromRoot(place, file)) : [];
  if (ownReports.length > 0) checks[0].reports = ownReports;
  const written = (await reportsOf(checks, site.root)).filter((file) => kept.get(file) !== stampOf(file));
  // A scanner prints what it finds, and that may be a secret which we would not know for one.
  const isShown = ended.exitCode !== 0 && (written.length === 0 || !isScan(task));
  const shown = (text: string): string => conduct.clean.masked(inFolder(folder, text.trim()));
  const ending = ended.exitCode ? endingOf(ended.exitCode, ended.output) : undefined;
  const command: CommandRun = {
    line: shown(line),
    byHand: found?.byHand && shown(found.byHand),
    exitCode: ended.exitCode,
    timedOutAfter: ended.timedOut ? seconds : undefined,
    output: (isShown && lastLines(conduct.clean.masked(ended.output.slice(-SHOWN_FROM_CHARACTERS)))) || undefined,
    unrun: found?.unrun?.length ? found.unrun.map((step) => conduct.clean.line(step)) : undefined,
    crashed: (ending && runnerCrashed(ending)) || undefined,
    neverFails: found?.launch.exitsZeroOnFailure,
    otherCause: ending && otherCauseIn(ending),
    ...(ending && !found && (await doubtsOfFindings(task, ending, site, conduct))),
  };
  const reports = Object.fromEntries(written.map((file) => [fromRoot(place, file), digestOrNone(file)]));
  for (const [path, digest] of Object.entries(reports)) site.written.set(path, digest);
  return { checks: checks.map(({ name }) => name), line, command, reports };
}

/** What keeps the findings of a scan, or of adversarial-runner, from explaining this ending. */
async function doubtsOfFindings(
  { checks, line }: Task,
  ending: Ending,
  { root, repository }: Site,
  { clean }: Conduct,
): Promise<Pick<CommandRun, "stepAfter" | "doubts">> {
  const reportsWith = async (content: string): Promise<string[]> => {
    const own = checks.filter(({ type }) => CHECK_TYPES[type].content === content);
    return (await reportsOf(own, root)).map((file) => fromRoot({ root, cwd: root }, file));
  };
  const scans = await reportsWith("scan");
  const reports = [...scans, ...(await reportsWith("runner"))];
  const script = new FindingsScript([line], line.trim().includes("\n"), repository, reports);
  const doubts = reports.flatMap((path) => {
    const doubt = script.doubtOfScript(path) ?? (scans.includes(path) && script.doubtOfEnding(path, ending));
    return doubt ? [[path, clean.line(doubt)]] : [];
  });
  return { stepAfter: script.stepAfter && clean.line(script.stepAfter), doubts: Object.fromEntries(doubts) };
}

export interface Launching {
  title: string;
  line: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  seconds?: number;
  /** Nothing that it prints is shown. */
  isPrivate?: boolean;
}

/** Runs a line, with its row on the board. It keeps enough of the output to tell how the line ended. */
export async function launch(launching: Launching, conduct: Conduct): Promise<ShellResult> {
  const { signal, board, clean } = conduct;
  const { title, line, cwd, env, seconds = conduct.seconds ?? DEFAULT_TIMEOUT_SECONDS, isPrivate } = launching;
  const activity = board.start(title);
  let unended = "";
  // Half a token is not known for one, so only whole lines are shown.
  const hear = (chunk: string): void => {
    const lines = (unended + chunk).split("\n");
    unended = lines.pop()?.slice(0, MAX_LINE_LENGTH + 1) ?? "";
    const latest = lines.findLast((each) => each.trim() !== "" && each.length <= MAX_LINE_LENGTH);
    if (latest) activity.show(() => clean.line(latest));
  };
  let output = "";
  const onOutput = (chunk: string): void => {
    output += chunk;
    if (output.length > 2 * ENDING_LENGTH) output = output.slice(-ENDING_LENGTH);
    if (!isPrivate) hear(chunk);
  };
  const ended = await shell(line, { cwd, env, seconds, signal, onOutput }).catch((error: unknown) =>
    signal.aborted ? INTERRUPTED : Promise.reject(error),
  );
  activity.end(ended.timedOut ? "timed out" : ended.exitCode === null ? "stopped" : `exit ${ended.exitCode}`);
  return { ...ended, output: output || ended.output };
}

function secondsFor({ checks }: Task, { seconds }: Conduct): number {
  return seconds ?? (Math.max(...checks.map(({ timeout = 0 }) => timeout)) || DEFAULT_TIMEOUT_SECONDS);
}

function isScan({ checks }: Task): boolean {
  return checks.some(({ type }) => CHECK_TYPES[type].content === "scan");
}

function lastLines(output: string): string {
  const lines = withoutForeignFrames(output)
    .split("\n")
    .filter((line) => line.trim() !== "");
  const shown = lines.slice(-SHOWN_LINES).map((line) => line.slice(0, SHOWN_LINE_LENGTH).trimEnd());
  return [...(lines.length > SHOWN_LINES ? ["…"] : []), ...shown].join("\n");
}

function emptyFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

/** A preset's `{report}` may become one file, several whose names start with it, or a folder of XML files. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && (entry.parentPath === folder || entry.name.endsWith(".xml")))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}
