import { MEGABYTE } from "../limits.ts";
import { Refusal } from "../refusal.ts";

export function tooLarge(limit: string, line?: number): Refusal {
  return new Refusal("too_large", `The file has more than ${limit}. Export less at a time.`, line);
}

export function tooManyBytes(limit: number): Refusal {
  return tooLarge(`${limit / MEGABYTE} MB`);
}

/** All of a stream, or a refusal as soon as it has passed the limit. */
export async function readUpTo(stream: AsyncIterable<Uint8Array>, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limit) throw tooManyBytes(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
