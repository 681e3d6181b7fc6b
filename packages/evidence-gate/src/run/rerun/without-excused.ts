// A runner has one exit code for a failing test and for a fault around it, such as a throw in an `exit` handler. So the
// files of the excused tests run once more without them. If the rest pass and it still fails, there is another cause.
import { resolve } from "node:path";
import type { PickedTest } from "@gauntlet/project";
import { readTests, type TestCase } from "@gauntlet/reports";
import type { CommandRun, Evidence } from "../../facts.ts";
import { endingOf, missedThreshold } from "../../gather/exits/ending.ts";
import { standsForFile } from "../../gather/tests/cases.ts";
import { tryOut } from "./attempt.ts";
import type { Inquiry } from "./rerun.ts";
import { narrowed, type Starter, starterOf } from "./starter.ts";
import { testFileFinder, writtenName } from "./test-files.ts";

/** Their names must fit in one argument of a command. */
const MAX_NAME_CHARACTERS = 50_000;
/** How many of the other passing tests are looked for, to find one that can stand in. */
const MAX_STAND_INS = 5;
const NO_TEST = { suite: "", classname: "", name: "no test has this name" };

/** The run in which the command's runner failed with no failing test, if it does. */
export async function failureWithoutExcused({ reports }: Evidence, inquiry: Inquiry): Promise<CommandRun | undefined> {
  const { task, site, conduct } = inquiry;
  const starter = starterOf(task, site);
  if (!starter) return undefined;
  const [{ name, timeout }] = task.checks;
  const { others, files } = choose(casesIn(reports, inquiry), starter, inquiry);
  // node:test gives each file a process, which it starts even if no test is picked. Other runners then refuse to start.
  const loading = starter.runner.id === "node" ? files.map((path) => ({ ...NO_TEST, path })) : [];

  // Only a test that runs shows that our command can stand for the project's, whose set-up it may lack.
  let isFaithful = others.length === 0;
  for (const tests of others.length > 0 ? [[...others, ...loading], loading] : [loading]) {
    if (tests.length === 0) break;
    const project = narrowed(starter, site, tests, { built: true, whole: false });
    const title = `${name}, without the excused tests`;
    const { command, results } = await tryOut({ title, starter, project, timeout, built: true }, site, conduct);
    // A few tests alone cannot meet a threshold.
    if (command.exitCode === 0 || missedThreshold(endingOf(undefined, command.output ?? ""))) break;
    const named = results.filter((result) => !standsForFile(result.name));
    isFaithful ||= named.length > 0;
    // A test that fails only here is flaky, or needs one that was left out.
    if (!named.some(({ failure }) => failure)) return isFaithful ? command : undefined;
  }
  return undefined;
}

function casesIn(reports: Evidence["reports"], { site }: Inquiry): Record<"failed" | "passed", TestCase[]> {
  const [failed, passed]: [TestCase[], TestCase[]] = [[], []];
  for (const { path } of reports) {
    readTests(resolve(site.root, path), (test) => {
      if (test.outcome !== "skipped") (test.outcome === "passed" ? passed : failed).push(test);
    });
  }
  return { failed, passed };
}

/** The files of the failures, and the tests that passed beside them. Failing those, one from elsewhere. */
function choose(
  { failed, passed }: ReturnType<typeof casesIn>,
  starter: Starter,
  { site }: Inquiry,
): { files: string[]; others: PickedTest[] } {
  const fileOf = testFileFinder(starter, site);
  // Node's own report names no file, so there every test has one place. Its flag picks by name in all the files.
  const placeOf = ({ file, classname }: TestCase): string => file ?? classname;
  const red = failed.flatMap((test) => ({ test, path: fileOf(test)?.path ?? "" })).filter(({ path }) => path);
  const files = [...new Set(red.map(({ path }) => path))];
  const paths = new Map(red.map(({ test, path }) => [placeOf(test), path]));
  const names = new Set(failed.map(({ name }) => name));
  const candidates = passed.filter(({ name }) => !names.has(name) && !standsForFile(name));
  const picked = (test: TestCase, path: string | undefined): PickedTest[] =>
    path ? [{ path, suite: test.suite, classname: test.classname, name: test.name }] : [];

  const source = files.map(site.read).join("\n");
  const beside = candidates.flatMap((test) => picked(test, paths.get(placeOf(test))));
  const isWritten = (test: PickedTest): boolean => source.includes(writtenName(test));
  let room = MAX_NAME_CHARACTERS;
  const others = [...beside.filter(isWritten), ...beside.filter((test) => !isWritten(test))].filter((test) => {
    room -= test.path.length + test.classname.length + test.name.length;
    return room >= 0;
  });
  if (others.some(isWritten)) return { files, others };
  const [standIn] = candidates.slice(0, MAX_STAND_INS).flatMap((test) => picked(test, fileOf(test)?.path));
  return { files, others: standIn ? [...others, standIn] : others };
}
