// Most tools keep one exit code for "I found something", and others for "I broke".
import { programOf } from "@gauntlet/project";

/** The tools that exit with 1 for a finding, as any that we do not know is taken to. */
const EXIT_WITH_1 = new Set(
  [
    ["eslint", "biome", "oxlint", "ruff", "flake8", "mypy", "pyright", "golangci-lint", "staticcheck", "rubocop"],
    ["phpstan", "shellcheck", "hadolint", "ktlint", "semgrep", "bandit", "gosec", "gitleaks", "trivy", "osv-scanner"],
  ].flat(),
);

const OTHER_CODES = new Map<string, number[]>(
  Object.entries({
    // One bit for each kind of message. The lowest is for a fatal error.
    pylint: Array.from({ length: 15 }, (_, index) => 2 * (index + 1)),
    stylelint: [2],
    swiftlint: [2],
    detekt: [2],
    "detekt-cli": [2],
    tflint: [2],
    psalm: [2],
    "ansible-lint": [2],
    brakeman: [3],
    govulncheck: [3],
    pmd: [4],
    clippy: [101],
    tsc: [1, 2],
    yamllint: [1, 2],
    grype: [1, 2],
    phpcs: [1, 2, 3],
    "pii-check": [1, 3],
    "cfn-lint": [2, 4, 6, 8, 10, 12, 14],
    kics: [20, 30, 40, 50, 60],
  }),
);

const SETS_CODE = / --[\w-]*exit-?code[= ](\d+)/;
const NEVER_FAILS = / --(?:exit-zero|no-fail|soft-fail|no-exit-on-warn)(?= |$)/;
/** xargs has one code for any failure of what it starts. */
const OF_XARGS = 123;

/** The tool may stand behind a launcher, or be an image with a tag. */
function toolIn(words: readonly string[]): string | undefined {
  const names = words.map((word) => programOf(word.replace(/:[^/]*$/, "")));
  return names.find((name) => EXIT_WITH_1.has(name) || OTHER_CODES.has(name));
}

export function startsKnownTool({ words }: { words: readonly string[] }): boolean {
  return toolIn(words) !== undefined;
}

/** `declared` are the codes that the project puts up with, which speak for a tool that we do not know. */
export function codesOfFindings(words: readonly string[], declared: number[] = []): number[] {
  const text = words.join(" ");
  const [, chosen] = SETS_CODE.exec(text) ?? [];
  if (NEVER_FAILS.test(text)) return [];
  if (words.includes("xargs")) return [OF_XARGS];
  if (chosen) return [Number(chosen)];
  const tool = toolIn(words);
  return tool ? (OTHER_CODES.get(tool) ?? [1]) : [1, ...declared];
}
