import { once } from "node:events";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { EXIT, messageOf, printJson, refuseToOverwrite, startProgress, UsageError, writeOut } from "@gauntlet/cli";
import { loadSource } from "./input/load.ts";
import { readUpTo, tooManyBytes } from "./input/read-up-to.ts";
import { LIMITS } from "./limits.ts";
import { documentOf, type Format } from "./output/document.ts";
import { explanationText, refusalText, summaryText } from "./output/terminal.ts";
import { type LazyStatement, readStatement } from "./read-statement.ts";
import { Refusal } from "./refusal.ts";
import type { Options } from "./types.ts";

export interface ConvertFlags extends Options {
  format: Format;
  out?: string;
  explain?: boolean;
  quiet?: boolean;
}

export async function convertAction(file: string, flags: ConvertFlags): Promise<void> {
  const { format, out, explain, quiet, ...options } = flags;
  refuseToOverwrite(out, [file]);
  const progress = startProgress();
  let statement: LazyStatement;
  try {
    const source = await loadSource(await readInput(file), options);
    statement = readStatement(source, options, quiet ? undefined : progress.update);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    progress.done();
    if (format === "json") printJson({ error });
    else process.stderr.write(refusalText(error));
    process.exitCode = EXIT.refused;
    return;
  }
  progress.done();
  if (out) writeOut(out, documentOf(statement, format));
  if (!out || format === "json") await print(documentOf(statement, format));
  if (explain) process.stderr.write(explanationText(statement));
  else if (!quiet && format === "csv") process.stderr.write(summaryText(statement));
}

async function readInput(file: string): Promise<Uint8Array> {
  if (file === "-") return readUpTo(process.stdin, LIMITS.bytes);
  try {
    const stats = statSync(file);
    if (stats.size > LIMITS.bytes) throw tooManyBytes(LIMITS.bytes);
    // A pipe does not know its size.
    return stats.isFile() ? readFileSync(file) : await readUpTo(createReadStream(file), LIMITS.bytes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new UsageError(
      `Cannot read ${file}: ${messageOf(error)}`,
      "Give the path of a CSV or xlsx file, or - for stdin.",
    );
  }
}

async function print(chunks: Iterable<string>): Promise<void> {
  try {
    for (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
  } catch (error) {
    // `| head` has read all that it wants.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}
