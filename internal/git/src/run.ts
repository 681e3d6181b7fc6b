import { type SpawnSyncReturns, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { UsageError } from "@gauntlet/cli";

export interface GitOptions {
  input?: string;
  /** Configuration for this call alone, each as `key=value`. */
  settings?: readonly string[];
  /** Added to this process's variables. An undefined value removes one. */
  env?: NodeJS.ProcessEnv;
}

const MAX_OUTPUT_BYTES = 500 * 1024 * 1024;

/** Git's output, untrimmed. A failure is exit 2, in git's own words. */
export function git(cwd: string, ...args: string[]): string {
  return runGit(cwd, args).toString();
}

/** For a question to which a failure is an answer. */
export function tryGit(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnGit(cwd, args, {}, MAX_OUTPUT_BYTES);
  return status === 0 ? stdout.toString() : undefined;
}

/** Like `git`, in bytes, and with options. */
export function runGit(cwd: string, args: readonly string[], options: GitOptions = {}): Buffer {
  return outputOf(args, spawnGit(cwd, args, options, MAX_OUTPUT_BYTES));
}

/** The first bytes of git's output. Git is stopped once it has written them. */
export function startOfOutput(cwd: string, args: readonly string[], bytes: number, options: GitOptions = {}): Buffer {
  const result = spawnGit(cwd, args, options, bytes);
  return (isOverflow(result.error) ? result.stdout : outputOf(args, result)).subarray(0, bytes);
}

/** Git's output as it comes, for what may not fit in memory. Git is stopped if the reader leaves early. */
export async function* streamGit(
  cwd: string,
  args: readonly string[],
  options: GitOptions = {},
): AsyncGenerator<Buffer> {
  const child = spawn("git", commandLine(args, options), { cwd, env: environment(options) });
  await once(child, "spawn").catch((error: Error) => Promise.reject(cannotRun(error)));
  const ended = Promise.all([once(child, "close"), text(child.stderr)]);
  // A git that ends before it has read its input breaks the pipe, and its exit code says why.
  child.stdin.on("error", () => {}).end(options.input);
  try {
    yield* child.stdout;
    const [[status], stderr] = await ended;
    if (status !== 0) throw failure(args, stderr);
  } finally {
    child.kill();
  }
}

function spawnGit(
  cwd: string,
  args: readonly string[],
  options: GitOptions,
  maxBuffer: number,
): SpawnSyncReturns<Buffer> {
  return spawnSync("git", commandLine(args, options), {
    cwd,
    maxBuffer,
    input: options.input,
    env: environment(options),
  });
}

function commandLine(args: readonly string[], { settings = [] }: GitOptions): string[] {
  return [...["core.quotePath=false", ...settings].flatMap((setting) => ["-c", setting]), ...args];
}

function environment({ env }: GitOptions): NodeJS.ProcessEnv {
  return { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C", ...env };
}

function outputOf(args: readonly string[], { status, stdout, stderr, error }: SpawnSyncReturns<Buffer>): Buffer {
  if (isOverflow(error)) throw failure(args, `it printed over ${MAX_OUTPUT_BYTES / 2 ** 20} MB.`);
  if (error && status === null) throw cannotRun(error);
  if (status !== 0) throw failure(args, stderr.toString());
  return stdout;
}

function isOverflow(error: NodeJS.ErrnoException | undefined): boolean {
  return error?.code === "ENOBUFS";
}

function cannotRun(error: Error): UsageError {
  return new UsageError(`Cannot run git: ${error.message}`, "Install git, or use an image that has it.");
}

function failure(args: readonly string[], stderr: string): UsageError {
  return new UsageError(`git ${args.find((arg) => !arg.startsWith("-"))} failed: ${stderr.trim()}`);
}
