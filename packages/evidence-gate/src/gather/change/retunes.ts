import { dirname } from "node:path/posix";
import type { FileDiff } from "@gauntlet/git";
import {
  type Edit,
  isDependencyFile,
  isLockFile,
  mayConfigure,
  type Tool,
  testSelection,
  toolRetunedBy,
} from "@gauntlet/project";
import type { FileChange } from "../../facts.ts";
import type { Edits } from "./read-change.ts";
import type { Texts } from "./texts.ts";

export interface ToolsInUse {
  isRead(tool: Tool): boolean;
  /** No baseline shows which tests ran on the target, so an edit to what picks them is all that there is to see. */
  watchesRunners: boolean;
  scansPackages: boolean;
  tracked(): readonly string[];
}

/** The tool, if any, whose rules, exclusions or thresholds the edit of this file changes. */
export async function retunedBy(file: FileDiff, edits: Edits, inUse: ToolsInUse): Promise<FileChange["retunes"]> {
  if (inUse.scansPackages && dropsLockFile(file, edits, inUse.tracked))
    return { tool: "a dependency scanner", kind: "security" };
  for (const edit of editsOf(file, edits)) {
    const tool = await toolRetunedBy(edit, inUse.isRead, inUse.tracked);
    if (tool) return { tool: tool.name, kind: tool.kind };
    const runner = inUse.watchesRunners && (await runnerRetunedBy(edit));
    if (runner) return { tool: runner, kind: "tests" };
  }
  return undefined;
}

/** Scanners read the lock file, and find nothing in a project that has only its manifest left. */
function dropsLockFile({ status, path }: FileDiff, { diff }: Edits, tracked: ToolsInUse["tracked"]): boolean {
  if (
    status !== "deleted" ||
    !isLockFile(path) ||
    diff.some((file) => file.status !== "deleted" && isLockFile(file.path))
  )
    return false;
  return tracked().some((other) => other !== path && dirname(other) === dirname(path) && isDependencyFile(other));
}

/** Tools find their files by name, so to them a rename is one file removed and another added. */
function editsOf(file: FileDiff, { before, after }: Texts): Edit[] {
  const { status, path, oldPath } = file;
  const [was, is] = [(): string => before(file), (): string => after(file)];
  if (status !== "renamed") return [{ path, status, before: was, after: is }];
  return [
    { path: oldPath, status: "deleted", before: was, after: () => "" },
    { path, status: "added", before: () => "", after: is },
  ];
}

async function runnerRetunedBy({ path, before, after }: Edit): Promise<string | undefined> {
  if (!mayConfigure(path)) return undefined;
  const [was = [], is = []] = [await testSelection(path, before()), await testSelection(path, after())];
  const keyOf = ({ runner, key, value }: (typeof was)[number]): string => `${runner}\n${key}\n${value}`;
  const [old, fresh] = [new Set(was.map(keyOf)), new Set(is.map(keyOf))];
  return (is.find((each) => !old.has(keyOf(each))) ?? was.find((each) => !fresh.has(keyOf(each))))?.runner;
}
