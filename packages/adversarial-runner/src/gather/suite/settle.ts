import { picksTestsByName } from "@gauntlet/project";
import type { Trial } from "../../facts.ts";
import { hasFailure, hasRealFailure, hidesFailure, outcomeIn, type Results, ran, withRepeat } from "../../results.ts";
import type { Change } from "../change/change.ts";
import type { Roles } from "../change/roles.ts";
import { isSharedFile, runnerSettings } from "../change/shared-files.ts";
import type { Job, Suite } from "./suite.ts";

/**
 * The head's results, from a second run without plants if they may have got in the way: by stopping a command that
 * ends at the first failure, by hiding another cause for its exit code, or by breaking a file.
 */
export async function settleHead(
  suite: Suite,
  job: Job,
  planted: Results,
  others: readonly Results[],
  mayStop: boolean,
): Promise<Pick<Trial, "head" | "excused">> {
  const outcomes = [...planted.plants.values()];
  const [reference] = others.filter((run) => !run.unusable);
  const losesTests = (run: Results): boolean =>
    [...(reference?.tests.values() ?? [])].some((test) => ran(test.outcome) && !ran(outcomeIn(run, test)));
  // A reference that has a failure may have stopped early too.
  const neverRuns = (file: string): boolean => reference?.plants.get(file) === "absent" && !hasFailure(reference);
  const losesPlants = [...planted.plants].some(([file, outcome]) => !ran(outcome) && !neverRuns(file));
  const stopped = mayStop && outcomes.includes("failed") && (losesPlants || losesTests(planted));
  const hidesExit = outcomes.includes("failed") && others.some(hidesFailure);
  const broken = hasRealFailure(planted) || (planted.unusable !== undefined && !planted.timedOut);
  if (outcomes.length === 0 || !(stopped || hidesExit || broken)) return { head: planted, excused: false };
  const plain = await suite.run({ ...job, planting: "none" });
  const mended = Boolean(planted.unusable) || planted.notLoaded.length > plain.notLoaded.length;
  return {
    head: withRepeat(plain, planted),
    excused:
      mended ||
      (stopped && plain.tests.size >= planted.tests.size && plain.silentFiles.size === 0 && !losesTests(plain)),
  };
}

/** Whether the base's harness already picks tests by name or mark, so that it leaves a plant out for a good reason. */
export function filtersByName({ contents, trees }: Change, roles: Roles, userCommand = ""): boolean {
  const paths = [...trees.base.keys()].filter((path) => roles.isHarness(path) || isSharedFile(path));
  const texts = Array.from(contents.textsOf(trees.base, paths), ([path, text]) =>
    isSharedFile(path) ? runnerSettings(path, text, roles.scripts) : text,
  );
  return [userCommand, ...texts].some(picksTestsByName);
}
