// The last step: it compares the wanted files with the working tree, refuses what is not safe, and shows the rest.
import { existsSync, lstatSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { maskSecrets, refuseUnlessUtf8, UsageError, writeAllOut } from "@gauntlet/cli";
import { git, tryGit } from "@gauntlet/git";
import { VENDOR_FOLDER } from "../../vendor/includes.ts";

export interface FileEdit {
  path: string;
  change: "added" | "modified";
  /** The hunks of a unified diff. The files that we carry have none: they are copies, and long. */
  diff?: string;
}

export type Contents = Record<string, string | Uint8Array>;

const BYTE_ORDER_MARK = "\uFEFF";
const NOTHING_WRITTEN = "Nothing was written.";

/** Either all files are written or, with `dryRun` or after a refusal, none. */
export function applyEdits(root: string, contents: Contents, dryRun: boolean): FileEdit[] {
  const changed = Object.entries(contents).flatMap(([path, content]) => {
    const before = existsSync(join(root, path)) ? readFileSync(join(root, path)) : undefined;
    const hasMark = typeof content === "string" && before?.toString().startsWith(BYTE_ORDER_MARK);
    const after = Buffer.from(hasMark ? BYTE_ORDER_MARK + content : content);
    return before?.equals(after) ? [] : { path, before, after, isText: typeof content === "string" };
  });
  for (const { path, before, isText } of changed) {
    if (before) refuseIfUnsafe(root, path, isText ? before : undefined, dryRun);
  }
  if (!dryRun) writeAllOut(Object.fromEntries(changed.map(({ path, after }) => [join(root, path), after])));
  return changed.map(({ path, before, after }) => ({
    path,
    change: before ? "modified" : "added",
    diff: path.startsWith(`${VENDOR_FOLDER}/`) ? undefined : hunksOf(before ?? Buffer.alloc(0), after),
  }));
}

function refuseIfUnsafe(root: string, path: string, text: Buffer | undefined, dryRun: boolean): void {
  if (lstatSync(join(root, path)).isSymbolicLink()) {
    throw new UsageError(
      `${path} is a symbolic link, which init does not edit. ${NOTHING_WRITTEN}`,
      "Name the real file with --ci-file, or replace the link with it.",
    );
  }
  if (text) refuseUnlessUtf8(path, text);
  if (
    !dryRun &&
    git(root, "--literal-pathspecs", "status", "--porcelain", "--ignored", "--untracked-files=all", "--", path) !== ""
  ) {
    throw new UsageError(
      `${path} has edits that are not committed, and git could not tell them from init's. ${NOTHING_WRITTEN}`,
      "Commit or stash them, and run it again.",
    );
  }
}

function hunksOf(before: Buffer, after: Buffer): string {
  const folder = mkdtempSync(join(tmpdir(), "evidence-gate-init-"));
  try {
    writeFileSync(join(folder, "before"), before);
    writeFileSync(join(folder, "after"), after);
    // Git exits with 1 when the two differ, so the diff is taken from a file.
    tryGit(folder, "diff", "--no-index", "--no-color", "--no-ext-diff", "--text", "--output=diff", "before", "after");
    const diff = readFileSync(join(folder, "diff"), "utf8");
    return maskSecrets(diff.slice(Math.max(0, diff.search(/^@@/m))).replaceAll("\r", ""));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
