import { groupBy } from "@gauntlet/cli";
import { Diff } from "../diff.ts";
import type { FileChange } from "../facts.ts";
import type { Finding } from "../packet.ts";

export interface Matching {
  /** The findings that the baseline has too, each with what it was there. */
  existing: Map<Finding, Finding>;
  /** The baseline's findings that nothing matched. */
  gone: Finding[];
}

/** A finding takes no part in a pass where its key is undefined. */
interface Pass {
  before(finding: Finding): string | undefined;
  after(finding: Finding): string | undefined;
}

/** Pairs each finding with at most one of the baseline's. Each pass looks only at what the surer ones left. */
export function matchFindings(before: Finding[], after: Finding[], passes: Pass[]): Matching {
  const existing = new Map<Finding, Finding>();
  let gone = before;
  for (const pass of passes) {
    if (gone.length === 0) break;
    const waiting = groupBy(gone, pass.before);
    const matched = new Set<Finding>();
    for (const finding of after) {
      const key = existing.has(finding) ? undefined : pass.after(finding);
      const twin = key === undefined ? undefined : waiting.get(key)?.pop();
      if (!twin) continue;
      matched.add(twin);
      existing.set(finding, twin);
    }
    gone = gone.filter((finding) => !matched.has(finding));
  }
  return { existing, gone };
}

/** A dependency is the same finding in whichever line, file or version it is. */
export function packagePasses(): Pass[] {
  const inFile = (finding: Finding): string => `${anywhere(finding)}\n${finding.file}`;
  const anywhere = ({ rule, package: name, file }: Finding): string => `${rule}\n${name ?? file}`;
  return [inFile, anywhere].map((key) => ({ before: key, after: key }));
}

/** Findings in code. `files` is the diff since the baseline; without one, a line number proves nothing. */
export function codePasses(files: FileChange[] | null): Pass[] {
  const diff = new Diff(files ?? []);
  const at = ({ rule, lineDigest }: Finding, { file, line }: Pick<Finding, "file" | "line">): string =>
    `${rule}\n${file}\n${line}\n${files ? "" : lineDigest}`;
  // A finding that was suppressed does not vouch for a live one.
  const worded = ({ rule, lineDigest, suppressed }: Finding, file: string | undefined): string | undefined =>
    lineDigest && `${rule}\n${file}\n${lineDigest}\n${suppressed}`;
  const kindOf = ({ rule, suppressed }: Finding): string => `${rule}\n${suppressed}`;
  const whereFile =
    (status: FileChange["status"]) =>
    (finding: Finding): string | undefined =>
      diff.file(finding.file)?.status === status ? worded(finding, "") : undefined;

  return [
    // On a line that the change left alone.
    { before: (finding) => at(finding, diff.carry(finding)), after: (finding) => at(finding, finding) },
    // On a line that was moved or reformatted, or in a file that git does not follow.
    {
      before: (finding) => worded(finding, diff.carry(finding).file),
      after: (finding) =>
        diff.changes(finding) || !diff.file(finding.file) ? worded(finding, finding.file) : undefined,
    },
    // In a file that was renamed and edited so much that git sees one file deleted and another added.
    { before: whereFile("deleted"), after: whereFile("added") },
    // On lines that the change carried over from any file, with other quotes or commas at most.
    {
      before: (finding) => (diff.carry(finding).line === -1 ? kindOf(finding) : undefined),
      after: (finding) => (finding.touch === "moved" ? kindOf(finding) : undefined),
    },
  ];
}
