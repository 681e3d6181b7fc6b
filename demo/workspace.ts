import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "@gauntlet/cli";
import { quote } from "@gauntlet/project";
import { execa, type Options, type ResultPromise } from "execa";

const PACKAGES = fileURLToPath(new URL("../packages", import.meta.url));
const APP = join(PACKAGES, "demo-pricing-app");
const NOT_COPIED = ["node_modules", "reports"];

// Run in a pipeline or a git hook, the demo must not take that merge request or repository for its own.
const AMBIENT = /^(CI$|CI_|GITLAB_|EVIDENCE_GATE_|GIT_)/;
const GIT_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Demo",
  GIT_AUTHOR_EMAIL: "demo@example.com",
  GIT_COMMITTER_NAME: "Demo",
  GIT_COMMITTER_EMAIL: "demo@example.com",
};

export interface Workspace {
  /** A git repository with the app committed on `main`. */
  dir: string;
  /** The parent of each packet's `--out-dir`. */
  packets: string;
  /** Starts a program in the repository. Its exit code is the caller's to judge. */
  exec(file: string, args: string[], options?: Options): ResultPromise;
  /** Git's output. A failure ends the demo. */
  git(...args: string[]): Promise<string>;
}

export function cliOf(name: string): string {
  return join(PACKAGES, name, "dist", "cli.js");
}

/** Lends a copy of the app to `work`, and removes it afterwards, after a failure or Ctrl-C too. */
export async function withWorkspace(
  keep: string | undefined,
  work: (workspace: Workspace) => Promise<void>,
  layOut: (dir: string) => void = copyPricingApp,
): Promise<void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "gauntlet-demo-")));
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    const packets = keep === undefined ? join(scratch, "packets") : resolve(keep);
    layOut(join(scratch, "app"));
    await work(await createWorkspace(join(scratch, "app"), packets, interruption.signal));
  } catch (error) {
    throw interruption.signal.aborted ? new UsageError("Interrupted.") : error;
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

function copyPricingApp(dir: string): void {
  cpSync(APP, dir, { recursive: true, filter: (path) => !NOT_COPIED.includes(relative(APP, path)) });
  lendModules(join(APP, "node_modules"), join(dir, "node_modules"));
}

/** pnpm's scripts in .bin find their program by a path from themselves, which leads nowhere when they are reached by a link. */
function lendModules(installed: string, copy: string): void {
  mkdirSync(join(copy, ".bin"), { recursive: true });
  for (const name of readdirSync(installed).filter((each) => !each.startsWith("."))) {
    symlinkSync(join(installed, name), join(copy, name));
  }
  for (const name of readdirSync(join(installed, ".bin"))) {
    const script = `#!/bin/sh\nexec ${quote(join(installed, ".bin", name))} "$@"\n`;
    writeFileSync(join(copy, ".bin", name), script, { mode: 0o755 });
  }
}

async function createWorkspace(dir: string, packets: string, cancelSignal: AbortSignal): Promise<Workspace> {
  const inherited = Object.entries(process.env).filter(([name]) => !AMBIENT.test(name));
  const env = { ...Object.fromEntries(inherited), ...GIT_ENV };
  const inRepository = execa({ cwd: dir, stdin: "ignore", cancelSignal, extendEnv: false, env });
  const git = async (...args: string[]): Promise<string> => (await inRepository("git", args)).stdout;
  await git("init", "--initial-branch=main");
  await git("add", "--all");
  await git("commit", "--message", "Add the service");
  const exec: Workspace["exec"] = (file, args, options) =>
    inRepository(file, args, { ...options, reject: false, all: true });
  return { dir, packets, exec, git };
}
