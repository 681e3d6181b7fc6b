import { artifactFile, type Deployment, listDeployments } from "@gauntlet/gitlab";
import type { Site } from "../../invocation/site.ts";
import { parseSmokeReport } from "./smoke-report.ts";

export interface BuildOptions {
  environment: string;
  report: string;
}

/**
 * The latest of the last 100 deployments that `wanted` accepts, and whose job kept a passing smoke report for its commit.
 * GitLab's `success` is not enough: any job, or any call to the API, can record one.
 */
export async function lastGoodBuild(
  { gitlab, project }: Site,
  { environment, report: path }: BuildOptions,
  wanted: (sha: string) => boolean,
): Promise<Deployment | undefined> {
  for (const deployment of await listDeployments(gitlab, project, { environment, status: "success", maxPages: 1 })) {
    const { job, sha } = deployment;
    if (!job || !wanted(sha)) continue;
    const report = parseSmokeReport(`${await artifactFile(gitlab, project, job.id, path)}`);
    if (report?.commit === sha && report.failed.length === 0) return deployment;
  }
  return undefined;
}
