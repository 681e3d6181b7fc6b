import { groupBy } from "@gauntlet/cli";
import type { FileDiff } from "@gauntlet/git";
import { readSource, retriesIn, type Suppression, suppressionsIn, type Tool } from "@gauntlet/project";
import type { Mark } from "../../facts.ts";
import { holdsNoCode } from "./no-code.ts";
import type { Edits } from "./read-change.ts";

/** Finding a retry takes the whole file and its grammar, and no retry is asked for without one of these. */
const MAY_RETRY = /retr[iy]|rerun|flaky|repeat/i;

/** The added lines that tell a tool to look away. A linter's style rule matters only if its report `isRead`. */
export async function marksIn(file: FileDiff, edits: Edits, isRead: (tool: Tool) => boolean): Promise<Mark[]> {
  const { path, added } = file;
  const suppressions = (await newSuppressions(file, edits, isRead)).map(
    ({ tool, line, marker }): Mark => ({ kind: kindOf(tool), line, marker }),
  );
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

async function newSuppressions(
  file: FileDiff,
  edits: Edits,
  isRead: (tool: Tool) => boolean,
): Promise<(Suppression & { line: number })[]> {
  const { path, added, removed } = file;
  const matters = ({ tool, hidesSecurity }: Suppression): boolean =>
    tool.kind !== "linter" || hidesSecurity || isRead(tool);
  // Several tools may heed one comment.
  const onLine = (text: string): Suppression[] =>
    [...groupBy(suppressionsIn(path, text).filter(matters), ({ tool }) => kindOf(tool)).values()].map(
      (alike) => alike.find(({ hidesSecurity }) => hidesSecurity) ?? alike[0],
    );
  const found = added.flatMap(({ line, text }) => onLine(text).map((each) => ({ ...each, line })));
  if (!found.some(({ tool }) => tool.kind === "linter")) return found;

  // A linter reads only comments, and a line that had a style rule silenced may be edited and keep that.
  const source = await readSource(path, edits.after(file));
  const isInString = ({ marker, line }: (typeof found)[number]): boolean =>
    source?.literals.some((literal) => literal.includes(marker)) === true &&
    !source.comments.some((comment) => comment.line <= line && line <= comment.endLine);
  const keyOf = ({ marker, rules }: Suppression): string => `${marker} ${rules}`;
  const earlier = groupBy(removed.flatMap(onLine), keyOf);
  const isKept = (each: Suppression): boolean => !each.hidesSecurity && earlier.get(keyOf(each))?.pop() !== undefined;
  return found.filter((each) => each.tool.kind !== "linter" || !(isInString(each) || isKept(each)));
}

function kindOf({ kind }: Tool): Mark["kind"] {
  return kind === "pii" || kind === "coverage" || kind === "mutation" ? kind : "scanner";
}
