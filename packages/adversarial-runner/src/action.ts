import { lstatSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { exitCodeOf, printJson, refuseToOverwrite, writeOut } from "@gauntlet/cli";
import { repositoryRoot, trackedFiles } from "@gauntlet/git";
import type { SuiteOptions } from "./options.ts";
import { asText } from "./render/text.ts";
import type { Report, Shard } from "./report.ts";

export { prove, run, scope } from "./commands.ts";

export interface OutputFlags {
  out?: string;
  format: "text" | "json";
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A shell's exit code for a process that a signal ended, less the signal's number. */
const KILLED_BY_SIGNAL = 128;

/** Does one command's work and shows its report. On a signal, the work cleans up before the process ends. */
export async function act<Options extends SuiteOptions>(
  work: (options: Options) => Promise<Report>,
  flags: Options & OutputFlags,
): Promise<void> {
  const interruption = new AbortController();
  for (const name of SIGNALS) process.on(name, () => interruption.abort(KILLED_BY_SIGNAL + constants.signals[name]));
  const onProgress = (message: string): void => void process.stderr.write(`${message}\n`);
  if (flags.out) clearForReport(flags.out);
  try {
    const report = await work({ shard: shardFromEnvironment(), ...flags, signal: interruption.signal, onProgress });
    interruption.signal.throwIfAborted();
    if (flags.out) writeOut(flags.out, `${JSON.stringify(report, null, 2)}\n`);
    if (flags.format === "json") printJson(report);
    else process.stdout.write(asText(report));
    process.exitCode = exitCodeOf(report.verdict);
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    process.exitCode = interruption.signal.reason;
  }
}

/** An earlier report must not outlive a run that could not judge. A file that git tracks is our input, and no report. */
function clearForReport(out: string): void {
  const existing = lstatSync(out, { throwIfNoEntry: false });
  const root = existing && repositoryRoot(".");
  if (root)
    refuseToOverwrite(
      out,
      Array.from(trackedFiles(root).keys(), (path) => join(root, path)),
    );
  if (existing?.isFile()) rmSync(out);
}

/** GitLab sets the total to 1, and no index, in a job without `parallel`. */
function shardFromEnvironment(): Shard | undefined {
  const [index, total] = [Number(process.env.CI_NODE_INDEX), Number(process.env.CI_NODE_TOTAL)];
  return total > 1 ? { index, total } : undefined;
}
