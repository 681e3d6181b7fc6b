import { posix } from "node:path";
import { memoize, UsageError } from "@gauntlet/cli";
import { connect, listMergeRequests, rawFile, requireAccess, retryJob } from "@gauntlet/gitlab";
import { Cleaner } from "../gather/clean.ts";
import { strictRemote } from "../gather/gitlab.ts";
import { Outage, sharedPolicyFetcher } from "../gather/shared-policy/fetch.ts";
import { parsePolicy } from "../policy/parse.ts";
import { requireSchedule, type ScheduleOptions } from "../schedule.ts";
import { resolvePolicy } from "../shared-policy/resolve.ts";
import { dueRetry, type People } from "./due.ts";

export interface Retry {
  iid: number;
  outcome: "retried" | "would_retry" | "unreadable";
  why: string;
}

export interface RetryReport {
  schemaVersion: 1;
  kind: "retry";
  dryRun: boolean;
  /** Those that need nothing are left out. */
  mergeRequests: Retry[];
}

/** A retried job runs as whoever retried it, so a token that cannot merge comes first. */
const TOKENS = ["EVIDENCE_GATE_RETRY_TOKEN", "EVIDENCE_GATE_MERGE_TOKEN"];

export async function runRetry(options: ScheduleOptions): Promise<RetryReport> {
  const { cwd = process.cwd(), env = process.env, gitlabUrl, limits, onProgress, dryRun = false } = options;
  requireSchedule(env, "retry");
  const project = env.CI_PROJECT_ID;
  if (!project) throw new UsageError("CI_PROJECT_ID is not set, so the project is not known.");
  const access = requireAccess({ env, url: gitlabUrl, tokenVariables: TOKENS });
  const gitlab = await connect(access, { limits, onWait: onProgress });

  const path = posix.normalize(options.policy);
  const fetch = sharedPolicyFetcher({ root: cwd, remote: strictRemote(access, gitlab), env, gitlabUrl });
  const peopleOf = memoize(async (branch: string): Promise<People> => {
    const [bytes, file] = [await rawFile(gitlab, project, `refs/heads/${branch}`, path), `${branch}:${path}`];
    if (!bytes) return {};
    try {
      return (await resolvePolicy(bytes, file, fetch)).policy;
    } catch (error) {
      if (!(error instanceof UsageError) || error instanceof Outage) throw error;
      // These are the ones who can accept a change that repairs `extends`.
      return { reviewers: parsePolicy(bytes, file).reviewers };
    }
  });

  const site = { ...options, gitlab, project, peopleOf, clean: new Cleaner(env) };
  const mergeRequests: Retry[] = [];
  for (const listed of await listMergeRequests(gitlab, project, { state: "opened" })) {
    const { iid } = listed;
    onProgress?.(`Looking at !${iid}`);
    try {
      const due = await dueRetry(site, listed);
      if (due && dryRun) mergeRequests.push({ iid, outcome: "would_retry", why: due.why });
      else if (due && (await retryJob(gitlab, project, due.job)))
        mergeRequests.push({ iid, outcome: "retried", why: due.why });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      mergeRequests.push({ iid, outcome: "unreadable", why: error.message });
    }
  }
  return { schemaVersion: 1, kind: "retry", dryRun, mergeRequests };
}
