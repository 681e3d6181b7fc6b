import type { Job, MergeRequest, Pipeline } from "./model.ts";
import type { State } from "./state.ts";

const EVENT_TYPES: Record<string, string> = { head: "detached", merge: "merged_result", train: "merge_train" };

/** The end of the pipeline's ref says which kind it is: `/head`, `/merge` or `/train`. */
export function pipelineEnv(
  state: State,
  url: string,
  mergeRequest: MergeRequest,
  pipeline: Pipeline,
  job?: Job,
): Record<string, string> {
  const home = state.projects.find(({ pipelines }) => pipelines.includes(pipeline)) ?? state.project;
  const target = state.projects.find(({ id }) => id === mergeRequest.target_project_id) ?? state.project;
  const version = mergeRequest.versions.at(-1);
  const eventType = EVENT_TYPES[`${pipeline.ref.split("/").at(-1)}`] ?? "detached";
  const merged = eventType !== "detached";
  const homeUrl = `${url}/${home.path_with_namespace}`;
  return {
    CI: "true",
    GITLAB_CI: "true",
    CI_SERVER_URL: url,
    CI_SERVER_VERSION: `${state.settings.version}.0`,
    CI_SERVER_FQDN: new URL(url).host,
    CI_API_V4_URL: `${url}/api/v4`,
    CI_JOB_TOKEN: home === state.project ? state.jobToken : state.addToken(mergeRequest.author, { jobOf: home }),
    CI_PROJECT_ID: `${home.id}`,
    CI_PROJECT_PATH: home.path_with_namespace,
    CI_PROJECT_URL: homeUrl,
    CI_DEFAULT_BRANCH: home.default_branch,
    CI_CONFIG_PATH: ".gitlab-ci.yml",
    CI_PIPELINE_ID: `${pipeline.id}`,
    CI_PIPELINE_URL: `${homeUrl}/-/pipelines/${pipeline.id}`,
    CI_PIPELINE_SOURCE: "merge_request_event",
    CI_JOB_STAGE: job?.stage ?? ".post",
    ...(job && { CI_JOB_ID: `${job.id}`, CI_JOB_NAME: job.name, CI_JOB_URL: `${homeUrl}/-/jobs/${job.id}` }),
    CI_COMMIT_SHA: pipeline.sha,
    CI_COMMIT_BEFORE_SHA: "0".repeat(40),
    CI_COMMIT_REF_NAME: mergeRequest.source_branch,
    CI_MERGE_REQUEST_ID: `${mergeRequest.id}`,
    CI_MERGE_REQUEST_IID: `${mergeRequest.iid}`,
    CI_MERGE_REQUEST_TITLE: mergeRequest.title,
    CI_MERGE_REQUEST_DRAFT: `${mergeRequest.draft}`,
    CI_MERGE_REQUEST_EVENT_TYPE: eventType,
    CI_MERGE_REQUEST_PROJECT_ID: `${target.id}`,
    CI_MERGE_REQUEST_PROJECT_PATH: target.path_with_namespace,
    CI_MERGE_REQUEST_PROJECT_URL: `${url}/${target.path_with_namespace}`,
    CI_MERGE_REQUEST_SOURCE_PROJECT_ID: `${mergeRequest.source_project_id}`,
    CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: mergeRequest.source_branch,
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: mergeRequest.target_branch,
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: merged ? mergeRequest.sha : "",
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: (merged && (pipeline.targetSha ?? version?.start_commit_sha)) || "",
    CI_MERGE_REQUEST_DIFF_BASE_SHA: version?.base_commit_sha ?? "",
    ...(mergeRequest.labels.length > 0 && { CI_MERGE_REQUEST_LABELS: mergeRequest.labels.join(",") }),
    // A fork's pipeline has the fork's variables.
    ...(state.settings.token === "access" && home === state.project && { EVIDENCE_GATE_TOKEN: state.token }),
  };
}
