import { maskPersonal, maskSecrets, oneLine, secretsIn, withoutControls } from "@gauntlet/cli";
import type { Waiver } from "../policy/policy.ts";

const LINE_LENGTH = 300;
const REASON_LENGTH = 1000;
const BLOCK_LINES = 40;
const BLOCK_LENGTH = 2000;

/** Every text that comes from a report passes through here before it becomes a fact. */
export class Cleaner {
  /** How many texts have had something masked. */
  masks = 0;
  private readonly secrets: string[];

  /** `settings` are variables that the project's tests load for themselves. */
  constructor(env: NodeJS.ProcessEnv, settings: NodeJS.ProcessEnv[] = []) {
    this.secrets = [env, ...settings].flatMap(secretsIn).sort((a, b) => b.length - a.length);
  }

  line(text: string, maxLength = LINE_LENGTH): string {
    return oneLine(this.masked(text), maxLength);
  }

  /** The first lines, as they are laid out. */
  block(text: string): string {
    const start = this.masked(text)
      .replace(/^\s*\n/, "")
      .slice(0, BLOCK_LENGTH);
    return start.split("\n", BLOCK_LINES).join("\n").trimEnd();
  }

  /** An owner may be an address, which is meant to be read. */
  waiver(waiver: Waiver): Waiver {
    const owner = oneLine(maskSecrets(withoutControls(waiver.owner), this.secrets), LINE_LENGTH);
    return { ...waiver, reason: this.line(waiver.reason, REASON_LENGTH), owner };
  }

  wouldMask(text: string): boolean {
    return maskPersonal(maskSecrets(text, this.secrets)) !== text;
  }

  /** The whole text, for a caller that picks its own lines. */
  masked(text: string): string {
    const plain = withoutControls(text);
    const masked = maskPersonal(maskSecrets(plain, this.secrets));
    if (masked !== plain) this.masks++;
    return masked;
  }
}
