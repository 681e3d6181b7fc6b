// The runs of `prove` that compare the two sides. Only the head runs every test file.
import type { Tree } from "@gauntlet/git";
import { hasSameBody } from "@gauntlet/project";
import { answeredTests } from "../echoes.ts";
import type { EditedFile, Trial } from "../facts.ts";
import { failuresIn, hasRealFailure, hidesFailure, passingIn, type Results, withRepeat } from "../results.ts";
import type { Change, Side } from "./change/change.ts";
import type { Plan } from "./change/plan.ts";
import { withPrivateRenames } from "./change/private-renames.ts";
import { apartFrom, without } from "./change/shards.ts";
import { withBaseTestTools } from "./change/test-tools.ts";
import { settleHead } from "./suite/settle.ts";
import type { Job, Suite } from "./suite/suite.ts";

export type Sides = Pick<Trial, "planted" | "head" | "base" | "original" | "before" | "excused">;

export interface Request {
  change: Change;
  edits: readonly EditedFile[];
  plan: Plan & { head: Tree };
  rounds: number;
  /** The command is the user's, which may stop at a failure, or fail for reasons of its own. */
  isOwnCommand: boolean;
}

/** The two runs on the change's code come first, since they share their dependencies. */
export async function runSides(suite: Suite, request: Request): Promise<Sides> {
  const { plan, edits, rounds, isOwnCommand } = request;
  const job = { name: "head", tree: plan.head, planting: "failing" } as const;
  const planted = await suite.run(job);
  if (planted.timedOut) return { planted, head: planted, excused: false };
  const spare = sparedBy(planted, plan.unaffected);
  const original = plan.original && (await runOriginal(suite, request, plan.original, planted, spare));
  let base = plan.base && (await runBase(suite, request, plan.base, planted, lessAnswered(spare, edits, planted)));
  const others = [base, original].filter((run) => run !== undefined);
  let { head, excused } = await settleHead(suite, job, planted, others, isOwnCommand);

  const again = (name: Side, tree: Tree): Promise<Results> =>
    suite.run({ name, tree: without(tree, plan.unaffected), planting: "none" });
  for (let round = 1; round < rounds && !head.unusable; round++) {
    head = withRepeat(head, await again("head", plan.head));
    if (base && plan.base) base = withRepeat(base, await again("base", plan.base));
  }
  const before = await runBefore(suite, request, planted, head);
  return { planted, head, base, original: original && completed(original, head), before, excused };
}

/** The files in which the head's run leaves no question: each test passed, and so did no plant. */
function sparedBy(planted: Results, unaffected: readonly string[]): string[] {
  const tests = [...planted.tests.values()];
  // A test of no known file could not be told from one that the other side lacks.
  if (planted.unusable || planted.notLoaded.length > 0 || tests.some(({ file }) => file === undefined)) return [];
  const doubtful = [
    ...tests.flatMap(({ file = "", outcome, written }) =>
      outcome === "passed" || written?.skipped?.conditional === false ? [] : file,
    ),
    ...[...planted.plants].flatMap(([file, outcome]) => (outcome === "failed" ? [] : file)),
    ...planted.unreported,
  ];
  return apartFrom(unaffected, doubtful);
}

/** A change may answer an old test that was failing, and only the base can show that it was. */
function lessAnswered(spare: readonly string[], edits: readonly EditedFile[], planted: Results): string[] {
  const answered = answeredTests(edits, passingIn(planted)).map(({ file = "" }) => file);
  return apartFrom(spare, answered);
}

/** A run without the spare files or, if their absence may be what is wrong with it, a whole one. */
async function runWithout(
  suite: Suite,
  job: Job,
  spare: readonly string[],
  isDoubtful?: (run: Results) => boolean,
): Promise<Results> {
  if (spare.length === 0) return suite.run(job);
  const run = await suite.run({ ...job, tree: without(job.tree, spare) });
  const isWhole = run.timedOut || !(run.unusable || hidesFailure(run) || isDoubtful?.(run));
  return isWhole ? { ...run, leftOut: new Set(spare) } : suite.run(job);
}

