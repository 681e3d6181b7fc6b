import { messageOf, oneLine, UsageError } from "@gauntlet/cli";
import { fetchByProxyRules, rootCause, usesProxy } from "@gauntlet/http";

export const MAX_BODY_BYTES = 20 * 1024 * 1024;
export const MAX_BODY_SIZE = "20 MiB";

export interface ProbeRequest {
  /** Method and path, safe to show. */
  label: string;
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: Blob | FormData;
  timeoutSeconds: number;
}

export interface Answer {
  status: number;
  location: string | null;
  body: Buffer;
}

export type Outcome = Answer | { failure: string };

const NETWORK_FAILURES: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was closed before the answer was complete",
  UND_ERR_SOCKET: "the connection was closed before the answer was complete",
  ENOTFOUND: "the host name was not found",
};

/** One request. A redirect is an answer like any other: following it could carry the headers to another origin. */
export async function send({ url, method, headers, body, timeoutSeconds }: ProbeRequest): Promise<Outcome> {
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  try {
    const response = await fetchByProxyRules(url, { method, headers, body, signal, redirect: "manual" });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) return { failure: `the answer is larger than ${MAX_BODY_SIZE}` };
      chunks.push(chunk);
    }
    return { status: response.status, location: response.headers.get("location"), body: Buffer.concat(chunks) };
  } catch (error) {
    // A proxy setting that is no address says nothing about the service, and must not start a rollback.
    if (error instanceof UsageError) throw error;
    return { failure: signal.aborted ? `no complete answer within ${timeoutSeconds} s` : reasonOf(error) };
  }
}

function reasonOf(error: unknown): string {
  const cause = rootCause(error);
  const reason = NETWORK_FAILURES[(cause as NodeJS.ErrnoException).code ?? ""] ?? oneLine(messageOf(cause));
  return usesProxy() ? `${reason} (a proxy is set: see HTTPS_PROXY, HTTP_PROXY and NO_PROXY)` : reason;
}
