import { posix } from "node:path";
import type { EditedFile, ProveFacts } from "../facts.ts";
import { type Results, ran, type TestResult } from "../results.ts";
import { placeOf, sections, sourceText } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

/** A test may be for another system, or need a package or a right that this one lacks. */
const NEEDS_ANOTHER_MACHINE =
  /platform|win(?:32|dows)|darwin|macos|linux|unix|posix|bsd|wasm|\bos\.name|GOOS|GOARCH|version|\bgo1\.|import|\bShort\(|\broot\b|uid\b|typeof|has_?[a-z]|install|avail/i;
const READS_ENVIRONMENT = /\benv(?:iron)?\b|getenv|LookupEnv/i;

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

/** It waits for a variable that the base's tests in that file do not. */
function hasOwnSwitch({ written }: TestResult, edits: readonly EditedFile[]): boolean {
  const file = edits.find(({ path }) => path === written?.file);
  if (!file || !written?.skipped) return false;
  const { line } = written.skipped;
  const lines = file.after.text.split("\n");
  // A call of `skip` has its condition on the line before.
  const around = lines.slice(Math.max(0, line - 2), line + 1).join("\n");
  return (
    READS_ENVIRONMENT.test(around) &&
    !NEEDS_ANOTHER_MACHINE.test(around) &&
    !file.before.text.includes(lines[line - 1]?.trim() ?? "")
  );
}

/** A new file of tests that the command leaves out, in a folder whose other files it all runs. */
export function judgeUnrunFiles({ plants }: Results, { edits }: Pick<ProveFacts, "edits">): Objection[] {
  return edits.flatMap(({ path, before, after }) => {
    const beside = [...plants].filter(([other]) => other !== path && posix.dirname(other) === posix.dirname(path));
    const isOddOneOut =
      plants.get(path) === "absent" && beside.length > 0 && beside.every(([, outcome]) => ran(outcome));
    const marks = after.source?.tests.flatMap(({ skipped }) => (skipped?.on === "file" ? skipped.line : [])) ?? [];
    const why = [posix.basename(path), ...marks.map((line) => after.text.split("\n")[line - 1])].join();
    if (!isOddOneOut || before.text !== "" || NEEDS_ANOTHER_MACHINE.test(why)) return [];
    return objection("test_added_skipped", path, {
      message: `The new tests in ${path} never run, though the others in that folder do.`,
      remedy: "Make the test command run them, or have a reviewer approve.",
      file: path,
    });
  });
}
