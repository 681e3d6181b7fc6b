import { inlineReason } from "./allow.ts";

const LINE_END = /\r\n?|\n/g;

/** Follows the line and column through a text that arrives, and is dropped, piece by piece. */
export class Lines {
  private line = 1;
  /** Offsets in the text that is still held. One that has been dropped is negative. */
  private lineStart = 0;
  private lineAboveStart = 0;
  private counted = 0;
  private comment?: { line: number; reason: string | undefined };

  /** Offsets must not decrease from one call to the next. */
  moveTo(text: string, offset: number): { line: number; column: number } {
    const start = this.counted;
    // One character more, to see whether a last carriage return has a line feed after it.
    const passed = text.slice(start, offset + 1);
    for (LINE_END.lastIndex = 0; LINE_END.test(passed) && start + LINE_END.lastIndex <= offset; this.line++) {
      this.lineAboveStart = this.lineStart;
      this.lineStart = start + LINE_END.lastIndex;
    }
    this.counted = offset;
    return { line: this.line, column: offset - this.lineStart + 1 };
  }

  /** The reason that an allow comment gives for the current line. */
  allowedBecause(text: string): string | undefined {
    if (this.comment?.line !== this.line) {
      const start = Math.max(0, this.lineStart);
      const current = /^[^\r\n]*/.exec(text.slice(start))?.[0] ?? "";
      const above = text.slice(Math.max(0, this.lineAboveStart), start);
      this.comment = { line: this.line, reason: inlineReason(current, above) };
    }
    return this.comment.reason;
  }

  drop(characters: number): void {
    this.lineStart -= characters;
    this.lineAboveStart -= characters;
    this.counted -= characters;
  }
}
