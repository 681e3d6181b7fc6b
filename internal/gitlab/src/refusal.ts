import type { Access } from "./access.ts";
import type { Reply } from "./exchange.ts";

/** What GitLab said. Pages of proxies are left out: they are long, and say no more than the status. */
export function answerOf({ bytes, headers }: Reply): string {
  try {
    const { message, error, error_description } = JSON.parse(bytes.toString());
    const words = message ?? [error, error_description].filter(Boolean).join(": ");
    return typeof words === "string" ? words : JSON.stringify(words);
  } catch {
    return headers.get("content-type")?.startsWith("text/plain") ? bytes.toString("utf8", 0, 2000) : "";
  }
}

export function remedyFor({ status, headers, elsewhere }: Reply, answer: string, access: Access): string {
  const token = `The token in ${access.tokenVariable}`;
  if (status >= 500) return "The fault is the server's. Try again later.";
  if (status === 429) return "Its rate limit lasts longer than this command waits. Try again later.";
  if (status < 400) return `Check that ${access.url} is GitLab's present address, and that the project has not moved.`;
  if (elsewhere) {
    return `The request was redirected to ${elsewhere}, which is not sent the token. If GitLab is there, use that address.`;
  }
  // GitLab's API gives a reason with each refusal, in JSON.
  if ([403, 407].includes(status) && !headers.get("content-type")?.startsWith("application/json")) {
    return "That is not the answer of GitLab's API. A proxy or firewall on the way may have refused the request.";
  }
  if (![401, 403, 404].includes(status)) return "GitLab did not accept the request as it was sent.";
  if (access.readOnly) {
    return "CI_JOB_TOKEN reads only part of the API, and only of projects that allow it. Set EVIDENCE_GATE_TOKEN to an access token with the api scope.";
  }
  if (access.ofFlow && answer.startsWith("insufficient_scope")) {
    return "GitLab does not let a Duo flow's token do this, and nobody can widen its scope. Run the command in a CI job, with an access token.";
  }
  if (answer.startsWith("invalid_token")) return `${token} has expired or was revoked. Create a new one.`;
  if (answer.startsWith("insufficient_scope")) {
    return `${token} lacks a scope. Create one with api, or with read_api if it only has to read.`;
  }
  if (status === 401) return `${token} was not accepted. Check that it is whole, and belongs to ${access.url}.`;
  if (status === 403) return `${token} has too low a role for this. ${roleAdvice(access)}`;
  return `Check that it exists, and that the user of the token in ${access.tokenVariable} is a member of the project.`;
}

/** Every branch can read EVIDENCE_GATE_TOKEN, so it must never be given a role that can push. */
function roleAdvice({ tokenVariable }: Access): string {
  return tokenVariable === "EVIDENCE_GATE_TOKEN"
    ? "To read and to post, its user needs the Reporter role. To push, a Maintainer can put a Developer's token in the protected variable GAUNTLET_PUSH_TOKEN."
    : "A Maintainer can give its user the Developer role or higher.";
}
