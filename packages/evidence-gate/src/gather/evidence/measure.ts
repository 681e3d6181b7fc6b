import { extname } from "node:path/posix";
import { normalisedPath } from "@gauntlet/project/locate";
import { languageFamilyOf } from "@gauntlet/project/paths";
import { readCoverage, readMutants, recordLine, UnusableReport } from "@gauntlet/reports";
import type { FileChange, Measure, Point, RunnerRuns } from "../../facts.ts";
import { runnerReader } from "./own-reports.ts";
import type { Reader, Reading, Report } from "./reader.ts";

const MUTATOR_LENGTH = 60;
const PLAIN_EXTENSION = /^\.\w{1,10}$/;

export function measureReader(reading: Reading): Reader {
  const changed = new Set(reading.edits?.diff.map(({ path }) => path));
  return reading.check.type === "mutation" ? mutationReader(reading, changed) : coverageReader(changed);
}

function coverageReader(changed: Set<string>): Reader {
  const files = new Map<string, Map<number, boolean>>();
  return {
    read({ file, locate }): void {
      const listed = readCoverage(file);
      const located = locate.all(listed);
      listed.forEach(({ path, lines }, index) => {
        const name = located[index] ?? normalisedPath(path);
        const known = files.get(name);
        if (known) for (const [line, covered] of lines) recordLine(known, line, covered);
        else files.set(name, lines);
      });
    },
    content: () =>
      measureOf(files, changed, (lines) => Array.from(lines, ([line, reached]): Point => ({ line, reached }))),
  };
}

/** It reads a mutation tool's report, or the mutants in one of adversarial-runner. */
function mutationReader(reading: Reading, changed: Set<string>): Reader {
  const files = new Map<string, Point[]>();
  const proofs = runnerReader(reading);
  const add = (name: string, point: Point): void => {
    if (!files.get(name)?.push(point)) files.set(name, [point]);
  };
  const readTool = ({ file, locate }: Report): void => {
    const mutants = readMutants(file);
    const located = locate.all(mutants);
    mutants.forEach(({ path, line, mutator, detected }, index) => {
      const name = located[index] ?? normalisedPath(path);
      const shown = changed.has(name) ? reading.clean.line(mutator, MUTATOR_LENGTH) : undefined;
      add(name, { line, reached: detected, mutator: shown });
    });
  };
  const isForeign = (error: unknown): boolean => error instanceof UnusableReport && error.code === "report_foreign";
  return {
    lacking: proofs.lacking,
    read(report): void {
      try {
        readTool(report);
      } catch (ofTools) {
        if (!isForeign(ofTools)) throw ofTools;
        try {
          proofs.read(report);
        } catch (ofRunner) {
          throw isForeign(ofRunner) ? ofTools : ofRunner;
        }
      }
    },
    content(): Measure {
      const { runs } = proofs.content() as RunnerRuns;
      for (const { killed, survivors } of runs.flatMap(({ mutants }) => mutants ?? [])) {
        for (const { file, line } of killed) add(file, { line, reached: true });
        for (const { file, edit, ...shown } of survivors) add(file, { ...shown, reached: false, mutator: edit });
      }
      return { ...measureOf(files, changed, (points) => points), ...(runs.length > 0 && { proofs: runs }) };
    },
  };
}

function measureOf<Data>(files: Map<string, Data>, changed: Set<string>, pointsOf: (data: Data) => Point[]): Measure {
  const paths = [...files.keys()];
  const extensions = [...new Set(paths.map((path) => extname(path)))].filter((each) => PLAIN_EXTENSION.test(each));
  const measure: Measure = {
    kind: "measure",
    reached: 0,
    total: 0,
    extensions,
    kindred: kindredOf(paths, changed),
    files: [],
  };
  for (const [path, data] of files) {
    const points = pointsOf(data);
    measure.total += points.length;
    measure.reached += points.filter(({ reached }) => reached).length;
    if (changed.has(path)) measure.files.push({ path, points });
  }
  return measure;
}

/** A first `.tsx` among measured `.ts` files is the product's too. A build script in another folder is not. */
function kindredOf(measured: string[], changed: Set<string>): string[] {
  const homeOf = (path: string): string => `${languageFamilyOf(path)} ${path.slice(0, path.indexOf("/") + 1)}`;
  const homes = new Set(measured.map(homeOf));
  return [...changed].filter((path) => languageFamilyOf(path) && (measured.length === 0 || homes.has(homeOf(path))));
}

/** Some tools count every line of a file that no test loads, even if it holds only types. */
export function withoutEmptyEdits(measure: Measure, files: FileChange[]): Measure {
  const isEmpty = ({ hunks, blank }: FileChange): boolean =>
    hunks.reduce((sum, [, , start, end]) => sum + end - start, 0) === blank.length;
  const empty = new Set(files.filter(isEmpty).map(({ path }) => path));
  const kept = ({ path, points }: Measure["files"][number]): Point[] =>
    points.filter(({ reached }) => reached || !empty.has(path));
  return { ...measure, files: measure.files.map((file) => ({ ...file, points: kept(file) })) };
}
