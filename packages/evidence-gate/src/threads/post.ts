import { messageOf, plural, warn } from "@gauntlet/cli";
import {
  connect,
  currentUser,
  diffRefsOf,
  type GitLab,
  GitLabError,
  isOurs,
  listNotes,
  listThreads,
  type OfMergeRequest,
  readAccess,
  setResolved,
  startThread,
  type User,
  writeInThread,
} from "@gauntlet/gitlab";
import { noteMarker, type Posting } from "../note/post.ts";
import { copyGuard, type Judged } from "./copies.ts";
import { readLines } from "./lines.ts";
import { type GateThread, gateThreads, markerOf, REPLY, withState } from "./marker.ts";
import { planThreads, type ThreadPlan } from "./plan.ts";
import { topicsOf } from "./topics.ts";

const GATES_NOTE = /^<!-- (evidence-gate(?: \S+)?) -->.*<!-- state /s;

/** Says on stderr what it did, and never throws: a failed post must not change the verdict. */
export async function postThreads(posting: Posting, outcome: Judged): Promise<void> {
  try {
    const said = await tryToPost(posting, outcome);
    if (said) process.stderr.write(`${said}\n`);
  } catch (error) {
    warn(`The threads are not up to date, which does not change the verdict. ${messageOf(error)}`);
  }
}

/** With no token, or for an old head, the note's own message has said why nothing is written. */
async function tryToPost(posting: Posting, outcome: Judged): Promise<string | undefined> {
  const { pipeline, mergeRequest, gitlabUrl, dryRun } = posting;
  const { packet, facts, checkout } = outcome;
  const access = readAccess({ url: gitlabUrl });
  if (!access || access.readOnly) return undefined;
  const gitlab = await connect(access);
  const refs = await diffRefsOf(gitlab, mergeRequest);
  if (refs?.headSha !== packet.commit) return undefined;

  const lines = readLines(checkout.root, refs, pipeline.commit ?? refs.headSha);
  const topics = topicsOf(packet, facts, lines);
  const wanted = topics.flatMap(({ deservesThread, spot }) => (deservesThread && spot ? spot.newPath : []));
  const mayCopy = wanted.length > 0 ? copyGuard(outcome, lines, refs, wanted) : (): boolean => false;
  const [user, gate] = [await currentUser(gitlab), noteMarker(posting)];
  const plan = async (): Promise<ThreadPlan> => {
    const listed = await listThreads(gitlab, mergeRequest);
    const threads = await gateThreads(listed, ({ author }) => isOurs(gitlab, user, author));
    const isAlone = threads.some((thread) => !thread.gate) && !(await hasOtherGate(gitlab, mergeRequest, gate));
    const placed = threads.map((thread) => ({ ...thread, spot: lines.follow(thread) }));
    return planThreads(packet, topics, placed, { user, gate, isAlone, mayCopy });
  };

  const planned = await plan();
  let started = 0;
  for (const { check, subject, body, spot } of planned.start) {
    const { code: _, ...line } = spot;
    const marker = markerOf(check, subject, gate, `${refs.headSha}\n${line.newLine}`);
    try {
      await startThread(gitlab, { ...mergeRequest, by: user, marker, body, position: { ...refs, ...line }, dryRun });
      started++;
    } catch (error) {
      // GitLab holds no lines of a file that is past its limits for a diff. The other threads can still start.
      if (!(error instanceof GitLabError && error.status === 400)) throw error;
      warn(`GitLab takes no thread on ${line.newPath}:${line.newLine}. ${messageOf(error)}`);
    }
  }
  // GitLab cannot start a thread as resolved, so one that blocks nothing takes a second look.
  const { settle, reopen } = planned.start.every(({ isOpen }) => isOpen) ? planned : await plan();
  if (!dryRun) await carryOut(gitlab, mergeRequest, user, { settle, reopen });
  const resolved = settle.filter((thread) => !thread.resolved).length;
  const counts = `${plural(started, "thread")} started, ${resolved} resolved, ${reopen.length} opened again.`;
  return dryRun ? `Would leave ${counts}` : counts;
}

/** An open thread that is marked as settled is a person's. So the mark is set last and taken off first, in case a request fails. */
async function carryOut(
  gitlab: GitLab,
  of: OfMergeRequest,
  user: User,
  { settle, reopen }: Omit<ThreadPlan, "start">,
): Promise<void> {
  const mark = ({ id, noteId, record }: GateThread, isSettled: boolean, opening: string): Promise<void> => {
    const own = record.author.id === user.id ? record.noteId : undefined;
    return writeInThread(gitlab, of, { id, noteId: own, body: withState(own === noteId ? opening : REPLY, isSettled) });
  };
  for (const thread of settle) {
    if (!thread.resolved) await setResolved(gitlab, of, thread.id, true);
    await mark(thread, true, thread.body);
  }
  for (const { thread, topic } of reopen) {
    // It may have said that its finding does not block.
    await mark(thread, false, `${thread.body.split("\n")[0]}\n\n${topic.body}`);
    await setResolved(gitlab, of, thread.id, false);
  }
}

async function hasOtherGate(gitlab: GitLab, of: OfMergeRequest, gate: string): Promise<boolean> {
  const notes = await listNotes(gitlab, { ...of, on: "merge_request" });
  return notes.some(({ body }) => (GATES_NOTE.exec(body)?.[1] ?? gate) !== gate);
}
