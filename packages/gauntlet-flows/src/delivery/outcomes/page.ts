import { oneLine, plural } from "@gauntlet/cli";
import { markdownCode, markdownTable, markdownText } from "@gauntlet/gitlab";
import { durationText } from "../history/duration.ts";
import type { Outcome, Outcomes, Run } from "./outcomes.ts";

const OUTCOMES: Record<Outcome, string> = {
  shipped: "shipped",
  deploy_failed: "failed in deployment",
  merged: "merged, not deployed",
  open: "open",
  handed_over: "handed to a person",
  closed: "closed unmerged",
  no_merge_request: "with no merge request",
};
const TOUCHES: Record<keyof Run["touches"], string> = {
  comments: "comment",
  changeRequests: "change request",
  approvals: "approval",
  commits: "commit",
  merges: "merge",
};

export function renderPage({ since, runs }: Outcomes): string {
  const title = `# Agent runs since ${since.slice(0, 10)}`;
  if (runs.length === 0)
    return `${title}\n\nNone is on record. If your agents have other names, give them with \`--agent\`.`;
  const table = markdownTable(["Run", "Agent", "Outcome", "Human touches", "Lead time"], runs.map(rowOf));
  return [title, summaryOf(runs), table].join("\n\n");
}

function summaryOf(runs: Run[]): string {
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const count = runs.filter((run) => run.outcome === outcome).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  const shipped = runs.filter(({ outcome }) => outcome === "shipped");
  const all = `${plural(runs.length, "run")}: ${counts.join("; ")}.`;
  if (shipped.length === 0) return all;
  const untouched = shipped.filter((run) => totalTouches(run) === 0).length;
  const typical = durationText(median(shipped.map(({ leadTimeSeconds }) => leadTimeSeconds ?? 0)));
  return `${all} Of those shipped, ${untouched} had no human touch, and the median lead time was ${typical}.`;
}

function rowOf(run: Run): string[] {
  const { reference, title, webUrl, agents, outcome, touches, leadTimeSeconds } = run;
  const kinds = Object.entries(touches).flatMap(([kind, count]) =>
    count > 0 ? plural(count, TOUCHES[kind as keyof typeof touches]) : [],
  );
  return [
    `[${reference}](${webUrl}) ${markdownText(oneLine(title, 100))}`,
    agents.map(markdownCode).join(", "),
    OUTCOMES[outcome],
    kinds.join(", ") || "none",
    leadTimeSeconds === null ? "" : durationText(leadTimeSeconds),
  ];
}

function totalTouches({ touches }: Run): number {
  return Object.values(touches).reduce((sum, count) => sum + count, 0);
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Math.round(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
}
