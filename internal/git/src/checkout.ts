import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { git, tryGit } from "./run.ts";
import { type CheckoutOptions, Store } from "./store.ts";
import { filesAt } from "./tree.ts";

export interface Checkout {
  dir: string;
  remove(): void;
}

/**
 * A commit's files in a new temporary folder. Git there knows the history, branches, tags and remotes of the repository
 * at `root`, but writes nothing to it, and none of its hooks runs in the making.
 */
export function checkOut(root: string, ref: string, options?: CheckoutOptions): Checkout {
  const commit = git(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`).trim();
  fetchMissingBlobs(root, commit);
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "gauntlet-checkout-")));
  const remove = (): void => rmSync(dir, { recursive: true, force: true });
  try {
    const store = new Store(dir, root, commit);
    store.checkOut(filesAt(root, commit), dir, options);
    writeFileSync(join(dir, ".git/packed-refs"), git(root, "for-each-ref", "--format=%(objectname) %(refname)"));
    store.git(["config", "include.path", join(store.source, "config")]);
    return { dir, remove };
  } catch (error) {
    remove();
    throw error;
  }
}

/** `checkOut`, for as long as `work` takes. */
export async function withCheckout<Result>(
  root: string,
  ref: string,
  work: (dir: string) => Result | Promise<Result>,
  options?: CheckoutOptions,
): Promise<Result> {
  const { dir, remove } = checkOut(root, ref, options);
  try {
    return await work(dir);
  } finally {
    remove();
  }
}

/**
 * A partial clone lacks the files of other commits, and a repository that borrows its objects cannot fetch them.
 * To count changed lines, git fetches them all at once.
 */
export function fetchMissingBlobs(root: string, commit: string): void {
  tryGit(root, "diff", "--shortstat", "--no-ext-diff", "--no-textconv", "--no-renames", commit, "HEAD", "--");
}
