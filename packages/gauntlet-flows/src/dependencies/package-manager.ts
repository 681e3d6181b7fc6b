// What `doctor` and `findings` share: running a project's package manager with none of the project's code.
import { spawnSync } from "node:child_process";
import { maskSecrets, oneLine } from "@gauntlet/cli";

const TIMEOUT_MINUTES = 5;
/** A change's .npmrc can send any variable to any host, so a package manager never sees our tokens. */
const OUR_TOKENS = /^(?:EVIDENCE_GATE_|GITLAB_TOKEN$)/;
const NOISE = /^\s*$|complete log of this run|^npm (?:warn|notice)|^(?:Progress|Scope):|WARN/;

export const DEPENDENCY_LIST = /"(?:d|devD|optionalD)ependencies"\s*:\s*\{[^}]*\}/g;

/** Neither command installs anything or runs a script. */
export interface LockCommands {
  program: string;
  /** Brings the lockfile in line with the manifests. */
  lock: string[];
  /** Followed by a name: moves that package as far as the ranges that ask for it allow. */
  update: string[];
}

// A project's settings could name a program of its own as git, a file of hooks, or another pnpm to download.
const NPM_FLAGS = [
  "--package-lock-only",
  "--ignore-scripts",
  "--git=git",
  "--no-audit",
  "--no-fund",
  "--no-update-notifier",
];
const PNPM_FLAGS = [
  "--lockfile-only",
  "--ignore-scripts",
  "--ignore-pnpmfile",
  "--config.manage-package-manager-versions=false",
];

export const NPM_COMMANDS: LockCommands = {
  program: "npm",
  lock: ["install", ...NPM_FLAGS],
  update: ["update", ...NPM_FLAGS],
};

export const PNPM_COMMANDS: LockCommands = {
  program: "pnpm",
  lock: ["install", "--no-frozen-lockfile", ...PNPM_FLAGS],
  update: ["update", "--recursive", "--no-save", ...PNPM_FLAGS],
};

/** Its message is one line in the program's own words, with secrets masked. */
export class ProgramFailed extends Error {}

export function outputOf(cwd: string, program: string, ...args: string[]): string {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUR_TOKENS.test(name)));
  const options = { cwd, env, encoding: "utf8", timeout: TIMEOUT_MINUTES * 60_000, maxBuffer: 2 ** 26 } as const;
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status === 0) return stdout;
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === "ENOENT") throw new ProgramFailed(`${program} is not installed where this command ran.`);
  if (code === "ETIMEDOUT") throw new ProgramFailed(`${program} took over ${TIMEOUT_MINUTES} minutes.`);
  const lines = maskSecrets(`${stderr}\n${stdout}`.replaceAll(cwd, ".")).split("\n");
  const said = lines.filter((line) => !NOISE.test(line)).slice(0, 2);
  throw new ProgramFailed(oneLine([`${program} failed.`, ...said].join(" "), 300));
}
