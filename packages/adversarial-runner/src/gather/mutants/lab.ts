import { groupBy } from "@gauntlet/cli";
import type { Tree } from "@gauntlet/git";
import type { MutationFacts } from "../../facts.ts";
import { failsUnexplained, failuresIn, hasRealFailure, type Results, type TestResult } from "../../results.ts";
import { type Mutation, mutated } from "../../syntax/mutants/mutation.ts";
import { apartFrom, without } from "../change/shards.ts";
import type { Job, Rerun, Suite } from "../suite/suite.ts";
import type { Scene, Stage } from "./stages.ts";

export interface Fate {
  /** `invalid`: it does not compile or load, which says nothing of the tests. */
  status: "killed" | "survived" | "invalid" | "untried";
  /** The tests that failed. None, if the run hung or failed outside its tests. */
  killers: TestResult[];
}

export const SURVIVED: Fate = { status: "survived", killers: [] };
const UNTRIED: Fate = { status: "untried", killers: [] };

/** A stage that runs, and what it gives with no mutant. */
interface Control {
  rerun: Rerun;
  passing: Set<string>;
  failing: Set<string>;
  seconds: number;
  succeeds: boolean;
}

/** A run that takes this much longer than it does with no mutant has hung. */
const HANG = { times: 3, seconds: 5 };

/** One checkout, in which runs take turns. Tests may hold a port or a database, so never two at once. */
export class Lab {
  private broken: Results | undefined;
  private readonly failing = new Set<string>();
  private readonly controls = new Map<string, Control | undefined>();
  private opening: Promise<Results | undefined> | undefined;

  constructor(
    private readonly suite: Suite,
    private readonly scene: Scene,
    private readonly side: { name: "head" | "original"; tree: Tree },
    /** The seconds that are left. */
    readonly timeLeft: () => number,
  ) {}

  /** What kept tests from judging. */
  hindrances(): Pick<MutationFacts, "broken" | "failing"> {
    return { broken: this.broken, failing: [...this.failing] };
  }

  async fateOf(mutation: Mutation, stage: Stage): Promise<Fate> {
    const control = await this.controlOf(stage);
    if (control?.passing.size === 0 && !stage.areScripts) return SURVIVED;
    const left = this.timeLeft();
    if (!control || left <= control.seconds) return UNTRIED;
    const { rerun, passing, failing, seconds, succeeds } = control;
    const run = await rerun(Math.min(hangsAfter(seconds), left), this.textsWith([mutation]));
    if (run.timedOut) return hangsAfter(seconds) <= left ? { status: "killed", killers: [] } : UNTRIED;
    const tests = [...run.tests.values()];
    const killers = tests.filter(({ id, outcome }) => outcome === "failed" && !failing.has(id));
    const failsScript = stage.areScripts && succeeds && run.notLoaded.length > 0;
    if (killers.length > 0 || failsScript) return { status: "killed", killers };
    if (run.unusable || tests.filter(({ outcome }) => outcome !== "skipped").length < passing.size)
      return { status: "invalid", killers };
    // An error that is thrown after its test has ended fails the command, and no test.
    return succeeds && failsUnexplained(run) ? { status: "killed", killers } : SURVIVED;
  }

  /**
   * Whether the stage is green with all of these in the code at once. Only a failure needs a control to be believed, so
   * where the head's run has shown what must pass, this costs one run.
   */
  async passesWith(mutations: readonly Mutation[], stage: Stage): Promise<boolean> {
    const control = this.controls.get(keyOf(stage)) ?? (await this.expectedOf(stage)) ?? (await this.controlOf(stage));
    if (control?.passing.size === 0 && !stage.areScripts) return true;
    if (!control || this.timeLeft() <= 0) return false;
    const run = await control.rerun(Math.min(hangsAfter(control.seconds), this.timeLeft()), this.textsWith(mutations));
    const isGreen = !run.unusable && !run.exitCode && !hasRealFailure(run);
    return isGreen && [...control.passing].every((id) => run.tests.get(id)?.outcome === "passed");
  }

