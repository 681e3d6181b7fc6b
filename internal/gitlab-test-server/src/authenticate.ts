import type { IncomingHttpHeaders } from "node:http";
import { type LoggedRequest, Refusal, type Route } from "./http.ts";
import type { Token } from "./model.ts";
import type { State } from "./state.ts";

/** Whoever sends no token that GitLab looks at. */
const ANONYMOUS: Token = {
  value: "",
  user: { id: 0, username: "anonymous", bot: false, role: "none" },
  scopes: [],
  expired: false,
};

/** As GitLab's lib/gitlab/auth/auth_finders.rb and lib/api/api_guard.rb do. */
export function authenticate({ headers, method }: LoggedRequest, route: Route, state: State): Token {
  const token = jobToken(headers, route, state) ?? accessToken(headers, state);
  if (!token) return route.anonymous ? ANONYMOUS : unauthorized();
  if (token.jobOf) return token;
  if (token.expired) throw new Refusal(401, { error: "invalid_token", error_description: "Token is expired." });
  const enough = [
    "api",
    ...(method === "GET" ? ["read_api"] : []),
    ...(isOpen(route.flowToken, state) ? ["ai_workflows"] : []),
  ];
  if (token.scopes.some((scope) => enough.includes(scope))) return token;
  const error_description = "The request requires higher privileges than provided by the access token.";
  throw new Refusal(403, { error: "insufficient_scope", error_description, scope: enough.join(" ") });
}

/** On a route that is not open to it, GitLab does not look at a job token, and the request is anonymous. */
function jobToken(headers: IncomingHttpHeaders, route: Route, state: State): Token | undefined {
  const sent = headers["job-token"];
  if (!sent || !isOpen(route.jobToken, state)) return undefined;
  return state.tokens.find(({ value, jobOf, expired }) => jobOf && value === sent && !expired) ?? unauthorized();
}

/** `Bearer` takes both kinds. `PRIVATE-TOKEN` is looked up among personal and project tokens only. */
function accessToken(headers: IncomingHttpHeaders, { tokens }: State): Token | undefined {
  const bearer = headers.authorization?.replace(/^Bearer /, "");
  const sent = bearer ?? headers["private-token"];
  if (!sent) return undefined;
  return tokens.find(({ value, jobOf, oauth }) => value === sent && !jobOf && (bearer || !oauth)) ?? unauthorized();
}

function isOpen(since: true | string | undefined, state: State): boolean {
  return since === true || (since !== undefined && state.isAtLeast(since));
}

function unauthorized(): never {
  throw new Refusal(401, { message: "401 Unauthorized" });
}
