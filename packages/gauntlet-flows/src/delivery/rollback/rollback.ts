import { fetchCommit, WITHOUT_GIT_LOCATION, withCheckout } from "@gauntlet/git";
import { GitLabError } from "@gauntlet/gitlab";
import { execa } from "execa";
import { openSite } from "../../invocation/site.ts";
import { lastGoodBuild } from "../builds/good-builds.ts";
import { openHistory, short } from "../history/repository.ts";
import type { Rollback, RollbackOptions } from "./model.ts";
import { tell } from "./tell.ts";

const STDERR = 2;

/** Production comes first: no issue is read, let alone told, until the old build is back. */
export async function rollback(options: RollbackOptions): Promise<Rollback> {
  const { environment, env = process.env } = options;
  const run = options.dryRun ? undefined : options.run;
  const { root, commit } = openHistory(options);
  const site = await openSite(options);
  const build = (await lastGoodBuild(site, options, (sha) => sha !== commit))?.sha ?? null;
  const result: Rollback = {
    schemaVersion: 1,
    kind: "rollback",
    commit,
    environment,
    build,
    outcome: build ? "found" : "no_good_build",
    told: [],
  };
  if (run === undefined) return result;

  if (build) result.outcome = (await runAt(root, build, run, env)) ? "restored" : "restore_failed";
  try {
    return { ...result, told: await tell(site, root, result, options) };
  } catch (error) {
    if (error instanceof GitLabError) return { ...result, problem: error.message };
    throw error;
  }
}

/** In a checkout of its own, so that the old build meets its own deploy script and probes, and none of the new files. */
function runAt(root: string, commit: string, command: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  fetchCommit(root, commit);
  return withCheckout(root, commit, async (cwd) => {
    const variables = {
      DEPLOY_COMMIT: commit,
      CI_COMMIT_SHA: commit,
      CI_COMMIT_SHORT_SHA: short(commit),
      CI_PROJECT_DIR: cwd,
    };
    const { failed } = await execa("sh", ["-ec", command], {
      cwd,
      env: { ...env, ...WITHOUT_GIT_LOCATION, ...variables },
      extendEnv: false,
      // Its output goes to stderr, since stdout is for the result.
      stdio: ["ignore", STDERR, STDERR],
      reject: false,
    });
    return !failed;
  });
}
