// All that a verdict follows from, as plain data with secrets removed. `--out-dir` stores it for `verify`.
import type { ChangedFile, Hunk } from "@gauntlet/git";
import type { ToolKind } from "@gauntlet/project";
import type { Scan as ReportedScan, TestCounts } from "@gauntlet/reports";
import type { Finding, PolicySource, Reason, TestChanges } from "./packet.ts";
import type { Check, Conflict, SharedPolicy, Waiver } from "./policy/policy.ts";

export const FACTS_FORMAT = 2;

export interface Facts {
  /** Facts of format 1 are replayed without the reasons that came later. See `verify/upgrade.ts`. */
  schemaVersion: 1 | typeof FACTS_FORMAT;
  gateVersion: string;
  date: string;
  commit: string | null;
  /** Under merged results, the temporary merge that the pipeline runs on. */
  pipelineCommit: string | null;
  dirty: boolean;
  partial: boolean;
  advisory: boolean;
  pipeline: { onDefaultBranch: boolean; fork: boolean } | null;
  rules: Rules;
  change: Change | null;
  /** In the order of `rules.checks`. */
  evidence: Evidence[];
  /** `fetched`: it was the pipeline's to find, not the user's to supply. */
  baseline: ((Baseline | Unreadable) & { fetched: boolean }) | null;
  /** How many runs of each check the default branch's history holds, or why it is lost. Absent if none was due. */
  history?: { runs: Record<string, number> } | { problem: string; restarts: boolean };
  /** Null outside a pipeline. */
  jobs: PipelineJob[] | Unreadable | null;
  /** GitLab lists the jobs, but not those that start another pipeline. */
  triggersUnread?: boolean;
  approvals: Approvals | Unreadable | null;
  /** The merge request's labels that may name a commit. Present only where they stand in for approvals. */
  labels?: string[];
  /** Absent unless the policy names overriders, and a note asks for an override or the notes cannot be read. */
  overrides?: Overrides | Unreadable;
}

export interface Unreadable {
  problem: string;
  /** `not_allowed` lasts until someone sets a token. Any other cause may pass by itself. */
  cause?: "not_allowed" | "expired" | "never_made" | "unreadable";
}

export interface PipelineJob {
  name: string;
  status: string;
  allowFailure: boolean;
  /** It is a gate, or waits for this one, so its failure says nothing of the change. */
  apart?: boolean;
  /** It failed for want of time or of a runner, and not by its script's own exit code. */
  cutShort?: boolean;
  /** It is a trigger job, and failed for these jobs of its child pipeline. */
  causes?: string[];
  /** It is a trigger job that did not wait for its child, whose status it has here. */
  outrun?: boolean;
  /** The pipeline has an earlier attempt of it. */
  retried?: boolean;
  /** Set while deciding, and never stored: excused failures explain why it failed. */
  excused?: boolean;
}

export interface Rules {
  source: PolicySource;
  path: string;
  checks: Check[];
  /** Those that `--only` left out. */
  leftOut?: Pick<Check, "name" | "type">[];
  protectedPaths: string[];
  reviewers: string[];
  overriders?: string[];
  allowSelfReview: boolean;
  waivers: Waiver[];
  /** Waivers that the change adds or extends. */
  proposedWaivers: Waiver[];
  /** What is wrong with the policy as the change leaves it. */
  proposalFault?: string;
  /** The project of the shared policy that the target extends, where the change's own policy does not. */
  leaves?: string;
  extends?: SharedPolicy[];
  conflicts?: Conflict[];
  /** Why the target's policy cannot be used, where the change repairs that and is judged by its own. */
  mends?: string;
  /** The checks of the policy as the change leaves it. Never stored. */
  proposedChecks?: Check[];
  /** The absent evidence that only the target's policy asks for. `checks` are then the stricter of the two policies'. */
  retired?: string[];
}

export interface Change {
  target: string;
  targetTip: string;
  /** The commits that a runner may rightly have compared with, the merge base first. */
  bases: string[];
  branch: string | null;
  /** Null when the diff cannot be read. */
  files: FileChange[] | null;
  /** Globs for the CI file and its local includes. */
  ciFiles: string[];
  /** Whether it touches a manifest, a lock file or a Dockerfile. Null when that is not known. */
  dependenciesChanged: boolean | null;
}

export interface FileChange extends Pick<ChangedFile, "status" | "path" | "oldPath"> {
  hunks: Hunk[];
  /** Added lines that hold no code. */
  blank: number[];
  marks: Mark[];
  /** `tests` declares tests. `support` is a test's helper or a tool's configuration. The rest is the product's. */
  role?: "tests" | "support";
  /** The tool whose rules, exclusions or thresholds the edit changes. */
  retunes?: { tool: string; kind: ToolKind | "tests" };
  /** It is an .npmrc, and the edit leaves alone where packages come from and what runs with them. */
  keepsSources?: boolean;
  /** It is source code whose lines git cannot show. */
  unread?: boolean;
}

