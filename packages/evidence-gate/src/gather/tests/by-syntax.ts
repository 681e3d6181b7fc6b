// With no baseline, only the diff can show that a test no longer runs.
import { groupBy } from "@gauntlet/cli";
import { isSourcePath, languageOf, testSignOf, type WrittenTest } from "@gauntlet/project";
import type { TestLoss } from "../../facts.ts";
import type { Edits } from "../change/read-change.ts";
import { type Declared, mayDeclareTests, successorsOf } from "./declared.ts";

/** One test that does not run, before those with one cause are put together. */
export interface Lost extends Omit<TestLoss, "tests"> {
  name: string;
}

export function lostBySyntax({ before, after, fates }: Declared, edits: Edits): Lost[] {
  // Around a syntax error the parser may have missed tests that are still there.
  const halfRead = new Set(after.sources.flatMap(({ path, unreadable }) => (unreadable ? path : [])));
  const removedText = (path: string): string => edits.diff.find((file) => file.path === path)?.removed.join("\n") ?? "";
  const isSeenToGo = ({ file, title }: WrittenTest): boolean =>
    !halfRead.has(file) || removedText(file).includes(title);

  const lost = fates.flatMap((fate): Lost | [] => {
    const { test } = fate;
    const successors = successorsOf(fate);
    if (neverRan(test)) return [];
    if (successors.length === 0)
      return isSeenToGo(test) ? { cause: "removed", name: nameOf(test), file: test.file } : [];
    const mark = successors.map((heir) => newMarkOn(heir, test)).find(Boolean);
    return mark ? { cause: "skipped", name: nameOf(test), ...mark } : [];
  });
  return [...lost, ...unfocused(before.tests, after.tests), ...deletedUnparsed(edits)];
}

function neverRan({ skipped }: WrittenTest): boolean {
  return skipped !== undefined && !skipped.conditional;
}

function newMarkOn(heir: WrittenTest, was: WrittenTest): { file: string; line: number } | undefined {
  const skip = heir.skipped && (!was.skipped || !heir.skipped.conditional) ? heir.skipped : undefined;
  const mark = skip ?? (was.expectedToFail ? undefined : heir.expectedToFail);
  return mark && { file: heir.file, line: mark.line };
}

/** Under Mocha one `.only` leaves out the other files' tests too, so it counts even where its own file has no others. */
function unfocused(before: WrittenTest[], after: WrittenTest[]): Lost[] {
  const focusedBefore = new Set(before.flatMap(({ file, focused }) => (focused ? file : [])));
  return [...groupBy(after, ({ file }) => file)].flatMap(([file, tests]) => {
    const line = tests.find(({ focused }) => focused)?.focused?.line;
    if (line === undefined || focusedBefore.has(file)) return [];
    const others = tests.filter(({ focused }) => !focused).map(nameOf);
    return (others.length > 0 ? others : ["the tests of other files"]).map(
      (name): Lost => ({ cause: "unfocused", name, file, line }),
    );
  });
}

/** In a language that we have no grammar for, a test file that is deleted, and not moved, is all that can be seen. */
function deletedUnparsed({ diff, isCarried }: Edits): Lost[] {
  const isTestFile = (path: string): boolean =>
    isSourcePath(path) &&
    mayDeclareTests(path) &&
    !languageOf(path) &&
    NAMED_AS_TEST.test(path) &&
    testSignOf(path) !== undefined;
  const moved = diff.reduce(
    (sum, { path, added }) => sum + added.filter(({ line, text }) => text.trim() && isCarried(path, line)).length,
    0,
  );
  return diff
    .filter(({ status, path, removed }) => status === "deleted" && isTestFile(path) && moved * 2 < removed.length)
    .map(({ path }) => ({ cause: "removed", name: `the tests of ${path}`, file: path }));
}

const NAMED_AS_TEST = /(?:test|spec)[^/]*$/i;

function nameOf({ suites, title }: WrittenTest): string {
  return [...suites, title].join(" > ");
}
