import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { readCiPipeline } from "@gauntlet/ci";
import { UsageError } from "@gauntlet/cli";
import { readText } from "@gauntlet/config";
import { git, requireRepository, tryGit, workingFiles } from "@gauntlet/git";
import { VENDOR_FOLDER } from "../vendor/includes.ts";
import { pipelineOf, type SurveyedPipeline } from "./ci/pipeline.ts";

/** The working tree, less what git ignores. Paths are from its root. */
export interface Files {
  paths: string[];
  /** Empty if there is no such file. */
  read(path: string): string;
}

export interface Survey {
  root: string;
  files: Files;
  ciFile: string;
  defaultBranch: string;
  pipeline: SurveyedPipeline;
}

export function surveyRepository(cwd: string, givenCiFile?: string): Survey {
  const root = requireRepository(cwd);
  const listed = workingFiles(root);
  // Left unread, a carried template counts as an include of our component, whose jobs need no advice.
  const isOwn = (path: string): boolean => !path.startsWith(`${VENDOR_FOLDER}/`);
  const files: Files = {
    paths: listed.filter((path) => isOwn(path) && !/(^|\/)(node_modules|vendor)\//.test(path)),
    read: (path) => (isOwn(path) && existsSync(join(root, path)) ? readText(join(root, path)) : ""),
  };
  const ciFile = posix.normalize(givenCiFile ?? ".gitlab-ci.yml");
  if (givenCiFile && !existsSync(join(root, ciFile))) {
    throw new UsageError(`${ciFile} does not exist.`, "Give --ci-file a path from the repository's root.");
  }
  const defaultBranch = defaultBranchOf(root);
  return { root, files, ciFile, defaultBranch, pipeline: readPipeline(ciFile, files, defaultBranch) };
}

export function readPipeline(ciFile: string, { paths, read }: Files, defaultBranch: string): SurveyedPipeline {
  return pipelineOf(
    readCiPipeline(ciFile, { read: (path) => read(path) || undefined, list: () => paths }),
    defaultBranch,
  );
}

function defaultBranchOf(root: string): string {
  const remote = tryGit(root, "symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  const local = git(root, "branch", "--list", "--format=%(refname:short)", "main", "master");
  return remote?.trim().replace("origin/", "") ?? (local.split("\n")[0] || "main");
}
