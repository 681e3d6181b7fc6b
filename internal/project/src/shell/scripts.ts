// The scripts of package.json, which start each other.
import { asObject, type JsonObject, tryParseJson } from "@gauntlet/cli";
import { isBuildStep } from "./build-step.ts";
import { stepsOf } from "./commands.ts";

export type Scripts = Record<string, string>;

/** A package manager, its `run` and its flags, and then the script's name. */
const STARTS_SCRIPT = /\b(?:npm|pnpm|yarn|bun|node --run)(?: +(?:run|run-script|-\S+))* +([\w:.-]+)/g;

/** A broken manifest counts as empty: the command that needs it will say what is wrong with it. */
export function parseManifest(text: string): JsonObject {
  return asObject(tryParseJson(text.replace(/^\uFEFF/, "")));
}

export function scriptsOf(manifest: JsonObject): Scripts {
  const entries = Object.entries(asObject(manifest.scripts));
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

/** The names of the scripts that a shell line reaches, other than through a build, whether or not they exist. */
export function scriptsReachedBy(line: string, scripts: Scripts): string[] {
  const names = new Set(stepsOf(line).flatMap(scriptsStartedBy));
  for (const name of names) {
    const script = Object.hasOwn(scripts, name) ? scripts[name] : undefined;
    for (const next of stepsOf(script ?? "").flatMap(scriptsStartedBy)) names.add(next);
  }
  return [...names];
}

/** The steps of a shell line, with each script that it starts written out. Builds stay as they are. */
export function expandedSteps(line: string, scripts: Scripts, within: readonly string[] = []): string[] {
  return stepsOf(line).flatMap((step) => {
    const names = scriptsStartedBy(step).filter((name) => Object.hasOwn(scripts, name));
    if (names.length === 0) return step;
    const fresh = names.filter((name) => !within.includes(name));
    return fresh.flatMap((name) => expandedSteps(scripts[name] ?? "", scripts, [...within, name]));
  });
}

/** With their `pre` and `post` scripts. */
function scriptsStartedBy(step: string): string[] {
  if (isBuildStep(step)) return [];
  const names = Array.from(step.matchAll(STARTS_SCRIPT), ([, name]) => (name === "t" ? "test" : name));
  return names.flatMap((name) => [`pre${name}`, `${name}`, `post${name}`]);
}
