// All that a verdict rests on, as plain data. gather/ makes it, judge/ reads it, and neither imports the other.
import type { Retry, SourceFile } from "@gauntlet/project";
import type { Earlier } from "./fresh.ts";
import type { MutantRow, Report } from "./report.ts";
import type { Results, TestResult } from "./results.ts";
import type { CodeReading, TestReading } from "./syntax/read.ts";
import type { SingledOut } from "./syntax/singled-out.ts";

/** Which change the facts are about. */
export type Subject = Pick<Report, "commit" | "dirty" | "base" | "folder" | "shard">;

/** What both `prove` and `run` learn by running tests. */
export interface Trial {
  /** The head's run with failing plants. */
  planted: Results;
  /** The head's results. They are `planted`, unless the plants may have got in the way. */
  head: Results;
  /** The change's tests, with controls, on the base's code. */
  base?: Results;
  /** The base's tests, with controls, on the change's code. */
  original?: Results;
  /** The base as it is. It runs only if a plant passed on the head, or an untouched test failed. */
  before?: Results;
  /** The plants stopped the run or broke a file, and the suite is whole without them. */
  excused: boolean;
  /** The command or its configuration picks tests by name or mark, which leaves plants out. */
  filtered: boolean;
  runs: Report["runs"];
  /** Installs that failed in a checkout, which used the installed packages instead. */
  failedInstalls: string[];
}

export interface ProveFacts extends Pick<Earlier, "declared" | "touched"> {
  /** A run that could show nothing new is absent from it. Absent itself when no test file falls to this shard. */
  trial?: Trial;
  /** The first shard has every changed test, and speaks for the change as a whole. */
  leads: boolean;
  requireProof: boolean;
  baseHasTests: boolean;
  edits: EditedFile[];
  /** Only where a preset starts the runner, and so would hide that the `test` script no longer does. */
  testScript?: { file: string; before: TestScript; after: TestScript };
  /** Test files that git does not track, and that are no part of the head. */
  leftOut: string[];
  /** Those in the files that the change edits. */
  limits: { base: Limit[]; head: Limit[] };
  /** Absent when mutants are turned off, or the head's tests fail. */
  mutation?: MutationFacts;
  missedFault?: MissedFault;
  /** New comparisons with a test's input, among those of `edits`, that every test can do without. */
  needless?: SingledOut[];
}

/** `head` is a run with no mutant, which is not made if there is no line to mutate. Unless it is green, none is tried. */
export type MutateFacts = Pick<Trial, "runs" | "failedInstalls"> & {
  isShard: boolean;
  /** Source files that git does not track, and that are no part of the head. */
  leftOut: string[];
} & ({ head?: Results; mutation: MutationFacts } | { head: Results; mutation?: undefined });

export interface MutationFacts {
  /** The changed files that were searched for lines to mutate. */
  files: string[];
  mutants: Mutant[];
  /** In seconds. */
  budget: number;
  /** A run that failed with no mutant in it, and so could judge none. */
  broken?: Results;
  /** The tests that failed with no mutant, among others that passed. */
  failing: string[];
}

export interface Mutant extends Pick<MutantRow, "file" | "line" | "status"> {
  /** The piece of code, and what takes its place. */
  original: string;
  replacement: string;
  /** If it keeps a branch from being taken: that branch's last line. */
  skipsTo?: number;
  /** Its line, before and after. */
  source: string;
  mutated: string;
  /** What the change's own tests did with it, before any other met it. */
  byNewTests: MutantRow["status"];
}

/** A fault that this test of the base catches, and no test of the change. */
export interface MissedFault {
  fault: Omit<Mutant, "status" | "byNewTests">;
  test: TestResult;
}

/**
 * A setting by which a run fails although each test passes or, if it is `lax`, passes although something fails. An
 * `exclusion` is named by its pattern, whose files count for no threshold.
 */
export interface Limit {
  kind: "threshold" | "strict" | "lax" | "exclusion";
  name: string;
  /** 1 for a switch. */
  value: number;
  file: string;
  line: number;
}

export interface EditedFile {
  path: string;
  role: "code" | "test" | "harness";
  before: Version;
  after: Version;
}

export interface Version {
  text: string;
  /** Absent in a language that has no grammar. */
  source?: SourceFile;
  /** By the file's role. A file of code may have tests written in it. */
  code?: CodeReading;
  tests?: TestReading;
  retries: Retry[];
}

export interface TestScript {
  line: string;
  startsPreset: boolean;
  /** The commands that it reaches, and whether `|| true` or its like hides their failure. */
  commands: { text: string; mayFail: boolean }[];
}

export interface RunFacts {
  globs: string[];
  /** The files that the globs match. */
  chosen: string[];
  /** Those of them that this shard answers for. */
  own: ReadonlySet<string>;
  /** Only the first shard must find a test. */
  leads: boolean;
  /** Absent when there is nothing to run. `rounds` are the head's single runs, which `head` takes together. */
  trial?: Trial & { base: Results; rounds: Results[] };
}

export interface ScopeFacts {
  allow: string[];
  /** Where the globs start. */
  folder: string;
  author?: string;
  /** The author's commits, or the whole change as one step with no `commit`. */
  steps: { commit?: string; paths: TouchedPath[] }[];
}

export interface TouchedPath {
  path: string;
  becomes: "absent" | "file" | "link" | "submodule";
  /** Where a link leads. Absent if it leaves the repository or goes round in a circle. */
  target?: string;
}
