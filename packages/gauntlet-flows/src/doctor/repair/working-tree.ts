import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError, writeOut } from "@gauntlet/cli";
import { git, repositoryRoot, resolveCommit } from "@gauntlet/git";
import { Declined } from "../../dependencies/declined.ts";
import { projectAt } from "../../dependencies/project-files.ts";
import type { Examination } from "../diagnosis.ts";
import { type Repair, repair } from "./plan.ts";

export function checkoutRoot(): string {
  const root = repositoryRoot(process.cwd());
  if (root && resolveCommit(root, "HEAD")) return root;
  throw new UsageError("A repair needs the project's files.", "Run this in a git checkout of the project.");
}

/** Repairs the last commit's files in place, and never writes over work that is not committed. */
export function repairWorkingTree(examination: Examination, dryRun: boolean): Promise<Repair> {
  const root = checkoutRoot();
  const project = projectAt(root, "HEAD");
  return repair(
    examination,
    () => project,
    async ({ files }) => {
      const paths = Object.keys(files);
      const edited = git(root, "--literal-pathspecs", "diff", "--name-only", "HEAD", "--", ...paths).trim();
      if (
        edited &&
        paths.every((path) => existsSync(join(root, path)) && readFileSync(join(root, path), "utf8") === files[path])
      ) {
        return { outcome: "unchanged" };
      }
      if (edited) throw new Declined(`Commit or stash your changes to ${edited.split("\n").join(", ")} first.`);
      if (!dryRun) for (const [path, text] of Object.entries(files)) writeOut(join(root, path), text);
      return { outcome: "created" };
    },
  );
}
