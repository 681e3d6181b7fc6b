export * from "./locate/index.ts";
export * from "./paths/index.ts";
export * from "./syntax/index.ts";
export * from "./tests/index.ts";
