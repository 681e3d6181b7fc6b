import { posix } from "node:path";
import semver from "semver";
import { moveNpmDependency } from "../../dependencies/npm/edit.ts";
import type { LockedPackage, Locker, Lockfile } from "../../dependencies/npm/lockfiles.ts";
import type { ProjectFiles } from "../../dependencies/project-files.ts";
import { SEMVER } from "../../dependencies/versions/languages.ts";
import { isAffected } from "../affected.ts";
import type { Upgrade } from "../model.ts";
import { NotUpgraded, type Upgraded } from "./outcome.ts";

const PACKAGE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/;

/** Has the project's own package manager make the change, and then reads the lockfile to see that it did. */
export async function upgradeLocked(
  upgrade: Upgrade,
  project: ProjectFiles,
  { program, parse }: Locker,
): Promise<Upgraded> {
  const { package: name, from, to, file } = upgrade;
  const hasOld = ({ packages }: Lockfile): boolean =>
    packages.some((each) => each.name === name && from.includes(each.version));
  const before = parse(project.read(file));
  // The name comes from a report, and is about to become an argument.
  if (!PACKAGE_NAME.test(name) || !hasOld(before)) {
    throw new NotUpgraded(
      "upgrade_failed",
      "The lockfile does not hold that version. Is the report of another commit?",
    );
  }

  const files = await moveNpmDependency(project, {
    name,
    to,
    isOld: (range) => from.some((version) => semver.satisfies(version, range)),
    manifests: before.workspaces.map((workspace) => posix.join(posix.dirname(file), workspace, "package.json")),
    lockfiles: [file],
    evicts: from,
  });
  const after = parse(files[file] ?? project.read(file));
  if (hasOld(after)) throw new NotUpgraded("held_back", `${program} update left the old version in the lockfile.`);
  const known = new Set(before.packages.map(label));
  const added = after.packages.filter((each) => !known.has(label(each)));
  const installed = after.packages.filter((each) => each.name === name && replaces(each.version, from));
  refuseUnsafe(upgrade, installed, added, before.packages);
  return {
    files,
    installed: [...new Set(installed.map(({ version }) => version))],
    alongside: [...new Set(added.filter((each) => !installed.includes(each)).map(label))],
    method: `${program} wrote the lockfile, with install scripts turned off.`,
  };
}

function label({ name, version }: LockedPackage): string {
  return `${name}@${version}`;
}

function replaces(version: string, from: string[]): boolean {
  return SEMVER.accepts(version) && from.some((old) => SEMVER.isCompatible(old, version));
}

function refuseUnsafe(
  { findings }: Upgrade,
  installed: LockedPackage[],
  added: LockedPackage[],
  before: LockedPackage[],
): void {
  if (installed.length === 0) throw new NotUpgraded("breaking_upgrade", "The ranges lead to another major version.");
  const affected = installed.find(({ version }) =>
    findings.some(({ dependency }) => isAffected(version, dependency, SEMVER)),
  );
  if (affected) throw new NotUpgraded("held_back", `The ranges allow ${affected.version}, which is still affected.`);
  const hadScript = new Set(before.filter(({ installScript }) => installScript).map(({ name }) => name));
  const scripted = added.find(({ name, installScript }) => installScript && !hadScript.has(name));
  if (scripted) throw new NotUpgraded("new_install_script", `${label(scripted)} has one.`);
}
