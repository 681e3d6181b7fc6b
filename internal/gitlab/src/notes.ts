import { type GitLab, listOf, type ProjectId } from "./client.ts";
import { ignoreNotFound, isOutOfScope } from "./error.ts";
import {
  appendOne,
  type KeepOptions,
  type Kept,
  keepOne,
  type OwnTexts,
  type Text,
  underMarker,
  withMarker,
} from "./keep-one.ts";
import { currentUser, type User, userOf } from "./users.ts";

export interface Noteable {
  project: ProjectId;
  on: "merge_request" | "issue";
  iid: number;
}

export interface Note {
  id: number;
  body: string;
  author: User;
  /** Written by GitLab itself. Nobody can edit such a note. */
  system: boolean;
  createdAt: string;
  updatedAt: string;
}

export type UpsertNoteOptions = Noteable & KeepOptions;
export type NoteResult = Kept;

type ListedNote = Omit<Note, "createdAt" | "updatedAt"> & { created_at: string; updated_at: string };

/** Oldest first, so that a note which is added meanwhile does not shift the pages. */
export async function listNotes(gitlab: GitLab, { project, on, iid }: Noteable): Promise<Note[]> {
  const api = on === "issue" ? gitlab.api.issueNotes : gitlab.api.mergeRequestNotes;
  const notes = await listOf<ListedNote>(api.all(project, iid, { orderBy: "created_at", sort: "asc", perPage: 100 }));
  return notes
    .map(({ id, body, author, system, created_at, updated_at }) => ({
      id,
      body,
      author: userOf(author),
      system,
      createdAt: created_at,
      updatedAt: updated_at,
    }))
    .sort((a, b) => a.id - b.id);
}

/** The notes that one user wrote under a marker, without it. */
export function markedNotes(notes: Note[], by: User, marker: string): Note[] {
  return notes.flatMap((note) => {
    const body = note.author.id === by.id && !note.system ? underMarker(marker, note.body) : undefined;
    return body === undefined ? [] : { ...note, body };
  });
}

/**
 * Keeps one note up to date, through lost answers and racing runs. A Duo flow's token may post a note but not edit or
 * delete one, so there each new text is a new note.
 */
export async function upsertNote(gitlab: GitLab, options: UpsertNoteOptions): Promise<NoteResult> {
  const { project, on, iid, marker } = options;
  const api = on === "issue" ? gitlab.api.issueNotes : gitlab.api.mergeRequestNotes;
  const me = await currentUser(gitlab);
  const notes: OwnTexts = {
    noun: "note",
    list: async (): Promise<Text[]> =>
      markedNotes(await listNotes(gitlab, options), me, marker).map(({ id, body }) => ({ id, body })),
    create: async (body: string): Promise<number> => (await api.create(project, iid, withMarker(marker, body))).id,
    edit: async (id: number, body: string): Promise<boolean> =>
      (await api.edit(project, iid, id, { body: withMarker(marker, body) }).catch(ignoreNotFound)) !== undefined,
    remove: (id: number): Promise<void> => api.remove(project, iid, id).catch(ignoreNotFound),
  };
  return keepOne(gitlab, notes, options).catch((error: unknown) => {
    if (isOutOfScope(error)) return appendOne(gitlab, notes, options);
    throw error;
  });
}
