// Some files hold both the project's dependencies, which follow the code, and the test runner's settings.
import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "@gauntlet/cli";
import { parseManifest, runnerSections, scriptsOf } from "@gauntlet/project";

export function isSharedFile(path: string): boolean {
  return runnerSections(path).length > 0;
}

/** The `code` side's text of a shared file, with the `tests` side's runner settings. */
export function withRunnerSettings(path: string, code: string, tests: string, scripts: readonly string[]): string {
  if (path.endsWith(".json")) return mixManifests(path, code, tests, scripts);
  const [own, other] = [splitSections(path, code), splitSections(path, tests)];
  return own.runners === other.runners ? code : `${own.rest}\n${other.runners}\n`;
}

/** The part of a shared file that is harness. */
export function runnerSettings(path: string, text: string, scripts: readonly string[]): string {
  return path.endsWith(".json") ? mixManifests(path, "{}", text, scripts) : splitSections(path, text).runners;
}

/** TOML and INI are cut as text, so that the rest of the file stays byte for byte what its tools expect. */
function splitSections(path: string, text: string): { runners: string; rest: string } {
  const openings = runnerSections(path).flatMap((name) => [`[${name}]`, `[${name}.`]);
  const isRunners = (section: string): boolean => openings.some((opening) => section.startsWith(opening));
  const sections = text.split(/^(?=\[)/m);
  return {
    runners: sections.filter(isRunners).join("").trim(),
    rest: sections.filter((each) => !isRunners(each)).join(""),
  };
}

function mixManifests(path: string, code: string, tests: string, scripts: readonly string[]): string {
  const [own, other] = [parseManifest(code), parseManifest(tests)];
  const mixed = {
    ...withKeysOf(own, other, runnerSections(path)),
    scripts: withKeysOf(scriptsOf(own), scriptsOf(other), scripts),
  };
  return isDeepStrictEqual(mixed, { ...own, scripts: scriptsOf(own) }) ? code : `${JSON.stringify(mixed, null, 2)}\n`;
}

function withKeysOf(own: JsonObject, other: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries([
    ...Object.entries(own).filter(([key]) => !keys.includes(key)),
    ...Object.entries(other).filter(([key]) => keys.includes(key)),
  ]);
}
