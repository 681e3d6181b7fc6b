const URL_PARTS = { MergeRequest: "merge_requests", Issue: "(?:issues|work_items)" };

/**
 * The number of the merge request or issue that started a Duo flow. A flow's step cannot put it on a command line.
 * GitLab adds its context after the comment, so the last match is its own, whatever the comment says.
 */
export function triggerOf(
  kind: keyof typeof URL_PARTS,
  goal = process.env.DUO_WORKFLOW_GOAL ?? "",
): number | undefined {
  const context = goal.slice(Math.max(0, goal.lastIndexOf("Context:"))).trim();
  const pattern = new RegExp(`\\b${kind} IID: (\\d+)|/-/${URL_PARTS[kind]}/(\\d+)|(?:^|\\n)(\\d+)$`);
  return Number(pattern.exec(context)?.slice(1).find(Boolean)) || undefined;
}