  private textsWith(mutations: readonly Mutation[]): Map<string, string> {
    const { contents } = this.scene.change;
    const byFile = groupBy(mutations, ({ file }) => file);
    return new Map([...byFile].map(([file, own]) => [file, mutated(contents.text(this.side.tree, file), own)]));
  }

  /** What the head's own run says that a control would give, at worst in the time of that whole run. */
  private async expectedOf(stage: Stage): Promise<Omit<Control, "failing" | "succeeds"> | undefined> {
    const [{ head, plan, change }, [job]] = [this.scene, this.jobsFor(stage)];
    const ranAll = plan.head?.size === change.trees.head.size;
    const ids = stage.files ? stage.tests : head && ranAll && [...head.tests.keys()];
    if (!head || !ids || !job || this.timeLeft() <= 0 || (await this.open())) return undefined;
    const passing = new Set(ids.filter((id) => head.tests.get(id)?.outcome === "passed"));
    return { rerun: await this.suite.rerunner(job), passing, seconds: head.seconds };
  }

  private async controlOf(stage: Stage): Promise<Control | undefined> {
    const key = keyOf(stage);
    if (!this.controls.has(key)) this.controls.set(key, await this.findControl(stage));
    return this.controls.get(key);
  }

  /** The narrowest way to run the stage that is green. Tests may need their neighbours, or a flag of the project's own command. */
  private async findControl(stage: Stage): Promise<Control | undefined> {
    const jobs = this.jobsFor(stage);
    for (const job of jobs) {
      if (this.timeLeft() <= 0) return undefined;
      const failedToOpen = await this.open();
      const rerun = await this.suite.rerunner(job);
      // An install may have used the time up.
      const left = this.timeLeft();
      if (left <= 0) return undefined;
      const run = failedToOpen ?? (await rerun(left));
      if (run.timedOut) return undefined;
      const [passing, failing] = [idsWith(run, "passed"), idsWith(run, "failed")];
      const isGreen =
        !hasRealFailure(run) && passing.size > 0 && (stage.tests?.every((id) => run.tests.has(id)) ?? true);
      // Where a run stops at no failure, the tests that pass can still judge.
      const isLastResort = !job.stopsAtFailure && (passing.size > 0 || !(stage.tests || hasRealFailure(run)));
      if (!run.unusable && (isGreen || isLastResort)) {
        for (const { name } of failuresIn(run)) this.failing.add(name);
        // A runner may start other tests along with those that are asked for, and their failure must not silence these.
        const startsOthers = [...passing].some((id) => stage.tests?.includes(id) === false);
        const chosen = startsOthers ? await this.suite.rerunner({ ...job, stopsAtFailure: false }) : rerun;
        return { rerun: chosen, passing, failing, seconds: run.seconds, succeeds: !run.exitCode };
      }
      if (job === jobs.at(-1)) this.broken = run;
    }
    return undefined;
  }

  /** It answers only if the checkout cannot be made. */
  private open(): Promise<Results | undefined> {
    this.opening ??= this.suite.open(this.side.tree);
    return this.opening;
  }

  private jobsFor({ files, picked, tests }: Stage): Job[] {
    const whole: Job = { ...this.side, planting: "none" };
    if (!files) return [whole];
    const byRemoval = { ...whole, tree: without(whole.tree, apartFrom(this.scene.plan.separable, files)) };
    // To name a file is to run it, even if the project's own command would not.
    if (!tests || !this.suite.takesFiles) return [byRemoval, whole];
    return [{ ...whole, only: files, picked, stopsAtFailure: true }, byRemoval, whole];
  }
}

function keyOf({ files, picked }: Stage): string {
  return JSON.stringify([files, picked]);
}

function hangsAfter(seconds: number): number {
  return HANG.times * seconds + HANG.seconds;
}

function idsWith({ tests }: Results, wanted: TestResult["outcome"]): Set<string> {
  return new Set([...tests.values()].flatMap(({ id, outcome }) => (outcome === wanted ? id : [])));
}
