import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { EsbuildPlugin } from "./esbuild-plugin.ts";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Writes the licence of each library that ends up in the bundle, or whose files are `copied` beside it. */
export function licenceNotices(copied: readonly string[]): EsbuildPlugin {
  return {
    name: "licence-notices",
    setup(build): void {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
        const folders = new Set([...inputs, ...copied].flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
        const notices = [...folders].map(noticeOf).sort();
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/THIRD_PARTY_NOTICES.md", ["# Libraries bundled in this package\n", ...notices].join("\n"));
      });
    },
  };
}

function noticeOf(folder: string): string {
  const manifest: Record<string, string> = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((name) => /^(licen[sc]e|copying|notice)/i.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8").trim());
  return [`## ${manifest.name} ${manifest.version} (${manifest.license})`, ...texts, ""].join("\n\n");
}
