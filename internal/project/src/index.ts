// A bundler puts all of this in any chunk that imports it. What the gate needs at its start has its own entry in package.json.
export * from "./locate/index.ts";
export * from "./paths/index.ts";
export * from "./runners/index.ts";
export * from "./settings/index.ts";
export * from "./shell/index.ts";
export * from "./syntax/index.ts";
export * from "./tests/index.ts";
export * from "./tools/index.ts";
