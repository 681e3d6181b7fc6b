import { messageOf, warn } from "@gauntlet/cli";
import { connect, getMergeRequest, type NoteResult, readAccess, upsertNote } from "@gauntlet/gitlab";
import { commitUnderReview, type MergeRequest, type PipelineContext } from "../gather/pipeline.ts";
import { POLICY_FILE } from "../policy/policy.ts";
import { pageUrl } from "../render/annotations.ts";
import type { Origin } from "./compose.ts";
import { type NoteState, stateIn } from "./state.ts";

export interface Posting {
  pipeline: PipelineContext;
  mergeRequest: MergeRequest;
  /** From the repository's root. */
  outDir?: string;
  policy?: string;
  gitlabUrl?: string;
  dryRun?: boolean;
}

/** Undefined leaves the note as it is. */
type Compose = (origin: Origin, previous: NoteState | undefined) => string | undefined;

const SAID: Record<NoteResult["outcome"], [done: string, dry: string]> = {
  created: ["Posted the note.", "Would post the note."],
  updated: ["Updated the note.", "Would update the note."],
  unchanged: ["The note is up to date.", "The note is up to date."],
  skipped: ["Left the note as it is.", "Would leave the note as it is."],
};

/** Says on stderr what it did, and never throws: a failed post must not change the verdict. */
export async function postNote(posting: Posting, compose: Compose): Promise<void> {
  try {
    say(await tryToPost(posting, compose));
  } catch (error) {
    warn(`The note was not posted, which does not change the verdict. ${messageOf(error)}`);
  }
}

async function tryToPost(posting: Posting, compose: Compose): Promise<string> {
  const { pipeline, mergeRequest, outDir, gitlabUrl, dryRun } = posting;
  const { project, iid, inFork } = mergeRequest;
  const access = readAccess({ url: gitlabUrl });
  if (!access || access.readOnly) {
    return inFork
      ? "No note: a fork's pipeline has no token. A maintainer can run the pipeline in the target project."
      : "No note: to get one, set the CI/CD variable EVIDENCE_GATE_TOKEN (masked, not protected) to a token with the api scope.";
  }
  const gitlab = await connect(access, { onWait: say });
  const commit = commitUnderReview(pipeline) ?? null;
  // Without an answer, the pipelines' order still keeps an older run from overwriting a newer one.
  const head = (await getMergeRequest(gitlab, project, iid).catch(() => undefined))?.sha;
  if (commit && head && head !== commit)
    return "Left the note as it is: the merge request has moved on from this commit.";

  const origin = { pipeline: pipeline.id, commit, page: pageUrl(pipeline.jobUrl, outDir) };
  const { outcome } = await upsertNote(gitlab, {
    project,
    on: "merge_request",
    iid,
    marker: noteMarker(posting),
    dryRun,
    compose(body) {
      const previous = stateIn(body);
      return previous && previous.pipeline > pipeline.id ? undefined : compose(origin, previous);
    },
  });
  return SAID[outcome][dryRun ? 1 : 0];
}

/** Gates with different policies, as in a monorepo, keep a note each. */
export function noteMarker({ policy = POLICY_FILE }: Posting): string {
  return policy === POLICY_FILE ? "evidence-gate" : `evidence-gate ${policy.replace(/[^\w./]/g, "_")}`;
}

function say(message: string): void {
  process.stderr.write(`${message}\n`);
}
