import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const projectRoot: string = fileURLToPath(new URL("../../..", import.meta.url));

const AMBIENT =
  /^(CI$|CI_|GITLAB_|EVIDENCE_GATE_|GIT_|VITEST|p?npm_|NODE_ENV$|NODE_EXTRA_CA_CERTS$|NO_COLOR$|FORCE_COLOR$)/;

/**
 * Ours, less whatever would make a CLI believe that it runs in a pipeline or hand it a real token, and less the
 * settings that npm and pnpm export to scripts, which outrank a project's own .npmrc. Tests talk to loopback, and
 * extra certificates can double the time that each Node process takes to start.
 */
export const plainEnv: NodeJS.ProcessEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !AMBIENT.test(name)),
);

export interface RunOptions {
  cwd?: string;
  /** Added to `plainEnv`. */
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array;
}

export interface CliResult {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Stdout, parsed. Throws, showing stderr, if it is not exactly one JSON document. */
  readonly json: unknown;
}

export function binOf(name: string): string {
  return join(projectRoot, "packages", name, "dist", "cli.js");
}

/** Runs a built CLI. Asynchronous, so that a server in the test's own process can answer it. */
export function runCli(name: string, args: readonly string[], options: RunOptions = {}): Promise<CliResult> {
  // A test's inputs are small, and to optimise the parser's WebAssembly for them would take a third of the run.
  return runProcess(process.execPath, ["--liftoff-only", binOf(name), ...args], options);
}

export async function runProcess(file: string, args: readonly string[], options: RunOptions = {}): Promise<CliResult> {
  const child = spawn(file, args, { cwd: options.cwd, env: { ...plainEnv, ...options.env } });
  // A process may rightly exit before it has read its input.
  child.stdin.on("error", () => undefined).end(options.input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const parse = (): unknown => {
    try {
      return JSON.parse(stdout);
    } catch {
      throw new Error(`Exit ${status} with no JSON document on stdout.\n${stdout}\n${stderr}`);
    }
  };
  return Object.defineProperty({ status, stdout, stderr } as CliResult, "json", { get: parse });
}
