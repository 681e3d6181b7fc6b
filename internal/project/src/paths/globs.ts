import { posix } from "node:path";
import picomatch from "picomatch";

/** Takes a path from the repository's root, with forward slashes. */
export type PathTest = (path: string) => boolean;

export interface MatchOptions {
  /** The folder in which the globs start. Default: the repository's root. */
  folder?: string;
  ignoreCase?: boolean;
}

const ENDS_IN_WILDCARD_NAME = /\*[^/]*$/;
const EXTENDED_GLOB = /[@+*?!]\(/;

/**
 * Globs as in GitLab's `rules:changes`. A folder stands for all that is in it. A glob that starts with `!` takes paths
 * away from the others or, if there are no others, from everything.
 */
export function pathMatcher(globs: readonly string[], options: MatchOptions = {}): PathTest {
  let matches: PathTest | undefined;
  // Modules make their matchers as they load, and a run uses few of them.
  return (path) => {
    matches ??= compile(globs, options);
    return matches(path);
  };
}

export function isGlob(pattern: string): boolean {
  return picomatch.scan(escaped(pattern, /[()]/g)).isGlob;
}

/** Both names of a changed file count, or a rename would carry it out of a guarded folder unseen. */
export function touches(matches: PathTest): (file: { path: string; oldPath: string }) => boolean {
  return ({ path, oldPath }) => matches(path) || matches(oldPath);
}

function compile(globs: readonly string[], { folder = "", ignoreCase = false }: MatchOptions): PathTest {
  const anyOf = (some: readonly string[]): PathTest =>
    picomatch(
      some.flatMap((glob) => spellingsOf(glob, folder)),
      { dot: true, nocase: ignoreCase, nonegate: true },
    );
  const excluded = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const included = globs.filter((glob) => !glob.startsWith("!"));
  const isIncluded = anyOf(included.length === 0 && excluded.length > 0 ? ["."] : included);
  const isExcluded = anyOf(excluded);
  return (path) => isIncluded(path) && !isExcluded(path);
}

/** Web frameworks name folders `(auth)` and `[id]`, so each bracket is tried as part of a name too. */
function spellingsOf(glob: string, folder: string): string[] {
  const readings = [escaped(glob, /[()]/g), escaped(glob, /[()[\]]/g), ...(EXTENDED_GLOB.test(glob) ? [glob] : [])];
  return [...new Set(readings)].flatMap((reading) => {
    const whole = posix.join(escaped(folder, /[^\w/.-]/gu), reading).replace(/^\/+|\/+$/g, "");
    if (whole === "." || whole === "") return "**";
    return ENDS_IN_WILDCARD_NAME.test(glob) ? whole : [whole, `${whole}/**`];
  });
}

function escaped(text: string, characters: RegExp): string {
  return text.replace(characters, "\\$&");
}
