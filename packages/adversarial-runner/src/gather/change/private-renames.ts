// Tests may use a name that nobody outside the package can. To rename that changes no behaviour.
import type { Tree } from "@gauntlet/git";
import type { SyntaxNode } from "@gauntlet/project/trees";
import type { EditedFile } from "../../facts.ts";
import { mutated } from "../../syntax/mutants/mutation.ts";
import { parsed } from "../../syntax/parsed.ts";
import type { Change } from "./change.ts";
import { hunksOf } from "./lines.ts";

/** Go's names that start in lower case, and Python's that start with one underscore. */
function isPrivate(path: string, name: string): boolean {
  return path.endsWith(".go") ? /^[a-z_]/.test(name) : path.endsWith(".py") && /^_[^_]/.test(name);
}

/** The tree, with the base's tests spelling those names as the change's tests do. Undefined if it renames none. */
export async function withPrivateRenames(
  change: Change,
  edits: readonly EditedFile[],
  tree: Tree,
): Promise<Tree | undefined> {
  const [was, is] = [await namesInCode(edits, "before"), await namesInCode(edits, "after")];
  // A test that is only pointed at another function has been edited.
  const kept = new Set(edits.flatMap(({ after }) => after.code?.functions ?? []));
  const renamed = new Map(tree);
  for (const edit of edits.filter(({ role, path }) => role === "test" && tree.has(path))) {
    const { path, before } = edit;
    const swaps = (await swappedNames(change, edit)).filter(
      ([from, to]) => isPrivate(path, from) && was.has(from) && !kept.has(from) && is.has(to) && !was.has(to),
    );
    if (swaps.length === 0) continue;
    const names = new Map(swaps);
    const respelled = (await namesIn(path, before.text)).flatMap(({ start, end, text }) => {
      const replacement = names.get(text);
      return replacement ? { start, end, replacement } : [];
    });
    renamed.set(path, change.store.add(mutated(before.text, respelled)));
  }
  return [...renamed].some(([path, entry]) => entry !== tree.get(path)) ? renamed : undefined;
}

/** The names that stand in each other's place, in the hunks that keep their number of names. */
async function swappedNames(change: Change, { path, before, after }: EditedFile): Promise<[string, string][]> {
  const [old, now] = [await namesIn(path, before.text), await namesIn(path, after.text)];
  return hunksOf(change, path).flatMap(({ oldLines, lines }) => {
    const [from, to] = [
      old.filter(({ line }) => oldLines.includes(line)),
      now.filter(({ line }) => lines.includes(line)),
    ];
    const pairs = from.map(({ text }, index): [string, string] => [text, to[index]?.text ?? text]);
    return from.length === to.length ? pairs.filter(([a, b]) => a !== b) : [];
  });
}

async function namesInCode(edits: readonly EditedFile[], side: "before" | "after"): Promise<Set<string>> {
  const names = new Set<string>();
  for (const edit of edits.filter(({ role }) => role === "code"))
    for (const { text } of await namesIn(edit.path, edit[side].text)) names.add(text);
  return names;
}

async function namesIn(path: string, text: string): Promise<SyntaxNode[]> {
  return (await parsed(path, text))?.tree.nodes.filter(({ type }) => type.endsWith("identifier")) ?? [];
}
