import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { node, type Run } from "./harness.ts";

/** The commit of release 0.1.0. */
const RELEASE = "7355740";
const ROOT = join(import.meta.dirname, "..");
const FOLDER = join(ROOT, ".cache", `release-${RELEASE}`);

/** A CLI as it was released. The first call builds it from git's history, and later ones find it in `.cache`. */
export function releasedCli(name: string, args: string[], rest: Partial<Run> = {}): Run {
  const dist = join(FOLDER, "packages", name, "dist");
  once(join(FOLDER, "installed"), install);
  once(join(dist, "built"), () => run("pnpm", ["--filter", name, "build"]));
  return node([join(dist, "cli.js"), ...args], rest);
}

/** The mark is written last, so a step that was interrupted runs again. */
function once(mark: string, step: () => void): void {
  if (existsSync(mark)) return;
  step();
  writeFileSync(mark, "");
}

function install(): void {
  console.error(`Building the release, commit ${RELEASE}. A shallow clone needs git fetch --unshallow first.`);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("git", ["archive", "--output", join(FOLDER, "source.tar"), RELEASE], { cwd: ROOT, stdio: "inherit" });
  run("tar", ["-xf", "source.tar"]);
  run("pnpm", ["install", "--frozen-lockfile", "--prefer-offline", "--ignore-scripts"]);
}

function run(file: string, args: string[]): void {
  const env = { ...process.env, GAUNTLET_CLIS_ONLY: "1" };
  execFileSync(file, args, { cwd: FOLDER, env, stdio: ["ignore", "ignore", "inherit"] });
}
