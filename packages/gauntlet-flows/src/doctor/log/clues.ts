import { type Log, readLines } from "./lines.ts";
import { type MissingPin, OTHER_PYTHON, pinIn } from "./pins.ts";
import { MISFIT } from "./signs/dependencies.ts";
import { FAILED_CHECKOUT } from "./signs/general.ts";
import { type Match, signOf } from "./signs/index.ts";
import { anyOf, type Sign } from "./signs/sign.ts";
import { CHECK_COMMAND } from "./signs/steps.ts";
import { type Quote, TestLedger } from "./tests.ts";

/** All the lines of one command that show one sign. */
export interface Clue extends Sign {
  /** The best line to quote. */
  quote: Quote;
  rank: number;
  firstLine: number;
  lastLine: number;
  /** Seen only in warnings. It can explain a failure, but is not one. */
  warning: boolean;
  /** Seen only in lines that a failing test could have made up: its name, or an error about no remote host. */
  mayBeTestTalk: boolean;
  pin?: MissingPin;
}

export interface Clues {
  /** Those of the last command, which is the one that ended the job. */
  last: Clue[];
  /** Those of the latest earlier command that reported a failure. A script may put off its exit. */
  earlier: Clue[];
  tests: TestLedger;
  /** Where the command that failed the job starts, or 0 if the log does not say. */
  failedCommandLine: number;
  /** The runner cut the log, so its end is missing. */
  truncated: boolean;
}

/** Signs are looked for in this much of a line. */
const LINE_START = 1000;
/** The cut may fall inside a secret, and half a secret is no longer recognised and masked. */
const CUT_WORD = /\s\S{0,500}$/;

