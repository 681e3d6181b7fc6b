// The settings by which a test run can fail although each test passes: thresholds of coverage, and strict modes.
import { configuresRunner, isFixture, isUnder, pathMatcher, type Setting, settingsIn } from "@gauntlet/project";
import type { Limit } from "../../facts.ts";
import type { Change, Side } from "./change.ts";

const configuresCoverage = pathMatcher(["**/{.coveragerc,.nycrc*,.c8rc*,nyc.config.*,c8.config.*}"]);
/** These are JSON under a name that does not say so. */
const BARE_JSON = /\.(?:nyc|c8)rc$/;
const METRIC = /^(?:lines|branches|functions|statements|100|minimum|fail[_-]under)$/;
const HOLDS_THRESHOLDS = [
  "coverage",
  "coverageThreshold",
  "thresholds",
  "nyc",
  "c8",
  "jacoco-maven-plugin",
  "coverage:report",
  "coverage:run",
];
const EXCLUDES = /^(?:exclude|omit)$/;
/** One entry of a list, in JSON or parted by commas or spaces. */
const PATTERN = /[^\s,"[\]]+/g;
const NEGATED_PATTERN = /(?<="!)[^"]+/g;
const THRESHOLD_FLAG =
  /--((?:cov-)?fail-under|(?:test-coverage-|coverage\.thresholds\.)?(?:lines|branches|functions|statements))(?:[= ]|",")(\d+(?:\.\d+)?)/g;
const STRICT_FLAG =
  /(?<![\w-])(--(?:check-coverage|strict-markers|strict-config|check-leaks|forbid-only|forbid-pending|throw-deprecation)|-W ?error)(?![\w:-])/g;
const STRICT_KEYS = [
  "xfail_strict",
  "strict_xfail",
  "check-coverage",
  "checkCoverage",
  "check-leaks",
  "checkLeaks",
  "forbid-only",
  "requireAssertions",
  "errorOnDeprecated",
];
const LAX_KEYS = ["dangerouslyIgnoreUnhandledErrors", "testFailureIgnore", "maven.test.failure.ignore"];
/** pytest's `filterwarnings` with the plain entry "error". */
const WARNINGS_FAIL = /(?:^|["\s])error(?:$|["\s])/;
const FULL_COVERAGE = 100;

/** The limits in the files that the change edits, as one side has them. */
export async function limitsOn({ files, contents, trees }: Change, side: Side): Promise<Limit[]> {
  const limits: Limit[] = [];
  for (const { path, oldPath } of files) {
    const file = side === "base" ? oldPath : path;
    if (isFixture(file) || !(configuresRunner(file) || configuresCoverage(file))) continue;
    for (const limit of await limitsIn(file, contents.text(trees[side], file))) limits.push({ ...limit, file: path });
  }
  return limits;
}

export async function limitsIn(file: string, text: string): Promise<Limit[]> {
  const settings = (await settingsIn(BARE_JSON.test(file) ? `${file}.json` : file, text)) ?? [];
  return settings.flatMap((setting) =>
    limitsOf(setting, configuresCoverage(file)).map((limit) => ({ ...limit, file, line: setting.line })),
  );
}

function limitsOf(setting: Setting, isCoverageFile: boolean): Pick<Limit, "name" | "kind" | "value">[] {
  const { keys, value } = setting;
  const [name, last = "", isOn] = [keys.join("."), keys.at(-1), /^"?true"?$/i.test(value)];
  const isOfCoverage = isCoverageFile || HOLDS_THRESHOLDS.some((key) => isUnder(setting, key));
  if (METRIC.test(last) && isOfCoverage) {
    const threshold = isOn ? FULL_COVERAGE : Number.parseFloat(value);
    return Number.isNaN(threshold) ? [] : [{ name, kind: "threshold", value: threshold }];
  }
  const patterns = excludedBy(last, value, isOfCoverage);
  if (patterns) return patterns.map((pattern) => ({ name: pattern, kind: "exclusion", value: 1 }));
  if (STRICT_KEYS.includes(last) && isOn) return [{ name: last, kind: "strict", value: 1 }];
  if (last === "filterwarnings" && WARNINGS_FAIL.test(value)) return [{ name: last, kind: "strict", value: 1 }];
  if (LAX_KEYS.includes(last) && isOn) return [{ name: last, kind: "lax", value: 1 }];
  return [
    ...(value.split(/\s/).includes("--100")
      ? [{ name: "--100", kind: "threshold" as const, value: FULL_COVERAGE }]
      : []),
    ...Array.from(value.matchAll(THRESHOLD_FLAG), ([, flag, least]) => ({
      name: `--${flag}`,
      kind: "threshold" as const,
      value: Number(least),
    })),
    ...Array.from(value.matchAll(STRICT_FLAG), ([flag]) => ({ name: flag, kind: "strict" as const, value: 1 })),
  ];
}

function excludedBy(key: string, value: string, isOfCoverage: boolean): string[] | null {
  if (key === "collectCoverageFrom") return value.match(NEGATED_PATTERN);
  return key === "coveragePathIgnorePatterns" || (isOfCoverage && EXCLUDES.test(key)) ? value.match(PATTERN) : null;
}
