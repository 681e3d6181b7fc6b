// What the target branch's CI file says about the jobs. It is read only when a verdict turns on it.
import {
  admissionOf,
  type CiJob,
  type CiPipeline,
  expand,
  jobNamed,
  list,
  mapping,
  mergeRequestPipeline,
  pipelineAt,
  strings,
  VARIABLE,
} from "@gauntlet/ci";
import { type FileDiff, fileAt } from "@gauntlet/git";
import {
  expandedSteps,
  isGlob,
  parseManifest,
  pathMatcher,
  scriptsOf,
  selectsByDiff,
  touches,
} from "@gauntlet/project";
import type { PipelineJob } from "../facts.ts";
import { didNotRun, instancesOf, lineOf } from "../job-names.ts";

const NO_PIPELINE: Pick<CiPipeline, "jobs" | "stages" | "outside"> = { jobs: [], stages: [], outside: [] };
const RUNS_THE_GATE = /\bevidence-gate(?:@\S+)?(?: +(?:check\b|-)| *$)/m;
const GATE_TEMPLATE = /\/(?:evidence-gate|gauntlet)(?:@|\.yml|$)/;

export class CiJobs {
  private readonly pipeline: typeof NO_PIPELINE;
  private ownJobs?: CiJob[];

  constructor(
    private readonly root: string,
    private readonly commit: string,
    private readonly ciFile: string,
    /** The commit under review. */
    private readonly head: string | null = commit,
  ) {
    this.pipeline = pipelineAt(root, commit, ciFile) ?? NO_PIPELINE;
  }

  /** The jobs that keep this report. Many may keep its folder, so those that name the file itself come first. */
  writersOf(report: string): { jobs: CiJob[]; sure: boolean } {
    const keeping = (fits: (glob: string) => boolean): CiJob[] =>
      this.pipeline.jobs.filter((job) => keptBy(job).some((glob) => fits(glob) && pathMatcher([glob])(report)));
    const byName = keeping((glob) => /\.\w+$/.test(glob));
    return byName.length > 0 ? { jobs: byName, sure: true } : { jobs: keeping(() => true), sure: false };
  }

  /** The jobs that keep just what an entry of the policy names. A wider glob may be for other reports. */
  writersOfEntry(entry: string): CiJob[] {
    const isMeant = pathMatcher([entry]);
    return this.pipeline.jobs.filter((job) =>
      keptBy(job).some((glob) => glob === entry || (!isGlob(glob) && isMeant(glob))),
    );
  }

  named(names: readonly string[]): CiJob[] {
    return this.pipeline.jobs.filter(({ name }) => names.includes(name));
  }

  /** As the change defines them, which is what ran. An edit to a job goes to review, and must be able to mend it. */
  asRun(names: readonly string[]): CiJob[] {
    const { root, head, commit, ciFile } = this;
    this.ownJobs ??= (head && head !== commit && pipelineAt(root, head, ciFile)?.jobs) || [];
    const own = this.ownJobs.filter(({ name }) => names.includes(name));
    return [...new Map([...this.named(names), ...own].map((job) => [job.name, job])).values()];
  }

  selectsByDiff({ script }: CiJob): boolean {
    const scripts = scriptsOf(parseManifest(fileAt(this.root, this.commit, "package.json") ?? ""));
    return script.flatMap((line) => [line, ...expandedSteps(line, scripts)]).some(selectsByDiff);
  }

  /** Whether the job's own rules keep it out of this merge request. `listed` are the pipeline's jobs, if they are known. */
  isLeftOut(job: CiJob, target: string, diff: FileDiff[], listed?: PipelineJob[]): boolean {
    if (listed && !instancesOf([job.name], listed).every(didNotRun)) return false;
    const { runs, changes, skippedBy } = admissionOf(job.keys, mergeRequestPipeline(target), job.variables);
    const touched = (globs: string[]): boolean => diff.some(touches(pathMatcher(globs)));
    if (runs === "always") return job.isOptional || touched(skippedBy);
    return runs !== "on_changes" || listed !== undefined || !touched(changes);
  }

  /** The same for a job of a child pipeline. An edit to a child's CI file goes to review, but one to its generator does not. */
  isLeftOutOfChild(job: string, target: string, diff: FileDiff[], listed: PipelineJob[]): boolean {
    const line = lineOf(job);
    const depth = line.findIndex((name) => !listed.some((each) => each.name === name && !didNotRun(each)));
    const trigger = jobNamed(this.pipeline.jobs, line[0] ?? "");
    if (!trigger) return false;
    if (depth === 0) return this.isLeftOut(trigger, target, diff, []);
    return depth === 1 && list(mapping(trigger.keys.trigger).include).every((each) => !mapping(each).artifact);
  }

  /** A gate, this one or another with its own policy, fails because of other jobs. */
  isGate(listed: string): boolean {
    const job = jobNamed(this.pipeline.jobs, listed);
    const included = this.pipeline.outside.filter(({ address }) => GATE_TEMPLATE.test(address));
    if (included.some(({ inputs }) => inputs["job-name"] === listed)) return true;
    return (
      job !== undefined &&
      (job.script.some((line) => RUNS_THE_GATE.test(line)) ||
        keptBy(job).some((path) => path.startsWith("evidence-packet")))
    );
  }

  waitsFor(listed: { name: string; stage: string }, gate: { name?: string; stage?: string }): boolean {
    const order = [".pre", ...this.pipeline.stages, ".post"];
    const gateStage = order.indexOf(gate.stage ?? "");
    const seen = new Set<string>();
    const waits = (name: string, stage: string | undefined): boolean => {
      if (name === gate.name) return true;
      if (seen.has(name)) return false;
      seen.add(name);
      const job = jobNamed(this.pipeline.jobs, name);
      if (job?.needs) return job.needs.some((need) => waits(need, undefined));
      return gateStage >= 0 && order.indexOf(stage ?? job?.stage ?? "") > gateStage;
    };
    return waits(listed.name, listed.stage);
  }
}

/** Globs for its artifacts. A variable that the file does not set could be anything. */
function keptBy({ keys, variables }: CiJob): string[] {
  const { paths, reports } = mapping(keys.artifacts);
  const listed = [paths, ...Object.values(mapping(reports)).map((report) => mapping(report).path ?? report)];
  return strings(listed).map((path) =>
    expand(path, variables)
      .replace(/^\$\{?CI_PROJECT_DIR\}?\/|^\.\//, "")
      .replace(VARIABLE, "*"),
  );
}
