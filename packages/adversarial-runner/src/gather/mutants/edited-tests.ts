// Weighs edited tests against their old versions: is there a fault that only the old ones catch?
import { memoize } from "@gauntlet/cli";
import type { EditedFile, MissedFault } from "../../facts.ts";
import type { Results } from "../../results.ts";
import { mutationsInFunctions } from "../../syntax/mutants/choose.ts";
import type { Mutation } from "../../syntax/mutants/mutation.ts";
import { parsed, squeezed } from "../../syntax/parsed.ts";
import { hunksOf } from "../change/lines.ts";
import { shown } from "./changed-lines.ts";
import type { Lab } from "./lab.ts";
import { sift } from "./sift.ts";
import { type Scene, stageOfFiles, stagesIn } from "./stages.ts";

const MOST_FAULTS = 12;
/** The functions that a test calls, and those that they call. */
const CALL_DEPTH = 2;
const LOADS_MODULE = /\brequire\(/;

/** Faults in the code that the tests run whose lines the change rewrites or drops. To add lines weakens no test. */
export async function faultsForEditedTests(scene: Scene, edits: readonly EditedFile[]): Promise<Mutation[]> {
  const { change, roles } = scene;
  const ofTests = edits.filter(({ role }) => role !== "code");
  const kept = squeezed(ofTests.map(({ after }) => after.text).join(""));
  let names = new Set(ofTests.flatMap((edit) => namesCalledByRewritten(scene, edit, kept)));
  const code = change.contents.sources(
    change.trees.head,
    (path) => path.startsWith(change.folder) && !roles.isTest(path) && !roles.isHarness(path),
  );
  const faults = new Map<string, Mutation>();
  for (let depth = 0; depth < CALL_DEPTH && faults.size < MOST_FAULTS; depth++) {
    const called = new Set<string>();
    for (const [path, text] of code) {
      const file =
        [...names].some((name) => text.includes(name)) && !text.includes("\uFFFD") && (await parsed(path, text));
      if (!file) continue;
      const { mutations, calls } = mutationsInFunctions(file, names);
      for (const mutation of mutations) faults.set(`${path}:${mutation.line}`, mutation);
      for (const name of calls) called.add(name);
    }
    names = called;
  }
  const every = Math.ceil(faults.size / MOST_FAULTS);
  return [...faults.values()].filter((_, index) => index % every === 0);
}

function namesCalledByRewritten({ change }: Scene, { path, before }: EditedFile, kept: string): string[] {
  const [lines, runs] = [before.text.split("\n"), new Set(before.source?.codeLines)];
  const scopes = before.tests?.scopes ?? [];
  const tests = scopes.filter(({ isTest }) => isTest);
  if (scopes.length === 0) return [];
  const rewritten = hunksOf(change, path)
    .flatMap(({ oldLines }) => oldLines)
    .filter(
      (line) =>
        runs.has(line) && !LOADS_MODULE.test(lines[line - 1] ?? "") && !kept.includes(squeezed(lines[line - 1] ?? "")),
    );
  return rewritten.flatMap((line) => {
    const own = scopes.filter((scope) => scope.line <= line && line <= scope.endLine);
    // A helper serves the tests that call it, and a table outside any test may serve them all.
    const users = own.length === 0 ? tests : tests.filter(({ calls }) => own.some(({ name }) => calls.includes(name)));
    const helpers = scopes.filter(({ name }) => own.some(({ calls }) => calls.includes(name)));
    return [...own, ...users, ...helpers].flatMap(({ calls }) => calls);
  });
}

/** Those of the faults that no test of the change catches. */
export async function uncaught(lab: Lab, scene: Scene, faults: readonly Mutation[]): Promise<Mutation[]> {
  const stagesOf = stagesIn(scene);
  const nearestOf = memoize((file) => stagesOf(file)[0]);
  const survivors: Mutation[] = [];
  for (const fault of faults) {
    const nearest = nearestOf(fault.file);
    if (!nearest || (await lab.fateOf(fault, nearest)).status === "survived") survivors.push(fault);
  }
  const fates = await sift(lab, scene, survivors, stagesOf);
  return survivors.filter((fault) => fates.get(fault)?.status === "survived");
}

/** The first of the faults that a test of the base catches. `lab` holds the base's tests, and `original` their results. */
export async function caughtBefore(
  lab: Lab,
  scene: Scene,
  original: Results,
  faults: readonly Mutation[],
): Promise<MissedFault | undefined> {
  const { touched } = scene.plan;
  const files = [...new Set([...original.tests.values()].map(({ file = "" }) => file))];
  const isKnown = touched !== "all" && !files.includes("");
  const stage = isKnown
    ? stageOfFiles(
        { ...scene, head: original },
        files.filter((file) => touched.has(file)),
      )
    : {};
  for (const fault of faults) {
    const [test] = (await lab.fateOf(fault, stage)).killers;
    if (test) return { fault: shown(scene, fault), test };
  }
  return undefined;
}
