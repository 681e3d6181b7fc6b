// The sentences that every view of a packet shares. They are plain text: each view escapes them its own way.
import { anyOf, plural, VERDICT_LABEL } from "@gauntlet/cli";
import { short } from "../commit.ts";
import type { CheckStatus, Packet, Reason } from "../packet.ts";

/** An open reason, and the check that it belongs to. */
export interface Item extends Reason {
  check?: string;
}

export interface Place {
  file?: string;
  line?: number;
  endLine?: number;
}

export const STATUS_LABEL: Record<CheckStatus, string> = {
  passed: "Passed",
  failed: "Failed",
  review: "Review",
  missing: "Missing",
  unusable: "Unusable",
  not_checked: "Not checked",
};

const WAIVER_DAYS = 30;

/** Blockers, then review items. The checks take turns, so that a thousand failing tests cannot hide one secret. */
export function openItems({ reasons, checks }: Packet): Item[] {
  const queues = [
    ...checks.map(({ name, reasons }) => reasons.map((each): Item => ({ ...each, check: name }))),
    reasons,
  ];
  return (["block", "review"] as const).flatMap((level) =>
    queues
      .flatMap((queue) => queue.filter((item) => item.level === level).map((item, turn) => ({ item, turn })))
      .sort((a, b) => a.turn - b.turn)
      .map(({ item }) => item),
  );
}

export function headline({ verdict, checks, partial }: Packet, items: Item[]): string {
  const toFix = items.filter(({ level }) => level === "block").length;
  const toReview = items.length - toFix;
  const passed = plural(checks.filter(({ status }) => status === "passed").length, "check");
  const tallies = {
    blocked: `${plural(toFix, "thing")} to fix${toReview > 0 ? `, ${toReview} to review` : ""}`,
    needs_review: `${plural(toReview, "thing")} to review`,
    ready: `${passed} passed`,
  };
  return `${VERDICT_LABEL[verdict]}${partial ? " (partial)" : ""}: ${tallies[verdict]}`;
}

/** What was judged, and by what. `code` sets a commit or a name. */
export function context(packet: Packet, code: (text: string) => string): string[] {
  const { commit, base, target, dirty, policy, baseline } = packet;
  const subject = commit && `${code(short(commit))}${dirty ? " with uncommitted edits" : ""}`;
  const against = target ? ` against ${code(target)} at ${code(short(base))}` : "";
  const sources = {
    target: "policy from the target branch",
    change: "policy from this change",
    working_tree: `policy from ${code(policy.path ?? "")}`,
    flags: "no policy, only the named reports",
    default: "no policy, so the default checks",
  };
  return [
    ...(subject ? [subject + against] : []),
    sources[policy.source],
    ...(baseline ? [`baseline ${code(short(baseline.commit))}`] : []),
  ];
}

/** What limits the verdict itself. */
export function caveats({ partial, advisory, selfReported }: Packet): string[] {
  return [
    partial && "Partial: only some checks were run, so this is no verdict on the change.",
    advisory && "Advisory: this verdict does not fail the job.",
    selfReported && "Self-reported: this ran in a fork, whose owner controls the pipeline.",
  ].filter((caveat) => typeof caveat === "string");
}

export function notesOf({ notes, checks }: Packet): string[] {
  return [...notes, ...checks.flatMap((check) => check.notes.map((note) => `${check.name}: ${note}`))];
}

export function notChecked({ checks }: Packet): string | undefined {
  const left = checks.filter(({ status }) => status === "not_checked");
  const whys = [...new Set(left.map(({ summary }) => summary))];
  const groups = whys.map((why) => {
    const names = left.filter(({ summary }) => summary === why).map(({ name }) => name);
    return `${names.join(", ")} (${why})`;
  });
  return groups.length > 0 ? `Not checked: ${groups.join("; ")}.` : undefined;
}

export function howToApprove({ review: { reviewers, label } }: Packet, items: Item[]): string | undefined {
  if (!items.some(({ level }) => level === "review")) return undefined;
  if (label)
    return `To clear the review items, read them, add the label ${label} to the merge request, and retry the gate's job.`;
  const who = reviewers.length > 0 ? anyOf(reviewers) : "a Maintainer";
  return `To clear the review items, ${who} can approve the merge request. Then retry the gate's job.`;
}

/** The lines to paste into the policy. */
export function waiverLines({ date }: Packet, items: Item[]): string | undefined {
  const expires = new Date(Date.parse(date) + WAIVER_DAYS * 86_400_000).toISOString().slice(0, 10);
  const lines = items
    .filter(({ waivable }) => waivable)
    .map(
      ({ check, id }) =>
        `  - { check: ${JSON.stringify(check)}, id: ${JSON.stringify(id)}, reason: "Why it is safe", owner: "Who", expires: ${expires} }`,
    );
  return lines.length > 0 ? ["waivers:", ...lines].join("\n") : undefined;
}

export function placeOf({ file, line, endLine }: Place): string {
  if (!file || !line) return file ?? "";
  return `${file}:${line}${endLine && endLine > line ? `-${endLine}` : ""}`;
}

/** The first few, and a count of the rest. */
export function firstOf<Each>(all: Each[], limit: number): { shown: Each[]; more?: string } {
  const rest = all.length - limit;
  return { shown: all.slice(0, limit), more: rest > 0 ? `and ${plural(rest, "more", "more")}` : undefined };
}
