import { matchesOf } from "./matches.ts";
import type { Match } from "./types.ts";

/** A text in a plainer spelling, which remembers where each of its characters came from. */
export class Respelled {
  readonly text: string;
  /** After each replacement: the offset reached in `text`, and in the original. */
  private readonly ends: number[] = [0];
  private readonly originalEnds: number[] = [0];

  constructor(original: string, pattern: RegExp, respell: (written: string) => string) {
    let text = "";
    let at = 0;
    for (const { 0: written, index } of matchesOf(pattern, original)) {
      text += original.slice(at, index) + respell(written);
      at = index + written.length;
      this.ends.push(text.length);
      this.originalEnds.push(at);
    }
    this.text = text + original.slice(at);
  }

  /** A match in `text`, by its offsets in the original. */
  toOriginal({ type, start, end, decoded }: Match): Match {
    const value = decoded ?? this.text.slice(start, end);
    return { type, start: this.originalOffset(start), end: this.originalOffset(end), decoded: value };
  }

  originalOffset(offset: number): number {
    let [low, high] = [0, this.ends.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.ends[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return (this.originalEnds[low] ?? 0) + offset - (this.ends[low] ?? 0);
  }
}
