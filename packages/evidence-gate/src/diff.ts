import type { Hunk } from "@gauntlet/git";

interface Place {
  file?: string;
  line?: number;
  endLine?: number;
}

interface ChangedFile {
  path: string;
  oldPath: string;
  hunks: Hunk[];
}

/** A diff, for asking what became of a place. */
export class Diff<FileChange extends ChangedFile> {
  private readonly byPath: Map<string | undefined, FileChange>;
  private readonly byOldPath: Map<string | undefined, FileChange>;

  constructor(files: readonly FileChange[]) {
    this.byPath = new Map(files.map((file) => [file.path, file]));
    this.byOldPath = new Map(files.map((file) => [file.oldPath, file]));
  }

  /** By its name after the change. */
  file(path: string | undefined): FileChange | undefined {
    return this.byPath.get(path);
  }

  /** Whether the change wrote any line of the place. A place with no line is its whole file. */
  changes({ file, line, endLine }: Place): boolean {
    const changed = this.byPath.get(file);
    if (!changed || !line) return changed !== undefined;
    const last = Math.max(line, endLine ?? line);
    for (let at = lastHunk(changed.hunks, 2, last); at >= 0; at--) {
      const [, , start, end] = changed.hunks[at] as Hunk;
      if (end <= line) return false;
      if (end > start) return true;
    }
    return false;
  }

  /** Whether the change took lines out of the middle of the place, and put none there. */
  cuts({ file, line = 0, endLine = line }: Place): boolean {
    const hunks = this.byPath.get(file)?.hunks ?? [];
    const inside = hunks.slice(lastHunk(hunks, 2, line) + 1, lastHunk(hunks, 2, endLine) + 1);
    return inside.some(([, , start, end]) => start === end);
  }

  /** Where an old place is now. `line` is -1 if that line was edited or removed. */
  carry({ file, line }: Place): Place {
    const changed = this.byOldPath.get(file);
    if (!changed || !line) return { file: changed?.path ?? file, line };
    const [, oldEnd, , newEnd] = changed.hunks[lastHunk(changed.hunks, 0, line)] ?? [0, 0, 0, 0];
    return { file: changed.path, line: line < oldEnd ? -1 : line - oldEnd + newEnd };
  }
}

/** The index of the last hunk whose old (0) or new (2) side starts at or before `line`, or -1. */
function lastHunk(hunks: Hunk[], side: 0 | 2, line: number): number {
  let [low, high] = [0, hunks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((hunks[middle] as Hunk)[side] <= line) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function addedLines({ hunks }: ChangedFile): number[] {
  return hunks.flatMap(([, , start, end]) => Array.from({ length: end - start }, (_, offset) => start + offset));
}
