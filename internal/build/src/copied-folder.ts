import { cpSync } from "node:fs";
import type { EsbuildPlugin } from "./esbuild-plugin.ts";

/** For files that a package ships and that live outside its folder, where `files` in its manifest cannot reach. */
export function copiedFolder(from: string, to: string): EsbuildPlugin {
  return {
    name: "copied-folder",
    setup(build): void {
      build.onEnd(() => cpSync(from, to, { recursive: true }));
    },
  };
}
