import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type GitOptions, git, runGit } from "./run.ts";
import { PLAIN_FILE } from "./tree.ts";

/** Calls `work` with the options under which git sees a copy of the index that also tracks `paths`. Nothing is stored. */
export function withIndexOf<Result>(
  root: string,
  paths: readonly string[],
  work: (index: GitOptions) => Result,
): Result {
  const [format = "", original = ""] = git(root, "rev-parse", "--show-object-format", "--git-path", "index").split(
    "\n",
  );
  const dir = mkdtempSync(join(tmpdir(), "gauntlet-index-"));
  try {
    const [from, copy] = [resolve(root, original), join(dir, "index")];
    // Git compares the index's own time with each file's, to catch an edit made in the moment that it was written.
    if (existsSync(from)) cpSync(from, copy, { preserveTimestamps: true });
    const env = { GIT_INDEX_FILE: copy };
    // An entry with no file time never looks fresh, so git reads the file's mode and content from the disk.
    const emptyBlob = createHash(format).update("blob 0\0").digest("hex");
    const input = paths.map((path) => `${PLAIN_FILE} ${emptyBlob}\t${path}\0`).join("");
    const settings = ["core.splitIndex=false", "core.hooksPath=/dev/null"];
    runGit(root, ["update-index", "--add", "--replace", "-z", "--index-info"], { env, input, settings });
    return work({ env });
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
