import { type Approvals, type Facts, isUnreadable } from "../facts.ts";

interface Approval {
  approvedBy: string[];
  /** Why an approval that one might expect to count does not. */
  notes: string[];
}

type Known = Pick<Facts, "approvals" | "commit"> & { rules: Pick<Facts["rules"], "reviewers" | "allowSelfReview"> };

/** Who has cleared the review items. On GitLab Free an approval survives a push, so its time is what binds it. */
export function approvalOf(facts: Known): Approval {
  const { approvals, rules } = facts;
  if (!approvals) return { approvedBy: [], notes: [] };
  if (isUnreadable(approvals)) return { approvedBy: [], notes: [`Approvals cannot be read: ${approvals.problem}`] };
  const judged = approvals.approvals
    .filter(({ user }) => rules.reviewers.some((reviewer) => isSameUser(reviewer, user)))
    .map(({ user, at }) => ({ user, objection: objectionTo(user, at, approvals, facts) }));
  const approvedBy = judged.filter(({ objection }) => !objection).map(({ user }) => user);
  return {
    approvedBy,
    notes:
      approvedBy.length > 0
        ? []
        : judged.map(({ user, objection }) => `The approval of ${user} does not count: ${objection}.`),
  };
}

function objectionTo(
  user: string,
  at: string | null,
  { author, tokenUser, lastPush }: Approvals,
  { rules, commit }: Known,
): string | undefined {
  if (!rules.allowSelfReview && isSameUser(user, author)) return "it is the author's own";
  if (!rules.allowSelfReview && isSameUser(user, tokenUser)) return "anyone who can push can use that user's token";
  if (!at) return "GitLab before 18.4 gives no time for an approval, so it may be older than the last push";
  if (!lastPush) return "GitLab has not recorded the last push yet";
  if (lastPush.commit !== commit) return "the merge request has moved on from this commit";
  if (Date.parse(at) > Date.parse(lastPush.at)) return undefined;
  // GitLab refuses a second approval by one user, and shows them only "Revoke approval".
  return "it is older than the last push. They must revoke it, then approve again";
}

export function isSameUser(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
