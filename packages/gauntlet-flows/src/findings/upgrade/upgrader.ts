import { pathMatcher } from "@gauntlet/project";
import { lockerOf } from "../../dependencies/npm/lockfiles.ts";
import type { ProjectFiles } from "../../dependencies/project-files.ts";
import type { Upgrade } from "../model.ts";
import type { Upgraded } from "./outcome.ts";

type Upgrader = (upgrade: Upgrade, project: ProjectFiles) => Promise<Upgraded>;

const isRequirementsFile = pathMatcher(["**/{*requirements*,requirements/*}.txt"]);

/** For the file that a scanner read. A plan asks only whether there is one, so each loads when it is first called. */
export function upgraderOf(file: string): Upgrader | undefined {
  const locker = lockerOf(file);
  if (locker) return async (upgrade, project) => (await import("./npm.ts")).upgradeLocked(upgrade, project, locker);
  if (isRequirementsFile(file))
    return async (upgrade, project) => (await import("./pip.ts")).upgradePin(upgrade, project);
  return undefined;
}
