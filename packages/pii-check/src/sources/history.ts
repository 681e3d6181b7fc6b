import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "@gauntlet/cli";
import { filesAt, git, isPlainFile, resolveCommit, streamBlob } from "@gauntlet/git";
import type { FileVersion } from "./source.ts";

/** With renames off, a moved file is a new one: it may have left a folder where it was allowed. */
const RAW = ["--raw", "-z", "--no-abbrev", "--no-renames", "--no-relative", "--no-color"];
const FETCH_ALL = "In GitLab CI, set GIT_DEPTH: 0 and fetch the target branch.";

interface Version {
  path: string;
  blob: string;
  commit?: string;
}

/** What the next commit would add, whatever the working tree holds by now. */
export function stagedSources(root: string): FileVersion[] {
  return versionsIn(git(root, "diff", "--cached", ...RAW)).map((version) => sourceOf(root, version));
}

/** Every version of a file that a commit since `base` brought in, those of the head first. */
export function sourcesSince(root: string, base: string, allFiles = false): FileVersion[] {
  const start = resolveCommit(root, base);
  if (!start) throw new UsageError(`--base ${base} is not a commit here.`, `Check its spelling. ${FETCH_ALL}`);
  const range = `${start}..HEAD`;
  refuseCutHistory(root, range);
  // For a merge, -c lists what is in neither parent.
  const log = git(
    root,
    "log",
    "-c",
    "--root",
    "--topo-order",
    "--no-show-signature",
    "--format=%H",
    ...RAW,
    range,
    "--",
  );
  const head = filesAtHead(root);
  const atHead = new Set(head.map(keyOf));
  const sources = new Map<string, FileVersion>();
  for (const version of [...versionsIn(log), ...(allFiles ? head : [])]) {
    const key = keyOf(version);
    if (!sources.has(key)) sources.set(key, { ...sourceOf(root, version), superseded: !atHead.has(key) });
  }
  return [...sources.values()].sort((a, b) => Number(a.superseded) - Number(b.superseded));
}

function keyOf({ path, blob }: Version): string {
  return `${blob} ${path}`;
}

function filesAtHead(root: string): Version[] {
  return [...filesAt(root, "HEAD")].flatMap(([path, entry]) => (isPlainFile(entry) ? { path, blob: entry.oid } : []));
}

function refuseCutHistory(root: string, range: string): void {
  const shallowFile = resolve(root, git(root, "rev-parse", "--git-path", "shallow").trim());
  if (!existsSync(shallowFile)) return;
  const cutAt = new Set(readFileSync(shallowFile, "utf8").match(/\w+/g));
  if (
    git(root, "rev-list", range, "--")
      .split("\n")
      .some((commit) => cutAt.has(commit))
  ) {
    throw new UsageError(
      "This shallow clone lacks some commits since the base.",
      `Run git fetch --unshallow. ${FETCH_ALL}`,
    );
  }
}

/** An entry has a colon for each parent, then the modes, then the blobs; the last of each is the new file's. */
function versionsIn(raw: string): Version[] {
  const fields = raw.split("\0");
  const versions: Version[] = [];
  let commit: string | undefined;
  for (let next = 0; next < fields.length; next++) {
    const field = fields[next]?.trim() ?? "";
    const parents = /^:*/.exec(field)?.[0].length ?? 0;
    if (parents === 0) {
      commit = field || commit;
      continue;
    }
    const parts = field.split(" ");
    const path = fields[++next] ?? "";
    if (isPlainFile({ mode: parts[parents] ?? "" })) versions.push({ path, blob: parts.at(-2) ?? "", commit });
  }
  return versions;
}

function sourceOf(root: string, { path, blob, commit }: Version): FileVersion {
  return { file: path, path, commit, read: () => streamBlob(root, blob) };
}
