// One run of a few tests, and what became of each.
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { withScratch } from "@gauntlet/checkout";
import { locatorsFor, type PickedTest, type Project } from "@gauntlet/project";
import { readTests, type TestCase, UnusableReport } from "@gauntlet/reports";
import { wasCutShort } from "../../decide/commands.ts";
import type { CommandRun } from "../../facts.ts";
import { FailureList } from "../../gather/evidence/failures.ts";
import { type Conduct, execute } from "../execute.ts";
import { presetTask } from "../found-tests.ts";
import type { Site } from "../site.ts";
import type { Starter } from "./starter.ts";

/** A test that ran. One that failed has the id of its failure. */
export interface Result extends Pick<TestCase, "classname" | "name" | "file"> {
  failure?: string;
}

export interface Attempt {
  title: string;
  starter: Starter;
  project: Project;
  /** The check's. */
  timeout?: number;
  /** The tree has had its build. */
  built: boolean;
}

/** Empty when the run cannot be believed. */
export async function attempt(request: Attempt, site: Site, conduct: Conduct): Promise<Result[]> {
  const { command, results } = await tryOut(request, site, conduct);
  const isExplained = command.exitCode === 0 || results.some(({ failure }) => failure);
  return isExplained && !wasCutShort(command) ? results : [];
}

export async function tryOut(
  request: Attempt,
  site: Site,
  conduct: Conduct,
): Promise<{ command: CommandRun; results: Result[] }> {
  const { title, starter, project, timeout, built } = request;
  const check = { name: "rerun", type: "tests" as const, reports: [], timeout };
  const task = presetTask({ ...starter, project, size: 0 }, check, site, built);
  const { command, reports } = await execute(task, site, conduct, title);
  conduct.signal.throwIfAborted();
  return { command, results: Object.keys(reports).flatMap((path) => resultsIn(path, site, conduct)) };
}

function resultsIn(path: string, { root }: Site, { clean }: Conduct): Result[] {
  const report = {
    file: resolve(root, path),
    record: { path, sha256: null },
    locate: locatorsFor({ root, cwd: root })(path),
  };
  const results: Result[] = [];
  try {
    readTests(report.file, (test) => {
      if (test.outcome === "skipped") return;
      const failures = new FailureList(root, clean);
      failures.add(test, report);
      const { classname, name, file } = test;
      results.push({ classname, name, file, failure: failures.all().failures[0]?.id });
    });
    return results;
  } catch (error) {
    if (error instanceof UnusableReport) return [];
    throw error;
  }
}

/** The check's own report may be in another format than a rerun's, with other separators and no groups in its names. */
export function resultsOf(test: PickedTest, results: Result[]): Result[] {
  const spaced = (name: string): string => ` ${name.replaceAll(" > ", " ").trim()}`;
  const isThere = ({ classname, file }: Result): boolean =>
    classname === test.classname || [file, classname].some((each) => each && sharesEnd(each, test.path));
  const namesakes = results.filter((result) => isThere(result) && spaced(result.name).endsWith(spaced(test.name)));
  const exact = namesakes.filter(({ name }) => spaced(name) === spaced(test.name));
  return exact.length > 0 ? exact : namesakes;
}

function sharesEnd(first: string, second: string): boolean {
  return `/${first}`.endsWith(`/${second}`) || second.endsWith(`/${first}`);
}

/** A runner's own settings may have it write the check's report again, with only the few tests of a rerun. */
export function sparing<Result>(files: string[], work: () => Promise<Result>): Promise<Result> {
  return withScratch(async (scratch) => {
    const copies = files.filter(existsSync).map((file, index) => [file, join(scratch, String(index))] as const);
    const options = { preserveTimestamps: true, dereference: true, recursive: true };
    for (const [file, copy] of copies) cpSync(file, copy, options);
    try {
      return await work();
    } finally {
      for (const [file, copy] of copies) cpSync(copy, file, options);
    }
  });
}
