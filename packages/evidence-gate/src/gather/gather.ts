import manifest from "../../package.json";
import {
  type Baseline,
  type Evidence,
  FACTS_FORMAT,
  type Facts,
  isUnreadable,
  type Rules,
  type Unreadable,
} from "../facts.ts";
import type { TestInventory } from "../inventory.ts";
import { hasFailed } from "../job-names.ts";
import type { CheckOptions } from "../options.ts";
import type { EarlierRun } from "./baseline/read-baseline.ts";
import { DEFAULT_CI_FILE, editsSince, outlineOf } from "./change/read-change.ts";
import { judgedTree } from "./change/tree.ts";
import type { CiJobs } from "./ci-jobs.ts";
import { Cleaner } from "./clean.ts";
import { Identities } from "./evidence/finding-ids.ts";
import { freshnessOf, type Session } from "./evidence/freshness.ts";
import { readEvidence } from "./evidence/read-evidence.ts";
import { findReports } from "./evidence/report-files.ts";
import type { Checkout } from "./excerpts/library.ts";
import { type Carrying, gatherFailures } from "./failures/index.ts";
import type { Remote } from "./gitlab.ts";
import { commitUnderReview } from "./pipeline.ts";
import { ownCopy } from "./policy-files.ts";
import { readRules } from "./rules.ts";
import { readSituation, type Situation } from "./situation.ts";
import { fromRoot } from "./workspace.ts";

export interface Gathered {
  facts: Facts;
  /** Too long to be facts, and listed only when there is something to compare them with, now or later. */
  tests: TestInventory;
  /** Present when this run is to be added to the history of failing tests. */
  carrying?: Carrying;
  checkout: Checkout;
}

/** All of the gate's reading: the environment, git, the reports and GitLab, through `given` or the job's tokens. */
export async function gather(options: CheckOptions, given?: Remote, session?: Session): Promise<Gathered> {
  const situation = await readSituation(options, given);
  const rules = session?.rules ?? (await readRules(options, situation, new Cleaner(options.env ?? process.env)));
  // Only `merge` brings a remote of its own.
  return gatherBy(rules, situation, options, { session, forMerge: given !== undefined });
}

