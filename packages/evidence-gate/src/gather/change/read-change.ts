import { type FileDiff, mergeBase, SUBMODULE, tryGit } from "@gauntlet/git";
import { isDependencyFile, isVendored, touches } from "@gauntlet/project/paths";
import { namesCommit } from "../../commit.ts";
import type { Change } from "../../facts.ts";
import type { PipelineContext } from "../pipeline.ts";
import type { Target } from "../target.ts";
import { carriedLines } from "./carried.ts";
import { type Texts, textsOf } from "./texts.ts";
import type { JudgedTree } from "./tree.ts";

/** A diff with its text. Facts are stored and a line may hold a secret, so none of this becomes one. */
export interface Edits extends Texts {
  diff: FileDiff[];
  /** Whether the change only moved or reformatted an added line. */
  isCarried(path: string, line: number): boolean;
  /** Whether a commit is one of the change's own. */
  hasCommit(commit: string): boolean;
}

export const DEFAULT_CI_FILE = ".gitlab-ci.yml";

/** Undefined when git cannot say. */
export function editsSince(commit: string, tree: JudgedTree): Edits | undefined {
  const diff = tree.diffSince(commit);
  if (!diff) return undefined;
  let carried: Map<string, Set<number>> | undefined;
  const isCarried = (path: string, line: number): boolean => {
    carried ??= carriedLines(diff);
    return carried.get(path)?.has(line) ?? false;
  };
  let commits: string[] | undefined;
  const hasCommit = (named: string): boolean => {
    commits ??= tryGit(tree.root, "rev-list", `${commit}..${tree.commit ?? "HEAD"}`)?.split("\n") ?? [];
    return commits.some((each) => namesCommit(named, each));
  };
  return { diff, isCarried, hasCommit, ...textsOf(diff, commit, tree) };
}

/** All of the change but its files, which can be described only once the reports have shown which tools are in use. */
export async function outlineOf(
  root: string,
  target: Target,
  diff: FileDiff[] | undefined,
  pipeline?: PipelineContext,
): Promise<Omit<Change, "files" | "branch">> {
  const { name, tip, mergeBase: start } = target;
  const { sourceCommit, diffBase } = pipeline?.mergeRequest ?? {};
  const bases = [start, tip, diffBase, sourceCommit && mergeBase(root, tip, sourceCommit)];
  const ciFile = pipeline?.configPath ?? DEFAULT_CI_FILE;
  const touchesYaml = diff?.some(touches((path) => /\.ya?ml$/.test(path)));
  const includes = touchesYaml ? (await import("../ci-files.ts")).includedFiles(root, [tip, start ?? tip], ciFile) : [];
  return {
    target: name,
    targetTip: tip,
    bases: [...new Set(bases.filter((base): base is string => Boolean(base)))],
    ciFiles: [...new Set([DEFAULT_CI_FILE, ciFile, ...includes])],
    dependenciesChanged: diff?.some((file) => file.mode === SUBMODULE || touches(bringsPackages)(file)) ?? null,
  };
}

function bringsPackages(path: string): boolean {
  return isDependencyFile(path) || isVendored(path);
}
