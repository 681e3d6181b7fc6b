// For a pipeline that deploys by itself, and calls this after a failure. It cannot see the service, as `deploy` can.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Deployment } from "@gauntlet/gitlab";
import { openSite, type SiteOptions } from "../../invocation/site.ts";
import { type BuildOptions, Deployments } from "../builds/deployments.ts";
import type { DeliveryRecord, Recovery } from "../builds/record.ts";
import { parseSmokeReport, type SmokeReport } from "../builds/smoke-report.ts";
import { openHistory } from "../history/repository.ts";
import { probesFailed, retried } from "../host/attempts.ts";
import { type Clock, jobClock } from "../host/clock.ts";
import { checkOutEarlier } from "../host/earlier-checkout.ts";
import { isBuildOf } from "../host/host.ts";
import { runCommand } from "../host/run-command.ts";
import { variablesFor } from "../host/variables.ts";
import { PATIENT, tellOfFailure } from "../news/failure.ts";

export interface RollbackOptions extends SiteOptions, BuildOptions {
  commit?: string;
  run?: string;
  label?: string[];
}

export interface Rollback extends Pick<DeliveryRecord, "environment" | "told" | "incident" | "problem"> {
  schemaVersion: 1;
  kind: "rollback";
  /** The one that failed. */
  commit: string;
  /** The commit of the last good build. */
  build: string | null;
  outcome: "found" | Recovery;
}

/** Production comes first: no issue is read, let alone told, until the old build is back. */
export async function rollback(options: RollbackOptions, clock: Clock = jobClock(process.env)): Promise<Rollback> {
  const { environment, run, cwd = ".", env = process.env } = options;
  const { root, commit } = openHistory(options);
  const site = await openSite({ ...options, limits: { ...PATIENT, ...options.limits } });
  const build = (await lastGoodBuild(new Deployments(site, options), commit))?.sha ?? null;
  const result = { schemaVersion: 1, kind: "rollback", commit, environment, build } as const;
  if (run === undefined || options.dryRun) return { ...result, outcome: build ? "found" : "no_good_build", told: [] };

  const report = await failedReport(resolve(cwd, options.report), commit);
  let outcome: Recovery = "no_good_build";
  if (build) {
    const fault = await retried(clock, () => runAt({ root, commit, build }, run, env));
    const mayStillLand = report && build !== commit && !isBuildOf(commit, report.build);
    outcome = fault ? "restore_failed" : mayStillLand ? "unconfirmed" : "restored";
  }
  const news = {
    commit,
    environment,
    outcome,
    wayBack: build,
    isHearsay: true,
    failure: report && probesFailed(report),
  };
  return {
    ...result,
    outcome,
    ...(await tellOfFailure(site, root, { ...news, url: report?.url ?? environment }, options)),
  };
}

/** When the job that delivered this commit runs again and fails, the commit itself is still the last good build. */
async function lastGoodBuild(deployments: Deployments, commit: string): Promise<Deployment | undefined> {
  const latest = await deployments.lastGood();
  if (latest?.sha !== commit) return latest;
  const isRerun = ({ sha, status, job, at }: Deployment): boolean =>
    sha === commit && status !== "success" && job?.name === latest.job?.name && Date.parse(at) > Date.parse(latest.at);
  return (await deployments.all()).some(isRerun) ? latest : deployments.lastGood((sha) => sha !== commit);
}

async function failedReport(path: string, commit: string): Promise<SmokeReport | undefined> {
  const report = parseSmokeReport(await readFile(path, "utf8").catch(() => ""));
  return report?.commit === commit && report.failed.length > 0 ? report : undefined;
}

/** In a checkout of its own, so that the old build meets its own deploy script and probes, and none of the new files. */
async function runAt(
  { root, commit, build }: { root: string; commit: string; build: string },
  command: string,
  inherited: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const { dir, remove } = checkOutEarlier(root, build, inherited);
  const env = variablesFor({ commit: build, dir }, { commit, dir: root }, inherited);
  return runCommand(command, { cwd: dir, env, seconds: Number.POSITIVE_INFINITY }).finally(remove);
}
