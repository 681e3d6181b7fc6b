import { currentUser, type GitLab, lastPush, listNotes, type ProjectId } from "@gauntlet/gitlab";
import type { Overrides } from "../../facts.ts";
import type { Cleaner } from "../clean.ts";
import { groupsOf } from "./groups.ts";

const OPENING = /^\s*gate override:/i;
const LONGEST_REASON = 1000;

/** Undefined when no note asks for an override. */
export async function overridesOn(
  gitlab: GitLab,
  { project, iid }: { project: ProjectId; iid: number },
  overriders: string[],
  clean: Cleaner,
): Promise<Overrides | undefined> {
  // Notes first: a push that comes meanwhile then makes them stale, as it should.
  const notes = await listNotes(gitlab, { project, on: "merge_request", iid });
  const asking = notes.filter(({ system, body }) => !system && OPENING.test(body));
  if (asking.length === 0) return undefined;
  const [push, self] = [await lastPush(gitlab, project, iid), await currentUser(gitlab)];
  const authors = [...new Map(asking.map(({ author }) => [author.id, author])).values()];
  return {
    requests: asking.map(({ author, body, createdAt, updatedAt }) => ({
      user: author.username,
      reason: clean.line(body.replace(OPENING, ""), LONGEST_REASON),
      at: createdAt,
      edited: updatedAt !== createdAt,
    })),
    groups: await groupsOf(gitlab, overriders, authors, self),
    lastPush: push ? { at: push.pushedAt, commit: push.sha } : null,
    tokenUser: self.username,
  };
}