export async function gatherBy(
  { proposedChecks: _, ...rules }: Rules,
  situation: Situation,
  options: CheckOptions,
  { session, forMerge = false }: { session?: Session; forMerge?: boolean } = {},
): Promise<Gathered> {
  const { env = process.env, baseline: folder, outDir, onProgress } = options;
  const { pipeline, remote, workspace, target } = situation;
  const clean = session?.clean ?? new Cleaner(env);

  const ci = ciReader(situation);
  const { ofChildren = [], ...fromGitLab } =
    pipeline && remote
      ? await (await import("./pipeline-facts.ts")).readPipelineFacts(remote, pipeline, rules, { ci, clean, forMerge })
      : { jobs: null, approvals: null };
  const children =
    pipeline && remote && ofChildren.length > 0
      ? await (await import("./children/reports.ts")).fetchChildReports(ofChildren, rules.checks, {
          remote,
          project: pipeline.project,
          root: workspace.root,
          onProgress,
        })
      : undefined;
  const present = await Promise.all(rules.checks.map((check) => findReports(check, workspace, children?.for(check))));
  const outputs = [...present.flatMap(({ files }) => files), folder ?? [], outDir ?? []]
    .flat()
    .map((path) => fromRoot(workspace, path));
  const tree = judgedTree(workspace, outputs, Boolean(target) && !pipeline);
  const edits = target?.mergeBase ? editsSince(target.mergeBase, tree) : undefined;
  const stored = wantsBaseline(options, situation, rules)
    ? await (await import("./baseline/read-baseline.ts")).readBaseline({ ...situation, folder, outDir, tree, edits })
    : undefined;
  const earlier = stored && !isUnreadable(stored) ? stored : undefined;

  const identities = new Identities(workspace.root, [...rules.waivers, ...rules.proposedWaivers], clean);
  const inPipeline = pipeline !== undefined;
  const freshness = await freshnessOf({ workspace, tree, edits, policy: rules.path, outputs, inPipeline, session });
  const found = present.map(freshness.sift);
  const { evidence, tests } = await readEvidence(found, {
    ...{ workspace, clean, edits, identities, onProgress },
    listTests: Boolean(outDir || earlier || edits || pipeline || session),
    objectionTo: freshness.objectionTo,
    complete: freshness.complete,
  }).finally(() => children?.remove());

  const jobs = Array.isArray(fromGitLab.jobs) ? fromGitLab.jobs : undefined;
  const change = target && edits && { target: target.name, diff: edits.diff };
  const request = {
    root: workspace.root,
    checks: rules.checks,
    evidence,
    tests,
    edits,
    earlier,
    clean,
    ci,
    jobs,
    change,
  };
  const isAlone = !edits && !earlier && !jobs && !tree.dirty;
  const compared = isAlone ? undefined : await (await import("./compare.ts")).compare(request);
  for (const [index, check] of rules.checks.entries()) children?.complete(check, evidence[index] as Evidence);
  const failing = { ...situation, rules, evidence, tests, jobs, clean, ci };
  if (jobs?.some(hasFailed) && rules.checks.some(({ type }) => type === "lint")) {
    await (await import("./failures/lint-jobs.ts")).addLintDoubts(failing);
  }
  const { history, carrying } = await gatherFailures(options, failing, earlier?.history);

  const outline = target && (await outlineOf(workspace.root, target, edits?.diff, pipeline));
  const editsPolicy = edits?.diff.some(({ path }) => path === rules.path) ?? true;
  const facts: Facts = {
    schemaVersion: FACTS_FORMAT,
    gateVersion: manifest.version,
    date: new Date().toISOString().slice(0, 10),
    commit: (pipeline && commitUnderReview(pipeline)) ?? workspace.head,
    pipelineCommit: pipeline?.mergeRequest?.sourceCommit ? (pipeline.commit ?? null) : null,
    dirty: tree.dirty,
    partial: Boolean(options.only?.length),
    advisory: options.advisory ?? false,
    pipeline: pipeline
      ? { onDefaultBranch: pipeline.onDefaultBranch, fork: pipeline.mergeRequest?.inFork ?? false }
      : null,
    rules: {
      ...rules,
      checks: rules.checks.map((check) => (check.run ? { ...check, run: clean.line(check.run) } : check)),
      waivers: rules.waivers.map((waiver) => identities.storable(waiver)),
      // A branch that is behind its target differs from it too, and proposes nothing by that.
      proposedWaivers: editsPolicy ? rules.proposedWaivers.map((waiver) => identities.storable(waiver)) : [],
    },
    change: outline ? { ...outline, branch: workspace.branch, files: compared?.files ?? null } : null,
    evidence,
    baseline: stored
      ? { ...baselineFacts(stored, compared?.sinceBaseline ?? null), fetched: folder === undefined }
      : null,
    history,
    ...fromGitLab,
  };
  const policy = (): Promise<Buffer | undefined> => ownCopy(workspace, pipeline?.mergeRequest)(rules.path);
  return { facts, carrying, tests, checkout: { root: workspace.root, edits, clean, policy } };
}

/** A job that keeps no packet has none on the target branch either, which is worth saying only if the policy needs one. */
function wantsBaseline({ baseline, outDir }: CheckOptions, { pipeline }: Situation, { checks }: Rules): boolean {
  if (baseline !== undefined) return true;
  return pipeline?.mergeRequest !== undefined && (outDir !== undefined || checks.some(({ scope }) => scope === "new"));
}

function baselineFacts(stored: EarlierRun | Unreadable, files: Baseline["files"]): Baseline | Unreadable {
  return isUnreadable(stored)
    ? stored
    : { commit: stored.commit, exact: stored.exact, files, scans: stored.scans, failures: stored.failures };
}

/** The change's own CI file could excuse anything, so the target's is read. */
function ciReader({
  workspace: { root, inGit, head },
  target,
  pipeline,
}: Situation): () => Promise<CiJobs | undefined> {
  const commit = target?.tip ?? (inGit ? head : null);
  const ciFile = pipeline?.configPath ?? DEFAULT_CI_FILE;
  let read: Promise<CiJobs | undefined> | undefined;
  return () => {
    read ??= import("./ci-jobs.ts").then(({ CiJobs }) => (commit ? new CiJobs(root, commit, ciFile, head) : undefined));
    return read;
  };
}
