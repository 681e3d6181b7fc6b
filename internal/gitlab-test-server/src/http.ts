import type { IncomingHttpHeaders } from "node:http";
import { ACCESS_LEVELS, type Issue, type MergeRequest, type Project, type Role, type Token } from "./model.ts";
import type { State } from "./state.ts";

export interface LoggedRequest {
  method: string;
  /** Still encoded, and without the query. */
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  body: string;
  /** Unset while it is being served, and when the connection was dropped. */
  status?: number;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  bytes?: string | Uint8Array;
}

export interface Context {
  state: State;
  token: Token;
  url: URL;
  /** The path's, the query's and the body's parameters together, as in GitLab. */
  params: Record<string, string | undefined>;
  /** Puts a file in the object store, and returns its address. */
  store(bytes: string | Uint8Array): string;
}

export interface Route {
  /** Such as `GET /projects/:project`. A last segment `*name` takes the rest of the path. */
  on: string;
  /** Open to the job token: always, or from this version on. */
  jobToken?: true | string;
  /** Open to the scope `ai_workflows`, which is all that a Duo flow's token has: always, or from this version on. */
  flowToken?: true | string;
  /** Needs no token in a public project. */
  anonymous?: true;
  answer(context: Context): Answer;
}

/** Thrown by a route to end the request with an error body. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly json: object,
  ) {
    super(JSON.stringify(json));
  }
}

export function forbidden(): never {
  throw new Refusal(403, { message: "403 Forbidden" });
}

export function notFound(noun?: string): never {
  throw new Refusal(404, { message: noun ? `404 ${noun} Not Found` : "404 Not found" });
}

export function hasRole({ token }: Context, role: Role): boolean {
  return ACCESS_LEVELS[token.user.role] >= ACCESS_LEVELS[role];
}

export function findProject(context: Context, role: Role = "reporter"): Project {
  const { state, params, token } = context;
  const wanted = params.project?.toLowerCase();
  const project = state.projects.find((each) =>
    [`${each.id}`, each.path_with_namespace.toLowerCase()].includes(`${wanted}`),
  );
  if (!project) notFound("Project");
  // Anyone may read a public project, as a Reporter may read a private one.
  if (project.visibility === "public" && ACCESS_LEVELS[role] <= ACCESS_LEVELS.reporter) return project;
  if (token.user.role === "none") notFound("Project");
  if (token.jobOf && token.jobOf !== project && !project.jobTokenAllowlist.includes(token.jobOf.id)) forbidden();
  return hasRole(context, role) ? project : forbidden();
}

export function findMergeRequest(context: Context): MergeRequest {
  return findProject(context).mergeRequests.find(({ iid }) => `${iid}` === context.params.iid) ?? notFound();
}

export function findIssue(context: Context): Issue {
  return findProject(context, "guest").issues.find(({ iid }) => `${iid}` === context.params.iid) ?? notFound();
}
