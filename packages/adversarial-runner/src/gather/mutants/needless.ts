// Whether any test needs a comparison that the change adds with a test's own input.
import { unexplainedEchoes } from "../../echoes.ts";
import type { EditedFile } from "../../facts.ts";
import type { TestResult } from "../../results.ts";
import type { SingledOut } from "../../syntax/singled-out.ts";
import type { Lab } from "./lab.ts";
import { type Scene, stagesIn } from "./stages.ts";

/** Each may cost a run of the suite, and one is enough to ask for review. */
const MOST_TRIED = 3;

/** Those with which every test passes when they take in every input. */
export async function needlessComparisons(
  lab: Lab,
  scene: Scene,
  edits: readonly EditedFile[],
  newTests: readonly TestResult[],
): Promise<SingledOut[]> {
  const needless: SingledOut[] = [];
  for (const { path, found } of unexplainedEchoes(edits, newTests).slice(0, MOST_TRIED)) {
    if (!found.opened) continue;
    const callers = await scene.callers.of(path, [found.opened.start]);
    let passes = true;
    for (const stage of stagesIn(scene)(path, callers)) passes &&= await lab.passesWith([found.opened], stage);
    if (passes) needless.push(found);
  }
  return needless;
}
