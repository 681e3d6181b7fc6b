import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { EXIT, UsageError } from "@gauntlet/cli";
import { execa } from "execa";
import { withoutOurTokens } from "../invocation/tokens.ts";

export type Cli = "evidence-gate" | "adversarial-runner" | "csv-normalizer" | "pii-check";

interface CallOptions {
  cwd: string;
  signal: AbortSignal;
  onProgress(): void;
}

const JUDGED: unknown[] = [EXIT.ready, EXIT.refused, EXIT.needsReview];
const MAX_OUTPUT = 256 * 1024 * 1024;
/** A CLI ends with its error, after any amount of progress. */
const QUOTED_ERROR_LENGTH = 2000;
const HEARTBEAT_MS = 10_000;
// No tool talks to GitLab, and prove runs the project's code.
const WITHHELD = /^(CI$|CI_|GITLAB_)/;
// This file is bundled into <packages>/gauntlet-flows/dist.
const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));

/** The CLI's output, if it could judge. A refusal is a result, and no error. */
export async function callCli(cli: Cli, args: string[], { cwd, signal, onProgress }: CallOptions): Promise<string> {
  const script = [PACKAGES, join(cwd, "node_modules")]
    .map((folder) => join(folder, cli, "dist", "cli.js"))
    .find(existsSync);
  const [file, ...first] = script ? [process.execPath, script] : [cli];
  const env = {
    ...Object.fromEntries(Object.entries(withoutOurTokens()).filter(([name]) => !WITHHELD.test(name))),
    NO_COLOR: "1",
  };
  const heartbeat = setInterval(onProgress, HEARTBEAT_MS);
  const options = {
    cwd,
    env,
    extendEnv: false,
    cancelSignal: signal,
    maxBuffer: MAX_OUTPUT,
    stdin: "ignore",
    reject: false,
  } as const;
  const result = await execa(file, [...first, ...args], options).finally(() => clearInterval(heartbeat));

  if (JUDGED.includes(result.exitCode) && !result.isMaxBuffer && !result.isCanceled) return result.stdout;
  if (result.code === "ENOENT") {
    const remedy = "Install that package beside gauntlet-flows, in the project, or on the PATH.";
    throw new UsageError(`${cli} is not installed, and this tool needs it.`, remedy);
  }
  throw new UsageError(
    `${cli} could not judge: ${result.stderr.trim().slice(-QUOTED_ERROR_LENGTH) || result.shortMessage}`,
  );
}
