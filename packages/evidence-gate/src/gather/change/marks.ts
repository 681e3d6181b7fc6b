import type { FileDiff } from "@gauntlet/git";
import { retriesIn, suppressionsIn, type Tool } from "@gauntlet/project";
import type { Mark } from "../../facts.ts";
import { holdsNoCode } from "./no-code.ts";
import type { Edits } from "./read-change.ts";

/** Finding a retry takes the whole file and its grammar, and no retry is asked for without one of these. */
const MAY_RETRY = /retr[iy]|rerun|flaky|repeat/i;

/** The added lines that tell a tool to look away. A linter's style rule matters only if its report `isRead`. */
export async function marksIn(file: FileDiff, edits: Edits, isRead: (tool: Tool) => boolean): Promise<Mark[]> {
  const { path, added } = file;
  const suppressions = added.flatMap(({ line, text }) => {
    const marks = suppressionsIn(path, text)
      .filter(({ tool, hidesSecurity }) => tool.kind !== "linter" || hidesSecurity || isRead(tool))
      .map(({ tool, marker }): Mark => ({ kind: kindOf(tool), line, marker }));
    // Several tools may heed one comment.
    return marks.filter(({ kind }, index) => marks.findIndex((other) => other.kind === kind) === index);
  });
  const mayRetry = added.some(({ text }) => MAY_RETRY.test(text));
  const retries = mayRetry ? await retriesIn(path, edits.after(file)) : [];
  const marks = [...suppressions, ...retries.map(({ line, marker }): Mark => ({ kind: "retry", line, marker }))];
  if (marks.length === 0) return marks;

  const textByLine = new Map(added.map(({ line, text }) => [line, text]));
  // A comment on a line of its own speaks of the next, so it is an old mark only if that line came with it.
  const isOld = (line: number, text: string): boolean =>
    edits.isCarried(path, line) && (!holdsNoCode(text) || edits.isCarried(path, line + 1));
  return marks.filter(({ line }) => {
    const text = textByLine.get(line);
    return text !== undefined && !isOld(line, text);
  });
}

function kindOf({ kind }: Tool): Mark["kind"] {
  return kind === "pii" || kind === "coverage" || kind === "mutation" ? kind : "scanner";
}
