// To git a line that is moved or reformatted is as new as one that is written. This tells them apart.
import type { FileDiff } from "@gauntlet/git";

/** The added lines, by file, that say what a removed line said. Each removed line vouches for one. */
export function carriedLines(diff: readonly FileDiff[]): Map<string, Set<number>> {
  const spare = new Map<string, number>();
  const unclaimed: { lines: Set<number>; line: number; said: string }[] = [];
  const carried = new Map<string, Set<number>>();
  for (const { path, hunks, added, removed } of diff) {
    const lines = new Set<number>();
    carried.set(path, lines);
    let [nextOld, nextNew] = [0, 0];
    for (const [oldStart, oldEnd, newStart, newEnd] of hunks) {
      const before = removed.slice(nextOld, nextOld + oldEnd - oldStart).map(essenceOf);
      const after = added.slice(nextNew, nextNew + newEnd - newStart).map(({ text }) => essenceOf(text));
      [nextOld, nextNew] = [nextOld + before.length, nextNew + after.length];
      const [oldTop, newTop] = linesAlike(before, after);
      const [oldBottom, newBottom] = linesAlike(backwards(before.slice(oldTop)), backwards(after.slice(newTop)));
      for (const said of before.slice(oldTop, before.length - oldBottom)) spare.set(said, (spare.get(said) ?? 0) + 1);
      after.forEach((said, index) => {
        if (said === "" || index < newTop || index >= after.length - newBottom) lines.add(newStart + index);
        else unclaimed.push({ lines, line: newStart + index, said });
      });
    }
  }
  for (const { lines, line, said } of unclaimed) {
    const left = spare.get(said) ?? 0;
    if (left === 0) continue;
    spare.set(said, left - 1);
    lines.add(line);
  }
  return carried;
}

/** In Ruby, PHP and the shell, only double quotes fill in a variable. */
const MAY_INTERPOLATE = /\$|#\{/;

/** A line less what a formatter changes: white space, commas, semicolons and the kind of quotes. */
function essenceOf(line: string): string {
  const bare = line.replace(/[\s,;]+/g, "");
  return MAY_INTERPOLATE.test(bare) ? bare : bare.replaceAll("'", '"');
}

/** How many lines at the top of each side say the same, wherever a formatter has broken them. */
function linesAlike(before: readonly string[], after: readonly string[]): [before: number, after: number] {
  let alike: [number, number] = [0, 0];
  let [oldIndex, newIndex, oldRest, newRest] = [0, 0, "", ""];
  while ((oldRest !== "" || oldIndex < before.length) && (newRest !== "" || newIndex < after.length)) {
    if (oldRest === "") oldRest = before[oldIndex++] ?? "";
    if (newRest === "") newRest = after[newIndex++] ?? "";
    const length = Math.min(oldRest.length, newRest.length);
    if (oldRest.slice(0, length) !== newRest.slice(0, length)) break;
    [oldRest, newRest] = [oldRest.slice(length), newRest.slice(length)];
    if (oldRest === "" && newRest === "") alike = [oldIndex, newIndex];
  }
  return alike;
}

function backwards(lines: readonly string[]): string[] {
  return lines.map((line) => line.split("").reverse().join("")).reverse();
}
