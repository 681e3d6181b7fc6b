import { UsageError } from "@gauntlet/cli";
import type { ProxyDispatcher } from "./proxy-dispatcher.ts";

const HAS_SCHEME = /^[a-z][a-z\d]*:\/\//i;

/** By their proxies. A dispatcher keeps its connections open for the next request. */
const dispatchers = new Map<string, ProxyDispatcher>();

/**
 * `fetch`, obeying HTTP_PROXY, HTTPS_PROXY and NO_PROXY, which Node's own does not. A Duo flow's sandbox and many
 * runners have no other way out. The library loads only when a proxy is named.
 */
export async function fetchByProxyRules(url: URL, init: RequestInit): Promise<Response> {
  if (!usesProxy()) return fetch(url, init);
  const proxies = { httpProxy: proxyIn("HTTP_PROXY"), httpsProxy: proxyIn("HTTPS_PROXY") };
  const { proxyDispatcher } = await import("./proxy-dispatcher.ts");
  const key = JSON.stringify(proxies);
  const dispatcher = dispatchers.get(key) ?? proxyDispatcher(proxies);
  dispatchers.set(key, dispatcher);
  return fetch(url, { ...init, dispatcher });
}

/** `fetch` says only "fetch failed". What went wrong is its cause or, when a proxy refuses, the cause of that. */
export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

/** Whether a proxy is named at all, for a message about a connection that failed. */
export function usesProxy(): boolean {
  return Boolean(settingOf("HTTP_PROXY") || settingOf("HTTPS_PROXY"));
}

function settingOf(name: string): string {
  return (process.env[name.toLowerCase()] || process.env[name] || "").trim();
}

/** Empty when there is none. As for curl and git, `proxy:3128` means `http://proxy:3128`. */
function proxyIn(name: string): string {
  const setting = settingOf(name);
  const address = !setting || HAS_SCHEME.test(setting) ? setting : `http://${setting}`;
  if (!address || URL.canParse(address)) return address;
  // The value is not shown, since it may hold a password.
  throw new UsageError(`${name} is not the address of a proxy.`, "Write it like http://proxy.example.com:3128.");
}
