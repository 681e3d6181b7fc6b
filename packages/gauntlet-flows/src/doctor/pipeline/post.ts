import { markdownCode, upsertIssue, upsertNote } from "@gauntlet/gitlab";
import { keepIncidentIssue } from "../../delivery/incident/issue.ts";
import type { JobReport, Posted } from "../report.ts";
import type { Context } from "./context.ts";
import { evidenceBlock } from "./note.ts";

export interface PostOptions {
  /** The tracking issue, for a pipeline with no merge request. */
  issue?: number;
  dryRun: boolean;
}

const MARKER = "pipeline-doctor";
const STAMP = /^<!-- pipeline (\d+) -->/;

/** A merge request has one note, about its newest pipeline. The tracking issue has one for each pipeline. */
export async function postNote(
  context: Context,
  text: string,
  hasNews: boolean,
  options: PostOptions,
): Promise<Posted> {
  const { gitlab, project, pipeline, mergeRequest } = context;
  const { dryRun } = options;
  const compose = (previous: string | undefined): string | undefined => {
    const isLate = Number(STAMP.exec(previous ?? "")?.[1]) > pipeline.id;
    return isLate || (!hasNews && previous === undefined) ? undefined : `<!-- pipeline ${pipeline.id} -->\n\n${text}`;
  };
  if (mergeRequest) {
    const on = { project: project.id, on: "merge_request", iid: mergeRequest.iid } as const;
    const { outcome } = await upsertNote(gitlab, { ...on, marker: MARKER, compose, dryRun });
    return { outcome, url: mergeRequest.webUrl };
  }
  if (!hasNews) return { outcome: "skipped" };
  const iid = options.issue ?? (await trackingIssue(context, dryRun));
  if (iid === undefined) return { outcome: "created" };
  const marker = `${MARKER} ${pipeline.id}`;
  const { outcome } = await upsertNote(gitlab, { project: project.id, on: "issue", iid, marker, compose, dryRun });
  return { outcome, url: `${project.webUrl}/-/issues/${iid}` };
}

async function trackingIssue({ gitlab, project }: Context, dryRun: boolean): Promise<number | undefined> {
  const description =
    "Each failed pipeline that has no merge request gets a note here. Close this issue to start a new one.";
  const issue = {
    title: "Failed pipelines",
    labels: [MARKER],
    compose: (previous?: string): string => previous ?? description,
  };
  return (await upsertIssue(gitlab, { project: project.id, marker: MARKER, dryRun, ...issue })).iid;
}

/** Production is down or wrong, and no edit to a test or a pin is the answer to that. */
export async function openIncident(
  { gitlab, project }: Context,
  monitors: JobReport[],
  dryRun: boolean,
): Promise<Posted> {
  const failures = monitors.map((job) => `${markdownCode(job.name)} [failed](${job.url}).\n\n${evidenceBlock(job)}`);
  const { outcome, webUrl } = await keepIncidentIssue(gitlab, {
    project: project.id,
    compose: (previous) => previous ?? [...failures, "Check the service first. No code was changed."].join("\n\n"),
    dryRun,
  });
  return { outcome, url: webUrl };
}
