import { posix } from "node:path";
import { UsageError } from "@gauntlet/cli";
import { bytesAt, fetchTip, repositoryRoot, unshallow } from "@gauntlet/git";
import {
  type Access,
  connect,
  currentUser,
  type GitLab,
  getProject,
  type Project,
  projectVariable,
  requireAccess,
  type User,
} from "@gauntlet/gitlab";
import { strictRemote } from "../gather/gitlab.ts";
import { type Place, sharedPolicyFetcher } from "../gather/shared-policy/fetch.ts";
import type { MergePolicy, Policy } from "../policy/policy.ts";
import { requireSchedule, type ScheduleOptions } from "../schedule.ts";
import { resolvePolicy } from "../shared-policy/resolve.ts";
import { readStops, type Stop } from "./line.ts";

export const SWITCH = "EVIDENCE_GATE_AUTO_MERGE";

/** What one run knows before it looks at any merge request. */
export interface Session extends ScheduleOptions {
  env: NodeJS.ProcessEnv;
  dryRun: boolean;
  access: Access;
  gitlab: GitLab;
  /** Never waits or repeats. For the merge, which must follow its last checks at once. */
  impatient: GitLab;
  me: User;
  project: Project;
  root: string;
  /** The default branch's, when the run began. */
  tip: string;
  rules: Policy & { merge: MergePolicy };
  /** ISO 8601. */
  startedAt: string;
  stops: Stop[];
  /** The project's own variable is what turned merging on, and not a group's or the schedule's. */
  switchIsProjects: boolean;
}

export async function openSession(options: ScheduleOptions): Promise<Session> {
  const { cwd = process.cwd(), env = process.env, limits, onProgress } = options;
  requireSchedule(env, "merge");
  const access = requireAccess({ env, url: options.gitlabUrl, tokenVariables: ["EVIDENCE_GATE_MERGE_TOKEN"] });
  const root = repositoryRoot(cwd);
  if (!root) throw new UsageError("merge needs a git checkout of the project.", "Remove GIT_STRATEGY from its job.");
  if (!env.CI_PROJECT_ID) throw new UsageError("CI_PROJECT_ID is not set, so the project is not known.");

  const gitlab = await connect(access, { limits, onWait: onProgress });
  const impatient = await connect(access, { limits: { ...limits, retries: 0, waitBudgetMs: -1 } });
  const project = await getProject(gitlab, env.CI_PROJECT_ID);
  const me = await currentUser(gitlab);
  unshallow(root);
  const tip = fetchTip(root, project.defaultBranch);
  const remote = strictRemote(access, gitlab);
  const rules = await readPolicy(
    { root, remote, env, gitlabUrl: options.gitlabUrl },
    tip,
    posix.normalize(options.policy),
    project.defaultBranch,
  );
  const dryRun = options.dryRun || env[SWITCH] !== "true";
  const switchIsProjects = !dryRun && (await projectVariable(gitlab, project.id, SWITCH)) === "true";
  const startedAt = new Date().toISOString();
  const line = { startedAt, stops: await readStops({ gitlab, project, root }), switchIsProjects };
  return { ...options, ...line, env, dryRun, access, gitlab, impatient, me, project, root, tip, rules };
}

async function readPolicy(place: Place, tip: string, path: string, branch: string): Promise<Session["rules"]> {
  const bytes = bytesAt(place.root, tip, path);
  if (!bytes)
    throw new UsageError(`${branch} has no policy at ${path}.`, "Correct --policy, or run evidence-gate init.");
  const { merge, ...policy } = (await resolvePolicy(bytes, `${branch}:${path}`, sharedPolicyFetcher(place))).policy;
  if (merge) return { ...policy, merge };
  throw new UsageError(
    `${branch}:${path} does not say what may be merged.`,
    'Add the key "merge", with authors, branchPrefixes, labels and allowPaths.',
  );
}
