import { join } from "node:path";
import { type MergeRequest, type Pipeline, startGitLab, type TestGitLab } from "@gauntlet/gitlab-test-server";
import { type Files, type Repository, tempDir, tempRepository } from "@gauntlet/testing";
import { onTestFinished } from "vitest";
import { type JobRun, runJobs } from "./runner.ts";
import { STAND_INS } from "./templates.ts";

export interface PipelineOptions {
  /** CI/CD variables. `undefined` unsets one, such as `EVIDENCE_GATE_TOKEN`. */
  variables?: Record<string, string | undefined>;
  /** Clone this many commits of the pipeline's own branch, and no other branch. */
  depth?: number;
  /** More arguments for gitlab-ci-local. */
  args?: string[];
  /** A project's bot is a member of that project alone, and the server's copy of Gauntlet is private. */
  startedBy?: "developer" | "bot";
}

export interface MergeRequestOptions extends PipelineOptions {
  branch?: string;
}

export interface PipelineRun {
  /** The jobs that ran, by the names that GitLab would give them. */
  jobs: Record<string, JobRun>;
  /** All that gitlab-ci-local printed. */
  output: string;
  /** The gate's packet.json. Throws, showing the output, if there is none. */
  readonly packet: unknown;
}

export interface TestProject {
  repository: Repository;
  gitlab: TestGitLab;
  /** Commits the files to the branch, starting it from `main` and opening its merge request if it is new. */
  mergeRequest(files: Files, options?: MergeRequestOptions): Promise<PipelineRun & { mergeRequest: MergeRequest }>;
  /** Runs its pipeline again, with no new commit. */
  retry(mergeRequest: MergeRequest, options?: PipelineOptions): Promise<PipelineRun>;
  merge(mergeRequest: MergeRequest): void;
  mainPipeline(options?: PipelineOptions): Promise<PipelineRun>;
}

interface Site {
  repository: Repository;
  gitlab: TestGitLab;
  registry: string;
}

/** A project on the test server with `files` on `main`. Its jobs get packages from the URL `registry`, or none. */
export async function startProject(files: Files, registry?: string): Promise<TestProject> {
  const repository = tempRepository(files);
  const gitlab = await startGitLab({ repository: repository.dir });
  onTestFinished(gitlab.close);
  const site = { repository, gitlab, registry: registry ?? `${gitlab.url}/no-registry` };

  const retry = (mergeRequest: MergeRequest, options: PipelineOptions = {}): Promise<PipelineRun> => {
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest);
    const predefined = { ...gitlab.pipelineEnv(mergeRequest, pipeline), CI_COMMIT_BRANCH: undefined };
    return runPipeline(site, pipeline, mergeRequest.source_branch, predefined, options);
  };

  return {
    repository,
    gitlab,
    retry,
    async mergeRequest(changes, { branch = "change", ...options } = {}): ReturnType<TestProject["mergeRequest"]> {
      const mergeRequest = push(site, branch, changes);
      return Object.assign(await retry(mergeRequest, options), { mergeRequest });
    },
    merge(mergeRequest): void {
      repository.git("merge", "--quiet", "--no-ff", "--no-edit", mergeRequest.source_branch);
      mergeRequest.state = "merged";
    },
    mainPipeline(options = {}): Promise<PipelineRun> {
      const pipeline = gitlab.addPipeline({ sha: repository.git("rev-parse", "main"), status: "running" });
      return runPipeline(site, pipeline, "main", mainVariables(gitlab, pipeline), options);
    },
  };
}

function push({ repository, gitlab }: Site, branch: string, changes: Files): MergeRequest {
  const open = gitlab.project.mergeRequests.find((each) => each.source_branch === branch && each.state === "opened");
  repository.git("checkout", "--quiet", ...(open ? [] : ["-B"]), branch);
  const sha = repository.commit(changes);
  repository.git("checkout", "--quiet", "main");
  const baseSha = repository.git("merge-base", "main", sha);
  if (open) gitlab.push(open, sha, baseSha);
  return open ?? gitlab.addMergeRequest({ sha, baseSha, source_branch: branch });
}

