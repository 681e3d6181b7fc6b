// Which policy judges, once there is a file to read. Loaded late: YAML takes longer to load than a report to judge.
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "@gauntlet/cli";
import type { Rules } from "../facts.ts";
import { parsePolicy } from "../policy/parse.ts";
import type { Policy, Waiver } from "../policy/policy.ts";
import { type Resolved, resolvePolicy } from "../shared-policy/resolve.ts";
import { Outage, type Place, sharedPolicyFetcher } from "./shared-policy/fetch.ts";

export interface Found extends Partial<Resolved>, Pick<Rules, "source" | "proposalFault" | "leaves" | "mends"> {
  proposedWaivers?: Waiver[];
  /** The policy as the change leaves it, if the change edits it and the target has not since. */
  proposed?: Policy;
}

export interface Copies {
  path: string;
  /** Undefined when the change deletes it. */
  own: Buffer | undefined;
  target: { name: string; bytes: Buffer };
  /** Where the change began. */
  atBase(): Buffer | undefined;
}

/** The target's policy, and what the change proposes to it. */
export async function fromTarget(copies: Copies, place: Place): Promise<Found> {
  const fetch = sharedPolicyFetcher(place);
  const { path, own, target, atBase } = copies;
  const file = `${target.name}:${path}`;
  const trusted = await orProblem(resolvePolicy(target.bytes, file, fetch));
  const edited = own && !own.equals(target.bytes) ? await orProblem(resolvePolicy(own, path, fetch)) : undefined;
  if (edited instanceof Outage) throw edited;
  const proposed = edited instanceof UsageError ? undefined : edited;
  // A branch that is behind its target differs from it too, and proposes nothing by that.
  const isOwnEdit = proposed !== undefined && atBase()?.equals(target.bytes) === true;
  const leaving = (project: string | undefined): string | undefined =>
    (isOwnEdit || !own) && !proposed?.shared.some((each) => each.project === project) ? project : undefined;

  if (trusted instanceof UsageError) {
    if (!isOwnEdit || trusted instanceof Outage) throw trusted;
    // Nobody could merge the repair otherwise. The change still names none of those who may accept it.
    const { reviewers, waivers, extends: extended } = parsePolicy(target.bytes, file);
    const { policy, ...rest } = withoutSay(proposed, waivers);
    return {
      ...rest,
      source: "change",
      policy: { ...policy, reviewers, allowSelfReview: false },
      mends: trusted.message,
      leaves: leaving(extended?.project),
    };
  }
  return {
    ...trusted,
    source: "target",
    proposedWaivers: added(proposed?.policy.waivers, trusted.policy.waivers),
    proposed: isOwnEdit ? proposed.policy : undefined,
    proposalFault: edited instanceof UsageError ? edited.message : undefined,
    leaves: leaving(trusted.shared[0]?.project),
  };
}

/** The policy of a checkout whose target has none, or that has no target. */
export async function fromOwn(bytes: Buffer, path: string, inReview: boolean, place: Place): Promise<Found> {
  const resolved = await resolvePolicy(bytes, path, sharedPolicyFetcher(place));
  return inReview ? { ...withoutSay(resolved), source: "change" } : { ...resolved, source: "working_tree" };
}

/** A policy that the change brings must not name its own approver or overrider, or grant its own waivers. */
function withoutSay({ policy, ...rest }: Resolved, waivers: Waiver[] = []): Resolved & Pick<Found, "proposedWaivers"> {
  return {
    ...rest,
    policy: { ...policy, reviewers: [], overriders: [], waivers },
    proposedWaivers: added(policy.waivers, waivers),
  };
}

function added(now: Waiver[] = [], before: Waiver[] = []): Waiver[] {
  return now.filter((waiver) => !before.some((old) => isDeepStrictEqual(old, waiver)));
}

function orProblem(resolving: Promise<Resolved>): Promise<Resolved | UsageError> {
  return resolving.catch((error: unknown) => {
    if (error instanceof UsageError) return error;
    throw error;
  });
}
