import { EXIT, exitCodeOf, maskSecrets, messageOf, printJson, startProgress } from "@gauntlet/cli";
import { CHECK_TYPES } from "../checks/index.ts";
import { readPipeline } from "../gather/pipeline.ts";
import { fromRoot, readWorkspace } from "../gather/workspace.ts";
import type { Posting } from "../note/post.ts";
import type { CheckOptions } from "../options.ts";
import { renderText } from "../render/text.ts";
import { type Gatherer, type Outcome, runCheck } from "./run.ts";

export interface CheckFlags extends Omit<CheckOptions, "reports"> {
  format: "text" | "json" | "markdown";
  post: boolean;
  threads?: boolean;
  dryRun?: boolean;
  /** Each type of check adds the flag that names its reports. */
  [reportFlag: string]: unknown;
}

export async function checkAction(flags: CheckFlags, gatherer?: Gatherer): Promise<void> {
  const reports = Object.fromEntries(
    Object.entries(CHECK_TYPES).flatMap(([type, { flag }]) => (flag ? [[type, flags[flag]]] : [])),
  );
  const progress = startProgress();
  const outcome = await runCheck({ ...flags, reports, onProgress: progress.update }, gatherer)
    .finally(progress.done)
    .then((judged) => onTheRecord(judged, flags))
    .catch(async (error: unknown) => {
      await withdrawNote(flags, error);
      throw error;
    });
  await present(outcome, flags);
}

async function onTheRecord(outcome: Outcome, flags: CheckFlags): Promise<Outcome> {
  if (!outcome.packet.override) return outcome;
  const { followUp } = await import("../override/follow-up.ts");
  process.stderr.write(`${await followUp(outcome.packet, flags)}\n`);
  return outcome;
}

/** Prints the verdict, sets the exit code and, in a merge request's pipeline, posts. */
async function present(outcome: Outcome, flags: CheckFlags): Promise<void> {
  const { packet } = outcome;
  await print(outcome, flags.format);
  process.exitCode = flags.advisory || packet.override ? EXIT.ready : exitCodeOf(packet.verdict);

  const posting = postingFor(flags);
  if (!posting) return;
  const [{ postNote }, { packetNote }] = await loadNotes();
  await postNote(posting, (origin, previous) => packetNote(outcome, origin, previous));
  if (flags.threads) await (await import("../threads/post.ts")).postThreads(posting, outcome);
}

async function print({ packet, excerpts }: Outcome, format: CheckFlags["format"]): Promise<void> {
  if (format === "json") return printJson(packet);
  const render = format === "text" ? renderText : (await import("../render/markdown.ts")).renderMarkdown;
  process.stdout.write(render(packet, excerpts));
}

async function withdrawNote(flags: CheckFlags, error: unknown): Promise<void> {
  const posting = postingFor(flags);
  if (!posting) return;
  const [{ postNote }, { failureNote }] = await loadNotes();
  await postNote(
    posting,
    (origin, previous) => previous && failureNote(maskSecrets(messageOf(error)), origin, previous),
  );
}

function postingFor({ post, outDir, policy, gitlabUrl, dryRun }: CheckFlags): Posting | undefined {
  const pipeline = readPipeline(process.env);
  if (!post || !pipeline?.mergeRequest) return undefined;
  const workspace = readWorkspace(process.cwd(), pipeline);
  const [folder, path] = [outDir, policy].map((given) => given && fromRoot(workspace, given));
  return { pipeline, mergeRequest: pipeline.mergeRequest, outDir: folder, policy: path, gitlabUrl, dryRun };
}

function loadNotes(): Promise<[typeof import("../note/post.ts"), typeof import("../note/compose.ts")]> {
  return Promise.all([import("../note/post.ts"), import("../note/compose.ts")]);
}
