import { posix } from "node:path";
import semver from "semver";
import { DEPENDENCY_LIST } from "../../dependencies/package-manager.ts";
import type { Upgrade } from "../model.ts";
import { isAffected } from "../versions/affected.ts";
import { SEMVER } from "../versions/languages.ts";
import { type Edit, NotUpgraded, type Scratch } from "./manager.ts";
import type { Locked, Lockfile, NodeTool } from "./node-lockfiles.ts";

const PACKAGE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/;
const ENTRY = /("([^"]+)"\s*:\s*")([^"]*)"/g;
const SIMPLE_RANGE = /^([~^=]|>=)?v?\d+\.\d+\.\d+(?:-[\w.-]+)?$/;

/** Has the project's own package manager make the change, and then reads the lockfile to see that it did. */
export function upgradeLocked(tool: NodeTool, upgrade: Upgrade, scratch: Scratch): Edit {
  const { package: name, from, to, file } = upgrade;
  const folder = posix.dirname(file);
  const locked = (): Lockfile => parsed(tool, scratch.read(file));
  const hasOld = ({ packages }: Lockfile): boolean =>
    packages.some((each) => each.name === name && from.includes(each.version));
  const before = locked();
  // The name comes from a report, and is about to become an argument.
  if (!PACKAGE_NAME.test(name) || !hasOld(before)) {
    throw new NotUpgraded(
      "upgrade_failed",
      "The lockfile does not hold that version. Is the report of another commit?",
    );
  }

  const manifests = before.workspaces
    .map((workspace) => posix.join(folder, workspace, "package.json"))
    .map((path) => ({ path, text: scratch.read(path) }))
    .filter(({ text }) => withRange(text, upgrade, () => to) !== text);
  const lockWith = (rangeFor: (old: string) => string): Record<string, string> => {
    const texts = manifests.map(({ path, text }) => [path, withRange(text, upgrade, rangeFor)] as const);
    for (const [path, text] of texts) scratch.write(path, text);
    if (texts.length > 0) scratch.run(folder, tool.program, ...tool.lock);
    return Object.fromEntries(texts.filter(([, text], index) => text !== manifests[index]?.text));
  };
  // A range would lead to the newest release. Pinned first, the lockfile keeps the oldest that has the fix.
  lockWith(() => to);
  const files = lockWith((old) => raised(old, to));
  if (hasOld(locked())) scratch.run(folder, tool.program, ...tool.update, name);

  const after = locked();
  if (hasOld(after)) throw new NotUpgraded("held_back", `${tool.program} update left the old version in the lockfile.`);
  const known = new Set(before.packages.map(label));
  const added = after.packages.filter((each) => !known.has(label(each)));
  const installed = after.packages.filter((each) => each.name === name && replaces(each.version, from));
  refuseUnsafe(upgrade, installed, added, before.packages);
  return {
    files: { ...files, [file]: scratch.read(file) },
    installed: [...new Set(installed.map(({ version }) => version))],
    alongside: [...new Set(added.filter((each) => !installed.includes(each)).map(label))],
    method: `${tool.program} wrote the lockfile, with install scripts turned off.`,
  };
}

function parsed(tool: NodeTool, text: string): Lockfile {
  try {
    return tool.parse(text);
  } catch (error) {
    throw error instanceof NotUpgraded ? error : new NotUpgraded("upgrade_failed", "The lockfile cannot be parsed.");
  }
}

function label({ name, version }: Locked): string {
  return `${name}@${version}`;
}

function replaces(version: string, from: string[]): boolean {
  return SEMVER.accepts(version) && from.some((old) => SEMVER.isCompatible(old, version));
}

function refuseUnsafe({ findings }: Upgrade, installed: Locked[], added: Locked[], before: Locked[]): void {
  if (installed.length === 0) throw new NotUpgraded("breaking_upgrade", "The ranges lead to another major version.");
  const affected = installed.find(({ version }) =>
    findings.some(({ dependency }) => isAffected(version, dependency, SEMVER)),
  );
  if (affected) throw new NotUpgraded("held_back", `The ranges allow ${affected.version}, which is still affected.`);
  const hadScript = new Set(before.filter(({ installScript }) => installScript).map(({ name }) => name));
  const scripted = added.find(({ name, installScript }) => installScript && !hadScript.has(name));
  if (scripted) throw new NotUpgraded("new_install_script", `${label(scripted)} has one.`);
}

/** Edits the text, so that the rest of the manifest stays as its author wrote it. */
function withRange(manifest: string, { package: name, from }: Upgrade, rangeFor: (old: string) => string): string {
  return manifest.replace(DEPENDENCY_LIST, (list) =>
    list.replace(ENTRY, (entry, start, key, range) =>
      key === name && from.some((version) => semver.satisfies(version, range)) ? `${start}${rangeFor(range)}"` : entry,
    ),
  );
}

/** A plain range gets a new floor. One that someone composed, such as ">=1.2 <1.5", is theirs to change. */
function raised(range: string, to: string): string {
  const simple = SIMPLE_RANGE.exec(range);
  if (simple) return `${simple[1] ?? ""}${to}`;
  if (semver.satisfies(to, range)) return range;
  throw new NotUpgraded("held_back", `The project's own range is ${range}.`);
}
