import { Unzip, UnzipInflate } from "fflate";
import { damaged, tooLarge, WORKBOOK_LIMITS, WorkbookError } from "./limits.ts";

/** An archive's XML files by path, each as the pieces in which it was unpacked. */
export type Parts = Map<string, Uint8Array[]>;

/** Deflate grows a thousandfold at most, so one such piece cannot overshoot the limit by much. */
const PIECE_BYTES = 16 * 1024;
const XML_PART = /\.(?:xml|rels)$/i;

/** Counts the bytes that really come out: the sizes that an archive declares may lie. */
export function unpack(bytes: Uint8Array): Parts {
  const parts: Parts = new Map();
  let partCount = 0;
  let unpackedBytes = 0;
  const archive = new Unzip((file) => {
    if (++partCount > WORKBOOK_LIMITS.parts) throw tooLarge(`${WORKBOOK_LIMITS.parts} parts`);
    if (!XML_PART.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    parts.set(file.name.replaceAll("\\", "/"), pieces);
    file.ondata = (error, piece): void => {
      if (error) throw error;
      unpackedBytes += piece.length;
      if (unpackedBytes > WORKBOOK_LIMITS.unpackedMegabytes * 2 ** 20) {
        throw tooLarge(`${WORKBOOK_LIMITS.unpackedMegabytes} MB when unpacked`);
      }
      pieces.push(piece);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof WorkbookError ? error : damaged();
  }
  return parts;
}

const END_SIGNATURE = Buffer.from([0x50, 0x4b, 0x05, 0x06]);
const END_RECORD_BYTES = 22;

/** An archive ends with a record of its own. Without it, parts may be missing though all that came are sound. */
export function isWhole(bytes: Uint8Array): boolean {
  const at = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).lastIndexOf(END_SIGNATURE);
  return at >= 0 && at + END_RECORD_BYTES <= bytes.length;
}
