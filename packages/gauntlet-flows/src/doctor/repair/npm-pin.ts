import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import {
  DEPENDENCY_LIST,
  type LockCommands,
  NPM_COMMANDS,
  outputOf,
  PNPM_COMMANDS,
} from "../../dependencies/package-manager.ts";
import type { MissingPin } from "../log/pins.ts";
import { nearestRelease } from "./release.ts";
import { inScratch } from "./scratch.ts";
import { changed, Declined, type Edit, escaped, foldersAbove, type Source } from "./source.ts";

const PLAIN_RANGE = /^([~^=]|>=)?v?(\d+(?:\.\d+){0,2}(?:-[\w.-]+)?)$/;
const SETTINGS = /(?:^|\/)(?:package\.json|\.npmrc|pnpm-workspace\.yaml)$/;

/** The command that brings each lockfile up to date, where one can do so without running the project's code. */
const LOCKERS: Record<string, LockCommands | undefined> = {
  "package-lock.json": NPM_COMMANDS,
  "npm-shrinkwrap.json": NPM_COMMANDS,
  "pnpm-lock.yaml": PNPM_COMMANDS,
  "yarn.lock": undefined,
  "bun.lock": undefined,
  "bun.lockb": undefined,
};

interface Release {
  version: string;
  deprecated?: string;
}

export function repairNpmPin({ name, range }: MissingPin, source: Source): Edit {
  const [, operator = "", wanted] = PLAIN_RANGE.exec(range) ?? [];
  if (!wanted) throw new Declined(`${range} is more than a plain version, so a person should choose.`);
  const entry = new RegExp(`("${escaped(name)}"\\s*:\\s*")${escaped(range)}"`, "g");
  const pinTo =
    (version: string) =>
    (text: string): string =>
      text.replace(DEPENDENCY_LIST, (list) => list.replace(entry, (_, start) => `${start}${version}"`));

  const allManifests = source.paths.filter((path) => /(?:^|\/)package\.json$/.test(path));
  const manifests = Object.keys(changed(source, allManifests, pinTo("")));
  const [first] = manifests;
  if (!first) throw new Declined(`No package.json asks for ${name}@${range}, so a dependency or a script does.`);

  const lockfiles = [...new Set(manifests.flatMap((manifest) => lockfilesOf(manifest, source)))];
  const settings = settingsOf(source, [...lockfiles, ...manifests]);
  const releases = inScratch(settings, (dir) => releasesOf(name, join(dir, lockfiles[0] ?? first, "..")));
  if (releases.some(({ version }) => satisfies(version, range))) {
    throw new Declined(`The registry has ${name}@${range} now. Retry the job.`);
  }
  const supported = releases.filter(({ deprecated }) => !deprecated);
  const offered = (supported.length > 0 ? supported : releases).map(({ version }) => version);
  const { version, notes } = nearestRelease(name, wanted, offered);

  const files = changed(source, manifests, pinTo(operator + version));
  for (const lockfile of lockfiles) {
    const command = LOCKERS[lockfile.replace(/.*\//, "")];
    if (!command) throw new Declined(`Ask for ${name}@${operator}${version}, and install to update ${lockfile}.`);
    const { program, lock } = command;
    const relocked = inScratch({ ...settings, ...files, [lockfile]: source.read(lockfile) }, (dir) => {
      outputOf(join(dir, lockfile, ".."), program, ...lock);
      return readFileSync(join(dir, lockfile), "utf8");
    });
    if (relocked === source.read(lockfile)) continue;
    files[lockfile] = relocked;
    notes.push(`${program} updated ${lockfile}, with install scripts turned off.`);
  }
  return { title: `Use ${name} ${operator}${version} in place of ${range}`, notes, files };
}

/** Those of the nearest folder that has any: the package's own, or its workspace's. */
function lockfilesOf(manifest: string, { paths }: Source): string[] {
  const inEachFolder = foldersAbove(manifest).map((folder) =>
    Object.keys(LOCKERS)
      .map((name) => folder + name)
      .filter((path) => paths.includes(path)),
  );
  return inEachFolder.find((found) => found.length > 0) ?? [];
}

function settingsOf(source: Source, projects: string[]): Record<string, string> {
  const files = Object.fromEntries(
    source.paths.filter((path) => SETTINGS.test(path)).map((path) => [path, source.read(path)]),
  );
  // A job often writes its registry's address here, without committing it.
  for (const path of projects.flatMap(foldersAbove).map((folder) => `${folder}.npmrc`)) {
    if (!(path in files) && existsSync(join(source.root, path)))
      files[path] = readFileSync(join(source.root, path), "utf8");
  }
  return files;
}

/** npm itself is asked, so that scopes, mirrors and credentials are the project's. */
function releasesOf(name: string, cwd: string): Release[] {
  const fields = ["name", "version", "deprecated"];
  const listed = outputOf(cwd, "npm", "view", `${name}@>=0.0.0`, ...fields, "--json", "--prefer-online");
  return [JSON.parse(listed || "[]")].flat();
}
