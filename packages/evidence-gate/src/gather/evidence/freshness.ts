// A report is evidence only if a tool made it from the code under review.
import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type ChangedFile, rewrittenLately, SUBMODULE, type Tree, trackedFiles, tryGit } from "@gauntlet/git";
import { isDependencyFile, isProse, isSourcePath, isTestPath, pathMatcher } from "@gauntlet/project/paths";
import { CHECK_TYPES } from "../../checks/index.ts";
import type { ReportFile } from "../../facts.ts";
import type { Check } from "../../policy/policy.ts";
import type { Edits } from "../change/read-change.ts";
import type { JudgedTree } from "../change/tree.ts";
import { fromRoot, type Workspace } from "../workspace.ts";

type Fault = ReportFile["fault"];
type Difference = Pick<ChangedFile, "status" | "path" | "oldPath">;

/** A file's entry in its folder, and the folder's own time, are set within this of each other. */
const SAME_MOMENT_MS = 50;

const COMMITTED: Fault = {
  code: "report_committed",
  message: "is in git, byte for byte, so no run of a tool stands behind it.",
  remedy: "Remove it from git, ignore it there, and let a job write it.",
};

/** A report that git holds comes back with every checkout. One that a job has overwritten is that job's. */
export function committedTest(workspace: Workspace): (file: string) => Fault {
  const { root, inGit, edited, untracked, ignored } = workspace;
  const differs = new Set([...edited, ...untracked, ...ignored].map((path) => path.replace(/\/$/, "")));
  let tracked: Tree | undefined;
  const isCommitted = (path: string): boolean => {
    const steps = path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
    if (!inGit || path.startsWith("../") || steps.some((step) => differs.has(step))) return false;
    // A committed link brings all that is under it. A submodule has an index of its own.
    tracked ??= trackedFiles(root);
    const entry = steps.map((step) => tracked?.get(step)).find(Boolean);
    if (entry?.mode !== SUBMODULE) return entry !== undefined;
    return Boolean(tryGit(dirname(join(root, path)), "ls-files", "--", `:(literal)${basename(path)}`));
  };
  return (file) =>
    [file, realpathSync(file)].some((each) => isCommitted(fromRoot(workspace, each))) ? COMMITTED : undefined;
}

/** What a report must be newer than. With no change under review, that is the uncommitted edits. */
export function differencesOf({ root, edited }: JudgedTree, edits: Edits | undefined): Difference[] {
  // A revert, a merge or a rebase after the tests ran leaves a file that is the base's, and yet new.
  const rewritten = edits ? rewrittenLately(root).filter((path) => existsSync(join(root, path))) : [];
  const modified = [...edited, ...rewritten].map((path): Difference => ({ status: "modified", path, oldPath: path }));
  return [...(edits?.diff ?? []), ...modified];
}

/** Only outside a pipeline: artifacts keep their times, and a build cache rightly restores an old report. */
export function staleTest(
  differences: Difference[],
  tree: JudgedTree,
  policy: string,
): (file: string, check: Check) => Fault {
  // Besides its report, a run leaves logs and data that git does not track. Only code among them is the user's work.
  const isWork = (path: string): boolean =>
    !tree.added.has(path) || isSourcePath(path) || isDependencyFile(path) || isTestPath(path);
  const edits = differences
    .filter(({ path, oldPath }) => path !== policy && !(isProse(path) && isProse(oldPath)) && isWork(path))
    .map((difference) => ({ path: difference.path, at: timeOf(difference, tree.root) }))
    .sort((a, b) => b.at - a.at);

  return (file, { type, changes }) => {
    const written = lstatSync(realpathSync(file)).mtimeMs;
    const matters = CHECK_TYPES[type].scan?.byPackage ? isDependencyFile : pathMatcher(changes ?? ["."]);
    const later = edits.find(({ path, at }) => at > written && matters(path));
    const remedy = "Remove the old reports, and run the command that writes them again.";
    return later && { code: "report_stale", message: `is older than the edit of ${later.path}.`, remedy };
  };
}

function timeOf({ status, path }: Difference, root: string): number {
  const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
  // A file keeps its time of modification when it is renamed.
  if (stats?.isDirectory() === false) return status === "renamed" ? stats.ctimeMs : stats.mtimeMs;
  return stats ? 0 : timeOfRemoval(join(root, dirname(path)));
}

/** A removed file leaves only its folder's time, and that is of no use once something else was put there. */
function timeOfRemoval(folder: string): number {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return timeOfRemoval(dirname(folder));
  const isAsNew = (name: string): boolean =>
    name !== ".git" &&
    (lstatSync(join(folder, name), { throwIfNoEntry: false })?.ctimeMs ?? 0) > stats.mtimeMs - SAME_MOMENT_MS;
  return readdirSync(folder).some(isAsNew) ? 0 : stats.mtimeMs;
}
