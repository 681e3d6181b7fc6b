import { isScalar, type ParsedNode, parseDocument } from "yaml";
import type { Waiver } from "../policy/policy.ts";

/** Rewrites the values of the waiver at `index` that differ, so its comments and its layout stay. */
export function withRenewal(policy: string, index: number, waiver: Waiver): string {
  return (["reason", "owner", "expires"] as const).reduce((text, key) => {
    const node = parseDocument(text).getIn(["waivers", index, key], true) as ParsedNode | undefined;
    if (!node || (isScalar(node) && node.value === waiver[key])) return text;
    const [start, end] = node.range;
    // A block of text ends with its line break, which the next key needs.
    const old = text.slice(start, end).trimEnd();
    const value = key === "expires" && !old.startsWith('"') ? waiver[key] : JSON.stringify(waiver[key]);
    return text.slice(0, start) + value + text.slice(start + old.length);
  }, policy);
}
