import { Diff } from "../../diff.ts";
import type { Finding } from "../../packet.ts";
import { holdsNoCode } from "../change/no-code.ts";
import type { Edits } from "../change/read-change.ts";

/** What the change did to a finding's lines. Undefined when it left them alone. */
export function touchFinder(edits: Edits): (finding: Finding) => Finding["touch"] {
  const diff = new Diff(edits.diff);
  return (finding) => {
    const { file, line, endLine = line } = finding;
    const changed = diff.file(file);
    if (!changed || !line || !endLine) return changed && finding.sensitive ? "edited" : undefined;
    if (diff.cuts(finding)) return "edited";
    if (!diff.changes(finding)) return undefined;
    const { path, added } = changed;
    for (let at = firstAtOrAfter(added, line); (added[at]?.line ?? endLine + 1) <= endLine; at++) {
      const { line: number, text } = added[at] as (typeof added)[number];
      // A comment in the middle of a finding changes nothing, but a secret can stand in one.
      const isAside = number > line && !finding.sensitive && holdsNoCode(text);
      if (!isAside && !edits.isCarried(path, number)) return "edited";
    }
    return "moved";
  };
}

function firstAtOrAfter(added: readonly { line: number }[], line: number): number {
  let [low, high] = [0, added.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((added[middle]?.line ?? line) < line) low = middle + 1;
    else high = middle;
  }
  return low;
}
