import { createHash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { getEncoding } from "encoding-sniffer/sniffer";
import { MAX_STREAMED_MEGABYTES, MAX_WHOLE_MEGABYTES } from "./limits.ts";
import { UnusableReport } from "./unusable.ts";

const MEGABYTE = 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

/** A report's text in pieces, so that memory stays flat however long it is. */
export function* textChunks(path: string): Generator<string> {
  let decoder: TextDecoder | undefined;
  for (const bytes of byteChunks(path)) {
    decoder ??= decoderFor(bytes);
    yield decoder.decode(bytes, { stream: true });
  }
}

/** SHA-256, as `sha256sum` prints it. */
export function digestOf(path: string): string {
  const hash = createHash("sha256");
  for (const bytes of byteChunks(path)) hash.update(bytes);
  return hash.digest("hex");
}

/** Each chunk overwrites the one before. */
function* byteChunks(path: string): Generator<Buffer> {
  const file = open(path, MAX_STREAMED_MEGABYTES);
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) yield buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

export function wholeText(path: string): string {
  const file = open(path, MAX_WHOLE_MEGABYTES);
  try {
    const bytes = readFileSync(file);
    return decoderFor(bytes.subarray(0, 4)).decode(bytes);
  } finally {
    closeSync(file);
  }
}

type TextDecoder = InstanceType<typeof TextDecoder>;

function decoderFor(start: Uint8Array): TextDecoder {
  try {
    return new TextDecoder(getEncoding(start, { defaultEncoding: "utf-8" }));
  } catch {
    throw new UnusableReport("report_refused", "declares an encoding that cannot be read.");
  }
}

function open(path: string, maxMegabytes: number): number {
  let file: number;
  try {
    // Without O_NONBLOCK, a named pipe would hold the gate for ever.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    throw new UnusableReport("report_unreadable", `cannot be opened (${(error as NodeJS.ErrnoException).code}).`);
  }
  const stats = fstatSync(file);
  if (stats.isFile() && stats.size <= maxMegabytes * MEGABYTE) return file;
  closeSync(file);
  throw stats.isFile()
    ? new UnusableReport("report_refused", `is larger than the limit of ${maxMegabytes} MB.`)
    : new UnusableReport("report_unreadable", stats.isDirectory() ? "is a folder." : "is not a regular file.");
}
