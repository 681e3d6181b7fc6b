import { type GitLab, listOf, type ProjectId } from "./client.ts";
import { ignoreNotFound } from "./error.ts";
import { guarded, type Kept, keepOne, type OwnTexts, underMarker, withMarker } from "./keep-one.ts";
import { type User, userOf } from "./users.ts";

export interface OfMergeRequest {
  project: ProjectId;
  iid: number;
}

export interface ThreadNote {
  noteId: number;
  author: User;
  body: string;
}

/** A discussion that can be resolved, by its first note. */
export interface Thread extends ThreadNote {
  id: string;
  resolved: boolean;
  resolvedBy?: User;
  replies: ThreadNote[];
  /** GitLab moves it along with each push, until one edits its line. It then stays at the last commit that had the line. */
  position?: { commit: string; file: string; line: number };
}

/** The three commits by which GitLab knows one version of a merge request's diff. */
export interface DiffRefs {
  baseSha: string;
  startSha: string;
  headSha: string;
}

/** A line that the diff adds. GitLab finds any other kind of line only by its old number too. */
export interface AddedLine {
  oldPath: string;
  newPath: string;
  newLine: number;
}

export interface NewThread extends OfMergeRequest {
  by: User;
  marker: string;
  body: string;
  position: DiffRefs & AddedLine;
  dryRun?: boolean;
}

interface ListedDiscussion {
  id: string;
  notes: {
    id: number;
    body: string;
    author: User;
    resolvable: boolean;
    resolved?: boolean;
    resolved_by?: User | null;
    position?: { head_sha: string; new_path: string; new_line?: number | null };
  }[];
}

/** Oldest first. Plain notes are left out. */
export async function listThreads(gitlab: GitLab, { project, iid }: OfMergeRequest): Promise<Thread[]> {
  const listed: Promise<unknown[]> = gitlab.api.discussions.all(project, iid, { perPage: 100 });
  return ((await listOf(listed)) as ListedDiscussion[]).flatMap(({ id, notes }) => {
    const resolvable = notes.filter((note) => note.resolvable);
    const [first, ...rest] = resolvable;
    if (!first) return [];
    const resolved = resolvable.every((note) => note.resolved);
    const resolvedBy = first.resolved_by ? userOf(first.resolved_by) : undefined;
    const at = first.position;
    const position = at?.new_line ? { commit: at.head_sha, file: at.new_path, line: at.new_line } : undefined;
    return { id, ...noteOf(first), resolved, resolvedBy, replies: rest.map(noteOf), position };
  });
}

function noteOf({ id, author, body }: ListedDiscussion["notes"][number]): ThreadNote {
  return { noteId: id, author: userOf(author), body };
}

/** Undefined until GitLab has stored the merge request's first diff. */
export async function diffRefsOf(gitlab: GitLab, { project, iid }: OfMergeRequest): Promise<DiffRefs | undefined> {
  const refs = (await gitlab.api.mergeRequests.show(project, iid)).diff_refs;
  return refs ? { baseSha: refs.base_sha, startSha: refs.start_sha, headSha: refs.head_sha } : undefined;
}

/** Starts a thread once, through lost answers and racing runs. One that has this marker already is left as it is. */
export function startThread(gitlab: GitLab, thread: NewThread): Promise<Kept> {
  const { project, iid, by, marker, body, position, dryRun } = thread;
  const threads: OwnTexts = {
    noun: "thread",
    list: async () =>
      (await listThreads(gitlab, thread)).flatMap(({ noteId, author, body }) => {
        const text = author.id === by.id ? underMarker(marker, body) : undefined;
        return text === undefined ? [] : { id: noteId, body: text };
      }),
    async create(text: string): Promise<number> {
      // Gitbeaker's own `create` spells the position as a form, and cuts a path at its first "&".
      const path = `${encodeURIComponent(project)}/merge_requests/${iid}/discussions`;
      const sent = { body: withMarker(marker, text), position: { ...position, positionType: "text" } };
      const answer = await gitlab.api.discussions.requester.post(path, { body: sent });
      return (answer.body as unknown as ListedDiscussion).notes[0]?.id ?? 0;
    },
    edit: async () => true,
    remove: (id: number): Promise<void> => gitlab.api.mergeRequestNotes.remove(project, iid, id).catch(ignoreNotFound),
  };
  return keepOne(gitlab, threads, { marker, dryRun, compose: (posted) => posted ?? body });
}

export async function setResolved(gitlab: GitLab, of: OfMergeRequest, id: string, resolved: boolean): Promise<void> {
  await gitlab.api.discussions.resolve(of.project, of.iid, id, resolved).catch(ignoreNotFound);
}

/** Edits a note of the thread or, with no `noteId`, adds a reply. A reply leaves a resolved thread resolved. */
export async function writeInThread(
  gitlab: GitLab,
  { project, iid }: OfMergeRequest,
  { id, noteId, body }: { id: string; noteId?: number; body: string },
): Promise<void> {
  const sent = { body: guarded(body, gitlab) };
  const replies = `${encodeURIComponent(project)}/merge_requests/${iid}/discussions/${id}/notes`;
  const { mergeRequestNotes, discussions } = gitlab.api;
  if (noteId) await mergeRequestNotes.edit(project, iid, noteId, sent).catch(ignoreNotFound);
  else await discussions.requester.post(replies, { body: sent }).catch(ignoreNotFound);
}
