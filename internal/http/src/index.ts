export { fetchByProxyRules, rootCause, usesProxy } from "./fetch.ts";
