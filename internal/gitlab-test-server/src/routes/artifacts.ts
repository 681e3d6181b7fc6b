import { zipSync } from "fflate";
import { type Answer, type Context, findProject, forbidden, hasRole, notFound, type Route } from "../http.ts";
import type { Job, Project } from "../model.ts";

const JOBS = "/projects/:project/jobs";
const DOWNLOAD = { jobToken: true, anonymous: true } as const;

export const artifactRoutes: Route[] = [
  { on: `GET ${JOBS}/artifacts/:ref/raw/*path`, ...DOWNLOAD, answer: (context) => file(context, latestOfRef(context)) },
  { on: `GET ${JOBS}/:job/artifacts`, ...DOWNLOAD, answer: (context) => archive(context, byId(context)) },
  { on: `GET ${JOBS}/:job/artifacts/*path`, ...DOWNLOAD, answer: (context) => file(context, byId(context)) },
];

/** Enterprise builds keep downloads by job token for Premium, even in a public project (ee/lib/ee/api/ci/job_artifacts.rb). */
function projectOf(context: Context): Project {
  const project = findProject(context);
  return context.token.jobOf && context.state.settings.tier === "free" ? notFound("Project") : project;
}

function byId(context: Context): Job {
  const jobs = projectOf(context).pipelines.flatMap((pipeline) => pipeline.jobs);
  return jobs.find(({ id }) => `${id}` === context.params.job) ?? notFound();
}

/** Only the ref's newest successful pipeline is searched, whether or not it has the job. */
function latestOfRef(context: Context): Job {
  const { ref, job } = context.params;
  const pipeline = projectOf(context).pipelines.findLast((each) => each.ref === ref && each.status === "success");
  return pipeline?.jobs.findLast(({ name }) => name === job) ?? notFound();
}

function archive(context: Context, job: Job): Answer {
  const entries = [...filesOf(context, job)].map(([path, content]) => [path, Buffer.from(content)]);
  return download(context, entries.length > 0 ? zipSync(Object.fromEntries(entries)) : notFound());
}

function file(context: Context, job: Job): Answer {
  return download(context, filesOf(context, job).get(`${context.params.path}`) ?? notFound());
}

function filesOf(context: Context, { files, restricted }: Job): Map<string, string | Uint8Array> {
  return restricted && !hasRole(context, "developer") ? forbidden() : new Map(Object.entries(files));
}

function download({ state, store }: Context, bytes: string | Uint8Array): Answer {
  return state.settings.redirectArtifacts ? { status: 302, headers: { location: store(bytes) } } : { bytes };
}
