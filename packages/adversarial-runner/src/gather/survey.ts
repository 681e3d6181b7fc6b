import type { Tree } from "@gauntlet/git";
import { type WrittenTest, writtenTestsOf } from "@gauntlet/project";
import type { ProveFacts } from "../facts.ts";
import type { MutateOptions } from "../options.ts";
import { Callers } from "./change/callers.ts";
import { readChange } from "./change/change.ts";
import { editedFiles } from "./change/edits.ts";
import type { Location } from "./change/locate.ts";
import { planProof } from "./change/plan.ts";
import { Reach } from "./change/reach.ts";
import { assignRoles } from "./change/roles.ts";
import type { Scene } from "./mutants/stages.ts";

/** What `prove` and `mutate` learn of a change before they run anything. */
export async function surveyChange(
  location: Location,
  scratch: string,
  options: MutateOptions,
): Promise<{ scene: Scene } & Pick<ProveFacts, "edits" | "declared">> {
  const change = readChange(location, scratch);
  const roles = await assignRoles(change, options.tests ?? [], options.command);
  const [edits, reach] = [await editedFiles(change, roles), new Reach(change, roles.isTest)];
  const plan = await planProof(change, roles, reach, edits, options);
  const declaredIn = async (tree: Tree): Promise<WrittenTest[]> =>
    writtenTestsOf(await change.contents.testFiles(tree, roles.holdsTests));
  const declared = { base: await declaredIn(change.trees.base), head: await declaredIn(change.trees.head) };
  const testFiles = [...new Set(declared.head.map(({ file }) => file))].filter((path) =>
    path.startsWith(change.folder),
  );
  const callers = new Callers(change, roles, reach);
  return { scene: { change, roles, reach, callers, plan, testFiles }, edits, declared };
}
