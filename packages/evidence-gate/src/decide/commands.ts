// What the exit of a command under `run` adds to its reports. A runner that is killed can leave a green one.
import { groupBy } from "@gauntlet/cli";
import type { CommandRun, Evidence, Facts } from "../facts.ts";
import type { CheckResult, Reason } from "../packet.ts";
import { reason, statusOf } from "./reasons.ts";

/** From here on an exit code is the shell's: it could not start the program, or a signal ended it. */
export const FIRST_EXIT_OF_SHELL = 126;
const NOT_FOUND = 127;
/** A failure outside any test, of which a report says little. */
const WANTS_OUTPUT = new Set(["suite_error", "failures_not_shown", "no_tests_ran"]);

interface Member {
  result: CheckResult;
  evidence: Evidence;
}

export function wasCutShort({ exitCode, crashed = false }: CommandRun): boolean {
  return crashed || exitCode === null || exitCode >= FIRST_EXIT_OF_SHELL;
}

/** A command that fails blocks, unless its reports explain that. Checks that share one get one item between them. */
export function withCommands(results: CheckResult[], facts: Facts): CheckResult[] {
  const members = results.map((result, index) => ({ result, evidence: facts.evidence[index] as Evidence }));
  const byLine = groupBy(members, ({ evidence }) => evidence.command?.line);
  return members.map((member) => {
    const { result, evidence } = member;
    const { command } = evidence;
    const sharers = byLine.get(command?.line);
    if (!command || !sharers) return result;
    const isBroken = breaks(member, sharers, command);
    const isToldAlready = !wasCutShort(command) && sharers.some(hasFailure);
    const isTeller = !isToldAlready && member === sharers.find((each) => breaks(each, sharers, command));
    const added = [
      ...(isTeller ? [failed(command, member)] : []),
      ...(isBroken ? [] : evidence.absent.map((entry) => unwritten(entry, command))),
      ...(command.editedSince === undefined ? [] : [outdated(command.editedSince)]),
    ];
    // A command that broke off is the one cause of every report that it left out, or left cut off or empty.
    const isItsDoing = (each: Reason): boolean =>
      each.code === "report_missing" ||
      (isBroken && each.code !== "report_committed" && statusOf([each]) === "unusable");
    const kept = result.reasons.filter((each) => !isItsDoing(each)).map((each) => withOutput(each, command));
    const reasons = [...added, ...kept];
    const status = statusOf(reasons) ?? (isBroken ? "failed" : result.status);
    const notes = [...result.notes, ...(command.unrun ? [unrunNote(command.unrun)] : [])];
    return { ...result, reasons, notes, status, summary: summaryOf(member, command, isBroken) };
  });
}

/** A `job` check asks for success itself, so the findings that another check puts up with do not speak for it. */
function breaks({ evidence }: Member, sharers: Member[], command: CommandRun): boolean {
  if (command.exitCode === 0) return false;
  if (wasCutShort(command)) return true;
  if (command.excused) return false;
  return evidence.content.kind === "job" || !sharers.some((each) => hasFailure(each) || explains(each, command));
}

function hasFailure({ result }: Member): boolean {
  return result.reasons.some((each) => statusOf([each]) === "failed");
}

/** Whether reports in which nothing blocks still show why it failed. */
function explains({ result, evidence }: Member, command: CommandRun): boolean {
  const isWhole = result.status === "passed" || result.status === "review";
  if (!isWhole || command.neverFails || command.stepAfter || doubtOf(evidence, command)) return false;
  switch (evidence.content.kind) {
    case "scan":
      return evidence.content.findings.length > 0;
    case "runner":
      return result.reasons.length + result.waived.length > 0;
    default:
      return false;
  }
}

/** Why none of a check's reports can explain the exit code. */
function doubtOf({ reports }: Evidence, { doubts = {} }: CommandRun): string | undefined {
  const each = reports.map(({ path }) => doubts[path]);
  return each.includes(undefined) ? undefined : each[0];
}

function failed(command: CommandRun, { result: { name }, evidence }: Member): Reason {
  const { line, byHand: rerun = line, exitCode, timedOutAfter, output: details } = command;
  const item = (how: string, remedy: string): Reason =>
    reason("command_failed", name, { message: `The command of ${name} ${how}.`, remedy, details, rerun });
  if (timedOutAfter) {
    const remedy = "Look for what hangs, or allow more time with the check's `timeout` or --timeout.";
    return item(`did not end within ${timedOutAfter} s, and was stopped`, remedy);
  }
  if (exitCode === NOT_FOUND) {
    return item("needs a program that is not found", "Install the project's dependencies, or correct the command.");
  }
  if (exitCode === null || exitCode > NOT_FOUND) {
    const remedy = "Whatever it reported is incomplete. Look for a crash or a lack of memory, and run it again.";
    return item(`was killed${exitCode === null ? "" : ` (exit ${exitCode})`}`, remedy);
  }
  const doubt = evidence.content.kind === "scan" && evidence.content.findings.length > 0 && doubtOf(evidence, command);
  const unexplained = doubt ? ` The findings do not explain it: ${doubt}` : "";
  const why = command.stepAfter ? ` It may have stopped before: ${command.stepAfter}` : unexplained;
  return item(`failed with exit ${exitCode}`, `${details ? "Fix what its output shows." : "Run it to see why."}${why}`);
}

function unwritten(entry: string, { line, byHand, output: details }: CommandRun): Reason {
  return reason("report_not_written", entry, {
    message: `The command ran, and wrote no ${entry}.`,
    // Only a command that we chose has another for people, and that one does ask for its report.
    remedy: byHand
      ? "Look for code that ends the process before the tests do."
      : "Make the check's `run` write the file that its `reports` name.",
    file: entry,
    details,
    rerun: byHand ?? line,
  });
}

function outdated(path: string): Reason {
  return reason("report_stale", "", {
    message: `${path} was edited while the command ran.`,
    remedy: "Run `evidence-gate run` again.",
  });
}

function unrunNote(steps: string[]): string {
  return `The test script also has steps that were not run: ${steps.join("; ")}. To run them too, make them a job check of a policy.`;
}

function withOutput(item: Reason, { output }: CommandRun): Reason {
  return WANTS_OUTPUT.has(item.code) && !item.details && output ? { ...item, details: output } : item;
}

function summaryOf({ result, evidence }: Member, { exitCode }: CommandRun, isBroken: boolean): string {
  const ending = exitCode === null ? "its command was stopped" : `its command ended with exit ${exitCode}`;
  const isRead = evidence.reports.some(({ fault }) => !fault);
  if (!isBroken) return result.status === "not_checked" ? "no report" : result.summary;
  return isRead ? `${ending}; ${result.summary}` : ending;
}
