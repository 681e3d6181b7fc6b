import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { lentSettings, withScratch } from "@gauntlet/checkout";
import { changedFiles, requireRepository, untrackedFiles } from "@gauntlet/git";
import { isInstalled } from "@gauntlet/project";
import { decide } from "../decide/decide.ts";
import type { Evidence, Rules } from "../facts.ts";
import { Cleaner } from "../gather/clean.ts";
import { baseOfWork } from "../gather/default-base.ts";
import { type Gathered, gather } from "../gather/gather.ts";
import { ownFolder, RECEIPTS_FILE } from "../gather/receipts/folder.ts";
import { type Receipt, readReceipts, writeReceipts } from "../gather/receipts/receipts.ts";
import { readRules } from "../gather/rules.ts";
import { readSituation, type Situation } from "../gather/situation.ts";
import { fromRoot } from "../gather/workspace.ts";
import { baselineOf, tasksToCompare } from "./baseline.ts";
import type { Conduct } from "./execute.ts";
import { OWN_REPORTS } from "./found-tests.ts";
import type { MergeBase } from "./merge-base.ts";
import type { RunOptions } from "./options.ts";
import { planRun, type Work } from "./plan.ts";
import type { Board } from "./progress.ts";
import { proofOf, withSiblingRunner } from "./prove.ts";
import { sparing } from "./rerun/attempt.ts";
import { rerunFailures } from "./rerun/rerun.ts";
import { failureWithoutExcused } from "./rerun/without-excused.ts";
import { runTasks } from "./round.ts";
import { Site } from "./site.ts";
import type { Task } from "./task.ts";

/** `gather`, after the commands that make the evidence. What only some verdicts need is run only for those. */
export async function gatherByRunning(options: RunOptions, signal: AbortSignal, board: Board): Promise<Gathered> {
  const { cwd = process.cwd(), env = process.env } = options;
  const root = requireRepository(cwd);
  const own = ownFolder(root);
  const conduct = { signal, board, clean: new Cleaner(env, lentSettings(root)), seconds: options.timeout };
  const situation = await readSituation(options, undefined, baseOfWork);
  const rules = await readRules(options, situation, conduct.clean);
  const judge = (folder: string): Promise<Gathered> =>
    new Run(options, situation, conduct, folder)
      .judge(rules)
      // A runner's report holds whatever the tests printed, with nothing masked.
      .finally(() => rmSync(join(folder, OWN_REPORTS), { recursive: true, force: true }));
  // An agent's sandbox may keep git's folder read-only. Then nothing is remembered.
  return canWrite(own) ? judge(own) : withScratch(judge);
}

function canWrite(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "probe"), "");
    rmSync(join(folder, "probe"), { force: true });
    return true;
  } catch {
    return false;
  }
}

class Run {
  private readonly site: Site;
  private readonly work: Work;
  private readonly base?: MergeBase;
  private readonly receipts: Receipt[] = [];
  /** The checks that have run without their excused tests. */
  private readonly tested = new Set<string>();

  constructor(
    private readonly options: RunOptions,
    private readonly situation: Situation,
    private readonly conduct: Conduct,
    own: string,
  ) {
    const { workspace, target } = situation;
    const { root, branch } = workspace;
    const env = { ...withSiblingRunner(options.env ?? process.env, own), EVIDENCE_GATE_BASE: target?.mergeBase };
    this.site = new Site(root, own, env);
    const commit = target?.mergeBase;
    const added = commit ? untrackedFiles(root).filter((path) => !isInstalled(path)) : [];
    const files = commit ? [...changedFiles(root, commit), ...added.map((path) => ({ path, oldPath: path }))] : null;
    this.work = target ? { files, branch } : null;
    const changed = [...new Set(files?.flatMap(({ path, oldPath }) => [path, oldPath]))];
    if (commit) this.base = { home: this.site, commit, name: target.name, changed };
  }

