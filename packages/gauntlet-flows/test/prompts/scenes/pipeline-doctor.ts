import { startGitLab } from "@gauntlet/gitlab-test-server";
import { tempDir, tempRepository } from "@gauntlet/testing";
import { expect, onTestFinished } from "vitest";
import type { Scene } from "../scene.ts";

export default async function scene(): Promise<Scene> {
  const origin = tempRepository({ "requirements.txt": "tea==1.1\n" });
  // A flow starts in a clone that has only the default branch.
  const cwd = tempDir();
  origin.git("clone", "--quiet", "--single-branch", origin.dir, cwd);
  origin.git("switch", "--quiet", "--create", "change");
  const sha = origin.commit({ "requirements.txt": "tea==1.9\n" });

  const gitlab = await startGitLab({ repository: origin.dir });
  onTestFinished(gitlab.close);
  const pipeline = gitlab.addMergeRequestPipeline(gitlab.addMergeRequest({ sha }));
  const log = "ERROR: Could not find a version that satisfies the requirement tea==1.9 (from versions: 1.1, 1.2)";
  gitlab.addJob(pipeline, "unit", { status: "failed", log });
  return {
    cwd,
    gitlab,
    values: { project: `${gitlab.project.id}`, pipeline: `${pipeline.id}` },
    after: () => expect(gitlab.project.mergeRequests[1]).toMatchObject({ title: "Use tea 1.2 in place of 1.9" }),
  };
}
