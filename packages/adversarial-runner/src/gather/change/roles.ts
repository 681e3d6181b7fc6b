import { memoize } from "@gauntlet/cli";
import { isRunnerConfig, type PathTest, pathMatcher, testSignOf } from "@gauntlet/project";
import { mayHoldInlineTests } from "../../syntax/inline-tests.ts";
import type { Change } from "./change.ts";
import { harnessOf } from "./harness.ts";
import { changedHelpers } from "./helpers.ts";
import { isSharedFile } from "./shared-files.ts";

/** Code that nobody would test. */
export const BESIDE_THE_PRODUCT = [
  "**/{example,examples,_examples,doc,docs,benchmark,benchmarks,benches}/**",
  "**/{*.d.ts,*.pyi,*.bench.*,*.stories.*,setup.py,build.rs}",
];

/** What each path is for. Whatever is neither a test nor harness is code. */
export interface Roles {
  /** Tests, their helpers and their data. */
  isTest: PathTest;
  /** Those, and the files of code that may have tests written in them. */
  holdsTests: PathTest;
  /** What decides which tests run, and how. */
  isHarness: PathTest;
  /** The scripts of package.json that are harness. */
  scripts: string[];
}

/** `globs` are the user's: they add to the tests, and those that start with `!` say that a path is code. */
export async function assignRoles(
  change: Change,
  globs: readonly string[],
  command: string | undefined,
): Promise<Roles> {
  const { folder } = change;
  const added = globs.filter((glob) => !glob.startsWith("!"));
  const removed = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const [isAdded, isCode] = [pathMatcher(added, { folder }), pathMatcher(removed, { folder })];
  const guesses = added.length === 0;
  // A project that lives in a folder called `e2e` or `fixtures` is not all tests.
  const signOf = memoize((path) => testSignOf(path.startsWith(folder) ? path.slice(folder.length) : path));
  const isTestByPath = (path: string): boolean =>
    signOf(path) === "plain" || (guesses ? signOf(path) === "likely" : isAdded(path));

  const declaring = await declaringTests(change, (path) => signOf(path) !== undefined && !isTestByPath(path));
  const isKnown = (path: string): boolean => isTestByPath(path) || declaring.has(path);
  const { files, scripts } = await harnessOf(change, command);
  const isHarness = (path: string): boolean => (files.has(path) || isRunnerConfig(path)) && !isSharedFile(path);
  const helpers = guesses ? changedHelpers(change, (path) => isKnown(path) || isHarness(path)) : new Set();
  const isTest = memoize((path: string) => (isKnown(path) || helpers.has(path)) && !isCode(path));
  return {
    isTest,
    holdsTests: (path) => isTest(path) || mayHoldInlineTests(path),
    isHarness: memoize((path) => isHarness(path) && !isCode(path)),
    scripts,
  };
}

/**
 * Were a change able to make a test of the base's code by writing one into it, the base's tests would never meet the new
 * code. So where the base has the file, and it is not blank, the base's text decides.
 */
async function declaringTests({ contents, trees }: Change, isDoubtful: PathTest): Promise<Set<string>> {
  const onBase = contents.sources(trees.base, isDoubtful);
  const isNew = (path: string): boolean => isDoubtful(path) && !onBase.get(path)?.trim();
  const files = [
    ...(await contents.testFiles(trees.base, isDoubtful)),
    ...(await contents.testFiles(trees.head, isNew)),
  ];
  return new Set(files.map(({ path }) => path));
}
