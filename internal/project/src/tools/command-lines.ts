import { posix } from "node:path";
import { commandsIn } from "../shell/commands.ts";
import { shellLinesIn } from "../shell/lines.ts";
import type { Tool } from "./tool.ts";

/** These say where and how a tool writes, and take a value. */
const OUTPUT_FLAG = /^(?:-o|-f|--(?:output|out|format|reporter|report)[\w-]*|--[\w-]+-output)(?==|$)/;
const TALK_FLAG = /^(?:-q|-v|--quiet|--verbose|--(?:no-)?colou?r|--no-progress|--cache|--sarif|--json)$/;
/** Such a run edits the code, and judges nothing. */
const FIXES = /^(?:--fix|--write|format|fmt)$/;
/** What may come before a program's name. Any other word makes the name an argument, as in `rm -r coverage`. */
const LAUNCHER = /^(?:-|\w+=|\$|(?:npx|npm|pnpm|yarn|bunx?|uvx?|pipx|poetry|python3?|bundle|dotnet|exec|run|dlx|env)$)/;

/** Commands that look only at what a change touches, so that they rightly check less than on the target branch. */
const BY_DIFF = new RegExp(
  [
    /\bnx\b.*\baffected\b|\bturbo\b.*(?:--affected|\[[^\]]+\])|\blerna\b.*--since|\bpnpm\b.*--filter.*\[[^\]]+\]/,
    /\b(?:jest|vitest|playwright|test)\b.*(?:--changed|--only-?[cC]hanged|--findRelatedTests)|\bvitest related\b/,
    /\bpytest\b.*--(?:testmon|picked)|\bpants\b.*--changed-since|\bbazel-diff\b/,
    /--(?:baseline-commit|new-from-(?:rev|merge-base)|since-commit)\b|\bsemgrep ci\b|\bgit diff\b.*--name-only/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

export function selectsByDiff(shellLine: string): boolean {
  return BY_DIFF.test(shellLine);
}

/** How a script or a manifest runs the tool: a line for each run, less what shapes only the output. */
export async function commandLinesOf(tool: Tool, path: string, text: () => string): Promise<string[]> {
  const { programs = [], flags } = tool;
  if (programs.length === 0 && !flags) return [];
  const commands = (await shellLinesIn(path, text())).flatMap(({ value }) => commandsIn(value));
  return commands.flatMap(({ words }) => {
    const start = words.findIndex((word) => !LAUNCHER.test(word));
    const isOwn = programs.includes(posix.basename(words[start] ?? "").replace(/@.*/, ""));
    const own = isOwn ? withoutOutput(words.slice(start + 1)) : withValues(words, flags);
    return (isOwn || own.length > 0) && !own.some((word) => FIXES.test(word)) ? own.join(" ") : [];
  });
}

function withoutOutput(words: readonly string[]): string[] {
  return words.filter((word, index) => !TALK_FLAG.test(word) && !isFlagOrValue(words, index, OUTPUT_FLAG));
}

function withValues(words: readonly string[], flags: RegExp | undefined): string[] {
  return flags ? words.filter((_, index) => isFlagOrValue(words, index, flags)) : [];
}

function isFlagOrValue(words: readonly string[], index: number, flags: RegExp): boolean {
  const [before = "", word = ""] = [words[index - 1], words[index]];
  return flags.test(word) || (flags.test(before) && !before.includes("=") && !word.startsWith("-"));
}
