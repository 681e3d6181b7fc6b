import { createReadStream } from "node:fs";
import { messageOf, printJson, startProgress, UsageError } from "@gauntlet/cli";
import { examine } from "./diagnosis.ts";
import type { Delivery } from "./pipeline/deliver.ts";
import { isRepairable } from "./repair/plan.ts";
import { diagnosisText, pipelineText } from "./text.ts";

export interface DoctorFlags {
  log?: string;
  pipeline?: number;
  project?: string;
  gitlabUrl?: string;
  repair?: Delivery | "working-tree";
  post?: boolean;
  issue?: number;
  mention?: string;
  monitor?: string[];
  dryRun?: boolean;
  format: "text" | "json";
}

export async function doctorAction(flags: DoctorFlags): Promise<void> {
  const progress = startProgress();
  const work = flags.log === undefined ? onPipeline(flags, progress.update) : onLog(flags.log, flags, progress.update);
  const { json, text } = await work.finally(progress.done);
  if (flags.format === "json") printJson(json);
  else process.stdout.write(flags.dryRun ? `${text}\nThis was a dry run: nothing was written.\n` : text);
}

interface Output {
  json: object;
  text: string;
}

async function onLog(path: string, flags: DoctorFlags, onProgress: (message: string) => void): Promise<Output> {
  if (flags.repair && flags.repair !== "working-tree") {
    throw new UsageError(`--repair ${flags.repair} needs a pipeline.`, "With --log, use --repair working-tree.");
  }
  const examination = await examine(chunksOf(path, onProgress));
  const repair =
    flags.repair && isRepairable(examination)
      ? await (await import("./repair/working-tree.ts")).repairWorkingTree(examination, flags.dryRun ?? false)
      : null;
  const json = { schemaVersion: 1, ...examination.diagnosis, repair };
  return { json, text: diagnosisText(json) };
}

async function* chunksOf(path: string, onProgress: (message: string) => void): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      onProgress(`Read ${Math.round(bytes / 1e6)} MB of the log`);
      yield chunk;
    }
  } catch (error) {
    throw new UsageError(
      `Cannot read ${path}: ${messageOf(error)}`,
      "Give --log the path of a job's log, or - for standard input.",
    );
  }
}

async function onPipeline(flags: DoctorFlags, onProgress: (message: string) => void): Promise<Output> {
  // A fork's pipeline lies in the fork, and not in the project of its merge request, which other commands prefer.
  const { repair, pipeline = Number(process.env.CI_PIPELINE_ID), project = process.env.CI_PROJECT_ID } = flags;
  if (!pipeline) {
    throw new UsageError(
      "There is nothing to diagnose.",
      "Pass --log <file>, or --pipeline <id> with --project <path>.",
    );
  }
  if (repair === "working-tree") {
    throw new UsageError("--repair working-tree needs --log.", "For a pipeline, use --repair merge-request or commit.");
  }
  const { diagnosePipeline } = await import("./pipeline/run.ts");
  const { monitor: monitors = ["monitor"], dryRun = false } = flags;
  const json = await diagnosePipeline({ ...flags, pipeline, project, repair, monitors, dryRun, onProgress });
  return { json, text: pipelineText(json) };
}
