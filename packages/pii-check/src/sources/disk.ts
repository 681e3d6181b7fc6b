import { createReadStream, lstatSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { repositoryRoot, workingFiles } from "@gauntlet/git";
import { globSync } from "tinyglobby";
import { fromRoot } from "./paths.ts";
import type { FileVersion, Selection } from "./source.ts";

const STANDARD_INPUT = "<stdin>";
const NEVER_COMMITTED = ["**/.git/**", "**/.git", "**/node_modules/**"];

export function selectOnDisk(patterns: readonly string[], cwd: string, root: string): Selection {
  const sources = new Map<string, FileVersion>();
  const problems: Selection["problems"] = [];
  for (const pattern of patterns) {
    if (pattern === "-") {
      sources.set(pattern, {
        file: STANDARD_INPUT,
        path: STANDARD_INPUT,
        isNamedOutright: true,
        read: () => process.stdin,
      });
      continue;
    }
    try {
      const files = expand(pattern, cwd);
      if (files.length === 0) problems.push({ code: "no_match", file: pattern, message: "No file matches it." });
      for (const file of files.sort()) {
        const path = fromRoot(root, cwd, file);
        const isNamedOutright = file === pattern || sources.get(path)?.isNamedOutright;
        sources.set(path, { file, path, isNamedOutright, read: () => createReadStream(resolve(cwd, file)) });
      }
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!code) throw error;
      problems.push({ code: "unreadable", file: pattern, message });
    }
  }
  return { root, sources: [...sources.values()], problems };
}

function expand(pattern: string, cwd: string): string[] {
  const path = resolve(cwd, pattern);
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return glob(pattern, cwd);
  if (!found.isDirectory()) return [pattern];
  const files = filesGitWouldTake(path);
  return (files.length > 0 ? files : glob("**", path)).map((file) => join(pattern, file));
}

/** Tracked files, and untracked ones that are not ignored. Git stores a link's text, not what it points to. */
function filesGitWouldTake(folder: string): string[] {
  const listed = repositoryRoot(folder) ? workingFiles(folder) : [];
  return listed.filter((file) => lstatSync(join(folder, file), { throwIfNoEntry: false })?.isFile());
}

function glob(pattern: string, cwd: string): string[] {
  return globSync(pattern, { cwd, dot: true, caseSensitiveMatch: false, ignore: NEVER_COMMITTED });
}
