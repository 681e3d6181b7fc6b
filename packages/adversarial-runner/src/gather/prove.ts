import type { Tree } from "@gauntlet/git";
import type { ProveFacts, TestScript } from "../facts.ts";
import type { ProveOptions } from "../options.ts";
import { testScriptIn } from "./change/edits.ts";
import { limitsOn } from "./change/limits.ts";
import type { Location } from "./change/locate.ts";
import { mutantsForProof } from "./mutants/for-proof.ts";
import { runSides } from "./sides.ts";
import { filtersByName } from "./suite/settle.ts";
import { Suite } from "./suite/suite.ts";
import { surveyChange } from "./survey.ts";

export async function gatherProof(location: Location, scratch: string, options: ProveOptions): Promise<ProveFacts> {
  const { command, requireProof = false, shard, repeat = 1 } = options;
  const { scene, edits, declared } = await surveyChange(location, scratch, options);
  const { change, roles, plan } = scene;
  const { baseHasTests, touched } = plan;
  const leads = (shard?.index ?? 1) === 1;
  const file = `${change.folder}package.json`;
  const scriptOf = (tree: Tree): TestScript => testScriptIn(change.contents.scripts(tree, change.folder));
  const facts: ProveFacts = {
    leads,
    requireProof,
    baseHasTests,
    touched,
    declared,
    edits,
    limits: { base: await limitsOn(change, "base"), head: await limitsOn(change, "head") },
    testScript:
      command === undefined
        ? { file, before: scriptOf(change.trees.base), after: scriptOf(change.trees.head) }
        : undefined,
    leftOut: change.leftOut.filter(roles.isTest),
  };

  const suite = new Suite(change, roles, options, scratch);
  const rounds = leads && (touched === "all" || touched.size > 0) ? repeat : 1;
  const isOwnCommand = command !== undefined;
  const sides =
    plan.head && (await runSides(suite, { change, edits, plan: { ...plan, head: plan.head }, rounds, isOwnCommand }));
  const mutants = await mutantsForProof(suite, { ...scene, head: sides?.head }, facts, sides, options);
  const trial = sides && { ...sides, ...suite.log(), filtered: filtersByName(change, roles, command) };
  return { ...facts, ...mutants, trial };
}
