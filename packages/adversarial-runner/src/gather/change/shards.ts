import { posix } from "node:path";
import { groupBy } from "@gauntlet/cli";
import type { Tree } from "@gauntlet/git";
import type { PathTest } from "@gauntlet/project";
import type { Shard } from "../../report.ts";
import type { Change } from "./change.ts";
import type { Roles } from "./roles.ts";

/** A word as a file's name has it, less the extension: `cart`, `cart.test`. */
const POSSIBLE_NAME = /[\w-]+(?:\.(?:test|spec)\b)?/g;

const GO_TEST = /_test\.go$/;

/** Files that hold tests and that nothing else needs, so that a checkout still works without them. */
export async function separableFiles({ contents, trees }: Change, roles: Roles): Promise<string[]> {
  const isOfTests = (path: string): boolean => roles.isTest(path) || roles.isHarness(path);
  const needed = new Set(Object.values(trees).flatMap((tree) => mentionedFiles(contents.sources(tree, isOfTests))));
  const files = await contents.testFiles(trees.head, roles.isTest);
  const own = files
    .map(({ path }) => path)
    .filter((path) => (!needed.has(path) || GO_TEST.test(path)) && !roles.isHarness(path));
  // Nothing can import a Go package's test files, but its helpers may not compile without its tests.
  const units = new Set(own.map(unitOf));
  return [
    ...new Set([...own, ...[...trees.head.keys()].filter((path) => GO_TEST.test(path) && units.has(unitOf(path)))]),
  ];
}

/** The files whose name appears in another of the sources, which may therefore import, extend or read them. */
function mentionedFiles(sources: ReadonlyMap<string, string>): string[] {
  const mentions = [...sources].flatMap(([path, text]) =>
    Array.from(new Set(text.match(POSSIBLE_NAME)), (word) => ({ word, path })),
  );
  const byWord = groupBy(mentions, ({ word }) => word);
  return [...sources.keys()].filter((path) => byWord.get(posix.parse(path).name)?.some((each) => each.path !== path));
}

/** The test files of one Go package share their helpers without naming each other. */
export function unitOf(path: string): string {
  return path.endsWith(".go") ? posix.dirname(path) : path;
}

/**
 * The files that other shards run. Those for which `staysFirst` holds all go to shard 1: with every changed test file
 * there, it alone can tell whether there is proof, and whether a test that is gone has only moved.
 */
export function filesOfOtherShards(files: readonly string[], { index, total }: Shard, staysFirst: PathTest): string[] {
  const first = new Set(files.filter(staysFirst).map(unitOf));
  const shardOf = new Map([...first].map((unit) => [unit, 1]));
  const sizes = Array.from({ length: total }, (_, shard) => (shard === 0 ? first.size : 0));
  for (const unit of files.map(unitOf).sort()) {
    if (shardOf.has(unit)) continue;
    const lightest = sizes.indexOf(Math.min(...sizes));
    sizes[lightest] = (sizes[lightest] ?? 0) + 1;
    shardOf.set(unit, lightest + 1);
  }
  return files.filter((path) => shardOf.get(unitOf(path)) !== index);
}

/** Those of the files that can be left out of a run which has the others. */
export function apartFrom(files: readonly string[], others: readonly string[]): string[] {
  const units = new Set(others.map(unitOf));
  return files.filter((path) => !units.has(unitOf(path)));
}

export function without(tree: Tree, paths: readonly string[]): Tree {
  const rest = new Map(tree);
  for (const path of paths) rest.delete(path);
  return rest;
}
