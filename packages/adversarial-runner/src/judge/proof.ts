import { plural } from "@gauntlet/cli";
import type { Outcome, TestRow } from "../report.ts";
import { outcomeIn, type Results, type TestResult } from "../results.ts";
import { commandAndOutput, failureText, placeOf } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

const IMPORT_ERROR =
  /ModuleNotFoundError|ImportError|Cannot find (module|package)|Failed to (load url|resolve import)|NoClassDefFoundError/;
const MISSING_FIXTURE = /fixture '\w+' not found/;

/** A test that cannot import what it needs shows nothing, even when the import is in its own body. */
export function outcomeOnBase(base: Results, test: TestResult): Outcome {
  const details = base.tests.get(test.id)?.details ?? "";
  // A test's `statements` leave its imports out.
  const loads = ["import", "require("].some((word) => test.written?.source.includes(word));
  const cannotLoad = (loads && IMPORT_ERROR.test(failureText(details))) || MISSING_FIXTURE.test(details);
  const outcome = outcomeIn(base, test);
  return outcome === "failed" && cannotLoad ? "not_loaded" : outcome;
}

export function categoryOf(base: Outcome, head: Outcome): TestRow["category"] {
  if (base === "flaky" || head === "flaky") return "flaky";
  if (head === "skipped") return "skipped";
  if (head === "passed" && base === "failed") return "proves_fix";
  if (head === "passed" && base === "passed") return "guard";
  if (head === "failed" && base === "passed") return "regression";
  return head === "failed" && base === "failed" ? "open_bug" : "no_evidence";
}

export function flakyOnBase(test: TestResult): Objection {
  return objection("test_flaky", test.id, {
    message: `"${test.name}" both passes and fails on the base, so it shows nothing about the change.`,
    remedy: "Remove what it depends on by chance: the time, random values, or the order of tests.",
    ...placeOf(test),
  });
}

/** `candidates` are the rows of the change's new and edited tests. */
export function demandProof(candidates: readonly TestRow[], base: Results): Objection[] {
  const count = (category: TestRow["category"]): number => candidates.filter((row) => row.category === category).length;
  if (count("proves_fix") > 0 || count("flaky") > 0) return [];
  const remedy = "Add a test that fails without the change and passes with it.";
  if (candidates.length === 0) {
    const message = "The change adds no test that the command runs, so nothing shows that it works.";
    return [objection("no_new_test", "proof", { message, remedy })];
  }
  const unloaded = candidates.find(({ category }) => category === "no_evidence");
  if (!unloaded) {
    const message =
      candidates.length === 1
        ? "The change's new test also passes without it."
        : `None of the change's ${plural(candidates.length, "new test")} fails without it.`;
    return [objection("no_proof", "proof", { message, remedy, file: candidates[0]?.file })];
  }
  const fault = base.notLoaded.find(({ file }) => file === unloaded.file) ?? base.notLoaded[0];
  return [
    objection("proof_not_loaded", "proof", {
      message: `${plural(count("no_evidence"), "new test")} cannot run on the base, and no other fails there.`,
      remedy:
        "Test through something that the base already has, or have a reviewer confirm that the tests cover the change.",
      file: unloaded.file,
      details: base.unusable ? commandAndOutput(base) : failureText(fault?.details),
    }),
  ];
}
