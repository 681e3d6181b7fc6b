// The words and paths by which one file may refer to another. Every file is asked, so none is parsed for it.
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { languageFamilyOf, type PathTest, pathMatcher } from "@gauntlet/project";
import { PYTHON_LOADERS } from "../../syntax/outline/python.ts";
import { BESIDE_THE_PRODUCT } from "./roles.ts";

export const WORD = /[\w-]+/g;
/** `require("..")` names a folder without a word. */
export const FOLDER_ITSELF = ".";
const BARE_FOLDER = /^[./]+$/;

const IMPORTED = /\b(?:from|import|require(?:\.resolve)?)[\s(]*["'`]([^\s"'`]+)["'`]/g;
const SCRIPT_NAME = /([\w-]+\.[cm]?[jt]sx?)\b/;
/** A JavaScript test may put a path together from any quoted word, or name a file in a command. */
const PATH_IN_TEST = either(/["'`]([^\s"'`]+)["'`]/, SCRIPT_NAME);
/** Most of the words that code quotes are data. */
const PATH_IN_CODE = either(IMPORTED, /["'`](\.\.?\/\w[^\s"'`]*)["'`]/, SCRIPT_NAME);
const MODULE_ENDING = /(?:\/index)?(?:\.[cm]?[jt]sx?)?$/;
/** A package or an alias, with no path below it. */
const BARE_NAME = /^(?!\.)(?:@[^/]+\/)?[^/]+\/?$/;

/** How each language loads a module whose name is put together at run time. */
const COMPUTED_LOAD: Record<string, RegExp> = {
  ".js": /\b(?:import|require)\((?!\s*["'][^"'\n]*["']\s*[,)])|\bimport\.meta\.glob|\brequire\.context\(/,
  ".py": new RegExp(`\\b(?:${PYTHON_LOADERS.join("|")})\\(`),
};

/** None of these is a package's entry point, a plug-in, or a loader of plug-ins. */
export const isTooling = pathMatcher([...BESIDE_THE_PRODUCT, "**/scripts/**", "**/*.config.*"]);

/** For a file's text, or a piece of it. */
export type Mentions = (path: string, text: string) => Set<string>;

/** `manifests` is the text of every package.json. */
export function mentionsAmong(paths: Iterable<string>, isTest: PathTest, manifests: string): Mentions {
  const modules = new Set(Array.from(paths, moduleOf));
  const isAlias = (name: string): boolean =>
    BARE_NAME.test(name) && !isBuiltin(name) && !manifests.includes(`"${name}"`);

  const inJavaScript = (path: string, text: string): string[] => {
    // A test may load what a build makes of a file, in another folder.
    const isExact = !isTest(path);
    const words = [...text.matchAll(isExact ? PATH_IN_CODE : PATH_IN_TEST)].flatMap((match) => {
      const named = match.slice(1).join("");
      const module = isExact && named.startsWith(".") && moduleOf(posix.join(posix.dirname(path), named));
      return module && modules.has(module) ? module : wordsIn(named);
    });
    const usesAlias = [...text.matchAll(IMPORTED)].some(([, name = ""]) => isAlias(name));
    return usesAlias ? [...words, FOLDER_ITSELF] : words;
  };
  return (path, text): Set<string> => {
    const family = languageFamilyOf(path) ?? "";
    const words = new Set(family === ".js" ? inJavaScript(path, text) : inOtherLanguages(path, text));
    return COMPUTED_LOAD[family]?.test(text) && (isTest(path) || !isTooling(path))
      ? words.add(anyFileLike(path))
      : words;
  };
}

function inOtherLanguages(path: string, text: string): string[] {
  // The files of a Go package see each other without a word.
  if (path.endsWith(".go")) return [packageOf(path), ...(text.match(WORD) ?? [])];
  return [...(text.match(/\w+/g) ?? []), ...(/^\s*from \./m.test(text) ? [posix.basename(posix.dirname(path))] : [])];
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

/** What a computed load mentions. */
export function anyFileLike(path: string): string {
  return `*${languageFamilyOf(path)}`;
}

function either(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "g");
}
