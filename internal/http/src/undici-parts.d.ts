// undici has types for its main module only.
declare module "undici/lib/api/api-connect.js" {
  const connect: unknown;
  export default connect;
}

declare module "undici/lib/dispatcher/env-http-proxy-agent.js" {
  const EnvHttpProxyAgent: new (options: object) => NonNullable<RequestInit["dispatcher"]>;
  export default EnvHttpProxyAgent;
}

declare module "undici/lib/dispatcher/pool.js" {
  const Pool: new (origin: URL, options: object) => object;
  export default Pool;
}
