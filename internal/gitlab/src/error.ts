import { UsageError } from "@gauntlet/cli";

/** Every failure of a call to GitLab. The message gives the cause and the remedy, and no field holds the token. */
export class GitLabError extends UsageError {
  override readonly name = "GitLabError";

  constructor(
    message: string,
    /** Undefined when no whole answer arrived. */
    readonly status?: number,
    /** GitLab's own words, such as "404 File Not Found". */
    readonly answer = "",
  ) {
    super(message);
  }
}

/** For `.catch()`: a 404 becomes undefined. */
export function ignoreNotFound(error: unknown): undefined {
  if (error instanceof GitLabError && error.status === 404) return undefined;
  throw error;
}

/** GitLab will not show this to the token. It hides what a user may not see behind a 404. */
export function isRefusal(error: unknown): error is GitLabError {
  return error instanceof GitLabError && [401, 403, 404].includes(error.status ?? 0);
}

/** The token's scopes do not cover the call, whatever its user's role. A Duo flow's token covers only part of the API. */
export function isOutOfScope(error: unknown): error is GitLabError {
  return error instanceof GitLabError && error.answer.startsWith("insufficient_scope");
}

/** GitLab may have carried the request out all the same. */
export function isUncertain(error: unknown): boolean {
  return error instanceof GitLabError && (error.status === undefined || error.status >= 500);
}
