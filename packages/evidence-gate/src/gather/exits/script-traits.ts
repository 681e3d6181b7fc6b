// What a script's exit code can be taken to say about its tests.
import {
  type FollowedCommand,
  followScript,
  type PlacedCommand,
  parseManifest,
  placedCommandsIn,
  RUNNERS,
  runnerStartedBy,
  scriptsOf,
  scriptsReachedBy,
  type Tree,
} from "@gauntlet/project";
import type { ScriptTraits } from "../../facts.ts";

type Written = Pick<PlacedCommand, "text" | "words">;

/** Commands that tidy up or print, and check nothing. */
export const CHORE =
  /^(?:\w+=\S*(?: |$))*(?:$|(?::|\[|cat|cd|chmod|cp|echo|exit|export|false|kill|ls|mkdir|mv|printf|rm|set|tar|tee|touch|true)(?: |$))/;
export const INSTALLS = /\b(?:install|add)\b/;
const NAMES_TESTS = /\b(?:tests?|specs?|e2e|tox|nox)\b/;
const FAILS = /^(?:false|exit (?!0$)\S+|exit)$/;
const IGNORES_FAILURES = /^-[DP](?:maven\.test\.failure\.ignore|testFailureIgnore|ignoreFailures)(?:=true)?$/;
const STOPS_EARLY =
  /^--?(?:exitfirst|bail|fail-?fast|max-?fail(?:s|ures)?|stop-on-(?:failure|error|defect))(?:=(?!0$|false$).*)?$/;
/** To Gradle and Go, `-x` means something else. */
const SHORT_STOP = { flag: /^-[qsv]*x[qsv]*$/, runner: /\b(?:pytest|playwright)\b/ };

/** `strict`: the shell stops at the first command that fails, even inside a pipe, as that of a GitLab job does. */
export function traitsOf(lines: readonly string[], tree: Tree, strict: boolean): ScriptTraits {
  const scripts = scriptsOf(parseManifest(tree.read("package.json")));
  const steps = stepsReachedBy(lines, tree);
  const own = placedCommandsIn(lines.join("\n"));
  const isStrict = isStrictShell(own, strict);
  const hasPipefail = strict || own.some(({ words }) => words.includes("pipefail"));
  const reached = lines.flatMap((line) => scriptsReachedBy(line, scripts));
  const inScripts = reached.flatMap((name) =>
    Object.hasOwn(scripts, name) ? placedCommandsIn(scripts[name] ?? "") : [],
  );

  const suspects = (commands: PlacedCommand[]): PlacedCommand[] =>
    [...own, ...inScripts].some(runsTests) ? commands.filter(runsTests) : commands;
  const hidden =
    suspects(own).find((command) => isHidden(command, isStrict, hasPipefail)) ??
    suspects(inScripts).find((command) => isHidden(command, false, false));

  const last = steps.some(startsRunner) ? steps.findLastIndex(startsRunner) : steps.findLastIndex(runsTests);
  return {
    hidesFailure: hidden?.text,
    stopsEarly: [...suspects([...own, ...inScripts]), ...steps.filter(startsRunner)].flatMap(flagsThatStop)[0],
    afterTests: checkAfter(steps, last),
  };
}

/** The commands that the lines come to, through package scripts, make, tox and shell scripts. */
export function stepsReachedBy(lines: readonly string[], tree: Tree): FollowedCommand[] {
  return followScript(lines, {}, tree).flatMap(({ reaches }) => reaches);
}

export function checkAfter(steps: FollowedCommand[], index: number): string | undefined {
  const later = index < 0 ? [] : steps.slice(index + 1);
  return later.find(({ text, isRescue, readsPipe }) => !CHORE.test(text) && !isRescue && !readsPipe)?.text;
}

export function startsTests(lines: readonly string[]): boolean {
  return lines.flatMap(placedCommandsIn).some(runsTests);
}

export function startsRunner({ text }: Written): boolean {
  return !CHORE.test(text) && !INSTALLS.test(text) && runnerStartedBy([text], RUNNERS) !== undefined;
}

function runsTests(command: Written): boolean {
  const { text } = command;
  return startsRunner(command) || (!CHORE.test(text) && !INSTALLS.test(text) && NAMES_TESTS.test(text));
}

export function isStrictShell(script: PlacedCommand[], startsStrict: boolean): boolean {
  const sets = (option: RegExp): boolean => script.some(({ text }) => option.test(text));
  return (startsStrict || sets(/^set -\w*e/)) && !sets(/^set \+\w*e/);
}

export function isHidden(command: PlacedCommand, isStrict: boolean, hasPipefail: boolean): boolean {
  const { text, words, rescue, feedsPipe, isFollowed } = command;
  const fallback = rescue.at(-1);
  // A second try at the tests hides nothing: its own status stands.
  if (fallback && !FAILS.test(fallback.text) && !runsTests(fallback)) return true;
  if (words.some((word) => IGNORES_FAILURES.test(word))) return true;
  return !CHORE.test(text) && ((isFollowed && !isStrict) || (feedsPipe && !hasPipefail));
}

function flagsThatStop({ text, words }: Written): string[] {
  return words.filter((word) => STOPS_EARLY.test(word) || (SHORT_STOP.flag.test(word) && SHORT_STOP.runner.test(text)));
}
