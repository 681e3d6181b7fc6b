/// <reference path="./undici-parts.d.ts" />
// undici's main module would bring its own fetch, WebSocket and cache too, and double what each CLI carries of it.
import connect from "undici/lib/api/api-connect.js";
import EnvHttpProxyAgent from "undici/lib/dispatcher/env-http-proxy-agent.js";
import Pool from "undici/lib/dispatcher/pool.js";

export type ProxyDispatcher = NonNullable<RequestInit["dispatcher"]>;

export function proxyDispatcher(proxies: { httpProxy: string; httpsProxy: string }): ProxyDispatcher {
  return new EnvHttpProxyAgent({
    ...proxies,
    // Proxies such as Squid open tunnels to port 443 only, so plain HTTP is sent to the proxy as it is.
    proxyTunnel: false,
    // A tunnel is opened with `connect`, which only the main module adds to a pool.
    clientFactory: (origin: URL, options: object) => Object.assign(new Pool(origin, options), { connect }),
  });
}
