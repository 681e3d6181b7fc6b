// A linter exits with an error for old findings too. They explain a failure only if the exit is the linter's own, and its usual one.
import { basename } from "node:path";
import {
  type FollowedCommand,
  followScript,
  parseManifest,
  placedCommandsIn,
  type ScriptCommand,
  scriptsOf,
  scriptsReachedBy,
  type Tree,
} from "@gauntlet/project";
import { type Ending, showsCrash, wasKilled } from "./ending.ts";
import { codesOfFindings, startsKnownTool } from "./finding-codes.ts";
import { CHORE, checkAfter, INSTALLS, isHidden, isStrictShell } from "./script-traits.ts";

const ASKS_FOR_REPORT = / (?:-f|--[\w.-]*(?:format|report|out|sarif|json))/;
const MOVES = /^(?:cp|mv) /;
const NAMES_A_CHECK = /lint|scan|audit|check/;
/** The only chores whose purpose is to fail. */
const REFUSES = /^(?:false|exit [1-9]\d*|\[ .*)$/;
/** The script has kept a status in a variable, and ends with that. */
const EXITS_AS_KEPT = /^exit(?: "?\$|$)/;
const NO_SHELL_SCRIPT = /(?:[mM]akefile|\.(?:mk|json|ini|toml|cfg))$/;
/** Checkstyle exits with the number of its errors. */
const COUNTS_ERRORS = /checkstyle[^/ ]*\.jar|^checkstyle /;

/** A script that writes reports of findings. */
export class FindingsScript {
  private readonly commands: ScriptCommand[];
  private readonly steps: FollowedCommand[];
  private readonly writers: Map<string, FollowedCommand | undefined>;

  /** `strict`: its shell stops at the first command that fails. A pipe hides no failure, in a job or under `run`. */
  constructor(
    private readonly lines: readonly string[],
    private readonly strict: boolean,
    private readonly tree: Tree,
    reports: string[],
  ) {
    this.commands = followScript(lines, {}, tree);
    this.steps = this.commands.flatMap(({ reaches }) => reaches);
    this.writers = new Map(reports.map((report) => [report, this.writerOf(report)]));
  }

  /** The step that follows the last writer. Either it never ran, or the failure is its own. */
  get stepAfter(): string | undefined {
    const last = this.steps.findLastIndex((step) => this.isWriter(step));
    const writer = this.steps[last];
    // A chore has no status of its own to give for findings, so an `exit` speaks for it.
    const later = writer && !CHORE.test(writer.text) ? this.steps.slice(last + 1) : [];
    return checkAfter(this.steps, last) ?? later.find(({ text, isRescue }) => REFUSES.test(text) && !isRescue)?.text;
  }

  /** Why the script's exit code need not be that of the report's writer. */
  doubtOfScript(report: string): string | undefined {
    const tool = this.toolOf(report);
    if (!tool) return undefined;
    for (const { script, text, strict } of this.scriptsAround(tool)) {
      const placed = placedCommandsIn(script);
      const hasPipefail = script === this.lines.join("\n") || script.includes("pipefail");
      const hidden = placed.filter((each) => isHidden(each, isStrictShell(placed, strict), hasPipefail));
      if (placed.some((each) => EXITS_AS_KEPT.test(each.text))) {
        const other = hidden.find((each) => each.text !== text && !CHORE.test(each.text) && !this.leadsToWriter(each));
        if (other) return `the exit code may be that of "${other.text}". Run that on its own.`;
      } else if (hidden.some((each) => each.text === text)) {
        return `it ignores how "${text}" ends, so something else failed.`;
      }
    }
    return undefined;
  }

  /** Why this ending is not the one that findings give. `declared` is as for `codesOfFindings`. */
  doubtOfEnding(report: string, ending: Ending, declared?: number[]): string | undefined {
    const { exitCode } = ending;
    const { words = [], text = "" } = this.toolOf(report) ?? {};
    if (wasKilled(ending)) return "it was killed.";
    if (showsCrash(ending)) return "its output shows a crash, or an error of another step.";
    if (exitCode === undefined || COUNTS_ERRORS.test(text) || codesOfFindings(words, declared).includes(exitCode)) {
      return undefined;
    }
    return `exit ${exitCode} is not known to be the one for findings. If it is, follow the tool with: || [ $? -eq ${exitCode} ]`;
  }

  /** A later step that names the report only reads it. A tool that no step names it for has its path from its settings. */
  private writerOf(report: string): FollowedCommand | undefined {
    const isIn = (words: string[]): boolean => words.some((word) => word.includes(basename(report)));
    const real = this.steps.filter(({ text }) => !CHORE.test(text) && !INSTALLS.test(text));
    const known = real.filter(startsKnownTool);
    const named =
      real.find(({ words }) => isIn(words)) ??
      known.find(({ outputs }) => isIn(outputs)) ??
      real.findLast(({ outputs }) => isIn(outputs)) ??
      known.find(({ text }) => ASKS_FOR_REPORT.test(text));
    // Whatever made the report came before the chore that puts it in its place.
    const mover = this.steps.find(({ text, words, outputs }) => isIn(outputs) || (MOVES.test(text) && isIn(words)));
    const earlier = real.filter((step) => !mover || this.steps.indexOf(step) < this.steps.indexOf(mover));
    const likely = earlier.find(startsKnownTool) ?? earlier.find(({ text }) => NAMES_A_CHECK.test(text));
    return named ?? likely ?? earlier[0] ?? mover;
  }

  /** A writer that reads a pipe only converts what the tool before it found. */
  private toolOf(report: string): FollowedCommand | undefined {
    const writer = this.writers.get(report);
    const upToIt = this.steps.slice(0, writer ? this.steps.indexOf(writer) + 1 : 0);
    return upToIt.findLast((step) => !step.readsPipe || startsKnownTool(step) || step.words.includes("xargs"));
  }

  private isWriter(step: FollowedCommand): boolean {
    return [...this.writers.values()].includes(step);
  }

  private leadsToWriter({ text }: { text: string }): boolean {
    const reached = this.commands.find((command) => command.text === text)?.reaches;
    return (reached ?? this.steps.filter((step) => step.text === text)).some((step) => this.isWriter(step));
  }

  /** The scripts through which the step's status must pass, each with the command that stands for it there. */
  private scriptsAround(step: FollowedCommand): { script: string; text: string; strict: boolean }[] {
    const { text, file } = step;
    const own = this.commands.find(({ reaches }) => reaches.includes(step))?.text ?? text;
    const scripts = scriptsOf(parseManifest(this.tree.read("package.json")));
    const inner = [
      ...scriptsReachedBy(own, scripts).map((name) => (Object.hasOwn(scripts, name) && scripts[name]) || ""),
      ...(file && !NO_SHELL_SCRIPT.test(file) ? [this.tree.read(file)] : []),
    ];
    return [
      { script: this.lines.join("\n"), text: own, strict: this.strict },
      ...inner.map((script) => ({ script, text, strict: /^#!.* -\w*e/.test(script) })),
    ];
  }
}
