import { type CiJob, list, mapping } from "@gauntlet/ci";
import picomatch from "picomatch";
import type { Violation } from "../violation.ts";
import type { Production } from "./policy.ts";

// How GitLab guesses the tier of an environment that states none. The other tiers are tried first.
const OTHER_TIER = /dev|review|trunk|test|tst|int|ac(ce)?pt|qa|qc|control|quality|sta?g|mode?l|pre|demo|non/i;
const PRODUCTION_TIER = /pro?d|live/i;
// Stricter than that guess, which takes "production/print" for a test environment.
const PRODUCTION_FIRST = /^(prod(uction)?|live)([/_-]|$)/i;

/** A flow can get code merged, so by default a person stands between a merge and production. */
export function productionViolations(jobs: CiJob[], { environments = [], automatic = [] }: Production): Violation[] {
  const violations = unattended(jobs).flatMap((job): Violation[] => {
    const environment = productionOf(job, environments);
    if (environment === undefined || matches(job.name, automatic)) return [];
    return [
      {
        file: job.file,
        line: job.line,
        rule: "automatic_production",
        message: `The job "${job.name}" can deploy to ${environment} with nobody's click.`,
        remedy: "Give it, and each of its rules, when: manual. Or name it under production.automatic in the policy.",
      },
    ];
  });
  // Several jobs may start one child pipeline.
  return [...new Map(violations.map((each) => [JSON.stringify(each), each])).values()];
}

function unattended(jobs: CiJob[]): CiJob[] {
  return jobs.filter((job) => !waitsForPerson(job, jobs)).flatMap((job) => [job, ...unattended(job.child)]);
}

function matches(name: string, patterns: string[]): boolean {
  return patterns.some((pattern) => pattern === name || picomatch.isMatch(name, pattern, { bash: true }));
}

function productionOf({ environment }: CiJob, environments: string[]): string | undefined {
  const { name, deployment_tier: tier, action = "start" } = environment;
  if (typeof name !== "string" || action !== "start") return undefined;
  const guess = PRODUCTION_FIRST.test(name) || (PRODUCTION_TIER.test(name) && !OTHER_TIER.test(name));
  const isProduction = tier === undefined || tier === "*" ? guess : tier === "production";
  return isProduction || matches(name, environments) ? name : undefined;
}

function waitsForPerson(job: CiJob, jobs: CiJob[], seen: Set<CiJob> = new Set()): boolean {
  if (seen.has(job)) return false;
  seen.add(job);
  const { rules = [{}], when, needs } = job.keys;
  const starts = list(rules).map((rule) => mapping(rule).when ?? when);
  if (starts.every((start) => start === "manual" || start === "never")) return true;
  // These start whatever became of the jobs that they need.
  if (starts.includes("always")) return false;
  return list(needs).some((need) => {
    const { job: name = need, optional } = mapping(need);
    const needed = jobs.find((other) => other.name === name);
    return needed !== undefined && optional !== true && waitsForPerson(needed, jobs, seen);
  });
}
