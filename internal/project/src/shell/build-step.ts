const VARIABLES = /(?:\w+=\S* )*/.source;
const LAUNCHER = /(?:(?:npx|npm|pnpm|yarn|bun|node)(?: run| exec| -\S+)* )?/.source;
const BUILDER = /\S*\b(?:build|compile|generate|tsc|tsup|esbuild|babel|swc)\b/.source;
const ONLY_CHECKS = /--noEmit|--test\b/;

/** Whether one step of a shell line makes the code, rather than tests it. */
export function isBuildStep(step: string): boolean {
  return new RegExp(`^${VARIABLES}${LAUNCHER}${BUILDER}`).test(step) && !ONLY_CHECKS.test(step);
}
