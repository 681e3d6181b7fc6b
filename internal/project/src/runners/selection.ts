import { tryParseJson } from "@gauntlet/cli";
import { type ShellLine, shellLinesIn } from "../shell/lines.ts";
import { flagValues } from "../shell/words.ts";
import { languageOf } from "../syntax/index.ts";
import { runnerSettingsIn, under } from "./configuration.ts";
import type { Runner } from "./runner.ts";
import { RUNNERS } from "./table.ts";

/** One thing that decides which tests run. */
export interface Selector {
  /** The runner's name. */
  runner: string;
  /** A dotted key, or a flag. It never holds a value, so it is safe to show and to store. */
  key: string;
  value: string;
  line: number;
}

/**
 * What in this file decides which tests run: a runner's keys, and the flags of the runners that it starts. To learn
 * whether a change alters that, compare the lists of both versions. Empty for most files; undefined for a runner's
 * configuration that cannot be parsed, or is in no format that `settingsIn` reads.
 */
export async function testSelection(path: string, text: string): Promise<Selector[] | undefined> {
  const configured = await runnerSettingsIn(path, text);
  if (!configured) return hooksIn(path, text);
  const selectors: Selector[] = [];
  for (const [runner, settings] of configured) {
    for (const { keys, value, line } of under(settings, runner.filter?.keys)) {
      selectors.push({ runner: runner.name, key: keys.join("."), value, line });
    }
    for (const flags of under(settings, runner.config?.flagsIn)) selectors.push(...(await flagsOf(runner, flags)));
  }
  for (const script of await shellLinesIn(path, text)) selectors.push(...(await inCommands(script)));
  return selectors;
}

/** Whether a command or a configuration picks tests by name or mark, so that a test which is added may never run. */
export function picksTestsByName(text: string): boolean {
  // A flag may open a quoted value, as in `addopts = "-k fast"`.
  const spaced = text.replace(/["=]-/g, " -");
  return RUNNERS.some(({ filter }) => filter?.byName?.test(spaced));
}

/** Each top-level statement that names a hook. Undefined when there is none, since the file is then merely unread. */
function hooksIn(path: string, text: string): Selector[] | undefined {
  const statements = languageOf(path) ? [...text.matchAll(/^\S.*(?:\n(?:[ \t)\]].*|(?=\n[ \t])))*/gm)] : [];
  const found = RUNNERS.flatMap(({ name, filter }) =>
    (filter?.hooks ?? []).flatMap((key) =>
      statements
        .filter(([statement]) => statement.includes(key) && !statement.startsWith("#"))
        .map(({ 0: value, index }) => ({ runner: name, key, value, line: text.slice(0, index).split("\n").length })),
    ),
  );
  return found.length > 0 ? found : undefined;
}

async function inCommands({ value, line }: ShellLine): Promise<Selector[]> {
  const runners = RUNNERS.filter(({ recognise }) => recognise.command.test(value.replace(/\s+|[;&|)]/g, " ")));
  if (runners.length === 0) return [];
  const { commandsIn } = await import("../shell/commands.ts");
  return commandsIn(value).flatMap(({ words }) =>
    runners.flatMap((runner) => {
      const whole = words.map((word) => word.replace(/\s/g, "_")).join(" ");
      const start = runner.recognise.command.exec(whole);
      // Flags before the runner's name are another program's, as in `python -m pytest`.
      return start ? selectorsAmong(runner, words.slice(whole.slice(0, start.index).split(" ").length), line) : [];
    }),
  );
}

/** The value is a line of flags or, in TOML, may be a list of them. */
async function flagsOf(runner: Runner, { value, line }: ShellLine): Promise<Selector[]> {
  const { commandsIn } = await import("../shell/commands.ts");
  const list = tryParseJson(value);
  const words = Array.isArray(list) ? list.flatMap(wordsOfItem) : commandsIn(value).flatMap((command) => command.words);
  return selectorsAmong(runner, words, line);
}

/** An item may hold a flag with its value, as `"-m not slow"` does. */
function wordsOfItem(item: unknown): string[] {
  return String(item).split(/(?<=^-[\w-]+) /);
}

function selectorsAmong({ name, filter }: Runner, words: readonly string[], line: number): Selector[] {
  return (filter?.flags ?? []).flatMap((key) =>
    flagValues(words, key).map((value) => ({ runner: name, key, value, line })),
  );
}
