// A mutant that has got past the tests nearest to it mostly gets past the rest too, and those are slow. So survivors
// meet the rest together: one green run clears them all, and only a red one makes us ask which was caught.
import { groupBy } from "@gauntlet/cli";
import { inCompany, type Mutation, overlap } from "../../syntax/mutants/mutation.ts";
import { type Fate, type Lab, SURVIVED } from "./lab.ts";
import type { Stage } from "./stages.ts";

/** Halving a group this small saves no run. */
const FEW = 4;

/** Takes each mutant through the stages of its file, up to the first that does not let it through. */
export async function sift(
  lab: Lab,
  mutations: readonly Mutation[],
  stagesOf: (file: string) => readonly Stage[],
): Promise<Map<Mutation, Fate>> {
  const fates = new Map(mutations.map((mutation) => [mutation, SURVIVED]));
  const tryGroup = async (group: Mutation[], stage: Stage): Promise<void> => {
    if (await lab.passesWith(inCompany(group), stage)) return;
    if (group.length <= FEW) {
      for (const mutation of group) fates.set(mutation, await lab.fateOf(mutation, stage));
      return;
    }
    const middle = Math.ceil(group.length / 2);
    await tryGroup(group.slice(0, middle), stage);
    await tryGroup(group.slice(middle), stage);
  };
  const depth = Math.max(0, ...mutations.map(({ file }) => stagesOf(file).length));
  for (let step = 0; step < depth; step++) {
    const due = mutations.flatMap((mutation) => {
      const stage = stagesOf(mutation.file)[step];
      return stage && fates.get(mutation) === SURVIVED ? { mutation, stage } : [];
    });
    for (const alike of groupBy(due, ({ stage }) => JSON.stringify(stage.files)).values()) {
      for (const group of apart(alike.map(({ mutation }) => mutation))) await tryGroup(group, alike[0].stage);
    }
  }
  return fates;
}

/** Groups in which no mutant rewrites another's code. */
function apart(mutations: readonly Mutation[]): Mutation[][] {
  const groups: Mutation[][] = [];
  for (const mutation of mutations) {
    const group = groups.find((members) => !members.some((member) => overlap(member, mutation)));
    if (group) group.push(mutation);
    else groups.push([mutation]);
  }
  return groups;
}
