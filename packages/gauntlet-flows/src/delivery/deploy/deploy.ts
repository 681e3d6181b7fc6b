import { existsSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf, UsageError, writeOut } from "@gauntlet/cli";
import { openSite, type SiteOptions } from "../../invocation/site.ts";
import { type DeliveryRecord, parseRecord } from "../builds/record.ts";
import { openHistory, short } from "../history/repository.ts";
import { deployAndTest, type Failure, failureText } from "../host/attempts.ts";
import type { Build } from "../host/host.ts";
import { type HostOptions, shellHost } from "../host/shell-host.ts";
import { PATIENT, tellOfFailure } from "../news/failure.ts";
import { decide } from "../plan/decide.ts";
import { gather, type Job, type PlanOptions } from "../plan/gather.ts";
import { recover } from "./recover.ts";

export interface DeployOptions extends SiteOptions, HostOptions, PlanOptions {
  record: string;
  timeout: number;
  watch: number;
  label?: string[];
  /** Finish what the record says that a run left undone, and deploy nothing new. */
  resume?: boolean;
}

interface Run extends Job {
  options: DeployOptions;
  record: DeliveryRecord;
  /** Each step is written down before it is taken, since the job may be stopped in it. */
  note(news: Partial<DeliveryRecord>): void;
}

const STOPPED: Failure = { message: "The job was stopped before it had tested the build.", probes: [] };

/** Decides from the facts, then deploys and tests. After a failure it restores first, and tells afterwards. */
export async function deploy(options: DeployOptions, openHost = shellHost): Promise<DeliveryRecord> {
  const { root, commit } = openHistory({ cwd: options.cwd });
  const path = resolve(root, options.record);
  const record = options.resume ? readRecord(path, commit) : blankRecord(commit, options);
  const note = (news: Partial<DeliveryRecord>): void => {
    Object.assign(record, news);
    if (!options.dryRun) writeOut(path, `${JSON.stringify(record, null, 2)}\n`);
  };
  note({});
  const site = await openSite({ ...options, limits: { ...PATIENT, ...options.limits } });
  const run: Run = { site, root, host: openHost(options, site, root, commit), options, record, note };
  try {
    await (options.resume ? resume(run) : carryOut(run));
    return record;
  } finally {
    run.host.close();
  }
}

async function carryOut(run: Run): Promise<void> {
  const { root, host, options, note } = run;
  const { facts, url, wayBack } = await gather(run, options);
  const { deploys, unmet } = decide(facts);
  note({ url, before: facts.answering, wayBack: facts.wayBack ?? null, unmet, outcome: deploys ? "planned" : "held" });
  if (!deploys || options.dryRun) return;
  options.onStep?.(`Live: ${facts.answering.join(", ") || "nothing"}. Way back: ${short(facts.wayBack ?? "none")}.`);
  for (const { message } of unmet) options.onStep?.(`Going ahead, since a person started this job. ${message}`);

  // Staging's report arrives with its artifacts, and must not pass for production's.
  rmSync(resolve(root, options.report), { force: true });
  note({ outcome: "deploying", finished: false });
  const failure = await deployAndTest(host.own, { ...options, clock: host.clock });
  if (!failure) return note({ outcome: "delivered", finished: true });
  await goBack(run, failure, async () => wayBack);
  await tell(run);
}

/** The runner gives `after_script` little time, so here people are told before the restore too. */
async function resume(run: Run): Promise<void> {
  const { host, record, options, note } = run;
  if (record.finished || options.dryRun) return;
  if (record.outcome === "deploying") {
    const failure = record.failure ?? STOPPED;
    note({ failure });
    await tell(run);
    await goBack(run, failure, async () => (record.wayBack ? host.open(record.wayBack) : undefined));
  }
  await tell(run);
}

/** Whatever goes wrong in here, someone must still be told. */
async function goBack(run: Run, failure: Failure, wayBack: () => Promise<Build | undefined>): Promise<void> {
  const { host, options, note } = run;
  note({ failure: { message: failure.message, probes: failure.probes } });
  options.onStep?.(failureText(failure));
  try {
    note(await recover(host.own, failure, await wayBack(), { ...options, clock: host.clock }));
  } catch (error) {
    options.onStep?.(messageOf(error));
    note({ outcome: "restore_failed" });
  }
}

async function tell({ site, root, options, record, note }: Run): Promise<void> {
  const { outcome } = record;
  if (outcome === "planned" || outcome === "held" || outcome === "delivered") return;
  const { told, incident, problem } = await tellOfFailure(site, root, { ...record, outcome }, options);
  note({ told, incident, problem, finished: outcome !== "deploying" && !problem });
}

function blankRecord(commit: string, { environment, dryRun = false }: DeployOptions): DeliveryRecord {
  const nothingYet = { url: "", before: [], wayBack: null, unmet: [], told: [], finished: true };
  return { schemaVersion: 1, kind: "deploy", dryRun, commit, environment, outcome: "planned", ...nothingYet };
}

function readRecord(path: string, commit: string): DeliveryRecord {
  const record = parseRecord(existsSync(path) ? readFileSync(path, "utf8") : "");
  if (record?.commit === commit) return record;
  throw new UsageError(`${path} is no record of a deployment of ${short(commit)}.`, "Run deploy without --resume.");
}
