import { messageOf, UsageError } from "@gauntlet/cli";
import { git, mergeBase, resolveCommit, tryGit } from "@gauntlet/git";
import type { MergeRequest } from "./pipeline.ts";
import type { Workspace } from "./workspace.ts";

/** The branch that the change will merge into. */
export interface Target {
  name: string;
  tip: string;
  /** Where the change begins: on a merge train, at the car ahead. Undefined when the two histories do not meet. */
  mergeBase?: string;
}

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];

/** Undefined when no change is under review. A merge request's own target outranks `base`. */
export function findTarget(workspace: Workspace, base?: string, mergeRequest?: MergeRequest): Target | undefined {
  if (base === undefined && !mergeRequest) return undefined;
  const { root, head, inGit } = workspace;
  if (!inGit || !head) {
    // Git's own words say whether it is absent, distrusts the folder or finds no commit.
    const cause = failureOf(() => git(root, "rev-parse", "--verify", "HEAD"));
    throw new UsageError(`The target branch's policy cannot be read. ${cause}`, "Run the gate in a git checkout.");
  }
  const name = mergeRequest?.targetBranch ?? base;
  if (!name) throw new UsageError("The target branch has no name.", "Pass --base with a branch, such as main.");
  const fetched = mergeRequest?.targetBranch && tryGit(root, "remote", "get-url", "origin") !== undefined;
  if (mergeRequest?.inFork && mergeRequest.diffBase) return ofFork(root, head, name, mergeRequest.diffBase);
  const target = fetched ? fromOrigin(root, head, name) : fromClone(root, head, name);
  return mergeRequest?.carAhead ? onTrain(root, head, target, mergeRequest.carAhead) : target;
}

/**
 * A train's commit holds the changes of all the cars ahead, and each of those has a gate of its own. The policy still
 * comes from the target's tip, since nothing ahead has merged yet.
 */
function onTrain(root: string, head: string, target: Target, carAhead: string): Target {
  const isAncestor = carAhead !== head && deepenedMergeBase(root, carAhead, head, []) === carAhead;
  return isAncestor ? { ...target, mergeBase: carAhead } : target;
}

function fromClone(root: string, head: string, name: string): Target {
  // A tag of the same name would otherwise win, and anyone may be allowed to push one.
  const tip = [`refs/heads/${name}`, name, `origin/${name}`].reduce<string | undefined>(
    (found, ref) => found ?? resolveCommit(root, ref),
    undefined,
  );
  if (!tip) throw new UsageError(`Git knows no branch or commit "${name}".`, `Fetch it: git fetch origin ${name}`);
  return { name, tip, mergeBase: mergeBase(root, tip, head) };
}

/** A runner's clone has no target branch, or a stale one from an earlier job. */
function fromOrigin(root: string, head: string, name: string): Target {
  const ref = `refs/heads/${name}`;
  const failure = failureOf(() => git(root, ...FETCH, ...(isShallow(root) ? ["--depth=100"] : []), "origin", ref));
  const tip = failure ? undefined : resolveCommit(root, "FETCH_HEAD");
  if (!tip) {
    const remedy = "Nothing can be judged without its policy. Let the job fetch from origin, then retry it.";
    throw new UsageError(`The target branch ${name} cannot be fetched. ${failure}`, remedy);
  }
  return { name, tip, mergeBase: deepenedMergeBase(root, tip, head, [ref]) };
}

/** The fork's own copy of the target branch proves nothing. The commit where the change began is in its history. */
function ofFork(root: string, head: string, name: string, diffBase: string): Target {
  return { name, tip: diffBase, mergeBase: deepenedMergeBase(root, diffBase, head, []) };
}

function deepenedMergeBase(root: string, tip: string, head: string, refs: string[]): string | undefined {
  const attempts = [
    ["--deepen=1000", "origin", ...refs, head],
    ["--unshallow", "origin", ...refs],
  ];
  for (const attempt of attempts) {
    const found = mergeBase(root, tip, head);
    if (found || !isShallow(root)) return found;
    tryGit(root, ...FETCH, ...attempt);
  }
  return mergeBase(root, tip, head);
}

function isShallow(root: string): boolean {
  return git(root, "rev-parse", "--is-shallow-repository").trim() === "true";
}

function failureOf(attempt: () => void): string {
  try {
    attempt();
    return "";
  } catch (error) {
    return messageOf(error);
  }
}
