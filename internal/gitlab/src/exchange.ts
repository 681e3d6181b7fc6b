import { messageOf, UsageError } from "@gauntlet/cli";
import { fetchByProxyRules, rootCause, usesProxy } from "@gauntlet/http";
import type { Access } from "./access.ts";
import type { Limits } from "./limits.ts";

export interface Call {
  method: string;
  url: URL;
  body?: string;
  /** Sent with no token. */
  anonymous?: boolean;
}

export interface Reply {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** The other origin that answered after a redirect, without having seen the token. */
  elsewhere?: string;
}

export interface NoReply {
  status?: undefined;
  problem: string;
  retryable: boolean;
}

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

/** One attempt. Redirects are followed here because `fetch` would carry GitLab's token headers to any host. */
export async function exchange(call: Call, access: Access, limits: Limits): Promise<Reply | NoReply> {
  const signal = AbortSignal.timeout(limits.timeoutMs);
  const credentials = call.anonymous ? {} : credentialsOf(access);
  let { url } = call;
  let elsewhere: string | undefined;
  try {
    for (let redirects = 0; ; redirects++) {
      const response = await fetchByProxyRules(url, {
        method: call.method,
        body: call.body,
        headers: { ...(!elsewhere && credentials), ...(call.body && { "content-type": "application/json" }) },
        redirect: "manual",
        signal,
      });
      const location = response.headers.get("location");
      const follow = call.method === "GET" && REDIRECTS.includes(response.status) && redirects < MOST_REDIRECTS;
      if (!follow || !location) return await read(response, limits, elsewhere);
      await response.body?.cancel();
      url = new URL(location, url);
      if (url.origin !== call.url.origin) elsewhere = url.origin;
    }
  } catch (error) {
    if (error instanceof UsageError) return { problem: `${error.message} ${error.remedy}`, retryable: false };
    if (!signal.aborted) return unreachable(error, url);
    const problem = `${url.origin} did not answer within ${limits.timeoutMs / 1000} s. Try again later.`;
    return { problem, retryable: false };
  }
}

/** GitLab takes every kind of access token as a bearer. `PRIVATE-TOKEN` would refuse an OAuth token, such as a flow's. */
function credentialsOf({ readOnly, token }: Access): Record<string, string> {
  return readOnly ? { "job-token": token } : { authorization: `Bearer ${token}` };
}

async function read(response: Response, limits: Limits, elsewhere: string | undefined): Promise<Reply | NoReply> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > limits.responseBytes) {
      return { problem: `the answer is larger than the limit of ${limits.responseBytes / 1e6} MB.`, retryable: false };
    }
    chunks.push(chunk);
  }
  return { status: response.status, headers: response.headers, bytes: Buffer.concat(chunks), elsewhere };
}

function unreachable(error: unknown, url: URL): NoReply {
  const cause = rootCause(error);
  const reason = messageOf(cause) || String((cause as NodeJS.ErrnoException).code);
  const untrusted = /certificate/i.test(reason);
  const remedy = untrusted
    ? "For a private certificate authority, set NODE_EXTRA_CA_CERTS to its file (in a job, $CI_SERVER_TLS_CA_FILE)."
    : `Check the address and the network${usesProxy() ? ", and the proxy in HTTPS_PROXY, HTTP_PROXY and NO_PROXY" : ""}.`;
  return { problem: `the connection to ${url.origin} failed (${reason}). ${remedy}`, retryable: !untrusted };
}