/** An added line that tells a tool to look away. */
export interface Mark {
  kind: "scanner" | "pii" | "retry" | "coverage" | "mutation";
  line: number;
  marker: string;
}

export interface Evidence {
  /** Entries of `reports` that matched no file, with `{shard}` filled in. */
  absent: string[];
  /** Some shards' reports are there and others are not. */
  shardLost: boolean;
  reports: ReportFile[];
  /** A job of a child pipeline whose reports could not be had. It `matters` where children are known to hold some. */
  unfetched?: { job: string; problem: string; matters: boolean };
  /** Reports that the baseline's run had, and nothing has taken the place of. */
  lostReports?: string[];
  /** The jobs that the CI file says write these reports. Looked up only when the verdict may need them. */
  writers?: string[];
  /** The linter's jobs that may fail, and did, for more than findings can explain. */
  unexplainedJobs?: { name: string; doubt: string }[];
  /** The project itself asks for less than the target ran, such as only the tests that the change can affect. */
  selective?: boolean;
  /** The command that `run` made these reports with. */
  command?: CommandRun;
  /** `run` has no command for it, and it has no fresh report. */
  leftToPipeline?: boolean;
  /** What the reports that could be read hold together. */
  content: Content;
}

export interface CommandRun {
  line: string;
  /** Null if it was killed, or ran out of time. */
  exitCode: number | null;
  /** Its limit in seconds, if it reached that. */
  timedOutAfter?: number;
  /** A shorter line with which a person can run the same tests. */
  byHand?: string;
  /** What the project's `test` script runs besides, and `run` did not. */
  unrun?: string[];
  /** Its runner says that something went wrong outside the tests, which no report shows. */
  crashed?: boolean;
  /** The last lines that it printed, if it failed. */
  output?: string;
  /** The step that follows the one which writes the reports, so that they cannot explain a failure. */
  stepAfter?: string;
  /** By report: why findings in it cannot explain the exit code. */
  doubts?: Record<string, string>;
  /** Why it would have failed even if every test had passed. */
  otherCause?: string;
  /** A file that was edited after it started. Only for a check with no report, which would otherwise be stale. */
  editedSince?: string;
  /** It exits with 0 though tests fail. */
  neverFails?: boolean;
  /** Set while deciding, and never stored: excused failures explain its exit code. */
  excused?: boolean;
}

export interface ReportFile {
  path: string;
  sha256: string | null;
  /** The commits that it says it is about. */
  commits?: string[];
  /** What kind of scan it says it is. */
  subject?: ReportedScan["subject"];
  fault?: Pick<Reason, "code" | "message" | "remedy" | "line">;
}

export type Content = TestRun | Scan | Measure | SmokeRuns | RunnerRuns | NoReport;

/** A `job` check's evidence is the pipeline's jobs, or its command. */
export interface NoReport {
  kind: "job";
}

export interface TestRun {
  kind: "tests";
  counts: TestCounts;
  failures: Failure[];
  /** How many more there are than the limit lets us list. */
  unlisted?: number;
  suiteErrors: { report: string; suite: string; message: string; details?: string }[];
  unexplained: { report: string; failures: number }[];
  /** Tests that failed and then passed, by their runner's word or in a retried job. */
  flakes: Flake[];
  /** The jobs that may have written each report, and what their scripts show. Only where a failure turns on it. */
  makers?: Maker[];
  /** A file whose tests count as passed, though they may never have run. */
  unfinished?: string;
  /** The runner caught an error that belongs to no test. */
  strayError?: true;
  /** node:test passed a file that showed no test. It has none, or it exited before they could start. */
  silentFile?: true;
  /** Jobs that failed and then passed on a retry, with no report of the failure. */
  retriedJobs?: string[];
  /** The ids of quarantines whose test is not among those reported. */
  orphans?: string[];
  changes?: TestChanges;
  /** Why there is no comparison with the baseline, though there is a baseline. */
  notCompared?: string;
  losses?: TestLoss[];
}

/** One way in which one test failed. */
export interface Failure {
  /** The same in every run in which the test fails in this way. */
  id: string;
  name: string;
  errored: boolean;
  message: string;
  /** The message, less the test's name and what varies by run. */
  cause: string;
  details?: string;
  file?: string;
  line?: number;
  report: string;
  /**
   * Why its id cannot stand for it: it says nothing, it says more than is kept, it kept other tests from running, or it
   * is on a line that may hold a secret.
   */
  inexcusable?: "silent" | "too_long" | "halting" | "private";
  /** A case of the same name passed. That is another attempt, or another test. */
  namesakePassed?: boolean;
  /** In how many of the history's runs the test failed in this way. */
  seen?: number;
  /** From `run`: the command that runs this test alone, how often it has now run, and the attempt that passed. */
  rerun?: { command: string; attempts: number; passedOn?: number; failsOnTarget?: boolean };
}

