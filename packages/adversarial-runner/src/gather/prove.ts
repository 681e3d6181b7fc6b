import type { Tree } from "@gauntlet/git";
import { type WrittenTest, writtenTestsOf } from "@gauntlet/project";
import type { ProveFacts, TestScript } from "../facts.ts";
import type { ProveOptions } from "../options.ts";
import { readChange } from "./change/change.ts";
import { editedFiles, testScriptIn } from "./change/edits.ts";
import { limitsOn } from "./change/limits.ts";
import type { Location } from "./change/locate.ts";
import { planProof } from "./change/plan.ts";
import { Reach } from "./change/reach.ts";
import { assignRoles } from "./change/roles.ts";
import { mutate } from "./mutants/mutate.ts";
import { runSides } from "./sides.ts";
import { filtersByName } from "./suite/settle.ts";
import { Suite } from "./suite/suite.ts";

export async function gatherProof(location: Location, scratch: string, options: ProveOptions): Promise<ProveFacts> {
  const { command, tests = [], requireProof = false, shard, repeat = 1 } = options;
  const change = readChange(location, scratch);
  const roles = await assignRoles(change, tests, command);
  const [edits, reach] = [await editedFiles(change, roles), new Reach(change)];
  const plan = await planProof(change, roles, reach, edits, options);
  const { baseHasTests, touched } = plan;
  const leads = (shard?.index ?? 1) === 1;
  const declaredIn = async (tree: Tree): Promise<WrittenTest[]> =>
    writtenTestsOf(await change.contents.testFiles(tree, roles.holdsTests));
  const file = `${change.folder}package.json`;
  const scriptOf = (tree: Tree): TestScript => testScriptIn(change.contents.scripts(tree, change.folder));
  const facts: ProveFacts = {
    leads,
    requireProof,
    baseHasTests,
    touched,
    declared: { base: await declaredIn(change.trees.base), head: await declaredIn(change.trees.head) },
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
  const testFiles = [...new Set(facts.declared.head.map((test) => test.file))].filter((path) =>
    path.startsWith(change.folder),
  );
  const mutants = await mutate(
    suite,
    { change, roles, reach, plan, head: sides?.head, isShard: shard !== undefined, testFiles },
    facts,
    sides,
    options,
  );
  const trial = sides && { ...sides, ...suite.log(), filtered: filtersByName(change, roles, command) };
  return { ...facts, ...mutants, trial };
}
