import { isProse } from "../paths/roles.ts";
import { flagValues } from "../shell/words.ts";
import { languageOf, type Retry, readSource } from "../syntax/index.ts";
import { isRunnerConfig, runnerSettingsIn, under } from "./configuration.ts";
import type { Runner } from "./runner.ts";
import { RUNNERS } from "./table.ts";

/** Most files have none of these words, and need no grammar. */
const MAY_RETRY = /retr[yi]|rerun|flaky|RepeatedIf/i;
const IS_OFF = /^"?(?:0|false|null|undefined)"?$/;
/** curl, pip and npm have these too, so they count only beside a test command. */
const COMMON_FLAGS = ["--retry", "--retries"];
const TEST_SCRIPT = /\b(?:npm|pnpm|yarn|bun) (?:run )?test\b/;
const COMMENT = /(?:^|\s)(?:#|\/\/).*/;
const COMMAND_END = /&&|[;|]/;
/** A command may stand in YAML, JSON, a Makefile or a list in any language, so no one grammar gives its words. */
const BETWEEN_WORDS = /[\s"'`,()[\]\\]+|(?<=OPTS|OPTIONS)=/;

/** Where any file has a failing test run again: in the test itself, or by a runner's flag, key or plug-in. */
export async function retriesIn(path: string, text: string): Promise<Retry[]> {
  if (isProse(path)) return [];
  // In ordinary source code, a flag's name is only a string.
  const mayHoldCommands = languageOf(path) === undefined || isRunnerConfig(path);
  const found = [
    ...(await inTests(path, text)),
    ...(mayHoldCommands ? inCommands(text) : []),
    ...(await inSettings(path, text)),
  ];
  return [...new Map(found.map((retry) => [retry.line, retry])).values()].sort((a, b) => a.line - b.line);
}

async function inTests(path: string, text: string): Promise<Retry[]> {
  if (!MAY_RETRY.test(text)) return [];
  const source = await readSource(path, text);
  if (source) return source.retries;
  return text.split("\n").flatMap((content, index) => {
    const code = content.replace(COMMENT, "");
    return RUNNERS.flatMap(({ retry }) => retry?.annotation?.exec(code)?.[0] ?? []).map((marker) => ({
      line: index + 1,
      marker,
    }));
  });
}

async function inSettings(path: string, text: string): Promise<Retry[]> {
  if (!RUNNERS.some(({ retry }) => retry?.keys?.some((key) => text.includes(key)))) return [];
  return ((await runnerSettingsIn(path, text)) ?? []).flatMap(([{ retry }, settings]) =>
    (retry?.keys ?? []).flatMap((marker) =>
      under(settings, [marker]).flatMap(({ value, line }) => (IS_OFF.test(value) ? [] : { line, marker })),
    ),
  );
}

function inCommands(text: string): Retry[] {
  const isNamed = (name: string): boolean => text.includes(name);
  const runners = RUNNERS.filter(({ retry }) => retry?.flags?.some(isNamed) || retry?.plugins?.some(isNamed));
  if (runners.length === 0) return [];
  let carried = "";
  return text.split(/\r?\n/).flatMap((line, index) => {
    const commands = line.replace(COMMENT, "").split(COMMAND_END);
    const markers = commands.flatMap((command, position) => {
      const words = command.split(BETWEEN_WORDS);
      const whole = `${position === 0 ? carried : ""} ${words.join(" ")}`;
      // A line that ends in a backslash goes on, and the runner's name may be on the first.
      carried = command.endsWith("\\") ? whole : "";
      return runners.flatMap((runner) => markersIn(runner, words, isAbout(runner, whole)));
    });
    return markers.map((marker) => ({ line: index + 1, marker }));
  });
}

function markersIn({ retry }: Runner, words: readonly string[], isTestCommand: boolean): string[] {
  const flags = (retry?.flags ?? []).filter((flag) => isTestCommand || !COMMON_FLAGS.includes(flag));
  return [
    ...flags.filter((flag) => flagValues(words, flag).some((value) => !IS_OFF.test(value))),
    ...(retry?.plugins ?? []).filter((plugin) => words.includes(plugin)),
  ];
}

function isAbout({ recognise, config }: Runner, command: string): boolean {
  const holdsFlags = config?.flagsIn?.some((key) => command.toLowerCase().includes(key)) ?? false;
  return holdsFlags || TEST_SCRIPT.test(command) || recognise.command.test(command);
}
