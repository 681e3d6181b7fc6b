import { movePipDependency } from "../../dependencies/pip/manifests.ts";
import type { ProjectFiles } from "../../dependencies/project-files.ts";
import { PYPI } from "../../dependencies/versions/languages.ts";
import { isSameVersion } from "../../dependencies/versions/scheme.ts";
import type { Upgrade } from "../model.ts";
import { NotUpgraded, type Upgraded } from "./outcome.ts";

const GENERATED = /^#.*(?:generated|pip.compile)|^\s*# via\b/im;

/** A requirements file that people write is its own lockfile. One that a tool wrote is for that tool to change. */
export function upgradePin({ package: name, from, to, file }: Upgrade, project: ProjectFiles): Upgraded {
  if (GENERATED.test(project.read(file)))
    throw new NotUpgraded("manual_upgrade", "The file is generated. Compile it again.");
  const isOld = (range: string): boolean => from.some((old) => isSameVersion(range.replace(/^==/, ""), old, PYPI));
  const files = movePipDependency(project, [file], { name, to, isOld });
  if (!files[file]) throw new NotUpgraded("manual_upgrade", "The file does not pin that version with ==.");
  const method = "Only the pin was edited. pip was not run, so this pipeline is the first to install it.";
  return { files, installed: [to], alongside: [], method };
}
