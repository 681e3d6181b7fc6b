import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readBlobs } from "./blobs.ts";
import { type ChangedFile, LIST_CHANGES, readList, withoutBlobs } from "./changed-files.ts";
import { type GitOptions, git, runGit } from "./run.ts";
import { type Entry, filesAt, PLAIN_FILE, SUBMODULE, type Tree } from "./tree.ts";

export interface CheckoutOptions {
  /** Only the bytes that git holds: nothing is downloaded, no submodule is filled, and a link is a file that leads nowhere. */
  inert?: boolean;
}

/** A git hook sets these, and they would point a command in a scratch checkout at the user's own repository. */
export const WITHOUT_GIT_LOCATION: NodeJS.ProcessEnv = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
  GIT_PREFIX: undefined,
};

const ELSEWHERE = { env: WITHOUT_GIT_LOCATION };
const SETTINGS = ["core.sparseCheckout=false", "core.fsmonitor=false", "core.hooksPath=/dev/null"];
const INERT = [
  "core.symlinks=false",
  "core.autocrlf=false",
  "filter.lfs.smudge=",
  "filter.lfs.process=",
  "filter.lfs.required=false",
];

/** A scratch repository in `dir` that borrows the objects of the one at `root`, so that nothing is ever written there. */
export class Store {
  /** The git folder of the repository that lends its objects. */
  readonly source: string;
  private readonly objectFormat: string;

  constructor(
    readonly dir: string,
    private readonly root: string,
    private readonly commit: string,
  ) {
    const [source = "", format = ""] = git(root, "rev-parse", "--git-common-dir", "--show-object-format").split("\n");
    this.source = resolve(root, source);
    this.objectFormat = format;
    this.borrow(dir, this.source);
  }

  /** Git's output in the scratch repository. */
  git(args: readonly string[], options?: GitOptions): string {
    return this.gitIn(this.dir, args, options);
  }

  files(tree: string): Tree {
    return filesAt(this.dir, tree, ELSEWHERE);
  }

  readBlobs(oids: readonly string[]): Map<string, Buffer> {
    return readBlobs(this.dir, oids, ELSEWHERE);
  }

  changedFiles(from: string, to: string): ChangedFile[] {
    return readList(this.git([...LIST_CHANGES, from, to, "--"])).files.map(withoutBlobs);
  }

  /** The id of the commit's tree with these paths as they are on the user's disk. */
  snapshot(paths: readonly string[]): string {
    const inRoot = [`--git-dir=${join(this.dir, ".git")}`, `--work-tree=${this.root}`];
    const input = paths.map((path) => `${path}\0`).join("");
    this.git(["read-tree", this.commit]);
    this.gitIn(this.root, [...inRoot, "update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input });
    return this.git(["write-tree"]).trim();
  }

  /** Stores a file, for a tree that no commit has. */
  add(content: string, mode = PLAIN_FILE): Entry {
    return { mode, oid: this.git(["hash-object", "-w", "--stdin"], { input: content }).trim() };
  }

  /** Writes a tree to `dir` as a repository of its own, for the tests and builds that ask git questions. */
  checkOut(tree: Tree, dir: string, { inert }: CheckoutOptions = {}): void {
    if (dir !== this.dir) this.borrow(dir, join(this.dir, ".git"));
    const input = [...tree].map(([path, { mode, oid }]) => `${mode} ${oid}\t${path}\0`).join("");
    this.gitIn(dir, ["update-index", "--add", "--replace", "-z", "--index-info"], { input });
    this.gitIn(dir, ["checkout-index", "--all", "--index"], { settings: inert ? INERT : [] });
    for (const [path, { mode, oid }] of inert ? [] : tree) {
      const submodule = join(this.root, path);
      if (mode !== SUBMODULE || !existsSync(join(submodule, ".git"))) continue;
      const store = new Store(join(dir, ".git", "borrowed", path), submodule, oid);
      store.checkOut(store.files(oid), join(dir, path));
    }
  }

  private borrow(dir: string, lender: string): void {
    mkdirSync(dirname(dir), { recursive: true });
    this.gitIn(dirname(dir), ["init", "--quiet", "--template=", `--object-format=${this.objectFormat}`, dir]);
    writeFileSync(join(dir, ".git/objects/info/alternates"), `${join(lender, "objects")}\n`);
    writeFileSync(join(dir, ".git/HEAD"), `${this.commit}\n`);
    if (existsSync(join(lender, "shallow"))) copyFileSync(join(lender, "shallow"), join(dir, ".git/shallow"));
  }

  private gitIn(cwd: string, args: readonly string[], { input, settings = [] }: GitOptions = {}): string {
    const all = [...SETTINGS, `lfs.storage=${join(this.source, "lfs")}`, ...settings];
    return runGit(cwd, args, { input, settings: all, ...ELSEWHERE }).toString();
  }
}