/** How GitLab, GitHub and `docker build` show the command that they are about to run. */
const COMMAND = /^(?:\$ \S|##\[group\]Run |Step \d+\/\d+ : )/;
const SUCCEEDED = /^(?:The command .* exited with 0\.$|Job succeeded$|Uploading artifacts for successful job)/;
/** What follows is clean-up, whose errors are results of the failure. */
const FAILED =
  /^(?:Running after[_ ]script|section_start:\d+:after_script|Uploading artifacts for failed job|The command .* exited with [1-9]|##\[error\]Process completed with exit code)/;
const CHECKOUT = /^(?:Getting source from Git repository|Fetching changes)/;
const CHECKED_OUT = /^(?:\$ |Skipping Git submodules|Restoring cache|Executing "|section_end:\d+:get_sources)/;
const LAST_WORD = /^ERROR: Job failed/;
const TRUNCATED = /^Job's log exceeded limit of/;
/** Python and Node.js name the file up to `FRAME_REACH` lines above an error. */
const FRAME = /^File "|^(?:file:\/\/)?\/\S+:\d+$/;
const FRAME_REACH = 5;
const LIBRARY = /[\\/](?:node_modules|site-packages|dist-packages)[\\/]/;
const WARNING_LABEL = /^(?:##)?\W{0,2}(?:npm |yarn )?(?:warn(?:ing)?|notice|info|debug|hint|note)\b|^W: /i;
/** Failures that their tools print under such a label. */
const MISLABELLED = anyOf(
  /: DATA RACE|: module requires Go/, // Go
  /Tests run:|Passed: \d+, Failed:|\*{3} FAILED/, // Maven, sbt
  /] Code style|treated as error/, // Prettier, Sphinx
  /\bld: |target may not be installed/, // rustc
);
/** Names of tests that pass, and quoted source code, may hold any words at all. */
const QUOTED = anyOf(
  /^(?:[✓✔√]|ok \d|--- PASS|=== RUN|PASS(?:ED)? )/,
  / (?:PASSED|SKIPPED|XFAIL)\b| \.\.\. ok$|^\S+\.py::\S(?!.* FAILED)/,
  /^(?:\+{1,3} |[>→]? *\d+ ?[|│])/, // A shell's trace, a diff, numbered source
  /^(?:> +)?(?:echo|raise|throw|assert|with|except|print)[ (]|^#(?: |$)(?!fail)/,
);
/** How runners list a failed test, or quote its declaration. */
const TEST_TITLE = /^(?:\d+\)|[✕×✗✘✖●]|def test\w*\(.*|_{3,}|(?:it|test|describe)\(.*)(?: |$)/;
/** A DNS look-up or a public host. Tests make up connection errors, but seldom these. */
const REMOTE =
  /\bresol(?:ve|ution|ving)\b|getaddrinfo|service not known|UnknownHost|\w\.(?:com|org|net|io|dev)(?![.\w])/;

/** One pass over the log, in memory that does not grow with it. */
export async function gatherClues(log: Log): Promise<Clues> {
  let current = new Map<Sign, Clue>();
  let earlier: Clue[] = [];
  let tests = new TestLedger();
  let ended = false;
  let truncated = false;
  let checkingOut = false;
  let commandLine = 0;
  let libraryFrameLine = -FRAME_REACH;
  let passedOver = "";

  await readLines(log, (whole, line) => {
    const text = whole.length > LINE_START ? whole.slice(0, LINE_START).replace(CUT_WORD, "") : whole;
    if (ended && !LAST_WORD.test(text)) return;
    tests.read({ line, text });
    checkingOut = checkingOut ? !CHECKED_OUT.test(text) : commandLine === 0 && CHECKOUT.test(text);
    if (COMMAND.test(text)) {
      const clues = [...current.values()];
      if (clues.some(isFailure)) earlier = clues;
      current = new Map();
      commandLine = line;
      const check = matchOf(CHECK_COMMAND, text);
      if (check) note(current, check, { line, text });
    } else if (SUCCEEDED.test(text)) {
      [current, earlier] = [new Map(), []];
      if (!tests.recovery) tests = new TestLedger();
    } else {
      ended ||= FAILED.test(text) || LAST_WORD.test(text);
      truncated ||= TRUNCATED.test(text);
      if (OTHER_PYTHON.test(text)) passedOver = whole;
      if (FRAME.test(text)) libraryFrameLine = LIBRARY.test(text) ? line : -FRAME_REACH;
      if (QUOTED.test(text)) return;
      const inLibrary = line - libraryFrameLine <= FRAME_REACH;
      const match =
        (inLibrary && matchOf(MISFIT, text)) || signOf(text) || (checkingOut && matchOf(FAILED_CHECKOUT, text));
      const clue = match ? note(current, match, { line, text }) : undefined;
      if (clue?.cause === "version_missing") clue.pin ??= pinIn(whole, passedOver);
    }
  });
  return { last: [...current.values()], earlier, tests, truncated, failedCommandLine: ended ? commandLine : 0 };
}

export function isFailure({ weight, warning }: Clue): boolean {
  return !warning && !["hint", "step", "reason"].includes(weight);
}

/** For the signs that count only in some places. */
function matchOf(sign: Sign, text: string): Match | undefined {
  return sign.wordings.some(({ pattern }) => pattern.test(text)) ? { sign, rank: 0 } : undefined;
}

function note(clues: Map<Sign, Clue>, { sign, rank }: Match, quote: Quote): Clue | undefined {
  const { line, text } = quote;
  const warning = WARNING_LABEL.test(text) && !MISLABELLED.test(text);
  if (warning && sign.weight !== "reason") return undefined;

  const mayBeTestTalk = TEST_TITLE.test(text) || (["network", "rate_limit"].includes(sign.cause) && !REMOTE.test(text));
  const clue = clues.get(sign) ?? { ...sign, quote, rank, warning, mayBeTestTalk, firstLine: line, lastLine: line };
  clues.set(sign, clue);
  if (warning && !clue.warning) return undefined;
  if (rank < clue.rank || clue.warning !== warning) Object.assign(clue, { quote, rank, warning });
  clue.mayBeTestTalk &&= mayBeTestTalk;
  clue.lastLine = line;
  return clue;
}
