import { asObject, asString } from "@gauntlet/reports";
import { parseAllDocuments } from "yaml";
import { type LockCommands, NPM_COMMANDS, PNPM_COMMANDS } from "../../dependencies/package-manager.ts";
import { NotUpgraded } from "./manager.ts";

export interface Locked {
  name: string;
  version: string;
  installScript: boolean;
}

export interface Lockfile {
  /** The folders of the project's own manifests, from the lockfile's. */
  workspaces: string[];
  packages: Locked[];
}

export interface NodeTool extends LockCommands {
  parse(text: string): Lockfile;
}

export const NPM: NodeTool = {
  ...NPM_COMMANDS,
  parse(text): Lockfile {
    const { packages } = asObject(JSON.parse(text));
    if (!packages) throw new NotUpgraded("manual_upgrade", "The lockfile is npm 6's, which a newer npm would rewrite.");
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

export const PNPM: NodeTool = {
  ...PNPM_COMMANDS,
  parse(text): Lockfile {
    const { lockfileVersion, importers, packages, pnpmfileChecksum } = asObject(parseAllDocuments(text).at(-1)?.toJS());
    if (!(Number(lockfileVersion) >= 9)) {
      throw new NotUpgraded("manual_upgrade", "The lockfile is from before pnpm 9, which a newer pnpm would rewrite.");
    }
    if (pnpmfileChecksum)
      throw new NotUpgraded("manual_upgrade", "Its lockfile depends on a pnpmfile, which is not run here.");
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
