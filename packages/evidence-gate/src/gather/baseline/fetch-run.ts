import { posix } from "node:path";
import { tryGit } from "@gauntlet/git";
import {
  type ArtifactSource,
  ArtifactsNotAllowed,
  artifactFile,
  commitPipelines,
  type GitLab,
  hasEnded,
  isRefusal,
  type Job,
  pipelineJobs,
} from "@gauntlet/gitlab";
import { short } from "../../commit.ts";
import { isUnreadable, type Unreadable } from "../../facts.ts";
import type { Remote } from "../gitlab.ts";
import type { Target } from "../target.ts";
import { readStoredRun, type StoredRun } from "./stored-run.ts";

const MAX_COMMITS = 20;

export interface Whereabouts {
  root: string;
  project: string;
  /** The gate's job, which has the same name and `--out-dir` on the target branch. */
  job: string;
  outDir: string;
}

export interface NoRun extends Unreadable {
  /**
   * - `not_allowed`: this GitLab keeps it from a job token. That holds for every pipeline, until a token is set.
   * - `expired`: GitLab has deleted it.
   * - `never_made`: the target has not stored one, or not yet.
   * - `unreadable`: it is damaged, or a call failed.
   */
  cause: "not_allowed" | "expired" | "never_made" | "unreadable";
}

interface Search extends Whereabouts {
  gitlab: GitLab;
  branch: string;
  /** Those whose run would do, nearest first. */
  commits: string[];
}

/** The target's run for the merge base, or for its nearest ancestor that has one, whether or not it passed. */
export async function fetchRun(remote: Remote, target: Target, where: Whereabouts): Promise<StoredRun | NoRun> {
  const start = target.mergeBase ?? target.tip;
  const history = tryGit(where.root, "rev-list", "--first-parent", `--max-count=${MAX_COMMITS}`, start) ?? start;
  const commits = history.trim().split("\n");
  const found = await remote.read(async (gitlab) => {
    const run = await search({ ...where, gitlab, branch: target.name, commits });
    // With a token set, the job's own is tried only after GitLab has refused that one. That first refusal is the
    // cause to report, and `read` keeps it when the second attempt fails too.
    if (remote.personal && isUnreadable(run) && run.cause === "not_allowed") throw new ArtifactsNotAllowed();
    return run;
  });
  return isUnreadable(found) ? { cause: "unreadable", ...found } : found;
}

async function search(where: Search): Promise<StoredRun | NoRun> {
  try {
    return await nearestRun(where).catch((error: unknown) => {
      if (where.gitlab.readOnly && isRefusal(error) && !(error instanceof ArtifactsNotAllowed)) return latestRun(where);
      throw error;
    });
  } catch (error) {
    if (error instanceof ArtifactsNotAllowed) return { cause: "not_allowed", problem: error.message };
    throw error;
  }
}

async function nearestRun(where: Search): Promise<StoredRun | NoRun> {
  const { gitlab, project, job, branch, commits } = where;
  let nearest: NoRun | undefined;
  for (const commit of commits) {
    for (const pipeline of await commitPipelines(gitlab, project, commit, branch)) {
      // A schedule that merges or monitors adds hundreds of pipelines to a commit, and none runs the gate.
      if (pipeline.source === "schedule") continue;
      const gate = (await pipelineJobs(gitlab, project, pipeline.id)).jobs.find(({ name }) => name === job);
      if (!gate) continue;
      const run = whyNoArchive(gate, branch) ?? (await runOf(where, gate.id, `the artifacts of job ${gate.id}`));
      if (isUnreadable(run)) nearest ??= { cause: "unreadable", ...run };
      else if (run.packet.commit === commit) return run;
    }
  }
  const problem = `no pipeline of ${branch} has run the job ${job}, at ${short(commits[0] ?? null)} or shortly before.`;
  return nearest ?? { cause: "never_made", problem };
}

/** On early 18.x a job token cannot list pipelines. It can still ask for a job of the branch's last green one. */
async function latestRun(where: Search): Promise<StoredRun | NoRun> {
  const { job, branch, commits } = where;
  const run = await runOf(where, { ref: branch, job }, branch);
  if (!isUnreadable(run) && commits.includes(`${run.packet.commit}`)) return run;
  return {
    cause: "not_allowed",
    problem: `this GitLab does not let CI_JOB_TOKEN list pipelines, and the last successful one of ${branch} has no run of ${job} from before this change. A Maintainer can set EVIDENCE_GATE_TOKEN to an access token with the Reporter role.`,
  };
}

function runOf(
  { gitlab, project, outDir }: Search,
  source: ArtifactSource,
  name: string,
): Promise<StoredRun | Unreadable> {
  return readStoredRun(name, (file) => artifactFile(gitlab, project, source, posix.join(outDir, file)));
}

function whyNoArchive(job: Job, branch: string): NoRun | undefined {
  const named = `job ${job.id} on ${branch}`;
  const again = `Run a new pipeline for ${branch}, and rebase if it has moved on.`;
  switch (job.archive.state) {
    case "kept":
      return undefined;
    case "expired":
      return { cause: "expired", problem: `the artifacts of ${named} have expired. ${again}` };
    case "erased":
      return { cause: "expired", problem: `the artifacts of ${named} were erased. ${again}` };
    case "none": {
      const what = hasEnded(job) ? `kept no artifacts (its status is ${job.status})` : "has not finished";
      return { cause: "never_made", problem: `${named} ${what}.` };
    }
  }
}
