import { posix } from "node:path";
import { asObject, asString, tryParseJson } from "@gauntlet/cli";
import { parseAllDocuments } from "yaml";
import { Declined } from "../declined.ts";

export interface LockedPackage {
  name: string;
  version: string;
  installScript: boolean;
}

export interface Lockfile {
  /** The folders of the project's own manifests, from the lockfile's. */
  workspaces: string[];
  packages: LockedPackage[];
}

/** A package manager that can write its lockfile without installing anything or running a script. */
export interface Locker {
  program: string;
  /** Brings the lockfile in line with the manifests. */
  lock: string[];
  /** Followed by a name: moves that package as far as the ranges that ask for it allow. */
  update: string[];
  /** Declines a lockfile that `lock` would change by more than it was asked to. */
  parse(text: string): Lockfile;
}

// A project's settings could name a program of its own as git, a file of hooks, or another pnpm to download.
const NPM_FLAGS = [
  "--package-lock-only",
  "--ignore-scripts",
  "--git=git",
  "--no-audit",
  "--no-fund",
  "--no-update-notifier",
];
const PNPM_FLAGS = [
  "--lockfile-only",
  "--ignore-scripts",
  "--ignore-pnpmfile",
  "--config.manage-package-manager-versions=false",
];
const OLDEST_PNPM_LOCKFILE = 9;

const NPM: Locker = {
  program: "npm",
  lock: ["install", ...NPM_FLAGS],
  update: ["update", ...NPM_FLAGS],
  parse(text): Lockfile {
    const { packages } = asObject(tryParseJson(text) ?? unparsed());
    if (!packages) throw new Declined("The lockfile is npm 6's, which a newer npm would rewrite.");
    const entries = Object.entries(asObject(packages));
    return {
      workspaces: entries.map(([path]) => path).filter((path) => !path.includes("node_modules/")),
      packages: entries.flatMap(([path, entry]) => {
        const { name, version, hasInstallScript } = asObject(entry);
        if (!path.includes("node_modules/") || typeof version !== "string") return [];
        const folder = path.split("node_modules/").at(-1) ?? "";
        return { name: asString(name) ?? folder, version, installScript: hasInstallScript === true };
      }),
    };
  },
};

const PNPM: Locker = {
  program: "pnpm",
  lock: ["install", "--no-frozen-lockfile", ...PNPM_FLAGS],
  update: ["update", "--recursive", "--no-save", ...PNPM_FLAGS],
  parse(text): Lockfile {
    const { lockfileVersion, importers, packages, pnpmfileChecksum } = asObject(lastDocumentOf(text));
    if (!(Number(lockfileVersion) >= OLDEST_PNPM_LOCKFILE)) {
      throw new Declined("The lockfile is from before pnpm 9, which a newer pnpm would rewrite.");
    }
    if (pnpmfileChecksum) throw new Declined("The lockfile depends on a pnpmfile, which is not run here.");
    return {
      workspaces: Object.keys(asObject(importers)),
      // This lockfile does not say which packages have scripts. Since version 10, pnpm runs none without approval.
      packages: Object.keys(asObject(packages)).map((key) => {
        const at = key.indexOf("@", 1);
        return { name: key.slice(0, at), version: key.slice(at + 1), installScript: false };
      }),
    };
  },
};

/** The other lockfiles are left to a person. Yarn, for one, runs whichever program the project names as Yarn. */
const LOCKERS = new Map([
  ["package-lock.json", NPM],
  ["npm-shrinkwrap.json", NPM],
  ["pnpm-lock.yaml", PNPM],
]);

export const LOCKFILE_NAMES: string[] = [...LOCKERS.keys(), "yarn.lock", "bun.lock", "bun.lockb"];

export function lockerOf(lockfile: string): Locker | undefined {
  return LOCKERS.get(posix.basename(lockfile));
}

function lastDocumentOf(yaml: string): unknown {
  try {
    return parseAllDocuments(yaml).at(-1)?.toJS();
  } catch {
    return unparsed();
  }
}

function unparsed(): never {
  throw new Declined("The lockfile cannot be parsed.", "failed");
}
