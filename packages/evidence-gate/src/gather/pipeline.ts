/** What GitLab's variables say of the job that the gate runs in. */
export interface PipelineContext {
  id: number;
  project: string;
  commit?: string;
  onDefaultBranch: boolean;
  configPath?: string;
  jobName?: string;
  jobStage?: string;
  jobUrl?: string;
  mergeRequest?: MergeRequest;
}

export interface MergeRequest {
  iid: number;
  /** The project that it merges into. */
  project: string;
  /** The pipeline runs in a fork, whose owner controls it. */
  inFork: boolean;
  sourceBranch?: string;
  targetBranch?: string;
  /** Set under merged results only, where the pipeline's own commit is a temporary merge. */
  sourceCommit?: string;
  diffBase?: string;
  labels: string[];
  /** This GitLab gives no time for an approval. */
  approvalsUntimed: boolean;
  /** On a merge train, the commit of the car ahead, on which this pipeline's commit is built. */
  carAhead?: string;
}

/** The release from which an approval says when it was given. */
const TIMED_APPROVALS = { major: 18, minor: 4 };

// GitLab sets a variable that does not apply to the empty string, hence `||`.
export function readPipeline(env: NodeJS.ProcessEnv): PipelineContext | undefined {
  const forMergeRequest = env.CI_MERGE_REQUEST_IID || env.CI_PIPELINE_SOURCE === "merge_request_event";
  if (!forMergeRequest && !env.GITLAB_CI) return undefined;
  const project = env.CI_PROJECT_ID || env.CI_MERGE_REQUEST_PROJECT_ID || "";
  const target = env.CI_MERGE_REQUEST_PROJECT_ID || project;
  return {
    id: Number(env.CI_PIPELINE_ID) || 0,
    project,
    commit: env.CI_COMMIT_SHA || undefined,
    onDefaultBranch: Boolean(env.CI_COMMIT_BRANCH) && env.CI_COMMIT_BRANCH === env.CI_DEFAULT_BRANCH,
    configPath: env.CI_CONFIG_PATH || undefined,
    jobStage: env.CI_JOB_STAGE || undefined,
    jobName: env.CI_JOB_NAME || undefined,
    jobUrl: env.CI_JOB_URL || undefined,
    mergeRequest: forMergeRequest
      ? {
          iid: Number(env.CI_MERGE_REQUEST_IID),
          project: target,
          inFork: target !== project,
          sourceBranch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || undefined,
          targetBranch: env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || undefined,
          sourceCommit: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || undefined,
          labels: env.CI_MERGE_REQUEST_LABELS?.split(",") ?? [],
          approvalsUntimed: givesNoApprovalTimes(env.CI_SERVER_VERSION),
          diffBase: env.CI_MERGE_REQUEST_DIFF_BASE_SHA || undefined,
          carAhead:
            (env.CI_MERGE_REQUEST_EVENT_TYPE === "merge_train" && env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA) || undefined,
        }
      : undefined,
  };
}

/** The head of the source branch. */
export function commitUnderReview({ mergeRequest, commit }: PipelineContext): string | undefined {
  return mergeRequest && (mergeRequest.sourceCommit ?? commit);
}

function givesNoApprovalTimes(version = ""): boolean {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (
    major > 0 && (major < TIMED_APPROVALS.major || (major === TIMED_APPROVALS.major && minor < TIMED_APPROVALS.minor))
  );
}
