import { isAscii } from "node:buffer";
import { decode, isZip } from "@gauntlet/statement";
import type { Workbook } from "@gauntlet/statement/workbook";
import iconv from "iconv-lite";
import type { FileVersion } from "../sources/source.ts";
import {
  containerNamed,
  containerShown,
  HEAD_CHARACTERS,
  isBinary,
  isNamedAsData,
  isNamedAsText,
  isNpmPackage,
  WORKBOOK,
} from "./kinds.ts";

const PIECE_BYTES = 64 * 1024;
const ASCII = "ASCII";
const MEGABYTE = 1024 * 1024;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/[\s\S]{0,1000}$/;

export type Contents = { text: AsyncIterable<string> } | { workbook: Workbook };

export class NotRead extends Error {
  constructor(
    message: string,
    /** It is of a kind that holds text or tables, unlike a picture or a font. */
    readonly mayHoldData: boolean,
    readonly reason: "binary" | "git_lfs" = "binary",
  ) {
    super(message);
  }
}

/** A file's text, piece by piece, or its workbook. Throws `NotRead` for any other file, perhaps from the first piece. */
export async function open(source: FileVersion, onRead: (bytes: number) => void): Promise<Contents> {
  const { path } = source;
  const pieces = evenPieces(source.read(), onRead);
  const head = (await pieces.next()).value ?? Buffer.alloc(0);
  const shown = containerShown(path, head);
  if (!shown) return { text: textOf(source, startingWith(head, pieces)) };
  const named = containerNamed(path);
  if (isZip(head) && (named ?? WORKBOOK) === WORKBOOK)
    return { workbook: await workbookOf(startingWith(head, pieces)) };
  await pieces.return();
  throw isNpmPackage(path, head) ? new NotRead("It is a package of code.", false) : unreadContainer(named ?? shown);
}

function unreadContainer(kind: string): NotRead {
  return new NotRead(`It is ${kind} that cannot be searched. Save it as text, CSV or xlsx, or allow its path.`, true);
}

async function* textOf({ path, encoding }: FileVersion, pieces: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder = encoding ? iconv.getDecoder(encoding) : undefined;
  let isFirst = true;
  for await (const bytes of pieces) {
    // ASCII is the same in every code page, so the first piece that is something else names the encoding. UTF-16
    // may have only bytes of ASCII, but then NULs among them.
    if (!decoder && (!isAscii(bytes) || (isFirst && bytes.includes(0)))) {
      const detected = decode(bytes)?.encoding ?? ASCII;
      if (detected !== ASCII) decoder = iconv.getDecoder(detected);
    }
    const text = decoder ? decoder.write(bytes) : bytes.toString();
    if (isFirst) refuseOtherThanText(path, text.slice(0, HEAD_CHARACTERS));
    isFirst = false;
    yield text;
  }
  yield decoder?.end() ?? "";
}

function refuseOtherThanText(path: string, head: string): void {
  if (LFS_POINTER.test(head)) throw new NotRead("Git LFS holds its contents.", isNamedAsData(path), "git_lfs");
  if (!isBinary(head) && (!head.includes("\0") || isNamedAsText(path))) return;
  const kind = containerNamed(path);
  throw kind ? unreadContainer(kind) : new NotRead("It is not text in an encoding that we know.", isNamedAsText(path));
}

async function workbookOf(pieces: AsyncIterable<Buffer>): Promise<Workbook> {
  const { readWorkbook, WORKBOOK_LIMITS, WorkbookError } = await import("@gauntlet/statement/workbook");
  const held: Buffer[] = [];
  for await (const piece of pieces) {
    if (held.push(piece) * PIECE_BYTES > WORKBOOK_LIMITS.unpackedMegabytes * MEGABYTE)
      throw unreadContainer("a large archive");
  }
  try {
    return readWorkbook(Buffer.concat(held));
  } catch (error) {
    if (!(error instanceof WorkbookError)) throw error;
    throw error.reason === "not_a_workbook" ? unreadContainer("an archive") : new NotRead(error.message, true);
  }
}

/** So that a file reads alike from a disk, a pipe and memory. */
async function* evenPieces(
  chunks: ReturnType<FileVersion["read"]>,
  onRead: (bytes: number) => void,
): AsyncGenerator<Buffer, void> {
  let held: Buffer = Buffer.alloc(0);
  let bytesRead = 0;
  for await (const chunk of chunks) {
    bytesRead += chunk.length;
    onRead(bytesRead);
    held = Buffer.concat([held, chunk]);
    for (; held.length >= PIECE_BYTES; held = held.subarray(PIECE_BYTES)) yield held.subarray(0, PIECE_BYTES);
  }
  if (held.length > 0) yield held;
}

async function* startingWith(head: Buffer, rest: AsyncGenerator<Buffer, void>): AsyncGenerator<Buffer> {
  try {
    yield head;
    yield* rest;
  } finally {
    // A reader that stops at the head must still close the file.
    await rest.return();
  }
}
