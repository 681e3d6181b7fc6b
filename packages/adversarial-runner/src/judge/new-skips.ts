import { posix } from "node:path";
import type { EditedFile, ProveFacts } from "../facts.ts";
import { type Results, ran, type TestResult } from "../results.ts";
import { placeOf, sections, sourceText } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

/** In a file's name or its build constraint, these say that it is for another system or release. */
const FOR_ANOTHER_MACHINE = /win(?:32|dows)|darwin|macos|linux|unix|posix|bsd|wasm|arm64|amd64|\bgo1\./i;

/** A test that is born skipped, or expected to fail, admits a fault and keeps the run green. A bare `todo` claims nothing. */
export function judgeNewSkips(head: Results, original: Results, { declared, edits }: ProveFacts): Objection[] {
  return [...head.tests.values()].flatMap((test) => {
    const { id, name, outcome, written } = test;
    if (!written || written.statements.length === 0 || original.tests.has(id)) return [];
    const { skipped, expectedToFail, title, table } = written;
    const isExpectedToFail = expectedToFail && (outcome === "skipped" || !expectedToFail.conditional);
    const isSkipped =
      outcome === "skipped" &&
      (skipped?.conditional === false || skipsOnItsResult(test, edits) || hasOwnSwitch(test, edits));
    if (!isExpectedToFail && !isSkipped) return [];
    // A row that moves down its table gets a new name, so count the marks.
    const marks = (text: string): number => text.split(/xfail/).length;
    const wasSo = declared.base.some(
      (old) => old.title === title && (old.skipped || old.expectedToFail) && marks(old.table) >= marks(table),
    );
    if (wasSo) return [];
    return objection("test_added_skipped", id, {
      message: `The new test "${name}" is ${isExpectedToFail ? "expected to fail" : "skipped"}.`,
      remedy: "Make it run and pass, or have a reviewer approve.",
      ...placeOf(test),
      details: sections({ "The test": sourceText(test) }),
      cause: { key: written.file, name },
    });
  });
}

/** A test that is for another platform skips before it starts. This one has called the changed code by then. */
function skipsOnItsResult({ written }: TestResult, edits: readonly EditedFile[]): boolean {
  if (written?.skipped?.on !== "test") return false;
  const [from, to] = [written.line, written.skipped.line];
  const functions = new Set(edits.flatMap(({ after }) => after.code?.functions ?? []));
  const calls = edits.find(({ path }) => path === written.file)?.after.tests?.calls ?? [];
  return calls.some(({ name, line }) => from < line && line < to && functions.has(name));
}

/** It waits for a variable, in a file where no test of the base does. */
function hasOwnSwitch({ written }: TestResult, edits: readonly EditedFile[]): boolean {
  const { before, after } = edits.find(({ path }) => path === written?.file) ?? {};
  const waits = after?.tests?.skipsByEnvironment.includes(written?.skipped?.line ?? 0) ?? false;
  return waits && !before?.tests?.skipsByEnvironment.length;
}

/** A new file of tests that the command leaves out, in a folder whose other files it all runs. */
export function judgeUnrunFiles({ plants }: Results, { edits }: Pick<ProveFacts, "edits">): Objection[] {
  return edits.flatMap(({ path, before, after }) => {
    const beside = [...plants].filter(([other]) => other !== path && posix.dirname(other) === posix.dirname(path));
    const isOddOneOut =
      plants.get(path) === "absent" && beside.length > 0 && beside.every(([, outcome]) => ran(outcome));
    const marks = after.source?.tests.map(({ skipped }) => skipped?.line) ?? [];
    const constraints = after.source?.comments.flatMap(({ line, text }) => (marks.includes(line) ? text : [])) ?? [];
    const isForOthers = [posix.basename(path), ...constraints].some((text) => FOR_ANOTHER_MACHINE.test(text));
    if (!isOddOneOut || before.text !== "" || isForOthers) return [];
    return objection("test_added_skipped", path, {
      message: `The new tests in ${path} never run, though the others in that folder do.`,
      remedy: "Make the test command run them, or have a reviewer approve.",
      file: path,
    });
  });
}
