import { relative, resolve, sep } from "node:path";
import { type PathTest, pathMatcher } from "@gauntlet/project/paths";

/** Windows writes `EXPORT.CSV`, and `*.csv` must not let it through. */
export function coveredBy(patterns: readonly string[]): PathTest {
  return pathMatcher(patterns, { ignoreCase: true });
}

/** A path or glob given in `cwd`, as git would spell it. */
export function fromRoot(root: string, cwd: string, path: string): string {
  return relative(root, resolve(cwd, path)).replaceAll(sep, "/");
}
