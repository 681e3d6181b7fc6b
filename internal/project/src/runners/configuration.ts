import { posix } from "node:path";
import { type PathTest, pathMatcher } from "../paths/globs.ts";
import { isUnder, type Setting, settingsIn } from "../settings/index.ts";
import type { Runner } from "./runner.ts";
import { RUNNERS } from "./table.ts";

const matchers = new Map<Runner, PathTest>();

export function atAnyDepth(globs: readonly string[]): PathTest {
  return pathMatcher(globs.map((glob) => (glob.startsWith("/") ? glob : `**/${glob}`)));
}

/** Whether the whole file belongs to a test runner. For those that a runner shares, see `runnerSections`. */
export function isRunnerConfig(path: string): boolean {
  return RUNNERS.some((runner) => isOwnFile(runner, path));
}

/** Whether the file may hold a runner's settings, among others or alone. */
export function configuresRunner(path: string): boolean {
  return RUNNERS.some((runner) => isConfiguredBy(runner, path));
}

/** The top-level keys or sections that belong to test runners, in a file such as package.json. */
export function runnerSections(path: string): string[] {
  return RUNNERS.flatMap((runner) => sectionsOf(runner, path) ?? []);
}

/** Each runner that the file configures, with the settings that are its own. Undefined if the file cannot be read. */
export async function runnerSettingsIn(path: string, text: string): Promise<[Runner, Setting[]][] | undefined> {
  const runners = RUNNERS.filter((runner) => isConfiguredBy(runner, path));
  const settings = runners.length > 0 ? await settingsIn(path, text) : [];
  const isIn = (sections: readonly string[], { keys }: Setting): boolean =>
    sections.length === 0 || sections.some((section) => `${keys.join(".")}.`.startsWith(`${section}.`));
  return (
    settings && runners.map((runner) => [runner, settings.filter((each) => isIn(sectionsOf(runner, path) ?? [], each))])
  );
}

/** The values that name files for a runner to load. Other settings may name the code itself. `path` may have any name. */
export async function loadedByConfig(path: string, text: string): Promise<string[]> {
  const keys = RUNNERS.flatMap(({ config }) => config?.loads ?? []);
  if (!keys.some((key) => text.includes(key))) return [];
  return under((await settingsIn(path, text)) ?? [], keys).map(({ value }) => value.replaceAll("<rootDir>", "."));
}

/** The variables for a test command: those inherited, less the marks of a runner that may be running us. */
export function testEnvironment(inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.assign({}, inherited, ...RUNNERS.map((runner) => runner.environment?.(inherited)));
}

export function under(settings: readonly Setting[], keys: readonly string[] = []): Setting[] {
  return settings.filter((setting) => keys.some((key) => isUnder(setting, key)));
}

function isConfiguredBy(runner: Runner, path: string): boolean {
  return isOwnFile(runner, path) || sectionsOf(runner, path) !== undefined;
}

function isOwnFile(runner: Runner, path: string): boolean {
  const matches = matchers.get(runner) ?? atAnyDepth(runner.config?.files ?? []);
  matchers.set(runner, matches);
  return matches(path);
}

function sectionsOf({ config }: Runner, path: string): string[] | undefined {
  const [shared = {}, name] = [config?.shared, posix.basename(path)];
  return Object.hasOwn(shared, name) ? shared[name] : undefined;
}
