// GitLab copies a thread's line and those above it into e-mails, where rewriting the branch cannot reach.
import { memoize } from "@gauntlet/cli";
import { bytesAt } from "@gauntlet/git";
import type { DiffRefs } from "@gauntlet/gitlab";
import { Diff } from "../diff.ts";
import type { Row } from "../excerpts.ts";
import { openFiles } from "../gather/excerpts/library.ts";
import { passagesOf, type Side } from "../gather/excerpts/passages.ts";
import { whyWithheld } from "../gather/excerpts/read-code.ts";
import type { Gathered } from "../gather/gather.ts";
import type { Packet } from "../packet.ts";
import type { Lines, Spot } from "./lines.ts";

export type Judged = Gathered & { packet: Packet };

/** GitLab's NUMBER_OF_TRUNCATED_DIFF_LINES, which counts removed lines too. */
const COPIED_ROWS = 16;

/** Says whether the packet would show, just as they are written, all the lines that a thread on a spot copies. */
export function copyGuard(
  { packet, facts, checkout }: Judged,
  { shown }: Lines,
  refs: DiffRefs,
  wanted: string[],
): (spot: Spot) => boolean {
  const { root, edits } = checkout;
  if (!edits || whyWithheld(packet)) return () => false;
  const judged = new Diff(edits.diff);
  const findings = packet.checks.flatMap(({ scan }) => scan?.findings ?? []);
  const barred = new Set(findings.flatMap(({ sensitive, file }) => (sensitive && file) || []));
  // A private line is known in its copies only once its own file has been opened.
  const files = openFiles(new Set([...barred, ...wanted, ...edits.diff.map(({ path }) => path)]), facts, checkout);

  const publicTexts = memoize((path) => {
    const versions = files.get(path);
    if (typeof versions !== "object" || barred.has(path)) return new Set();
    const rows = passagesOf(judged.file(path)?.hunks ?? [], versions.before, versions.after, Infinity).flat();
    return new Set(
      rows.flatMap(([sign, line, text]) => {
        const sheet = sign === "-" ? versions.before : versions.after;
        return text !== null && sheet.isPublic(line) ? sheet.lines[line - 1] : [];
      }),
    );
  });
  // Under merged results the packet's diff is another than GitLab's, so the two are compared by their texts.
  const rowsOnGitLab = memoize((path): Row[] => {
    const { oldPath = path, hunks = [] } = shown.file(path) ?? {};
    const [before, after] = [bytesAt(root, refs.baseSha, oldPath), bytesAt(root, refs.headSha, path)];
    return passagesOf(hunks, asWritten(before), asWritten(after), Infinity).flat();
  });
  return ({ newPath, newLine }) => {
    const texts = publicTexts(newPath);
    if (texts.size === 0) return false;
    const rows = rowsOnGitLab(newPath);
    const end = rows.findIndex(([sign, line]) => sign === "+" && line === newLine) + 1;
    return end > 0 && rows.slice(Math.max(0, end - COPIED_ROWS), end).every(([, , text]) => texts.has(text));
  };
}

function asWritten(bytes: Buffer | undefined): Side {
  const lines = bytes?.toString().split("\n") ?? [];
  return { lines, show: (line) => lines[line - 1] ?? "", withholdsAny: () => false };
}
