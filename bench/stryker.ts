import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../package.json";

const VERSION = "9.6.1";
const VITEST = manifest.devDependencies.vitest;
const FOLDER = join(import.meta.dirname, "../.cache", `stryker-${VERSION}-vitest-${VITEST}`);

/** StrykerJS is large, so no install of this repository has it. The first call fetches it, and later ones find it in `.cache`. */
export function lendStryker(project: string): string {
  const mark = join(FOLDER, "installed");
  if (!existsSync(mark)) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(join(FOLDER, "package.json"), "{}");
    const packages = ["core", "tap-runner", "vitest-runner"].map((name) => `@stryker-mutator/${name}@${VERSION}`);
    execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", `vitest@${VITEST}`, ...packages], {
      cwd: FOLDER,
      stdio: ["ignore", "ignore", "inherit"],
    });
    writeFileSync(mark, "");
  }
  symlinkSync(join(FOLDER, "node_modules"), join(project, "node_modules"));
  return join(FOLDER, "node_modules/@stryker-mutator/core/bin/stryker.js");
}
