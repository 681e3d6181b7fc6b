import { maskRandom, withoutControls } from "@gauntlet/cli";
import { suppressionsIn } from "@gauntlet/project";
import type { Finding } from "../../packet.ts";
import type { Cleaner } from "../clean.ts";

const LONGEST_LINE = 240;
const HAS_A_VALUE = /[\p{L}\p{N}]/u;

/** One version of one file, which gives out a line only as it may be shown. */
export class Sheet {
  readonly lines: string[];
  private masked: Set<string> | undefined;

  /** `privateTexts` is shared by all sheets, so a secret's line is withheld wherever it was moved or copied to. */
  constructor(
    private readonly path: string,
    private readonly text: string,
    private readonly privateTexts: Set<string>,
    private readonly clean: Cleaner,
  ) {
    this.lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  }

  /** False if the finding names no line of this version, so that its secret could be on any. */
  withhold({ line, endLine = line, inHistory }: Finding): boolean {
    if (!line || inHistory || line > this.lines.length) return false;
    for (const text of this.lines.slice(line - 1, Math.max(line, endLine ?? line))) {
      if (HAS_A_VALUE.test(text)) this.privateTexts.add(text.trim());
    }
    return true;
  }

  withholdsAny(from: number, to: number): boolean {
    return this.lines.slice(from - 1, to - 1).some((text) => this.privateTexts.has(text.trim()));
  }

  show(number: number): string | null {
    const shown = this.uncut(number);
    if (shown === null || shown.length <= LONGEST_LINE) return shown;
    return `${shown.slice(0, LONGEST_LINE).replace(/\p{Surrogate}$/u, "")}…`;
  }

  /** Whether nothing of the line is withheld or masked. */
  isPublic(number: number): boolean {
    return this.uncut(number) === withoutControls(this.lines[number - 1] ?? "");
  }

  private uncut(number: number): string | null {
    const text = this.lines[number - 1] ?? "";
    if (this.privateTexts.has(text.trim()) || this.isAllowedSecret(number)) return null;
    // A private key spans lines, and only its first says what it is. Such a line masks otherwise alone than in its file.
    const alone = this.clean.masked(text);
    this.masked ??= new Set(this.clean.masked(this.text).split("\n"));
    return this.masked.has(alone) ? maskRandom(alone) : null;
  }

  /** No finding names a line that tells the scanner to look away, nor the next, for which some markers stand. */
  private isAllowedSecret(number: number): boolean {
    return this.lines
      .slice(Math.max(0, number - 2), number)
      .some((text) => suppressionsIn(this.path, text).some(({ tool }) => ["secrets", "pii"].includes(tool.kind)));
  }
}
