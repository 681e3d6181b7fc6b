// What the diff alone shows of tests that no longer run, or no longer test.
import { groupBy } from "@gauntlet/cli";
import { isEmptied, isNamedAsTest, languageOf, type TestMark, type WrittenTest } from "@gauntlet/project";
import type { TestLoss } from "../../facts.ts";
import type { Edits } from "../change/read-change.ts";
import type { ListedCase } from "./cases.ts";
import { type Declared, mayDeclareTests, placeOf, successorsOf } from "./declared.ts";

/** One test that does not run, before those with one cause are put together. */
export interface Lost extends Omit<TestLoss, "tests" | "declared"> {
  name: string;
}

/** What the runs have shown already, where there are two to compare. */
export interface Shown {
  /** The places of the old declarations whose tests are known to live on. */
  vouched: Set<string>;
}

/** A report hides a skip or a removal behind a namesake, and cannot tell an emptied test, so this counts beside one too. */
export function lostBySyntax({ before, after, fates }: Declared, edits: Edits, shown?: Shown): Lost[] {
  // Around a syntax error the parser may have missed tests that are still there.
  const halfRead = new Set(after.sources.flatMap(({ path, unreadable }) => (unreadable ? path : [])));
  const removedText = (path: string): string => edits.diff.find((file) => file.path === path)?.removed.join("\n") ?? "";
  const isSeenToGo = ({ file, title }: WrittenTest): boolean =>
    !halfRead.has(file) || removedText(file).includes(title);

  const lost = fates.flatMap((fate): Lost | [] => {
    const { test, now } = fate;
    const [successors, name] = [successorsOf(fate), nameOf(test)];
    if (neverRan(test) || shown?.vouched.has(placeOf(test))) return [];
    const isCollected = ({ file }: WrittenTest): boolean =>
      shown !== undefined || isNamedAsTest(file) || !isNamedAsTest(test.file);
    if (!successors.some(isCollected)) return isSeenToGo(test) ? { cause: "removed", name, file: test.file } : [];
    // Whether a condition holds, the run has shown.
    const skip = successors.map((heir) => newMarkOn(heir, test)).find((mark) => mark && !(shown && mark.conditional));
    if (skip) return { cause: "skipped", name, file: skip.file, line: skip.line };
    return now && !halfRead.has(now.file) && isEmptied(test, now)
      ? { cause: "emptied", name, file: now.file, line: now.line }
      : [];
  });
  return [...lost, ...unfocused(before.tests, after.tests), ...(shown ? [] : deletedUnparsed(edits))];
}

/** Which tags a run leaves out is its settings' business, so only the report can say that a new tag has silenced a test. */
export function lostByTags({ after, fates }: Declared, reported: ListedCase[]): Lost[] {
  const tagged = fates.flatMap(({ test, now }) => (now?.tags?.some((tag) => !test.tags?.includes(tag)) ? now : []));
  if (tagged.length === 0) return [];
  const listed = new Set(reported.flatMap((test) => after.declarationsOf(test).map(placeOf)));
  // A name that no declaration explains may be this test's display name.
  const unexplained = reported.filter((test) => after.fileOf(test) && after.declarationsOf(test).length === 0);
  const uncertain = new Set(unexplained.map((test) => after.fileOf(test)?.path));
  return tagged
    .filter((test) => !listed.has(placeOf(test)) && !uncertain.has(test.file) && !test.skipped)
    .map((test) => ({ cause: "skipped", name: nameOf(test), file: test.file, line: test.line }));
}

function neverRan({ skipped }: WrittenTest): boolean {
  return skipped !== undefined && !skipped.conditional;
}

function newMarkOn(heir: WrittenTest, was: WrittenTest): (TestMark & { file: string }) | undefined {
  const skip = heir.skipped && (!was.skipped || !heir.skipped.conditional) ? heir.skipped : undefined;
  const mark = skip ?? (was.expectedToFail ? undefined : heir.expectedToFail);
  return mark && { ...mark, file: heir.file };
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
  const isTestFile = (path: string): boolean => mayDeclareTests(path) && !languageOf(path) && isNamedAsTest(path);
  const moved = diff.reduce(
    (sum, { path, added }) => sum + added.filter(({ line, text }) => text.trim() && isCarried(path, line)).length,
    0,
  );
  return diff
    .filter(({ status, path, removed }) => status === "deleted" && isTestFile(path) && moved * 2 < removed.length)
    .map(({ path }) => ({ cause: "removed", name: `the tests of ${path}`, file: path }));
}

function nameOf({ suites, title }: WrittenTest): string {
  return [...suites, title].join(" > ");
}
