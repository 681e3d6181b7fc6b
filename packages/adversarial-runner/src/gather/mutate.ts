import { isSource } from "@gauntlet/checkout";
import type { MutateFacts } from "../facts.ts";
import { isNewlyWritten } from "../fresh.ts";
import { defaultMutantBudget, type MutateOptions } from "../options.ts";
import { failsUnexplained, hasRealFailure, passingIn, type Results } from "../results.ts";
import type { Location } from "./change/locate.ts";
import { apartFrom, without } from "./change/shards.ts";
import { filesOf, linesToMutate, shareOf, tryLines } from "./mutants/changed-lines.ts";
import { Lab } from "./mutants/lab.ts";
import { type Scene, stagesIn } from "./mutants/stages.ts";
import { Suite } from "./suite/suite.ts";
import { surveyChange } from "./survey.ts";

export async function gatherMutants(location: Location, scratch: string, options: MutateOptions): Promise<MutateFacts> {
  // Shards share the mutants, and each needs all the tests of its own.
  const { scene, edits, declared } = await surveyChange(location, scratch, { ...options, shard: undefined });
  const suite = new Suite(scene.change, scene.roles, options, scratch);
  const { files, lines } = shareOf(await linesToMutate(scene, edits), options.shard);
  const log = (): Omit<MutateFacts, "head" | "mutation"> => ({
    ...suite.log(),
    isShard: options.shard !== undefined,
    leftOut: scene.change.leftOut.filter(isSource),
  });
  if (lines.length === 0) return { ...log(), mutation: { files, mutants: [], budget: 0, failing: [] } };

  const ran = await runNearest(suite, scene, filesOf(lines));
  const { head } = ran;
  if (!isGreen(head)) return { ...log(), head };
  const { mutantBudget: budget = defaultMutantBudget(head.seconds) } = options;
  const started = performance.now();
  const timeLeft = (): number => budget - (performance.now() - started) / 1000;
  const lab = new Lab(suite, ran, { name: "head", tree: scene.change.trees.head }, timeLeft);
  const newTests = passingIn(head).filter((test) => isNewlyWritten(test, { declared, touched: scene.plan.touched }));
  const mutants = await tryLines(lab, ran, lines, newTests, options.onProgress);
  return { ...log(), head, mutation: { files, mutants, budget, ...lab.hindrances() } };
}

/** Runs the tests that are about these files or, if they do not pass without the others, all. */
async function runNearest(suite: Suite, scene: Scene, files: ReadonlySet<string>): Promise<Scene & { head: Results }> {
  const { change, plan } = scene;
  const whole = { name: "head", tree: change.trees.head, planting: "none" } as const;
  const stagesOf = stagesIn({ ...scene, plan: { ...plan, head: undefined } });
  const nearest = [...files].flatMap((file) => stagesOf(file)[0]?.files ?? scene.testFiles);
  const tree = without(whole.tree, apartFrom(plan.separable, nearest));
  const part = tree.size < whole.tree.size ? await suite.run({ ...whole, tree }) : undefined;
  if (part && (isGreen(part) || part.timedOut)) return { ...scene, plan: { ...plan, head: tree }, head: part };
  return { ...scene, head: await suite.run(whole) };
}

function isGreen(run: Results): boolean {
  return !run.unusable && !hasRealFailure(run) && !failsUnexplained(run) && passingIn(run).length > 0;
}
