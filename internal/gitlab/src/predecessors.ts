// Each project token is a bot user of its own. When one is replaced, what the old one wrote is still ours.
import type { GitLab, ProjectId } from "./client.ts";
import { ignoreNotFound } from "./error.ts";
import { type Issue, listIssues } from "./issues.ts";
import { underMarker } from "./keep-one.ts";
import { listNotes, type Note, type Noteable } from "./notes.ts";
import { currentUser, isBot, type User } from "./users.ts";

/** GitLab deletes the bot of a revoked token after a while, and gives what it wrote to this user. */
const GHOST = "ghost";

/** The oldest note under the marker by this token's user or an earlier token's. `isOwn` says that it can be edited. */
export async function findOurNote(
  gitlab: GitLab,
  place: Noteable,
  marker: string,
): Promise<(Note & { isOwn: boolean }) | undefined> {
  const marked = (await listNotes(gitlab, place)).filter(({ body }) => underMarker(marker, body) !== undefined);
  if (marked.length === 0) return undefined;
  const me = await currentUser(gitlab);
  const note = await firstOfOurs(gitlab, me, marked);
  return note && { ...note, isOwn: note.author.id === me.id };
}

/** The open issue under the marker, which its `description` lacks. An earlier token's is found by its first label. */
export async function findOurIssue(
  gitlab: GitLab,
  project: ProjectId,
  { marker, labels }: { marker: string; labels: string[] },
): Promise<Issue | undefined> {
  const me = await currentUser(gitlab);
  const own = await listIssues(gitlab, project, { state: "opened", authorId: me.id });
  const labelled = await listIssues(gitlab, project, { state: "opened", labels: labels.slice(0, 1) });
  const marked = [...own, ...labelled].flatMap((issue) => {
    const description = underMarker(marker, issue.description);
    return description === undefined ? [] : { ...issue, description };
  });
  return firstOfOurs(gitlab, me, marked);
}

/** Anyone can type a marker, but only a Maintainer can make a bot. */
export async function isOurs(gitlab: GitLab, me: User, author: User): Promise<boolean> {
  return author.id === me.id || author.username === GHOST || Boolean(await isBot(gitlab, author).catch(ignoreNotFound));
}

async function firstOfOurs<Text extends { author: User }>(
  gitlab: GitLab,
  me: User,
  texts: Text[],
): Promise<Text | undefined> {
  for (const text of texts) {
    if (await isOurs(gitlab, me, text.author)) return text;
  }
  return undefined;
}
