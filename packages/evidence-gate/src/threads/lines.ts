// Where things stand in the merge request's own diff, which is what GitLab shows.
import { memoize } from "@gauntlet/cli";
import { diffFiles, type FileDiff, tryGit } from "@gauntlet/git";
import type { AddedLine, DiffRefs, Thread } from "@gauntlet/gitlab";
import { Diff } from "../diff.ts";

/** A line that the merge request adds. There is one such object for each, so they can be compared. */
export interface Spot extends AddedLine {
  code: string;
}

type Place = { file?: string; line?: number };

export interface Lines {
  shown: Diff<FileDiff>;
  /** Of a place in the commit that was judged, which under merged results is not the head. */
  spotOf(place: Place): Spot | undefined;
  /** Where a thread's line is now. Undefined once it is rewritten or removed. */
  follow(thread: Thread): Spot | undefined;
}

export function readLines(root: string, { baseSha, headSha }: DiffRefs, judged: string): Lines {
  const files = diffFiles(root, baseSha, headSha);
  const shown = new Diff(files);
  const spotsIn = memoize((newPath) => {
    const { oldPath = "", added = [] } = shown.file(newPath) ?? {};
    return new Map(added.map(({ line, text }) => [line, { oldPath, newPath, newLine: line, code: text.trim() }]));
  });
  const spotAt = ({ file = "", line = 0 }: Place): Spot | undefined => spotsIn(file).get(line);
  const onward = new Diff(judged === headSha ? [] : diffFiles(root, judged, headSha));

  function follow({ position }: Thread): Spot | undefined {
    if (!position || position.commit === headSha) return position && spotAt(position);
    // After a forced push the clone lacks the old commit. That GitLab left the thread there says that its line is gone.
    if (tryGit(root, "cat-file", "-e", `${position.commit}^{commit}`) === undefined) return undefined;
    const paths = [position.file, ...files.map(({ path }) => path)];
    const since = diffFiles(root, position.commit, headSha, { paths });
    const now = new Diff(since).carry(position);
    const edited = since.find(({ oldPath }) => oldPath === position.file);
    return spotAt(edited && now.line === -1 ? { ...now, line: movedTo(position.line, edited) } : now);
  }
  return { shown, follow, spotOf: (place) => spotAt(onward.carry(place)) };
}

/** A diff takes a line out and puts it in again when it was only moved or reformatted. */
function movedTo(line: number, { hunks, removed, added }: FileDiff): number | undefined {
  const removedAbove = hunks.reduce((sum, [start, end]) => sum + Math.max(0, Math.min(end, line) - start), 0);
  const bare = (text = ""): string => text.replace(/\s/g, "");
  const code = bare(removed[removedAbove]);
  return added.find(({ text }) => bare(text) === code)?.line;
}
