import { touches } from "@gauntlet/project";
import { type Change, type ChangedFile, type ChangedLine, changedCode } from "./change.ts";
import type { Customer } from "./customers.ts";
import { type Feature, labelOf, type Policy, type Segment } from "./policy.ts";
import type { CustomerImpact } from "./summary.ts";
import { mentions } from "./words.ts";

/** A feature, or only these segments of it. */
export interface Reach {
  feature: Feature;
  segments: Segment[] | "all";
}

export interface FeatureChange extends Reach {
  files: string[];
  lines: (ChangedLine & Reach & { file: string })[];
}

// A line such as `if (method !== "card")` names a segment, and is about everyone else.
const WIDER_THAN_IT_SAYS =
  /!=|<>|!\s*[\w(]|\|\||\?\?|\s\?\s|\b(?:not|or|unless|except|default|otherwise)\b|\belse\b(?!\s+if)/i;
const ONLY_CLOSES = /^(?:[\s{}()[\];,]*|\s*end\s*)$/;

export function featuresChanged({ files }: Change, policy: Policy): FeatureChange[] {
  const changed = files
    .filter((file) => !file.internal)
    .map((file) => ({ file, code: changedCode(file) }))
    .filter(({ code }) => code.length > 0);
  return policy.features.flatMap((feature) => {
    const own = changed.filter(({ file }) => touches(feature.owns)(file));
    if (own.length === 0) return [];
    const lines = own.flatMap(({ file, code }) =>
      code.map((line) => ({ ...line, file: file.path, feature, segments: segmentsOf(line, file, feature) })),
    );
    const reaches = lines.filter(({ text }) => !ONLY_CLOSES.test(text)).map(({ segments }) => segments);
    const named = new Set(reaches.flat());
    const segments = named.size === 0 || named.has("all") ? "all" : feature.segments.filter((each) => named.has(each));
    return { feature, segments, files: own.map(({ file }) => file.path), lines };
  });
}

/** A line is a segment's if its file is, or if it or a block around it names the segment. In doubt, it is everyone's. */
function segmentsOf({ text, enclosing }: ChangedLine, { path }: ChangedFile, { segments }: Feature): Reach["segments"] {
  const owners = segments.filter(({ owns }) => owns(path));
  if (owners.length > 0) return owners;
  for (const line of [text, ...enclosing]) {
    const named = segments.filter(({ words }) => words.some((word) => mentions(line, word)));
    if (named.length > 0 && !WIDER_THAN_IT_SAYS.test(line)) return named;
  }
  return "all";
}

/** The segments that a narrowed change leaves alone. Those of another column may overlap the changed ones. */
export function untouched({ feature, segments }: Reach): Segment[] {
  if (segments === "all") return [];
  return feature.segments.filter(
    (each) => !segments.includes(each) && segments.every(({ column }) => column === each.column),
  );
}

export function describeReach({ feature, segments }: Reach): string {
  return segments === "all" ? feature.name : `${feature.name} for ${segments.map(labelOf).join(" or ")}`;
}

export function reaches({ feature, segments }: Reach, { features, values }: Customer): "yes" | "no" | "perhaps" {
  if (!features.has(feature.name)) return "no";
  if (segments === "all" || segments.some(({ column, value }) => values.get(column)?.includes(value))) return "yes";
  return segments.some(({ column }) => values.get(column)?.length === 0) ? "perhaps" : "no";
}

export function impactOn(customer: Customer, changes: Reach[]): CustomerImpact {
  const { id } = customer;
  const listed = (answer: string): string =>
    changes
      .filter((change) => reaches(change, customer) === answer)
      .map(describeReach)
      .join(", and ");
  const [certain, possible] = [listed("yes"), listed("perhaps")];
  if (certain)
    return { id, affected: true, reason: `Uses ${certain}.${customer.notify ? "" : " Has asked for no notices."}` };
  if (possible) return { id, affected: true, reason: `May use ${possible}: the list does not say.` };
  const reasons = changes.map((change) =>
    customer.features.has(change.feature.name)
      ? `Uses ${change.feature.name}, but the change is only to ${describeReach(change)}.`
      : `Does not use ${change.feature.name}.`,
  );
  return { id, affected: false, reason: reasons.join(" ") || "No feature changed." };
}
