import { lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { exitCodeOf, interruptible, printJson, refuseToOverwrite, writeOut } from "@gauntlet/cli";
import { repositoryRoot, trackedFiles } from "@gauntlet/git";
import type { SuiteOptions } from "./options.ts";
import { asText } from "./render/text.ts";
import type { Report, Shard } from "./report.ts";

export { mutate, prove, run, scope } from "./commands.ts";

export interface OutputFlags {
  out?: string;
  format: "text" | "json";
}

/** Does one command's work and shows its report. On a signal, the work cleans up before the process ends. */
export async function act<Options extends SuiteOptions>(
  work: (options: Options) => Promise<Report>,
  flags: Options & OutputFlags,
): Promise<void> {
  const onProgress = (message: string): void => void process.stderr.write(`${message}\n`);
  if (flags.out) clearForReport(flags.out);
  await interruptible(async (signal) => {
    const report = await work({ shard: shardFromEnvironment(), ...flags, signal, onProgress });
    signal.throwIfAborted();
    if (flags.out) writeOut(flags.out, `${JSON.stringify(report, null, 2)}\n`);
    if (flags.format === "json") printJson(report);
    else process.stdout.write(asText(report));
    process.exitCode = exitCodeOf(report.verdict);
  });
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
