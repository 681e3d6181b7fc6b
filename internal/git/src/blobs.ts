import { UsageError } from "@gauntlet/cli";
import { type GitOptions, runGit, startOfOutput, streamGit } from "./run.ts";

/** Git loads a blob whole unless it is over this setting, which is 512 MB by default. */
export const LARGE_BLOB_BYTES = 1024 * 1024;
export const STREAM_LARGE_BLOBS = { settings: [`core.bigFileThreshold=${LARGE_BLOB_BYTES}`] };

/** The contents of many blobs, by id, from one process. */
export function readBlobs(cwd: string, oids: readonly string[], options?: GitOptions): Map<string, Buffer> {
  const output = batch(cwd, "--batch", oids, options);
  let next = 0;
  return new Map(
    [...new Set(oids)].map((oid) => {
      // Each blob is a line with its size, its bytes, and a newline.
      const start = output.indexOf("\n", next) + 1;
      const end = start + sizeIn(output.toString("utf8", next, start), oid);
      next = end + 1;
      return [oid, output.subarray(start, end)];
    }),
  );
}

/** The sizes of many blobs in bytes, by id, without reading them. */
export function blobSizes(cwd: string, oids: readonly string[]): Map<string, number> {
  const lines = batch(cwd, "--batch-check", oids).toString().split("\n");
  return new Map([...new Set(oids)].map((oid, index) => [oid, sizeIn(lines[index], oid)]));
}

/** One blob of any size, piece by piece. */
export function streamBlob(cwd: string, oid: string): AsyncGenerator<Buffer> {
  return streamGit(cwd, ["cat-file", "blob", oid], STREAM_LARGE_BLOBS);
}

export function startOfBlob(cwd: string, oid: string, bytes: number): Buffer {
  return startOfOutput(cwd, ["cat-file", "blob", oid], bytes, STREAM_LARGE_BLOBS);
}

function batch(cwd: string, flag: string, oids: readonly string[], options?: GitOptions): Buffer {
  if (oids.length === 0) return Buffer.alloc(0);
  return runGit(cwd, ["cat-file", `${flag}=%(objectsize)`], {
    ...options,
    input: `${[...new Set(oids)].join("\n")}\n`,
  });
}

function sizeIn(line: string | undefined, oid: string): number {
  const size = Number(line);
  if (Number.isNaN(size)) throw new UsageError(`This clone lacks the object ${oid}.`, "Clone without --filter.");
  return size;
}
