import { groupBy, plural } from "@gauntlet/cli";
import type { Evidence, TestLoss, TestRun } from "../../facts.ts";
import { MAX_LISTED_TESTS, type TestInventory, type TestList } from "../../inventory.ts";
import type { Edits } from "../change/read-change.ts";
import type { Cleaner } from "../clean.ts";
import { type Difference, lostByReports } from "./by-reports.ts";
import { type Lost, lostBySyntax, lostByTags, type Shown } from "./by-syntax.ts";
import { casesOf, distinct, type ListedCase } from "./cases.ts";
import { mayDeclareTests, readDeclared } from "./declared.ts";

/** One tests check. */
export interface Suite {
  name: string;
  evidence: Evidence;
  run: TestRun;
  /** The target's reports whose jobs the project leaves out of this pipeline. */
  leftOut: Set<string>;
}

export interface Comparison {
  now: TestInventory;
  /** Undefined with no baseline. */
  before?: TestInventory["checks"];
  /** The target's tests have changed since the baseline's run, so what that run has and this lacks proves nothing. */
  outdated: boolean;
  edits?: Edits;
  clean: Cleaner;
}

/** Gives each suite its `changes` and `losses`. True if the baseline has accounted for every test. */
export async function compareTests(
  suites: Suite[],
  { now, before, outdated, edits, clean }: Comparison,
): Promise<boolean> {
  const present = suites.filter(({ evidence }) => evidence.reports.length > 0);
  // A test may move from one check to another.
  const here = Object.values(now.checks).flatMap(casesOf);
  const there = new Set(Object.values(before ?? {}).flatMap((list) => casesOf(list).map(({ name }) => name)));
  const changesTests = edits?.diff.some(({ status, oldPath }) => status !== "added" && mayDeclareTests(oldPath));
  const declared = await readDeclared(present.length > 0 && changesTests ? edits : undefined);
  const accounted: Suite[] = [];
  const shown: Shown = { vouched: new Set() };

  for (const suite of present) {
    const { name, evidence, run, leftOut } = suite;
    const [was, is] = [before?.[name], now.checks[name]];
    run.notCompared = before && whyNotCompared(was, is);
    if (!was || !is || run.notCompared) continue;
    const due = casesOf(was).filter(({ group }) => !leftOut.has(group.report));
    const difference = differenceOf(due, here, there, clean);
    const names = (cases: ListedCase[]): string[] => cases.map((each) => each.name);
    const added = names(distinct(casesOf(is).filter((test) => !there.has(test.name))));
    run.changes = { added, removed: names(difference.gone), newlySkipped: names(difference.skipped) };
    if (outdated || evidence.selective) continue;
    accounted.push(suite);
    if (difference.gone.length + difference.skipped.length === 0) continue;
    const { lost, vouched } = lostByReports(difference, declared, new Set(evidence.lostReports));
    run.losses = byCause(lost);
    for (const place of vouched) shown.vouched.add(place);
  }

  const complete = accounted.length === suites.length && suites.every(({ leftOut }) => leftOut.size === 0);
  const written = edits ? lostBySyntax(declared, edits, complete ? shown : undefined) : [];
  const listsAll = present.every(({ name, evidence }) => now.checks[name]?.complete && !evidence.selective);
  if (!complete && listsAll) written.push(...lostByTags(declared, here));
  const reported = accounted.flatMap(({ run }) => run.losses ?? []);
  // What the diff removes may have been any check's, so it is put to one only.
  const [first] = [...present.filter((suite) => !accounted.includes(suite)), ...present];
  for (const loss of byCause(written.map((each) => ({ ...each, name: clean.line(each.name) })))) {
    const same = reported.find(
      ({ file, cause }) => file === loss.file && (cause === "emptied") === (loss.cause === "emptied"),
    );
    if (same) same.declared = loss.tests;
    else if (first) first.run.losses = [...(first.run.losses ?? []), loss];
  }
  return accounted.length === present.length;
}

function whyNotCompared(before: TestList | undefined, after: TestList | undefined): string | undefined {
  if (!before?.groups.length) return "The baseline lists no tests of this check to compare with.";
  const tooMany = `There are more than ${plural(MAX_LISTED_TESTS, "test")}, too many to compare by name.`;
  return before.complete && after?.complete ? undefined : tooMany;
}

function differenceOf(due: ListedCase[], here: ListedCase[], there: Set<string>, clean: Cleaner): Difference {
  const ranHere = new Set(here.flatMap(({ name, skipped }) => (skipped ? [] : name)));
  const listed = new Set(here.map(({ name }) => name));
  // The baseline's run may have masked less in a name than this one does.
  const ran = distinct(due.filter(({ skipped }) => !skipped)).map((test) =>
    listed.has(test.name) ? test : { ...test, name: clean.line(test.name) },
  );
  const silent = new Set(ran.flatMap(({ name }) => (ranHere.has(name) ? [] : name)));
  return {
    gone: ran.filter(({ name }) => !listed.has(name)),
    skipped: distinct(here.filter(({ name }) => silent.has(name))),
    fresh: distinct(here.filter(({ name, skipped }) => !skipped && !there.has(name))),
  };
}

function byCause(lost: Lost[]): TestLoss[] {
  return [...groupBy(lost, ({ cause, file }) => `${cause} ${file}`).values()].map((alike) => {
    const [{ cause, file, line }] = alike;
    return { cause, file, line, tests: alike.map(({ name }) => name) };
  });
}
