import { colours } from "./colours.ts";
import { maskSecrets } from "./secrets/mask.ts";
import { withoutControls } from "./text.ts";

export function printJson(document: unknown): void {
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${colours(process.stderr).yellow("warning:")} ${maskSecrets(withoutControls(message))}\n`);
}
