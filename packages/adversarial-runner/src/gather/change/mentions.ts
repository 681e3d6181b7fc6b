// The words and paths by which one file may refer to another. Every file is asked, so none is parsed for it.
import { posix } from "node:path";
import { languageFamilyOf, type PathTest } from "@gauntlet/project";

export const WORD = /[\w-]+/g;
/** `require("..")` names a folder without a word. */
export const FOLDER_ITSELF = ".";
const BARE_FOLDER = /^[./]+$/;

/** A JavaScript test may put a path together from any quoted word, or name a file in a command. */
const PATH_IN_TEST = /["'`]([^\s"'`]+)["'`]|([\w-]+\.[cm]?[jt]sx?)\b/g;
/** Most of the words that code quotes are data. */
const PATH_IN_CODE =
  /\b(?:from|import|require(?:\.resolve)?)[\s(]*["'`]([^\s"'`]+)["'`]|["'`](\.\.?\/\w[^\s"'`]*)["'`]|([\w-]+\.[cm]?[jt]sx?)\b/g;
const MODULE_ENDING = /(?:\/index)?(?:\.[cm]?[jt]sx?)?$/;

/** For a file's text, or a piece of it. */
export type Mentions = (path: string, text: string) => Set<string>;

export function mentionsAmong(paths: Iterable<string>, isTest: PathTest): Mentions {
  const modules = new Set(Array.from(paths, moduleOf));
  return (path, text): Set<string> => {
    const folder = posix.dirname(path);
    // The files of a Go package see each other without a word.
    if (path.endsWith(".go")) return new Set([packageOf(path), ...(text.match(WORD) ?? [])]);
    if (languageFamilyOf(path) !== ".js")
      return new Set([...(text.match(/\w+/g) ?? []), ...(/^\s*from \./m.test(text) ? [posix.basename(folder)] : [])]);
    // A test may load what a build makes of a file, in another folder.
    const isExact = !isTest(path);
    const words = [...text.matchAll(isExact ? PATH_IN_CODE : PATH_IN_TEST)].flatMap((match) => {
      const named = match.slice(1).join("");
      const module = isExact && named.startsWith(".") && moduleOf(posix.join(folder, named));
      return module && modules.has(module) ? module : wordsIn(named);
    });
    return new Set(words);
  };
}

function wordsIn(path: string): string[] {
  if (BARE_FOLDER.test(path)) return [FOLDER_ITSELF];
  return [...(path.match(WORD) ?? []), posix.parse(path).name, posix.basename(path)];
}

/** The same for all the ways in which an import may spell a file: `/src/a` for `src/a.js`, `src/a.ts` and `src/a/index.ts`. */
export function moduleOf(path: string): string {
  return posix.resolve("/", path).replace(MODULE_ENDING, "") || "/";
}

export function packageOf(path: string): string {
  return `${posix.dirname(path)}/`;
}
