import {
  type GitLab,
  getMergeRequest,
  getPipeline,
  getProject,
  listMergeRequests,
  type MergeRequest,
  type Pipeline,
  type Project,
} from "@gauntlet/gitlab";

export interface Context {
  gitlab: GitLab;
  project: Project;
  pipeline: Pipeline & { tag: boolean };
  /** The merge request that the pipeline is for, or the open one of its branch. */
  mergeRequest: MergeRequest | undefined;
}

export async function readContext(gitlab: GitLab, projectId: string, pipelineId: number): Promise<Context> {
  const project = await getProject(gitlab, projectId);
  const pipeline = await getPipeline(gitlab, project.id, pipelineId);
  const context = { gitlab, project, pipeline, mergeRequest: undefined };
  const iid = Number(/^refs\/merge-requests\/(\d+)\//.exec(pipeline.ref)?.[1]) || (await openMergeRequest(context));
  return { ...context, mergeRequest: iid ? await getMergeRequest(gitlab, project.id, iid) : undefined };
}

async function openMergeRequest({ gitlab, project, pipeline }: Context): Promise<number | undefined> {
  if (pipeline.tag || pipeline.ref === project.defaultBranch) return undefined;
  const open = await listMergeRequests(gitlab, project.id, { sourceBranch: pipeline.ref, state: "opened" });
  return open.findLast((each) => each.sourceProjectId === project.id && each.sourceBranch === pipeline.ref)?.iid;
}
