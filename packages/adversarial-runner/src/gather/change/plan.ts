import { differences, type Tree } from "@gauntlet/git";
import { isProse, pathMatcher } from "@gauntlet/project";
import type { ProveFacts } from "../../facts.ts";
import type { ProveOptions } from "../../options.ts";
import type { Change } from "./change.ts";
import { mix } from "./mix.ts";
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
  /** The test files that need no second run, since the change leaves them alone. */
  notRepeated: string[];
}

const isPictureOrOwners = pathMatcher(["**/*.{png,jpg,jpeg,gif}", "**/CODEOWNERS"]);

export async function planProof(
  change: Change,
  roles: Roles,
  { command, shard, repeat = 1 }: ProveOptions,
): Promise<Plan> {
  const { trees, folder } = change;
  const changedTests = differences(trees.base, trees.head).filter(roles.isTest);
  const changedUnits = new Set(changedTests.map(unitOf));
  const isChanged = (path: string): boolean => changedUnits.has(unitOf(path));
  const dataChanged = await holdsData(change, changedTests);
  const divides = (shard?.total ?? 1) > 1 || repeat > 1;
  const separable = divides ? (await separableFiles(change, roles)).filter((path) => path.startsWith(folder)) : [];
  const elsewhere = shard ? filesOfOtherShards(separable, shard, isChanged) : [];
  const isEmpty = shard !== undefined && shard.index > 1 && elsewhere.length === separable.length;

  const [base, original] = [mix(change, roles, "base", command), mix(change, roles, "head", command)];
  // A changed test may read anything, even prose.
  const mayMatter = (path: string): boolean => changedTests.length > 0 || !(isProse(path) || isPictureOrOwners(path));
  const runsBase = differences(base, trees.head).some(mayMatter);
  const baseHasTests =
    changedTests.length === 0 || [...trees.base.keys()].some((path) => path.startsWith(folder) && roles.isTest(path));
  const runsOriginal = baseHasTests && differences(original, trees.head).length > 0;
  return {
    head: isEmpty ? undefined : without(trees.head, elsewhere),
    base: runsBase ? without(base, elsewhere) : undefined,
    original: runsOriginal ? without(original, elsewhere) : undefined,
    baseHasTests,
    touched: dataChanged ? "all" : new Set([...changedTests, ...[...trees.head.keys()].filter(isChanged)]),
    notRepeated: dataChanged ? [] : separable.filter((path) => !isChanged(path)),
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
