import { startGitLab } from "@gauntlet/gitlab-test-server";
import { expect, onTestFinished } from "vitest";
import { clonedRepository, type Scene } from "../scene.ts";

export default async function scene(): Promise<Scene> {
  const { dir, git, commit } = clonedRepository({});
  git("tag", "v1.0.0");
  const sha = commit({}, "feat: read Dutch files");
  git("push", "--quiet", "--tags", "origin", "main");
  git("switch", "--quiet", "--create", "approved");
  commit({}, "feat!: not merged yet");
  const gitlab = await startGitLab({ repository: dir });
  onTestFinished(gitlab.close);
  const merge = { state: "merged", merge_user: gitlab.maintainer, merged_at: gitlab.now() };
  gitlab.approve(gitlab.addMergeRequest({ title: "Read Dutch files", sha, baseSha: `${sha}^`, ...merge }));
  return {
    cwd: dir,
    gitlab,
    after(documents) {
      expect(documents).toMatchObject([{ tag: "v1.1.0", tagged: false, mergeRequests: [{ iid: 1 }] }]);
      expect(documents[0].notes).toMatch(/Read Dutch files \(!1\).*may not read approvals/s);
      expect(documents[0].notes).not.toMatch(/What people approved|no person's approval/);
      expect(gitlab.writes()).toEqual([]);
    },
  };
}
