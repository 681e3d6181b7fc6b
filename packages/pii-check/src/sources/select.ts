import { UsageError } from "@gauntlet/cli";
import { repositoryRoot, requireRepository } from "@gauntlet/git";
import { selectOnDisk } from "./disk.ts";
import { sourcesSince, stagedSources } from "./history.ts";
import { coveredBy, fromRoot } from "./paths.ts";
import type { Selection } from "./source.ts";

export interface Scope {
  /** Files, folders and globs; `-` is standard input. With `staged` or `base`, they narrow what git lists. */
  paths?: readonly string[];
  /** Scan the files in git's index that differ from the last commit. */
  staged?: boolean;
  /** Scan every version of a file that a commit since this ref brought in. */
  base?: string;
  /** With `base`: also scan the files of HEAD that no commit since then touched. */
  allFiles?: boolean;
  /** Default: the process's. */
  cwd?: string;
}

export function select({ paths = [], staged, base, allFiles, cwd = process.cwd() }: Scope): Selection {
  if (allFiles && base === undefined)
    throw new UsageError("--all-files needs --base.", "To scan a folder, give its path.");
  if (!staged && base === undefined) {
    if (paths.length === 0) {
      throw new UsageError(
        "Nothing to scan.",
        "Give files, folders or globs, - for standard input, --staged or --base.",
      );
    }
    return selectOnDisk(paths, cwd, repositoryRoot(cwd) ?? cwd);
  }
  if (staged && base !== undefined) throw new UsageError("Give --staged or --base, not both.");
  const root = requireRepository(cwd);
  const patterns = paths.map((path) =>
    path.startsWith("!") ? `!${fromRoot(root, cwd, path.slice(1))}` : fromRoot(root, cwd, path),
  );
  if (paths.includes("-") || patterns.some((pattern) => /^\.\.(?:\/|$)/.test(pattern))) {
    throw new UsageError("With --staged or --base, every path must be inside the repository.");
  }
  const isWanted = coveredBy(patterns.length > 0 ? patterns : ["."]);
  const named = new Set(patterns);
  const sources = (base === undefined ? stagedSources(root) : sourcesSince(root, base, allFiles))
    .filter(({ path }) => named.has(path) || isWanted(path))
    .map((source) => ({ ...source, isNamedOutright: named.has(source.path) }));
  return { root, sources, problems: [] };
}