export interface Flake extends Failure {
  /** The attempt that passed, if the report says. */
  passedOn?: number;
  /** The job whose retry it passed in. */
  job?: string;
}

/** Jobs, or the command of `run`, and the reports that they may have written. */
export interface Maker {
  /** As the CI file names them. None for the command. */
  jobs: string[];
  reports: string[];
  /** Absent when the script cannot be read. */
  script?: ScriptTraits;
  /** In the log of one of the jobs, the runner speaks of an error outside the tests. */
  crashed?: boolean;
  /** What else in such a log would have failed the job. */
  otherCause?: string;
  /** The coverage threshold that its script enforces, if nothing can show that it was met. */
  unseenThreshold?: Threshold;
}

export interface Threshold {
  /** The file that sets it, or "the command". */
  place: string;
  /** A miss would be in the script's output, though a test has failed. */
  isTold: boolean;
}

/** What limits the meaning of a script's exit code. Each holds the words that show it. */
export interface ScriptTraits {
  hidesFailure?: string;
  stopsEarly?: string;
  /** The first step that does not run once the tests have failed. */
  afterTests?: string;
}

/** Tests of the target that did not run here, for one cause. */
export interface TestLoss {
  /**
   * `unfocused`: another test is marked as the only one to run.
   * `unreported`: their whole report is absent. `absent`: it is there, and no edit explains their loss.
   */
  cause: "removed" | "skipped" | "unfocused" | "emptied" | "unreported" | "absent";
  tests: string[];
  /** Their names in the source, where `tests` has a report's. The item's id is then the same with a baseline as without. */
  declared?: string[];
  /** The changed file that explains it. */
  file?: string;
  line?: number;
}

export interface Scan {
  kind: "scan";
  scanners: string[];
  partial: boolean;
  /** Every report says that its scanner read no file. */
  readNothing?: boolean;
  findings: Finding[];
}

/** Coverage or mutation: points that the tests either reach or miss. */
export interface Measure {
  kind: "measure";
  reached: number;
  total: number;
  /** Those of the files that the reports measure. */
  extensions: string[];
  /** Changed files with another extension of a measured language, in a folder that is measured. */
  kindred?: string[];
  /** Only files that the change touches. */
  files: { path: string; points: Point[] }[];
  /** Those of the reports that adversarial-runner wrote. */
  proofs?: RunnerRun[];
}

export interface Point {
  line: number;
  reached: boolean;
  mutator?: string;
  source?: string;
  mutated?: string;
}

/** How a report of our own tools is bound to the code that it is about. */
export interface Provenance {
  report: string;
  commit: string | null;
  dirty: boolean;
}

export interface SmokeRuns {
  kind: "smoke";
  runs: (Provenance & { build: string | null; probes: { name: string; passed: boolean; message: string }[] })[];
}

export interface RunnerRuns {
  kind: "runner";
  runs: RunnerRun[];
}

export interface RunnerRun extends Provenance {
  base: string | null;
  summary: string;
  reasons: Reason[];
  notes: string[];
  /** The changed files whose tests `prove` has followed from the base to the head. */
  covers?: string[];
  mutants?: RunnerMutants;
}

/** What became of the mutants that `prove` made on the changed lines. */
export interface RunnerMutants {
  killed: { file: string; line: number }[];
  survivors: { file: string; line: number; edit: string; source: string; mutated: string }[];
  untried: number;
  /** Changed files in which it found nothing to mutate. */
  barren: string[];
}

export interface Baseline {
  commit: string | null;
  /** False for a run on another commit of the target than the merge base. */
  exact: boolean;
  /** From the baseline's commit to the code under review. Null when git cannot say. */
  files: FileChange[] | null;
  scans: (Scan & { check: string })[];
  /** The ids of each tests check's failures. */
  failures?: Record<string, string[]>;
}

export interface Approvals {
  /** `maintainer` is looked up only when the policy names no reviewers. */
  approvals: { user: string; at: string | null; maintainer?: boolean }[];
  groups?: Groups;
  /** The only person who is a Maintainer, if there is just one. */
  loneMaintainer?: string;
  lastPush: { at: string; commit: string } | null;
  author: string;
  tokenUser: string;
}

/** The groups in one of the policy's lists of people. `members` holds only the users who were asked about. */
export type Groups = Record<string, { members: string[] } | Unreadable>;

export interface Overrides extends Pick<Approvals, "groups" | "lastPush" | "tokenUser"> {
  /** The notes that ask for one, oldest first. */
  requests: { user: string; reason: string; at: string; edited: boolean }[];
}

export function isUnreadable(value: object | null): value is Unreadable {
  return value !== null && "problem" in value;
}
