import type { Options } from "tsup";
import { grammars } from "./grammars.ts";
import { licenceNotices } from "./licence-notices.ts";
import { schemaValidators } from "./schema-validators.ts";

// Bundled CommonJS libraries call `require`, which an ES module does not have.
const REQUIRE_SHIM =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/** A package that installs with no dependencies, and loads only the chunks that a command needs. */
export function bundledPackage(overrides: Options = {}, { smallest = false } = {}): Options {
  const copied: string[] = [];
  return {
    entry: ["src/cli.ts", "src/index.ts"],
    format: "esm",
    target: "node20",
    splitting: true,
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    // Types take most of a build, and an install from git has no use for them. `pnpm typecheck` checks them.
    dts: !process.env.GAUNTLET_CLIS_ONLY && { entry: "src/index.ts", compilerOptions: { noCheck: true } },
    banner: { js: REQUIRE_SHIM },
    ...overrides,
    esbuildPlugins: [
      ...(overrides.esbuildPlugins ?? []),
      schemaValidators(),
      grammars(copied, smallest),
      licenceNotices(copied),
    ],
  };
}
export { copiedFolder } from "./copied-folder.ts";
export { quickStart } from "./quick-start.ts";
