// A mutant that has got past the tests nearest to it often lies in a branch that no test takes, and the other tests are
// slow. So one run first asks whether they take any such branch. If not, it clears the branches and all that is in them.
import { groupBy } from "@gauntlet/cli";
import { isBehind, type Mutation, tripwiresOf } from "../../syntax/mutants/mutation.ts";
import { type Fate, type Lab, SURVIVED } from "./lab.ts";
import type { Scene, Stage, Stages } from "./stages.ts";

/** Takes each survivor of its file's first stage through the others, up to one that does not let it through. */
export async function sift(
  lab: Lab,
  { callers }: Scene,
  mutations: readonly Mutation[],
  stagesOf: Stages,
): Promise<Map<Mutation, Fate>> {
  const later = new Map<string, Stage[]>();
  for (const [file, own] of groupBy(mutations, (mutation) => mutation.file)) {
    const places = own.map(({ start }) => start);
    later.set(file, stagesOf(file, await callers.of(file, places)).slice(1));
  }
  const fates = new Map(mutations.map((mutation) => [mutation, SURVIVED]));
  const depth = Math.max(0, ...[...later.values()].map(({ length }) => length));
  for (let step = 0; step < depth; step++) {
    const due = mutations.flatMap((mutation) => {
      const stage = later.get(mutation.file)?.[step];
      return stage && fates.get(mutation) === SURVIVED ? { mutation, stage } : [];
    });
    for (const alike of groupBy(due, ({ stage }) => JSON.stringify(stage.files)).values()) {
      const { stage } = alike[0];
      // Two faults in one run could cancel out, so whatever a test may reach is tried alone.
      const reachable = await lessUnreached(
        lab,
        alike.map(({ mutation }) => mutation),
        stage,
      );
      for (const mutation of reachable) {
        const passesAtOnce = reachable.length === 1 && (await lab.passesWith([mutation], stage));
        if (!passesAtOnce) fates.set(mutation, await lab.fateOf(mutation, stage));
      }
    }
  }
  return fates;
}

async function lessUnreached(lab: Lab, mutations: Mutation[], stage: Stage): Promise<Mutation[]> {
  const tripwires = tripwiresOf(mutations);
  const rest = mutations.filter((mutation) => !tripwires.some((tripwire) => isBehind(mutation, tripwire)));
  const savesRuns = mutations.length - rest.length > 1;
  return savesRuns && (await lab.passesWith(tripwires, stage)) ? rest : mutations;
}
