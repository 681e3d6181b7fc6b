import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { EsbuildPlugin } from "./esbuild-plugin.ts";

const PICOMATCH = createRequire(new URL("../../project/package.json", import.meta.url)).resolve("picomatch");

/** What a library imports, and the source of a smaller module that does as well for us. */
const STAND_INS: Record<string, string> = {
  // encoding-sniffer brings 400 kB of tables for Asian code pages, which Node's own TextDecoder has already.
  "@exodus/bytes/encoding.js": 'export * from "@exodus/bytes/encoding-lite.js";',
  // undici carries its HTTP parser twice, with and without vector instructions.
  "../llhttp/llhttp_simd-wasm.js": 'module.exports = require("../llhttp/llhttp-wasm.js");',
  // Gitbeaker counts its requests in memory. The package's index would bring the clients of ten databases.
  "rate-limiter-flexible": `
    export { default as RateLimiterMemory } from "rate-limiter-flexible/lib/RateLimiterMemory.js";
    export { default as RateLimiterQueue } from "rate-limiter-flexible/lib/RateLimiterQueue.js";`,
  // This package wraps all 200 of the core's resources, only to give them a way to send requests. We give them our own.
  "@gitbeaker/rest": 'export * from "@gitbeaker/core";',
  // qs keeps notes on objects in this, which brings a dozen packages for engines that have no WeakMap.
  "side-channel": "module.exports = () => new WeakMap();",
  // Gitbeaker's copy is a fork of the one that we carry already.
  "picomatch-browser": `module.exports = require(${JSON.stringify(PICOMATCH)});`,
  // We tell Chalk whether to colour. Its own guess would load two of Node's modules at every start.
  "#supports-color": "export default { stdout: false, stderr: false };",
};

const FINDING_ORIGINAL = Symbol();

export function lighterLibraries(): EsbuildPlugin {
  return {
    name: "lighter-libraries",
    setup(build): void {
      build.onResolve({ filter: /./, namespace: "file" }, async ({ path, resolveDir, kind, pluginData }) => {
        if (!Object.hasOwn(STAND_INS, path) || pluginData === FINDING_ORIGINAL) return undefined;
        // From the original's own folder, the stand-in can import whatever the original can.
        const original = await build.resolve(path, { resolveDir, kind, pluginData: FINDING_ORIGINAL });
        return { path, namespace: "lighter", pluginData: dirname(original.path), errors: original.errors };
      });
      build.onLoad({ filter: /./, namespace: "lighter" }, ({ path, pluginData }) => ({
        contents: STAND_INS[path],
        resolveDir: pluginData,
      }));
    },
  };
}
