import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf, UsageError } from "@gauntlet/cli";
import { bytesAt } from "@gauntlet/git";
import { isUnreadable } from "../facts.ts";
import type { Remote } from "./gitlab.ts";
import type { MergeRequest } from "./pipeline.ts";
import type { Target } from "./target.ts";
import type { Workspace } from "./workspace.ts";

/** A file by its path from the root. Undefined only when it is known to be absent. */
export type Copy = (path: string) => Promise<Buffer | undefined>;

export function targetCopy({ root }: Workspace, target: Target, remote?: Remote, mergeRequest?: MergeRequest): Copy {
  if (!remote || !mergeRequest?.inFork) return async (path) => bytesAt(root, target.tip, path);
  return async (path) => {
    const { rawFile } = await import("./gitlab.ts");
    const answer = await remote.read(async (gitlab) => ({
      bytes: await rawFile(gitlab, mergeRequest.project, target.name, path),
    }));
    if (!isUnreadable(answer)) return answer.bytes;
    throw new UsageError(
      `This fork's pipeline cannot read the target project's policy: ${answer.problem}`,
      "Ask a maintainer to run the pipeline in the target project.",
    );
  };
}

/** In a merge request pipeline the commit counts, since an artifact can overwrite any file. */
export function ownCopy({ root, head }: Workspace, mergeRequest?: MergeRequest): Copy {
  return async (path) => {
    if (mergeRequest && head) return bytesAt(root, head, path);
    const file = resolve(root, path);
    try {
      return existsSync(file) ? readFileSync(file) : undefined;
    } catch (error) {
      throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
    }
  };
}
