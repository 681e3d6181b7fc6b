import { posix } from "node:path";
import { differences, filesAt, git, SUBMODULE, SYMLINK, type Tree } from "@gauntlet/git";
import type { ScopeFacts, TouchedPath } from "../facts.ts";
import type { ScopeOptions } from "../options.ts";
import { type Change, readChange } from "./change/change.ts";
import type { Location } from "./change/locate.ts";

/** Linux gives up after as many. */
const MAX_LINKS = 40;
const COMMIT_AND_AUTHOR = "--format=%H%x00%an%x00%ae%x00%an <%ae>";
/** Of a merge, `-c` lists what differs from every parent: what the merge itself did. */
const OWN_PATHS = [
  "-r",
  "-c",
  "-z",
  "--root",
  "--name-only",
  "--no-commit-id",
  "--no-renames",
  "--ignore-submodules=none",
];

export function gatherScope(location: Location, scratch: string, { allow, author }: ScopeOptions): ScopeFacts {
  const change = readChange(location, scratch);
  const { base, head } = change.trees;
  const steps =
    author === undefined
      ? [{ paths: differences(base, head).map((path) => touched(path, head, change)) }]
      : commitsBy(author, change).map((commit) => {
          const tree = filesAt(change.root, commit);
          const paths = git(change.root, "diff-tree", ...OWN_PATHS, commit)
            .split("\0")
            .filter(Boolean);
          return { commit, paths: paths.map((path) => touched(path, tree, change)) };
        });
  return { allow, folder: change.folder, author, steps };
}

function commitsBy(author: string, { root, base, commit }: Change): string[] {
  const log = git(root, "log", "--no-show-signature", COMMIT_AND_AUTHOR, `${base}..${commit}`, "--");
  return log.split("\n").flatMap((line) => {
    const [id = "", ...names] = line.split("\0");
    return names.some((name) => name.toLowerCase() === author.trim().toLowerCase()) ? id : [];
  });
}

function touched(path: string, tree: Tree, change: Change): TouchedPath {
  const mode = tree.get(path)?.mode;
  if (mode === SYMLINK) return { path, becomes: "link", target: followed(path, tree, change) };
  return { path, becomes: mode === undefined ? "absent" : mode === SUBMODULE ? "submodule" : "file" };
}

/** Where a path leads, through every link on the way. Undefined if it leaves the repository or goes round in a circle. */
function followed(path: string, tree: Tree, { contents }: Change): string | undefined {
  const [reached, ahead]: [string[], string[]] = [[], path.split("/")];
  for (let links = 0, part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    const here = posix.join(...reached, part);
    if (tree.get(here)?.mode === SYMLINK && !["", ".", ".."].includes(part)) {
      const target = contents.text(tree, here);
      if (++links > MAX_LINKS || posix.isAbsolute(target)) return undefined;
      ahead.unshift(...target.split("/"));
    } else if (part === "..") {
      if (reached.pop() === undefined) return undefined;
    } else if (part !== "." && part !== "") {
      reached.push(part);
    }
  }
  return reached.join("/") || ".";
}
