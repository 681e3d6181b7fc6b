// Tools write paths from their own folder, from a source root, from another machine's root, or as a package.
import { existsSync } from "node:fs";
import { posix, relative, resolve, sep } from "node:path";
import { groupBy, memoize } from "@gauntlet/cli";
import { repositoryRoot, workingFiles } from "@gauntlet/git";
import { foldersAbove, isInstalled } from "../paths/index.ts";
import { declaresPackageOf, isInPackage } from "./packages.ts";
import { type Match, withoutNamesakes } from "./prefixes.ts";

/** The repository's file that a tool means, from the root. Undefined when it is none of them. */
export type Locate = (written: string, roots?: readonly string[]) => string | undefined;

export interface Locator {
  /** For a lone path, such as one in a stack trace. */
  one: Locate;
  /** For the paths of a whole report, which between them show where the project was, and so tell its files from namesakes. */
  all(entries: readonly { path?: string; roots?: readonly string[] }[]): (string | undefined)[];
}

const ABSOLUTE = /^(\/|[a-z]:\/)/i;

/** `cwd` is where the command runs. Give the result a report's path from the root. */
export function locatorsFor({ root, cwd }: { root: string; cwd: string }): (report: string) => Locator {
  const fromRoot = (path: string): string => relative(root, resolve(cwd, path)).replaceAll(sep, "/");
  const exists = memoize((path) => !path.startsWith("../") && existsSync(resolve(root, path)));
  let filesByName: Map<string, string[]> | undefined;
  const namesakesOf = (path: string): string[] => {
    filesByName ??= groupBy(repositoryRoot(root) ? workingFiles(root) : [], (each) => posix.basename(each));
    return filesByName.get(posix.basename(path)) ?? [];
  };

  return (report) => {
    // The tool most likely ran in the folder of its report, or in one above.
    const above = report.startsWith("../") ? [] : foldersAbove(report).filter(Boolean);
    const folders = [...new Set([...above, fromRoot(cwd), ""])];
    const nearby = (path: string): string | undefined => folders.map((folder) => posix.join(folder, path)).find(exists);

    const asWritten = (path: string): Match | undefined => {
      const absolute = ABSOLUTE.test(path);
      const file = absolute ? [fromRoot(path)].find(exists) : nearby(path);
      return file === undefined ? undefined : { file, prefix: absolute ? `${normalisedPath(root)}/` : "", sure: true };
    };
    const byEnding = (path: string, shortest: number): Match | undefined => {
      const tail = isInstalled(path.replace(ABSOLUTE, "")) ? undefined : tailsOf(path, shortest).find(nearby);
      const file = tail && nearby(tail);
      return file ? { file, prefix: path.slice(0, -tail.length), sure: false } : undefined;
    };
    const byName = (path: string): Match | undefined => {
      const candidates = namesakesOf(path).filter((file) =>
        isInPackage(path) ? declaresPackageOf(resolve(root, file), path) : endsWithPath(file, path),
      );
      const file = nearest(candidates, report);
      return file === undefined ? undefined : { file, prefix: "", sure: true };
    };

    const find = memoize((key): Match | undefined => {
      const [path = "", ...roots] = key.split("\0").map(normalisedPath);
      for (const whole of ABSOLUTE.test(path) ? [] : roots.map((each) => posix.join(each, path))) {
        const match = asWritten(whole) ?? byEnding(whole, path.length + 1);
        if (match) return match;
      }
      return asWritten(path) ?? byName(path) ?? byEnding(path, 1);
    });
    const matchOf = (path: string, roots: readonly string[] = []): Match | undefined =>
      find([path, ...roots].join("\0"));

    return {
      one: (path, roots) => matchOf(path, roots)?.file,
      all: (entries) => withoutNamesakes(entries.map(({ path, roots }) => (path ? matchOf(path, roots) : undefined))),
    };
  };
}

/** Whether a file, from the root, could be what a tool that ran in some folder above it wrote. */
export function endsWithPath(file: string, written: string): boolean {
  return `/${file}`.endsWith(`/${normalisedPath(written)}`);
}

/** With forward slashes, and no slash before a Windows drive. */
export function normalisedPath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).replace(/^\/(?=[a-z]:\/)/i, "");
}

/** "a/b/c" gives "b/c", then "c". */
function tailsOf(path: string, shortest: number): string[] {
  const parts = path.split("/");
  return parts.map((_, start) => parts.slice(start + 1).join("/")).filter(({ length }) => length >= shortest);
}

/** Of several modules with the same class, the report's own. A tie is no answer. */
function nearest(candidates: string[], report: string): string | undefined {
  for (const folder of foldersAbove(report)) {
    const inside = candidates.filter((path) => path.startsWith(folder));
    if (inside.length > 0) return inside.length === 1 ? inside[0] : undefined;
  }
  return undefined;
}
