export * from "./locate/index.ts";
export { isToolConfig, languageFamilyOf } from "./paths/families.ts";
export * from "./paths/index.ts";
export * from "./runners/index.ts";
export * from "./settings/index.ts";
export * from "./shell/index.ts";
export * from "./syntax/index.ts";
export * from "./tests/index.ts";
export * from "./tools/index.ts";
