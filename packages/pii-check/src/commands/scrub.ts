import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import {
  colours,
  EXIT,
  messageOf,
  oneLine,
  printJson,
  refuseToOverwrite,
  startProgress,
  UsageError,
  warn,
  writeOut,
} from "@gauntlet/cli";
import { maskWithin } from "../detect/mask.ts";
import { renderScrub } from "../render/scrub-text.ts";
import { MOST_BYTES, type ScrubOptions, scrub } from "../scrub/scrub.ts";

export interface ScrubFlags extends Pick<ScrubOptions, "keep" | "encoding"> {
  format: "text" | "json";
  out?: string;
}

export async function scrubAction(path: string, { format, out, ...options }: ScrubFlags): Promise<void> {
  if (format === "json" && !out)
    throw new UsageError("--format json prints the report, so the copy needs --out <file>.");
  refuseToOverwrite(out, [path]);
  const progress = startProgress();
  const onProgress = (share: number): void => progress.update(`Scrubbing: ${Math.round(share * 100)}%`);
  const { copy, report } = await scrub(await read(path), { ...options, onProgress }).finally(progress.done);
  if (copy && out) writeOut(out, copy);
  else if (copy) process.stdout.write(copy);

  const file = path === "-" ? "<stdin>" : shown(path);
  const named = { ...report, findings: report.findings.map((finding) => ({ ...finding, file })) };
  const stream = out ? process.stdout : process.stderr;
  if (format === "json") printJson(named);
  else stream.write(renderScrub(named, file, out && shown(out), colours(stream)));
  for (const warning of report.warnings) warn(warning);
  if (copy && out && maskWithin(out) !== out) warn("The copy's file name holds personal data. Rename it.");
  process.exitCode = copy ? EXIT.ready : EXIT.refused;
}

/** Banks put the account's number in the file's name. */
function shown(path: string): string {
  return oneLine(maskWithin(path));
}

/** One byte more than the limit is enough to refuse it. */
async function read(path: string): Promise<Uint8Array> {
  try {
    return await buffer(path === "-" ? process.stdin : createReadStream(path, { end: MOST_BYTES }));
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new UsageError(
      isAbsent ? `${shown(path)} does not exist.` : `Cannot read ${shown(path)}: ${maskWithin(messageOf(error))}`,
    );
  }
}