function mainVariables({ url, jobToken, project }: TestGitLab, pipeline: Pipeline): Record<string, string> {
  return {
    GITLAB_CI: "true",
    CI_SERVER_URL: url,
    CI_API_V4_URL: `${url}/api/v4`,
    CI_JOB_TOKEN: jobToken,
    CI_PROJECT_ID: `${project.id}`,
    CI_PIPELINE_ID: `${pipeline.id}`,
    CI_COMMIT_BRANCH: "main",
    CI_COMMIT_REF_NAME: "main",
    CI_COMMIT_REF_PROTECTED: "true",
  };
}

/** GitLab sets this for any branch that is a merge request's source, the default branch too. */
function openMergeRequests({ project }: TestGitLab, branch: string): Record<string, string> {
  const open = project.mergeRequests.filter(
    ({ source_branch, state }) => source_branch === branch && state === "opened",
  );
  const references = open.map(({ iid }) => `${project.path_with_namespace}!${iid}`);
  return open.length > 0 ? { CI_OPEN_MERGE_REQUESTS: references.join(",") } : {};
}

async function runPipeline(
  site: Site,
  pipeline: Pipeline,
  branch: string,
  predefined: PipelineOptions["variables"],
  { variables, depth, args = [], startedBy = "developer" }: PipelineOptions,
): Promise<PipelineRun> {
  const { gitlab, registry } = site;
  const temporary = tempDir();
  const { jobs, output } = await runJobs({
    checkout: cloneForRunner(site, branch, depth),
    args,
    readsTemplates: startedBy !== "bot",
    overridable: openMergeRequests(gitlab, branch),
    variables: {
      ...predefined,
      CI_COMMIT_REF_SLUG: branch.replace(/\W+/g, "-"),
      EVIDENCE_GATE_TOKEN: gitlab.token,
      npm_config_registry: registry,
      // A job's image has none of this machine's settings for npm, such as a `cafile`.
      npm_config_userconfig: join(temporary, "user.npmrc"),
      npm_config_globalconfig: join(temporary, "global.npmrc"),
      STAND_IN_ANALYZER: join(STAND_INS, "analyzer.sh"),
      TMPDIR: temporary,
      ...variables,
    },
    // The gate asks for the earlier jobs while the pipeline is still running.
    onJobStart: (name, stage) => gitlab.addJob(pipeline, name, { stage, status: "running" }),
    onJobEnd: (name, status, log) =>
      Object.assign(pipeline.jobs.findLast((job) => job.name === name) ?? gitlab.addJob(pipeline, name), {
        log,
        status: status === "success" ? "success" : "failed",
        allow_failure: status === "warning",
      }),
  });
  for (const job of pipeline.jobs) job.files = jobs[job.name]?.files ?? {};
  pipeline.status = Object.values(jobs).some(({ status }) => status === "failed") ? "failed" : "success";

  const packet = (): unknown => {
    const [text] = Object.values(jobs).flatMap(({ files }) => files["evidence-packet/packet.json"] ?? []);
    if (!text) throw new Error(`The pipeline left no packet.\n${output}`);
    return JSON.parse(text);
  };
  return Object.defineProperty({ jobs, output } as PipelineRun, "packet", { get: packet });
}

function cloneForRunner({ repository, gitlab }: Site, branch: string, depth?: number): string {
  const checkout = tempDir();
  const shallow = depth ? [`--depth=${depth}`] : [];
  repository.git("clone", "--quiet", ...shallow, `--branch=${branch}`, `file://${repository.dir}`, checkout);
  repository.git("-C", checkout, "checkout", "--quiet", "--detach");
  // gitlab-ci-local takes the server and the project's path from this remote; git fetches from `origin`.
  const address = `${gitlab.url}/${gitlab.project.path_with_namespace}.git`;
  repository.git("-C", checkout, "remote", "add", "gcl-origin", address);
  return checkout;
}
