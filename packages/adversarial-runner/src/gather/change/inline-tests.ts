import type { Tree } from "@gauntlet/git";
import { type Halves, halvesOf, mayHoldInlineTests } from "../../syntax/inline-tests.ts";
import type { Change, Side } from "./change.ts";
import type { Roles } from "./roles.ts";

/** A file of code in which the change edits the tests. */
export type InlineEdit = Record<Side, Halves & { path: string }>;

export async function inlineEditsOf({ files, contents, trees }: Change, roles: Roles): Promise<InlineEdit[]> {
  const edits: InlineEdit[] = [];
  for (const { path, oldPath } of files) {
    if (!mayHoldInlineTests(path) || roles.isTest(path) || !trees.head.has(path)) continue;
    const [before, after] = [contents.text(trees.base, oldPath), contents.text(trees.head, path)];
    // A file that is not UTF-8 would not survive being written back.
    if ((before + after).includes("\uFFFD")) continue;
    const [base, head] = [await halvesOf(oldPath, before), await halvesOf(path, after)];
    if (base && head && base.tests.trim() !== head.tests.trim())
      edits.push({ base: { ...base, path: oldPath }, head: { ...head, path } });
  }
  return edits;
}

/** The tree, in which each of those files has one side's code and the other side's tests. */
export function withInlineTests({ store }: Change, tree: Tree, edits: readonly InlineEdit[], codeSide: Side): Tree {
  const mixed = new Map(tree);
  for (const edit of edits) {
    const [{ path, code }, { tests }] = [edit[codeSide], edit[codeSide === "base" ? "head" : "base"]];
    if (tree.has(path)) mixed.set(path, store.add(`${code.trimEnd()}\n\n${tests.trim()}\n`));
  }
  return mixed;
}
