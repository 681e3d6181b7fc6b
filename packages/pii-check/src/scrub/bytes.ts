import { type Decoded, encode } from "@gauntlet/statement";
import iconv from "iconv-lite";
import type { Edit } from "./edit.ts";

function edited(text: string, edits: Edit[]): string {
  const pieces = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join("") + text.slice(edits.at(-1)?.end ?? 0);
}

/** The file's bytes with the edits made. */
export function editedBytes(bytes: Uint8Array, decoded: Decoded, edits: Edit[]): Uint8Array {
  if (Buffer.compare(encode(decoded), bytes) === 0) return encode({ ...decoded, text: edited(decoded.text, edits) });

  // Some bytes mean nothing in this encoding. That may be the bug, so they stay where they are.
  const { encoding, bom } = decoded;
  const starts = characterStarts(bytes, encoding).subarray(bom ? 1 : 0);
  const firstFault = decoded.text.indexOf("\uFFFD");
  const fault = firstFault < 0 ? [] : [bytes.subarray(starts[firstFault], starts[firstFault + 1])];
  const pieces: Uint8Array[] = [];
  let at = 0;
  for (const edit of edits) {
    const parts = edit.text.split("\uFFFD").map((part) => encode({ text: part, encoding, bom: false }));
    pieces.push(
      bytes.subarray(at, starts[edit.start]),
      ...parts.flatMap((part, index) => (index > 0 ? [...fault, part] : part)),
    );
    at = starts[edit.end] ?? bytes.length;
  }
  return Buffer.concat([...pieces, bytes.subarray(at)]);
}

/** The offset of each UTF-16 unit's first byte, and then that of the end. */
function characterStarts(bytes: Uint8Array, encoding: string): Uint32Array {
  const decoder = iconv.getDecoder(encoding, { stripBOM: false });
  const buffer = Buffer.from(bytes);
  const starts = new Uint32Array(bytes.length + 2);
  let count = 0;
  let pending = 0;
  for (let at = 0; at < bytes.length; at++) {
    const written = decoder.write(buffer.subarray(at, at + 1));
    if (written === "") continue;
    starts.fill(pending, count, count + written.length);
    count += written.length;
    // A broken sequence comes out together with the ASCII character that broke it.
    if (written.length > 1 && written.charCodeAt(written.length - 1) < 0x80) starts[count - 1] = at;
    pending = at + 1;
  }
  const isCutShort = Boolean(decoder.end());
  starts[count] = pending;
  return starts.fill(isCutShort ? bytes.length : pending, count + 1);
}
