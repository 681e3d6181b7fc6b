import { groupBy, plural } from "@gauntlet/cli";
import { type ImpactClass, type ImpactSummary, isHeld } from "./summary.ts";

const MOST_NAMED = 200;

export const CLASS_LABEL: Record<ImpactClass, string> = {
  internal: "Internal",
  customer_visible: "Customer-visible",
  breaking: "Breaking",
  security: "Security",
};

export function headlineOf(summary: ImpactSummary): string {
  const { customers, flags } = summary;
  const affected = customers.filter((customer) => customer.affected).length;
  const label = `${CLASS_LABEL[summary.class]}${flags.length > 0 ? ", and suspicious" : ""}`;
  return `${label}: ${affected} of ${plural(customers.length, "customer")} affected`;
}

export function nextStepOf(summary: ImpactSummary): string {
  const { drafts, customers, assessed, unmapped } = summary;
  if (isHeld(summary)) return "No draft is written for such a change. A person decides what to say, and when.";
  if (drafts.length > 0)
    return `${plural(drafts.length, "draft waits", "drafts wait")} for approval. Nothing has been sent.`;
  if (customers.some(({ affected }) => affected)) {
    return assessed ? "No claim was left to make a draft of." : "No model has assessed it, so there is no draft.";
  }
  return unmapped.length > 0
    ? "There is nothing to tell customers, as far as the policy shows."
    : "There is nothing to tell customers.";
}

/** Thousands of customers share a few reasons. The affected come first. */
export function customerGroups({ customers }: ImpactSummary): { affected: boolean; reason: string; ids: string[] }[] {
  return [...groupBy(customers, ({ affected, reason }) => JSON.stringify([affected, reason])).values()]
    .map((group) => ({ ...group[0], ids: group.map(({ id }) => id) }))
    .sort((a, b) => Number(b.affected) - Number(a.affected));
}

export function listOf(items: string[], format: (item: string) => string = String): string {
  const rest = items.length > MOST_NAMED ? `, and ${items.length - MOST_NAMED} more in the summary's JSON` : "";
  return items.slice(0, MOST_NAMED).map(format).join(", ") + rest;
}
