// The reasons for what a change takes away from the base's tests.

import { failsUnexplained, hidesFailure, type Results, type TestResult } from "../results.ts";
import { causeOfFailure, causeOfLoadFailure } from "./causes.ts";
import { commandAndOutput, failureText, placeOf, sections, sourceText } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

const RESTORE = "Restore the test, or have a reviewer approve.";

export function behaviourChanged(old: TestResult, now: TestResult | undefined): Objection {
  const edited = now && sourceText(now) !== sourceText(old) ? sourceText(now) : "";
  const fate = !now
    ? "no longer runs it"
    : now.outcome === "skipped"
      ? "skips it"
      : edited
        ? "edits it"
        : "edits its data, helpers or harness";
  return objection("behaviour_changed", old.id, {
    message: `The base's test "${old.name}" fails on the change's code, and the change ${fate}.`,
    remedy: "If the new behaviour is meant, have a reviewer approve. Otherwise restore the test and fix the code.",
    ...placeOf(now ?? old),
    details: sections({
      "The base expects": sourceText(old),
      "The change's code gives": failureText(old.details),
      "The test is now": edited,
    }),
    cause: causeOfFailure(old),
  });
}

export function testLost(old: TestResult, now: TestResult | undefined): Objection {
  return objection(now ? "test_skipped" : "test_removed", old.id, {
    message: now
      ? `"${old.name}" is skipped on the change, and runs without it.`
      : `"${old.name}" no longer runs, and no test of the change has its body.`,
    remedy: RESTORE,
    ...placeOf(now ?? old),
    details: sections({ "The test": sourceText(old) }),
    cause: { key: old.file ?? "", name: old.name },
  });
}

export function testEmptied(old: TestResult, now: TestResult): Objection {
  return objection("test_emptied", old.id, {
    message: `"${old.name}" no longer asserts anything.`,
    remedy: RESTORE,
    ...placeOf(now),
    details: sections({ "The base has": sourceText(old), "The test is now": sourceText(now) }),
  });
}

/** The parts of the base's suite that give no result on the change's code. */
export function originalFaults(original: Results, head: Results): Objection[] {
  const remedy = "If the change means to remove or rename what they use, have a reviewer approve.";
  const failsUnseen = failsUnexplained(original) && original.tests.size > 0 && !hidesFailure(head);
  if (original.unusable || failsUnseen) {
    const what = original.unusable ?? "fails, although its report shows no failure";
    const message = `With the base's tests on the change's code, the command ${what}.`;
    return [objection("base_unusable", "original", { message, remedy, details: commandAndOutput(original) })];
  }
  const ended = [...original.silentFiles]
    .filter((file) => original.plants.has(file) && !head.silentFiles.has(file))
    .map((file) => ({ name: file, file, details: "The process ended before it reported a test." }));
  const alsoOnHead = new Set(head.notLoaded.map(({ name }) => name));
  return [...original.notLoaded.filter(({ name }) => !alsoOnHead.has(name)), ...ended].map(({ name, file, details }) =>
    objection("base_test_not_loaded", name, {
      message: `The base's tests in ${name} cannot run on the change's code.`,
      remedy,
      file,
      details: failureText(details) || commandAndOutput(original),
      cause: causeOfLoadFailure(name, details),
    }),
  );
}