  async judge(trusted: Rules): Promise<Gathered> {
    const { site, base, options, situation, conduct } = this;
    const { workspace, pipeline } = situation;
    const touched = [...(base?.changed ?? []), `${fromRoot(workspace, ".")}/`];
    const plan = await planRun(trusted, site, this.work, touched, Boolean(options.only?.length));
    let { rules } = plan;
    await this.start(plan.tasks);
    let gathered = await this.gather(rules);

    if (await this.findsOtherCause(plan.tasks, gathered)) gathered = await this.gather(rules);

    const proofs = trusted.source === "default" ? this.proofsOf(plan.tasks, gathered) : [];
    if (proofs.length > 0) {
      await this.start(proofs);
      rules = { ...rules, checks: [...rules.checks, ...proofs.flatMap(({ checks }) => checks)] };
      gathered = await this.gather(rules);
    }

    // A pipeline has the target's own run for its baseline.
    const local = pipeline ? undefined : base;
    const compared = local ? tasksToCompare(plan.tasks, gathered.facts, decide(gathered.facts)) : [];
    if (local && compared.length > 0) {
      const baseline = await baselineOf({ rules, tasks: compared }, local, conduct);
      if (typeof baseline === "string") {
        gathered = await this.gather(rules, baseline);
        if (await this.findsOtherCause(plan.tasks, gathered)) gathered = await this.gather(rules, baseline);
      } else gathered.facts.baseline = { ...baseline, fetched: false };
    }

    await this.rerun(plan.tasks, gathered, (task) => (compared.includes(task) || options.baseline ? undefined : local));
    conduct.signal.throwIfAborted();
    return gathered;
  }

  private async start(tasks: Task[]): Promise<void> {
    for (const [path, digest] of this.kept().flatMap(({ reports }) => Object.entries(reports))) {
      this.site.written.set(path, digest);
    }
    const fresh = await runTasks(tasks, this.site, this.conduct);
    this.receipts.push(...fresh);
    this.keep(fresh);
    this.conduct.signal.throwIfAborted();
  }

  private kept(): Receipt[] {
    const file = join(this.site.own, RECEIPTS_FILE);
    return existsSync(file) ? readReceipts(file) : [];
  }

  private keep(fresh: Receipt[]): void {
    const names = new Set(fresh.flatMap(({ checks }) => checks));
    const others = this.kept().filter(({ checks }) => !checks.some((name) => names.has(name)));
    writeReceipts(join(this.site.own, RECEIPTS_FILE), [...fresh, ...others]);
  }

  /** Puts to the test each exit that excused failures are taken to explain. What it finds goes into the receipt. */
  private async findsOtherCause(tasks: Task[], { facts }: Gathered): Promise<boolean> {
    const { site, conduct } = this;
    const reports = facts.evidence.flatMap((each) => each.reports.map(({ path }) => resolve(site.root, path)));
    let isFound = false;
    for (const [index, { name, tests }] of decide(facts).checks.entries()) {
      const task = tasks.find(({ checks }) => checks.some((check) => check.name === name));
      const receipt = this.receipts.find(({ checks }) => checks.includes(name));
      if (!tests?.excusedCommand || !task || !receipt || this.tested.has(name)) continue;
      this.tested.add(name);
      const evidence = facts.evidence[index] as Evidence;
      const failure = await sparing(reports, () => failureWithoutExcused(evidence, { task, site, conduct }));
      if (!failure) continue;
      Object.assign(receipt.command, { otherCause: "it fails without them too.", output: failure.output });
      this.keep([receipt]);
      isFound = true;
    }
    return isFound;
  }

  private gather(rules: Rules, baseline = this.options.baseline): Promise<Gathered> {
    const { target, pipeline } = this.situation;
    // With no command at all, to leave every check to the pipeline would be to call nothing ready.
    const leavesToPipeline = !pipeline && rules.checks.some(({ run }) => run);
    const session = { rules, receipts: this.receipts, clean: this.conduct.clean, leavesToPipeline };
    return gather({ ...this.options, base: target?.name, baseline }, undefined, session);
  }

  /** Proving takes several runs of the suite, and of a red one it would only say so again. */
  private proofsOf(tasks: Task[], { facts }: Gathered): Task[] {
    const { base, site, options } = this;
    if (!base || options.prove === false || options.only?.length || decide(facts).verdict === "blocked") return [];
    return tasks.flatMap((task) => proofOf(task, site, base.commit, base.changed) ?? []);
  }

  /** Only the failures that block: one that is excused needs no label. */
  private async rerun(
    tasks: Task[],
    { facts }: Gathered,
    baseFor: (task: Task) => MergeBase | undefined,
  ): Promise<void> {
    const { site, conduct } = this;
    const reports = facts.evidence.flatMap((each) => each.reports.map(({ path }) => resolve(site.root, path)));
    for (const [index, { name, reasons }] of decide(facts).checks.entries()) {
      const evidence = facts.evidence[index] as Evidence;
      const task = tasks.find(({ checks }) => checks.some((check) => check.name === name));
      const standing = new Set(reasons.map(({ id }) => id));
      const failures =
        evidence.content.kind === "tests" ? evidence.content.failures.filter(({ id }) => standing.has(id)) : [];
      if (!task || failures.length === 0) continue;
      await sparing(reports, () => rerunFailures(failures, evidence, { task, site, conduct, base: baseFor(task) }));
    }
  }
}
