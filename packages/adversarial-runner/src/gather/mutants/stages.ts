// Which tests to try on a mutant, and in what order: those most likely to kill it come first.
import { posix } from "node:path";
import type { PickedTest } from "@gauntlet/project";
import type { Results, TestResult } from "../../results.ts";
import type { Callers, Calling } from "../change/callers.ts";
import type { Change } from "../change/change.ts";
import type { Plan } from "../change/plan.ts";
import type { Reach } from "../change/reach.ts";
import type { Roles } from "../change/roles.ts";
import { apartFrom } from "../change/shards.ts";

/** Some of the tests. */
export interface Stage {
  /** Absent for the whole suite. */
  files?: string[];
  /** Of those files' tests, only these are asked for. */
  picked?: PickedTest[];
  /** The ids of its tests. Absent unless the head's run has shown that the project's command runs each of its files. */
  tests?: string[];
  /** Its files declare no test, and pass or fail as a whole. */
  areScripts?: boolean;
}

export interface Scene {
  change: Change;
  roles: Roles;
  reach: Reach;
  callers: Callers;
  plan: Plan;
  /** The run of `plan.head`, which may lack test files. Absent in a shard that has none of its own. */
  head?: Results;
  /** The files that declare tests. */
  testFiles: string[];
}

/** More names than this make a command line that is slower to match than the files are to run. */
const MOST_PICKED = 40;

export function stageOfTests(tests: readonly TestResult[]): Stage {
  const picked = tests.flatMap(({ file, reported }) => (file ? { path: file, ...reported } : []));
  if (picked.length < tests.length) return {};
  const files = [...new Set(picked.map(({ path }) => path))];
  return { files, picked: picked.length <= MOST_PICKED ? picked : undefined, tests: tests.map(({ id }) => id) };
}

export function stageOfFiles({ head }: Scene, files: string[]): Stage {
  const tests = [...(head?.tests.values() ?? [])].filter(({ file = "" }) => files.includes(file));
  const isKnown = new Set(tests.map(({ file }) => file)).size === files.length;
  return { files, tests: isKnown ? tests.map(({ id }) => id) : undefined };
}

/**
 * For a file of code: the tests that are about it, then the others that can reach it or, if given, its `callers`, and
 * last the rest, if it may be loaded in a way that we cannot follow.
 */
export type Stages = (path: string, callers?: Calling) => Stage[];

export function stagesIn(scene: Scene): Stages {
  const { change, roles, reach, plan, head, testFiles } = scene;
  const reported = [...(head?.tests.values() ?? [])].map(({ file }) => file);
  const ran = new Set(reported.filter((file) => file !== undefined));
  // Doctests, and tests that are written among the code, run only with the whole suite.
  const hasStrays = reported.includes(undefined);
  const all = [...new Set([...ran, ...testFiles.filter((path) => hasStrays || !plan.head?.has(path))])];
  const isOfTests = (path: string): boolean => roles.isTest(path) || roles.isHarness(path);
  const linked = reach.leadingTo([...change.contents.sources(change.trees.head, (path) => !isOfTests(path)).keys()]);

  return (path, callers) => {
    const steps = reach.leadingTo([path]);
    const reaching = all.filter((file) => steps.has(file));
    const fewest = Math.min(...reaching.map((file) => steps.get(file) ?? 0));
    const isAbout = (file: string): boolean =>
      (plan.touched !== "all" && plan.touched.has(file)) ||
      posix.basename(file).toLowerCase().includes(posix.parse(path).name.toLowerCase());
    const near = reaching.some(isAbout)
      ? reaching.filter(isAbout)
      : reaching.filter((file) => steps.get(file) === fewest);
    const calling = callers ? reach.leadingTo(callers.files) : steps;
    // Code that no test names is loaded some other way, and what a setup file loads, every test has.
    const reachesAll =
      callers?.loadsUnseen ||
      reaching.length === 0 ||
      [...calling.keys()].some((file) => roles.isHarness(file) && !ran.has(file));
    const far = apartFrom(all, near).filter((file) => calling.has(file) || !linked.has(file));
    const rest = reachesAll ? apartFrom(all, [...near, ...far]) : [];
    const stages = (files: string[]): Stage[] => (files.length > 0 ? [stageOfFiles(scene, files)] : []);
    const later = hasStrays || all.length === 0 ? [{}] : [far, rest].flatMap(stages);
    // A script also fails on a mutant that does not load, so tests that can tell the two apart must come before it.
    const scripts = [...(head?.silentFiles ?? [])].filter((file) => near.length > 0 && calling.has(file));
    return [...stages(near), ...later, ...(scripts.length > 0 ? [{ files: scripts, areScripts: true }] : [])];
  };
}
