import { UsageError } from "@gauntlet/cli";
import { bytesAt } from "@gauntlet/git";
import { bare } from "../decide/people.ts";
import type { Rules } from "../facts.ts";
import type { CheckOptions } from "../options.ts";
import { checksToRun, type FlaggedReports, onlyChecks } from "../policy/checks.ts";
import { POLICY_FILE, type Waiver } from "../policy/policy.ts";
import type { Cleaner } from "./clean.ts";
import { type Copy, ownCopy, targetCopy } from "./policy-files.ts";
import type { Place } from "./shared-policy/fetch.ts";
import type { Situation } from "./situation.ts";
import type { Found } from "./trusted-policy.ts";
import { fromRoot } from "./workspace.ts";

interface RulesRequest {
  /** `--policy`, from the repository's root. */
  named?: string;
  flagged: FlaggedReports;
  own: Copy;
  /** Present when a change is under review. */
  review?: { target: string; trusted: Copy; mergeBase?: string };
  place: Place;
}

const MISSPELT = [".evidence-gate.yaml", "evidence-gate.yml"];

export async function readRules(options: CheckOptions, situation: Situation, clean: Cleaner): Promise<Rules> {
  const { only, reports: flagged = {}, env = process.env, gitlabUrl } = options;
  const { workspace, target, remote, pipeline } = situation;
  const named = options.policy && fromRoot(workspace, options.policy);
  const review = target && {
    target: target.name,
    mergeBase: target.mergeBase,
    trusted: targetCopy(workspace, target, remote, pipeline?.mergeRequest),
  };
  const place = { root: workspace.root, remote, env, gitlabUrl };
  const request = { named, flagged, review, place, own: ownCopy(workspace, pipeline?.mergeRequest) };
  const path = named ?? POLICY_FILE;
  const found = await findPolicy(path, request);
  const { source, policy, shared = [], conflicts = [], proposed, proposedWaivers = [], proposalFault, mends } = found;
  const checks = checksToRun(policy, flagged);
  const chosen = only?.length ? onlyChecks(checks, only) : checks;
  const cleaned = (waivers: Waiver[]): Waiver[] => waivers.map((waiver) => clean.waiver(waiver));
  return {
    source,
    path,
    checks: chosen,
    leftOut: only?.length
      ? checks.filter((check) => !only.includes(check.name)).map(({ name, type }) => ({ name, type }))
      : undefined,
    protectedPaths: policy?.protectedPaths ?? [],
    reviewers: policy?.reviewers?.map(bare) ?? [],
    overriders: policy?.overriders?.map(bare),
    allowSelfReview: policy?.allowSelfReview ?? false,
    waivers: cleaned(policy?.waivers ?? []),
    proposedWaivers: cleaned(proposedWaivers),
    proposalFault: proposalFault && clean.line(proposalFault),
    leaves: found.leaves && clean.line(found.leaves),
    extends: shared.length > 0 ? shared.map(({ written: _, ...each }) => each) : undefined,
    conflicts: conflicts.length > 0 ? conflicts : undefined,
    mends: mends && clean.line(mends, 1000),
    proposedChecks: proposed && !only?.length ? checksToRun(proposed, flagged) : undefined,
  };
}

async function findPolicy(path: string, { named, flagged, own, review, place }: RulesRequest): Promise<Found> {
  if (review && path.startsWith("../")) {
    throw new UsageError(`--policy is outside the repository, so ${review.target} cannot hold it.`);
  }
  const trusted = await review?.trusted(path);
  const bytes = await own(path);
  if (review && trusted) {
    const { target: name, mergeBase } = review;
    const atBase = (): Buffer | undefined => (mergeBase ? bytesAt(place.root, mergeBase, path) : undefined);
    const copies = { path, own: bytes, target: { name, bytes: trusted }, atBase };
    return (await import("./trusted-policy.ts")).fromTarget(copies, place);
  }
  if (bytes) return (await import("./trusted-policy.ts")).fromOwn(bytes, path, review !== undefined, place);
  if (named) {
    const where = review ? ` on ${review.target} or in this change` : "";
    throw new UsageError(`The policy ${path} does not exist${where}.`, "Correct --policy, or run evidence-gate init.");
  }
  for (const name of MISSPELT) {
    if (await own(name)) throw new UsageError(`${name} is not read as the policy.`, `Rename it to ${POLICY_FILE}.`);
  }
  return { source: Object.values(flagged).some((reports) => reports?.length) ? "flags" : "default" };
}
