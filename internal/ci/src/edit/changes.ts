// The smallest splices that turn a keyword's value into another. A list may take several rounds.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "@gauntlet/cli";
import { isAlias, isMap, isScalar, isSeq, type YAMLSeq } from "yaml";
import { isMapping, list, type Mapping, merged } from "../values.ts";
import { isReference, type Spot } from "./definitions.ts";
import { reword } from "./reword.ts";
import { type Located, pairOf } from "./source.ts";
import { addPairs, insertItems, replaceItems, replaceValue, type Splice } from "./splices.ts";

export interface Change extends Spot {
  from: unknown;
  to: unknown;
  /** Gives what an alias or a reference stands for. */
  follow(located: Located): Located;
  /** What they stand for may be edited, and not only counted. */
  isShared: boolean;
}

export function splicesFor(changes: readonly Change[]): Splice[] {
  return [...groupBy(changes, ({ holder }) => holder.node).values()].flatMap((inOneMap) => {
    const [{ holder }] = inOneMap as [Change];
    const byKey = [...groupBy(inOneMap, ({ path }) => path[0] ?? "")];
    const added = byKey.flatMap(([key, each]) => (pairOf(holder.node, key) ? [] : each));
    const replaced = byKey.flatMap(([key, each]): Splice[] => {
      const [pair, [change]] = [pairOf(holder.node, key), each as [Change]];
      if (!pair) return [];
      if (change.path.length > 1) {
        return [replaceValue(holder, pair, treeOf(each)[key], isAlias(pair.value) ? pair.value.source : undefined)];
      }
      const value = { source: holder.source, node: pair.value };
      // One item stands for a list of it, but a mapping in a list's place is no item of that list.
      const isReshaped = isMapping(change.to) && !isMapping(change.from);
      const gentle = isReshaped
        ? undefined
        : changeNode(value, list(change.from), list(change.to), holder.node.flow ?? false, change);
      return gentle ?? [replaceValue(holder, pair, change.to)];
    });
    return added.length > 0 ? [...replaced, ...addPairs(holder, treeOf(added))] : replaced;
  });
}

function treeOf(changes: readonly Change[]): Mapping {
  const branchOf = ({ path, to }: Change): unknown => path.reduceRight((inner, key) => ({ [key]: inner }), to);
  return changes.map((change) => branchOf(change) as Mapping).reduce(merged);
}

/** `from` are the values that the node comes to, flattened as GitLab flattens them. Undefined if it must be replaced whole. */
function changeNode(
  located: Located,
  from: unknown[],
  to: unknown[],
  isInFlow: boolean,
  change: Change,
): Splice[] | undefined {
  const { source, node } = change.isShared ? change.follow(located) : located;
  if (isSeq(node) && !isReference(node))
    return to.length > 0 ? changeList({ source, node }, from, to, change) : undefined;
  const [[old], [wanted]] = [from, to];
  if (to.length !== 1) return undefined;
  if (isScalar(node) && typeof node.value === "string" && typeof old === "string" && typeof wanted === "string") {
    // The file may spell the old text with inputs, which must not be replaced by their values.
    const spelt = node.value;
    return [
      reword(
        { source, node },
        wanted.replace(old, () => spelt),
        isInFlow || node !== located.node,
      ),
    ];
  }
  if (!isMap(node) || !isMapping(old) || !isMapping(wanted)) return undefined;
  const differing = Object.keys({ ...old, ...wanted }).filter((key) => !isDeepStrictEqual(old[key], wanted[key]));
  const each = differing.map((key) => {
    const value = { source, node: pairOf(node, key)?.value };
    return changeNode(value, list(old[key]), list(wanted[key]), node.flow ?? false, change);
  });
  return each.every((splices) => splices !== undefined) ? each.flat() : undefined;
}

function changeList(located: Located<YAMLSeq>, from: unknown[], to: unknown[], change: Change): Splice[] | undefined {
  const { source, node } = located;
  const sizes = node.items.map((item) => sizeOf({ source, node: item }, change));
  const starts = [0];
  for (const size of sizes) starts.push((starts.at(-1) ?? 0) + size);
  if (starts.at(-1) !== from.length) return undefined;
  const surplus = to.length - from.length;
  const valuesOf = (values: unknown[], item: number, shift = 0): unknown[] =>
    values.slice((starts[item] ?? 0) + shift, (starts[item + 1] ?? 0) + shift);
  const stays = (item: number, shift: number): boolean =>
    isDeepStrictEqual(valuesOf(from, item), valuesOf(to, item, shift));

  // The items from `first` to `last` are those that differ.
  let [first, last] = [0, sizes.length - 1];
  while (first <= last && stays(first, 0)) first++;
  const start = starts[first] ?? 0;
  while (last >= first && (starts[last] ?? 0) + surplus >= start && stays(last, surplus)) last--;
  const middle = to.slice(start, (starts[last + 1] ?? 0) + surplus);

  if (surplus < 0) return onlyIf(replaceItems(located, first, last, middle));
  if (surplus > 0) {
    const inner =
      first === last && sizes[first] !== 1
        ? changeNode({ source, node: node.items[first] }, valuesOf(from, first), middle, false, change)
        : undefined;
    const next = first <= last ? middle.findIndex((value) => isDeepStrictEqual(value, from[start])) : -1;
    return inner ?? [insertItems(located, first, middle.slice(0, next > 0 && next < surplus ? next : surplus))];
  }
  const each = node.items.map((item, index) => {
    if (stays(index, 0)) return [];
    const wanted = valuesOf(to, index);
    const gentle = changeNode({ source, node: item }, valuesOf(from, index), wanted, node.flow ?? false, change);
    return gentle ?? onlyIf(replaceItems(located, index, index, wanted));
  });
  return each.every((splices) => splices !== undefined) ? each.flat() : undefined;
}

function sizeOf(located: Located, change: Change): number {
  const { source, node } = change.follow(located);
  if (!isSeq(node)) return 1;
  return isReference(node)
    ? 0
    : node.items.reduce((sum: number, item) => sum + sizeOf({ source, node: item }, change), 0);
}

function onlyIf(splice: Splice | undefined): Splice[] | undefined {
  return splice && [splice];
}
