import { plural } from "@gauntlet/cli";
import type { RunFacts } from "../facts.ts";
import type { TestRow } from "../report.ts";
import { outcomeIn, type Results, ran } from "../results.ts";
import { judgeExitCode, judgeHead } from "./head.ts";
import { type Judgement, type Objection, objection } from "./judgement.ts";
import { testLost } from "./losses.ts";
import { judgePlants } from "./plants.ts";
import { categoryOf, flakyOnBase, outcomeOnBase } from "./proof.ts";
import { didNotRun, EMPTY_SHARD, installNotes } from "./trial.ts";

export function judgeRun({ globs, chosen, own, leads, trial }: RunFacts): Judgement {
  if (chosen.length === 0) {
    const message = `No file matches ${globs.join(", ")}.`;
    const remedy = "Check --tests. Globs start in the current folder.";
    return { summary: "No test ran", objections: [objection("no_tests", "head", { message, remedy })] };
  }
  if (!trial) return EMPTY_SHARD;
  if (trial.head.unusable) return didNotRun(trial);

  const [head, base] = [within(own, trial.head), within(own, trial.base)];
  const plants = judgePlants(trial);
  const { rows, objections } = sortTests(head, base);
  const ofWholeRuns = [
    ...judgeExitCode(trial.planted),
    ...trial.rounds.flatMap((run) => (run.unusable ? judgeHead(run, false) : judgeExitCode(run))),
  ];
  return {
    summary: summaryOf(rows),
    objections: [...judgeHead(head, !leads), ...ofWholeRuns, ...plants.objections, ...objections],
    notes: [...plants.notes, ...installNotes(trial)],
    plant: plants.plant,
    runs: trial.runs,
    tests: rows,
  };
}

/** A command may run more than the chosen tests. Its exit code speaks of them all, so it is judged with the whole run. */
function within(files: ReadonlySet<string>, results: Results): Results {
  const isOwn = ({ file }: { file?: string }): boolean => file === undefined || files.has(file);
  return {
    ...results,
    tests: new Map([...results.tests].filter(([, test]) => isOwn(test))),
    notLoaded: results.notLoaded.filter(isOwn),
    exitCode: null,
  };
}

function sortTests(head: Results, base: Results): { rows: TestRow[]; objections: Objection[] } {
  const objections: Objection[] = [];
  const passedOnBase = [...base.tests].filter(([, { outcome }]) => outcome === "passed");
  const rows = [...new Map([...head.tests, ...passedOnBase]).values()].map((test): TestRow => {
    const [before, after] = [outcomeOnBase(base, test), outcomeIn(head, test)];
    if (before === "flaky" && after !== "flaky") objections.push(flakyOnBase(test));
    if (ran(before) && (after === "skipped" || after === "absent"))
      objections.push(testLost(test, head.tests.get(test.id)));
    return { name: test.name, file: test.file, base: before, head: after, category: categoryOf(before, after) };
  });
  for (const { name, file } of head.notLoaded) {
    if (rows.some((row) => row.file === file)) continue;
    rows.push({ name, file, base: "not_loaded", head: "not_loaded", category: "no_evidence" });
  }
  return { rows, objections };
}

const TALLIES: [TestRow["category"], one: string, many?: string][] = [
  ["proves_fix", "proves the fix", "prove the fix"],
  ["regression", "regression"],
  ["open_bug", "open bug or bad test", "open bugs or bad tests"],
  ["guard", "guard"],
  ["flaky", "flaky", "flaky"],
  ["skipped", "skipped", "skipped"],
  ["no_evidence", "gives no evidence", "give no evidence"],
];

function summaryOf(rows: readonly TestRow[]): string {
  const tallies = TALLIES.flatMap(([category, one, many]) => {
    const count = rows.filter((row) => row.category === category).length;
    return count === 0 ? [] : plural(count, one, many);
  });
  return rows.length === 0 ? "No test ran" : `${plural(rows.length, "test")}: ${tallies.join(", ")}`;
}
