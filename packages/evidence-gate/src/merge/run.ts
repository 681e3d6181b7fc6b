import { listMergeRequests, requestRebase } from "@gauntlet/gitlab";
import type { ScheduleOptions } from "../schedule.ts";
import { type Judgement, judge } from "./judge.ts";
import { finishNotes, merge } from "./merge.ts";
import { type MergeReport, type Result, unreadable } from "./report.ts";
import { answerReview } from "./revise.ts";
import { BEHIND } from "./rules.ts";
import { openSession, type Session } from "./session.ts";

interface Case extends Pick<Judgement, "seen"> {
  result: Result;
}

/** Judges every open merge request, then merges the oldest that may be merged or, failing that, rebases one. */
export async function runMerge(options: ScheduleOptions): Promise<MergeReport> {
  const session = await openSession(options);
  const { gitlab, project, dryRun } = session;
  if (!dryRun) await finishNotes(session);

  const cases: Case[] = [];
  for (const listed of await listMergeRequests(gitlab, project.id, { state: "opened" })) {
    session.onProgress?.(`Judging !${listed.iid}`);
    const { reasons, seen } = await judge(session, listed).catch(
      (error): Judgement => ({ reasons: unreadable(error) }),
    );
    const { iid, title, webUrl, sha: head } = seen?.mergeRequest ?? listed;
    const result: Result = { iid, title, webUrl, head, outcome: "not_merged", reasons };
    cases.push({ result, seen });
    if (seen) await orRefuse(result, async () => ({ action: await answerReview(session, seen) }));
  }
  if (!(await mergeOne(session, cases))) await rebaseOne(session, cases);
  const mergeRequests = cases.map(({ result }) => result);
  return { schemaVersion: 1, kind: "merge", dryRun, target: project.defaultBranch, mergeRequests };
}

/** True when the target has moved, or may have. */
async function mergeOne(session: Session, cases: Case[]): Promise<boolean> {
  let first: Result | undefined;
  for (const { result, seen } of cases) {
    if (!seen || result.reasons.length > 0) continue;
    if (first) {
      result.reasons.push({ code: "one_merge_a_run", message: `It is ready, but !${first.iid} went first.` });
      continue;
    }
    await orRefuse(result, async () => {
      if (session.dryRun) return { outcome: "would_merge" };
      const { merged, reasons } = await merge(session, seen);
      return { outcome: merged ? "merged" : "not_merged", reasons };
    });
    // One that GitLab always refuses must not hold up the rest for ever.
    if (result.reasons[0]?.code !== "merge_refused") first = result;
  }
  return first !== undefined;
}

/** One only: a rebase costs a pipeline and an approval, and the next merge would put the others behind again. */
async function rebaseOne({ gitlab, project, dryRun }: Session, cases: Case[]): Promise<void> {
  const behind = cases.find(({ result: { reasons } }) => reasons.length === 1 && reasons[0] === BEHIND)?.result;
  if (!behind) return;
  await orRefuse(behind, async () => {
    if (!dryRun) await requestRebase(gitlab, project.id, behind.iid);
    return { action: "rebase" };
  });
}

async function orRefuse(result: Result, step: () => Promise<Partial<Result>>): Promise<void> {
  Object.assign(result, await step().catch((error) => ({ reasons: [...result.reasons, ...unreadable(error)] })));
}
