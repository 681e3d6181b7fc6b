import type { Tree } from "@gauntlet/git";
import { type WrittenTest, writtenTestsOf } from "@gauntlet/project";
import type { ProveFacts, Trial } from "../facts.ts";
import type { ProveOptions } from "../options.ts";
import { type Results, withRepeat } from "../results.ts";
import { readChange, type Side } from "./change/change.ts";
import { editedFiles, testScriptOf } from "./change/edits.ts";
import type { Location } from "./change/locate.ts";
import { type Plan, planProof } from "./change/plan.ts";
import { assignRoles } from "./change/roles.ts";
import { without } from "./change/shards.ts";
import { filtersByName, settleHead } from "./suite/settle.ts";
import { Suite } from "./suite/suite.ts";

export async function gatherProof(location: Location, scratch: string, options: ProveOptions): Promise<ProveFacts> {
  const { command, tests = [], requireProof = false, shard, repeat = 1 } = options;
  const change = readChange(location, scratch);
  const roles = await assignRoles(change, tests, command);
  const plan = await planProof(change, roles, options);
  const { baseHasTests, touched } = plan;
  const leads = (shard?.index ?? 1) === 1;
  const declaredIn = async (tree: Tree): Promise<WrittenTest[]> =>
    writtenTestsOf(await change.contents.testFiles(tree, roles.isTest));
  const file = `${change.folder}package.json`;
  const facts: ProveFacts = {
    leads,
    requireProof,
    baseHasTests,
    touched,
    declared: { base: await declaredIn(change.trees.base), head: await declaredIn(change.trees.head) },
    edits: await editedFiles(change, roles),
    testScript:
      command === undefined
        ? { file, before: testScriptOf(change, "base"), after: testScriptOf(change, "head") }
        : undefined,
    leftOut: change.leftOut.filter(roles.isTest),
  };
  if (!plan.head) return facts;

  const suite = new Suite(change, roles, options, scratch);
  const rounds = leads && (touched === "all" || touched.size > 0) ? repeat : 1;
  const sides = await runSides(suite, { ...plan, head: plan.head }, rounds, command !== undefined);
  return { ...facts, trial: { ...sides, ...suite.log(), filtered: filtersByName(change, roles, command) } };
}

type Sides = Pick<Trial, "planted" | "head" | "base" | "original" | "excused">;

/** The two runs on the change's code come first, since they share their dependencies. */
async function runSides(suite: Suite, plan: Plan & { head: Tree }, rounds: number, mayStop: boolean): Promise<Sides> {
  const job = { name: "head", tree: plan.head, planting: "failing" } as const;
  const planted = await suite.run(job);
  if (planted.timedOut) return { planted, head: planted, excused: false };
  const original = plan.original && (await suite.run({ name: "original", tree: plan.original, planting: "control" }));
  let base = plan.base && (await suite.run({ name: "base", tree: plan.base, planting: "control" }));
  const others = [base, original].filter((run) => run !== undefined);
  let { head, excused } = await settleHead(suite, job, planted, others, mayStop);

  const again = (name: Side, tree: Tree): Promise<Results> =>
    suite.run({ name, tree: without(tree, plan.notRepeated), planting: "none" });
  for (let round = 1; round < rounds && !head.unusable; round++) {
    head = withRepeat(head, await again("head", plan.head));
    if (base && plan.base) base = withRepeat(base, await again("base", plan.base));
  }
  return { planted, head, base, original, excused };
}
