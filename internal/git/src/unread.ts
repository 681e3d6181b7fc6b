import { closeSync, lstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { blobSizes, LARGE_BLOB_BYTES, readBlobs, startOfBlob } from "./blobs.ts";
import type { ListedFile } from "./changed-files.ts";
import { type FileDiff, withoutLines } from "./patch.ts";
import { isPlainFile, SUBMODULE } from "./tree.ts";

/** Above the largest lock files and generated sources that projects commit. */
export const MAX_TEXT_BYTES = 32 * 1024 * 1024;
const SAMPLE_BYTES = 32 * 1024;

/** A tenth of compressed data is control characters, and more of other binary formats. Text has a few at most. */
const BINARY_CONTROL_SHARE = 0.02;
const STRAY_CONTROLS = 8;
const FIRST_PRINTABLE = 0x20;
const CONTROLS_OF_TEXT = new Set(Buffer.from("\t\n\v\f\r\x1b"));
/** Half of the bytes of UTF-16 text are NUL. */
const UTF16_MARKS = ["fffe", "feff"];

/**
 * Git calls a file binary for one NUL, for its size, or because an attribute says so. Of the files in doubt, these are
 * the ones whose latest version really is binary, or is too large to compare. The largest come first.
 */
export function unreadAmong(root: string, doubted: readonly ListedFile[], onDisk: boolean): FileDiff[] {
  const files = doubted
    .filter(({ oid, oldOid, mode }) => mode !== SUBMODULE && (oid === undefined || oid !== oldOid))
    .map((file) => {
      // A sparse checkout leaves some files off the disk, and git then compares what the index holds.
      const isThere =
        onDisk && file.status !== "deleted" && lstatSync(join(root, file.path), { throwIfNoEntry: false });
      return { file, latest: isThere ? undefined : (file.oid ?? file.oldOid) };
    });
  const stored = files.flatMap(({ latest }) => latest ?? []);
  const sizes = blobSizes(root, stored);
  const sizeOf = (oid: string): number => sizes.get(oid) ?? 0;
  const small = stored.filter((oid) => sizeOf(oid) <= LARGE_BLOB_BYTES);
  const contents = readBlobs(root, small);

  const judged = files.map(({ file, latest }) => {
    const path = join(root, file.path);
    const size = latest ? sizeOf(latest) : lstatSync(path).size;
    const sample = latest ? (contents.get(latest) ?? startOfBlob(root, latest, SAMPLE_BYTES)) : startOnDisk(path, file);
    return { file, size, isBinary: looksBinary(sample.subarray(0, SAMPLE_BYTES)) };
  });
  return judged
    .filter(({ size, isBinary }) => isBinary || size > MAX_TEXT_BYTES)
    .sort((first, second) => second.size - first.size)
    .map(({ file, isBinary }) => ({ ...withoutLines(file), unread: isBinary ? "binary" : "too_large" }));
}

function startOnDisk(path: string, file: ListedFile): Buffer {
  if (!isPlainFile(file)) return Buffer.alloc(0);
  const [descriptor, sample] = [openSync(path, "r"), Buffer.alloc(SAMPLE_BYTES)];
  try {
    return sample.subarray(0, readSync(descriptor, sample));
  } finally {
    closeSync(descriptor);
  }
}

function looksBinary(sample: Buffer): boolean {
  if (UTF16_MARKS.includes(sample.toString("hex", 0, 2))) return false;
  let controls = 0;
  for (const byte of sample) if (byte < FIRST_PRINTABLE && !CONTROLS_OF_TEXT.has(byte)) controls++;
  return controls > Math.max(STRAY_CONTROLS, sample.length * BINARY_CONTROL_SHARE);
}