/** AVA puts a file's name before its tests' names only if other files run too. */
function isNamedOtherwise({ tests }: Results, planted: Results): boolean {
  const declarations = new Set([...planted.tests.values()].map(({ written }) => `${written?.file} ${written?.title}`));
  const shared = [...tests.values()].filter(
    ({ written }) => written && declarations.has(`${written.file} ${written.title}`),
  );
  return shared.length > 0 && !shared.some(({ id }) => planted.tests.has(id));
}

/** Most runners fail when they find no test, so one file that has some stays. */
function leavingOne(spare: readonly string[], tree: Tree, { tests }: Results): readonly string[] {
  const isSpare = new Set(spare);
  const files = [...tests.values()].flatMap(({ file }) => (file && tree.has(file) ? file : []));
  const [first = ""] = files;
  return files.some((file) => !isSpare.has(file)) ? spare : apartFrom(spare, [first]);
}

async function runBase(
  suite: Suite,
  { plan, isOwnCommand }: Request,
  tree: Tree,
  planted: Results,
  spare: readonly string[],
): Promise<Results> {
  const asksNothing = spare.length > 0 && spare.length === plan.separable.length && plan.original === undefined;
  if (asksNothing && !isOwnCommand && [...planted.tests.values()].every(({ file = "" }) => spare.includes(file)))
    return { ...planted, tests: new Map(), plants: new Map(), exitCode: null, leftOut: new Set(spare) };
  const job = { name: "base", tree, planting: "control" } as const;
  return runWithout(suite, job, leavingOne(spare, tree, planted), (run) => isNamedOtherwise(run, planted));
}

async function runOriginal(
  suite: Suite,
  { change, edits }: Request,
  tree: Tree,
  planted: Results,
  spare: readonly string[],
): Promise<Results> {
  const job = { name: "original", tree, planting: "control" } as const;
  const failsUnedited = (run: Results): boolean =>
    run.notLoaded.length > 0 ||
    [...run.tests.values()].some(({ id, outcome, written }) => {
      const now = planted.tests.get(id);
      return (
        outcome === "failed" &&
        now?.outcome === "passed" &&
        hasSameBody(written, now.written) &&
        written?.table === now.written?.table
      );
    });
  const isDoubtful = (each: Results): boolean => failsUnedited(each) || isNamedOtherwise(each, planted);
  let run = await runWithout(suite, job, leavingOne(spare, tree, planted), isDoubtful);
  if (faultsOf(run) === 0 || run.timedOut) return run;
  // The base's tests may fail only because the change renames something private, or upgrades their runner or its matchers.
  for (const other of [await withPrivateRenames(change, edits, tree), withBaseTestTools(change, tree)]) {
    const again = other && faultsOf(run) > 0 && (await suite.run({ ...job, tree: other }));
    if (again && faultsOf(again) < faultsOf(run)) run = again;
  }
  return run;
}

function faultsOf(run: Results): number {
  if (run.unusable) return Number.POSITIVE_INFINITY;
  return failuresIn(run).length + Number(hidesFailure(run));
}

/** In a file that was left out, the base's tests on the change's code are just what the head ran. */
function completed({ leftOut, ...original }: Results, head: Results): Results {
  const same = [...head.tests].filter(([, { file = "" }]) => leftOut?.has(file));
  return { ...original, tests: new Map([...same, ...original.tests]) };
}

/** The base as it is, for the files in which a plant passed or something failed: was that so without the change too? */
async function runBefore(
  suite: Suite,
  { change, plan }: Request,
  planted: Results,
  head: Results,
): Promise<Results | undefined> {
  const { base } = change.trees;
  const deaf = [...planted.plants].flatMap(([file, outcome]) => (outcome === "passed" ? file : []));
  const failed = failuresIn(head);
  const isOld = (file = ""): boolean => base.has(file) && base.get(file)?.oid === change.trees.head.get(file)?.oid;
  const asked = [
    ...deaf.filter((file) => base.has(file)),
    ...failed.flatMap(({ file }) => (file && isOld(file) ? file : [])),
  ];
  if (asked.length === 0 || head.unusable) return undefined;
  const spare = hasRealFailure(head) ? [] : apartFrom(plan.separable, asked);
  return runWithout(suite, { name: "before", tree: base, planting: deaf.length > 0 ? "failing" : "none" }, spare);
}
