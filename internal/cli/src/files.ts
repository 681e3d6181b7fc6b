import { isUtf8 } from "node:buffer";
import { randomBytes } from "node:crypto";
import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, UsageError } from "./errors.ts";

export type Content = string | Uint8Array | Iterable<string>;

/** Writes a file that the user asked for, whole or not at all, making its folder. */
export function writeOut(path: string, content: Content): void {
  writeAllOut({ [path]: content });
}

/**
 * For files that belong together, such as a packet's: none replaces its predecessor until all are on the disk.
 * Not write-file-atomic, which takes a short write on a full disk for success and puts the cut file in place.
 */
export function writeAllOut(contentByPath: Record<string, Content>): void {
  const drafts: { draft: string; target: string }[] = [];
  try {
    for (const [path, content] of Object.entries(contentByPath)) {
      explainingFailure(path, () => {
        mkdirSync(dirname(path), { recursive: true });
        const earlier = statSync(path, { throwIfNoEntry: false });
        // A device or a pipe, such as /dev/stdout, holds nothing to lose and must not be replaced by a file.
        if (earlier && !earlier.isFile()) return fill(path, "w", content);
        if (earlier) accessSync(path, constants.W_OK);
        const target = earlier ? realpathSync(path) : path;
        const draft = join(dirname(target), `.${randomBytes(8).toString("hex")}.draft`);
        drafts.push({ draft, target });
        fill(draft, "wx", content, earlier?.mode);
      });
    }
    for (const { draft, target } of drafts) explainingFailure(target, () => renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) rmSync(draft, { force: true });
  }
}

function fill(path: string, flags: "w" | "wx", content: Content, mode?: number): void {
  const file = openSync(path, flags);
  try {
    if (mode !== undefined) fchmodSync(file, mode);
    const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

function explainingFailure(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    // Content that is made as it is written can fail for reasons of its own.
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`, "Choose a place that can be written to.");
  }
}

/** Compares the files and not their names, so links and other spellings are caught too. `-` is standard input. */
export function refuseToOverwrite(out: string | undefined, inputs: Iterable<string>): void {
  const target = out && identityOf(() => statSync(out, { bigint: true }));
  if (!target) return;
  for (const input of inputs) {
    const source = identityOf(() =>
      input === "-" ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true }),
    );
    // The name stays out of the message: banks put the account's number in it.
    if (source === target)
      throw new UsageError("The output would replace a file that is being read.", "Give it another path.");
  }
}

function identityOf(stat: () => BigIntStats): string | undefined {
  try {
    const stats = stat();
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // Whoever opens the file says what is wrong with it.
    return undefined;
  }
}

/** For a user's file that is edited as text, and written back. */
export function refuseUnlessUtf8(path: string, bytes: Buffer): void {
  if (isUtf8(bytes)) return;
  throw new UsageError(
    `${path} is not in UTF-8, so an edit could garble it. Nothing was written.`,
    "Save it as UTF-8, which GitLab expects, and commit that.",
  );
}
