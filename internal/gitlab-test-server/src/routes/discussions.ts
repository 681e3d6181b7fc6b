// Facts from GitLab's lib/api/discussions.rb, app/models/diff_note.rb and lib/gitlab/diff/file.rb.
import { groupBy } from "@gauntlet/cli";
import {
  type Answer,
  type Context,
  findIssue,
  findMergeRequest,
  findProject,
  forbidden,
  hasRole,
  notFound,
  Refusal,
  type Route,
} from "../http.ts";
import type { Issue, Note, Position } from "../model.ts";
import { paged } from "../paging.ts";
import { saveNote, showNote } from "./notes.ts";
import { git } from "./proposals.ts";

const THREADS = "/projects/:project/merge_requests/:iid/discussions";
const REQUIRED = ["base_sha", "start_sha", "head_sha", "position_type"] as const;

export const discussionRoutes: Route[] = [
  { on: "GET /projects/:project/issues/:iid/discussions", answer: (context) => list(context, findIssue(context)) },
  { on: `GET ${THREADS}`, answer: (context) => list(context, findMergeRequest(context)) },
  { on: `POST ${THREADS}`, answer: start },
  { on: `POST ${THREADS}/:discussion/notes`, answer: reply },
  { on: `PUT ${THREADS}/:discussion`, answer: resolve },
];

function list(context: Context, on: Issue): Answer {
  return paged(context, [...groupBy(on.notes, discussionIdOf).values()], (notes) =>
    notes[0].unreadable ? undefined : show(context, on, notes),
  );
}

function start(context: Context): Answer {
  const on = findMergeRequest(context);
  const position = context.params.position as unknown as Position | undefined;
  if (position) checkPosition(context, position);
  const note = context.state.addNote(on, saveNote(context), { author: context.token.user });
  note.thread = { id: discussionIdOf(note), position };
  return { status: 201, json: show(context, on, [note]) };
}

function reply(context: Context): Answer {
  const on = findMergeRequest(context);
  const first = on.notes.find((note) => discussionIdOf(note) === context.params.discussion) ?? notFound("Discussion");
  const body = saveNote(context);
  first.thread ??= { id: discussionIdOf(first) };
  const note = context.state.addNote(on, body, { author: context.token.user, thread: first.thread });
  return { status: 201, json: showNote(context, on, note) };
}

function resolve(context: Context): Answer {
  const on = findMergeRequest(context);
  const { discussion, resolved } = context.params;
  if (resolved === undefined) throw new Refusal(400, { error: "resolved is missing" });
  const notes = groupBy(on.notes, discussionIdOf).get(`${discussion}`) ?? notFound("Discussion");
  const { thread } = notes[0];
  if (!thread || !(hasRole(context, "developer") || on.author === context.token.user)) forbidden();
  thread.resolvedBy = `${resolved}` === "true" ? (thread.resolvedBy ?? context.token.user) : undefined;
  return { json: show(context, on, notes) };
}

/** A line is found by both of its numbers: an added line has no old one, and an unchanged line must have the right one. */
function checkPosition(context: Context, position: Position): void {
  const missing = REQUIRED.find((key) => !position[key]);
  if (missing) throw new Refusal(400, { error: `position[${missing}] is missing` });
  const { base_sha, head_sha, old_path, new_path, old_line, new_line } = position;
  const paths = [old_path, new_path].flatMap((path) => (path ? `:(literal)${path}` : []));
  const whole = ["diff", "--find-renames", "--unified=1000000", base_sha, head_sha, "--", ...paths];
  const rows =
    (paths.length > 0 &&
      git(findProject(context), whole)
        ?.split(/^@@.*\n/m)[1]
        ?.split("\n")) ||
    [];
  let [oldNumber, newNumber] = [0, 0];
  for (const [sign] of rows.filter((row) => /^[-+ ]/.test(row))) {
    const [old, now] = [sign === "+" ? undefined : ++oldNumber, sign === "-" ? undefined : ++newNumber];
    if (old === (old_line ?? undefined) && now === (new_line ?? undefined)) return;
  }
  const message = `400 Bad request - Note {:line_code=>["can't be blank", "must be a valid line code"]}`;
  throw new Refusal(400, { message });
}

function discussionIdOf({ id, thread }: Note): string {
  return thread?.id ?? `${id}`.padStart(40, "0");
}

function show(context: Context, on: Issue, notes: [Note, ...Note[]]): object {
  const shown = notes.map((note) => showNote(context, on, note));
  return { id: discussionIdOf(notes[0]), individual_note: !notes[0].thread, notes: shown };
}
