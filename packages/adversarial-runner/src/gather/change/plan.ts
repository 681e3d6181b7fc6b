import { differences, type Tree } from "@gauntlet/git";
import { isProse, type PathTest, pathMatcher } from "@gauntlet/project";
import type { EditedFile, ProveFacts } from "../../facts.ts";
import type { SuiteOptions } from "../../options.ts";
import type { Change, Side } from "./change.ts";
import { inlineEditsOf, withInlineTests } from "./inline-tests.ts";
import { mix } from "./mix.ts";
import type { Reach } from "./reach.ts";
import type { Roles } from "./roles.ts";
import { filesOfOtherShards, separableFiles, unitOf, without } from "./shards.ts";

/** The trees that `prove` runs the tests on. A run that could show nothing new has none. */
export interface Plan extends Pick<ProveFacts, "baseHasTests" | "touched"> {
  /** Absent when no test file falls to this shard. */
  head?: Tree;
  /** The base's code with the change's tests. */
  base?: Tree;
  /** The change's code with the base's tests. */
  original?: Tree;
  /** The test files that a checkout can do without. */
  separable: string[];
  /** Those of them that the change leaves alone, with all that they use. They need not run on the other side. */
  unaffected: string[];
}

const isPictureOrOwners = pathMatcher(["**/*.{png,jpg,jpeg,gif}", "**/CODEOWNERS"]);

export async function planProof(
  change: Change,
  roles: Roles,
  reach: Reach,
  edits: readonly EditedFile[],
  { command, shard }: SuiteOptions,
): Promise<Plan> {
  const { trees, folder } = change;
  const changedTests = differences(trees.base, trees.head).filter(roles.isTest);
  // One file's tests may be inherited by another's classes.
  const users = [...reach.leadingTo(changedTests).keys()].filter(roles.isTest);
  const inline = await inlineEditsOf(change, roles);
  const changedUnits = new Set([...users, ...inline.map(({ head }) => head.path)].map(unitOf));
  const isChanged = (path: string): boolean => changedUnits.has(unitOf(path));
  const dataChanged = await holdsData(change, changedTests);
  const separable = (await separableFiles(change, roles)).filter((path) => path.startsWith(folder));
  const elsewhere = shard ? filesOfOtherShards(separable, shard, isChanged) : [];
  const isEmpty = shard !== undefined && shard.index > 1 && elsewhere.length === separable.length;

  const mixed = (side: Side): Tree => withInlineTests(change, mix(change, roles, side, command), inline, side);
  const [base, original] = [mixed("base"), mixed("head")];
  // A changed test may read anything, even prose.
  const mayMatter = (path: string): boolean => changedTests.length > 0 || !(isProse(path) || isPictureOrOwners(path));
  const runsBase = differences(base, trees.head).some(mayMatter);
  const baseHasTests =
    changedTests.length === 0 ||
    [...trees.base.keys()].some((path) => path.startsWith(folder) && roles.holdsTests(path));
  const runsOriginal = baseHasTests && differences(original, trees.head).length > 0;
  const affectsAll = dataChanged || altersHarness(change, original, roles.isTest) || edits.some(addsPatch);
  return {
    head: isEmpty ? undefined : without(trees.head, elsewhere),
    base: runsBase ? without(base, elsewhere) : undefined,
    original: runsOriginal ? without(original, elsewhere) : undefined,
    baseHasTests,
    touched: dataChanged ? "all" : new Set([...changedTests, ...[...trees.head.keys()].filter(isChanged)]),
    separable,
    unaffected: affectsAll ? [] : separable.filter((path) => !isChanged(path)),
  };
}

/** Whether one of these files declares no test on either side, and so is a helper or data that any test may use. */
async function holdsData({ contents, trees }: Change, paths: readonly string[]): Promise<boolean> {
  const among = new Set(paths);
  const sides = await Promise.all(
    Object.values(trees).map((tree) => contents.testFiles(tree, (path) => among.has(path))),
  );
  return new Set(sides.flat().map(({ path }) => path)).size < among.size;
}

/** What else sets the base's tests apart from the head's, beside test files, is harness. */
function altersHarness({ trees }: Change, original: Tree, isTest: PathTest): boolean {
  return differences(original, trees.head).some((path) => !isTest(path));
}

/** Where test files share a process, one that overwrites a function does so for all the others. */
function addsPatch({ before, after }: EditedFile): boolean {
  return after.tests?.patches.some((patch) => !before.tests?.patches.includes(patch)) ?? false;
}
