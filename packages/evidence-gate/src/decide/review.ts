import { pathMatcher, touches } from "@gauntlet/project/paths";
import { Diff } from "../diff.ts";
import type { Change, Facts, FileChange, Mark, Rules } from "../facts.ts";
import type { CheckResult, Reason } from "../packet.ts";
import type { Check } from "../policy/policy.ts";
import { seriousness } from "./findings.ts";
import { filesProved } from "./own-reports.ts";
import { type ReasonCode, reason } from "./reasons.ts";

interface Guard {
  code: ReasonCode;
  what: string;
  remedy: string;
}

const SILENCED = { code: "scanner_silenced", remedy: "Check that what it hides is harmless." } as const;
const MARKS: Record<Mark["kind"], { code: ReasonCode; what: string; remedy: string }> = {
  scanner: { ...SILENCED, what: "silences a scanner" },
  coverage: { ...SILENCED, what: "leaves code out of coverage" },
  mutation: { ...SILENCED, what: "leaves code out of mutation testing" },
  pii: { code: "pii_allow_added", what: "allows personal data", remedy: "Check that the value is no real person's." },
  retry: { code: "retry_added", what: "retries failing tests", remedy: "Check that the retry hides no real fault." },
};

const MEASURE_RETUNED = {
  code: "measure_config_changed",
  remedy: "Check that it leaves out no code that should be tested, and lowers no threshold by mistake.",
} as const;
const SCANNER_RETUNED = { code: "scanner_config_changed", remedy: SILENCED.remedy } as const;
const RETUNED: Record<NonNullable<FileChange["retunes"]>["kind"], Omit<Guard, "what">> = {
  security: SCANNER_RETUNED,
  secrets: SCANNER_RETUNED,
  linter: SCANNER_RETUNED,
  pii: MARKS.pii,
  coverage: MEASURE_RETUNED,
  mutation: MEASURE_RETUNED,
  tests: { code: "test_config_changed", remedy: "Check that every test which ran before still runs." },
};

/** It can point `npx` at another registry, and so swap the gate itself. */
const isNpmrc = pathMatcher(["**/.npmrc"]);

/** What a change does to the gate's own means of judging it. Unless it breaks them, only a person can say whether that is right. */
export function reviewItems(facts: Facts, checks: CheckResult[]): Reason[] {
  const { change, rules } = facts;
  if (!change) return [];
  const adoption = rules.source === "change" ? [rules.mends ? mended(rules) : adopted(rules.path)] : [];
  const { files } = change;
  if (!files) return [...adoption, unreadable(change.target)];
  const guardOf = guardFinder(change, rules, filesProved(facts));
  return [
    ...adoption,
    ...files.flatMap((file) => guardedFile(file, guardOf(file), rules) ?? []),
    ...files.filter(({ unread }) => unread).map(unreadFile),
    ...files.flatMap((file) => markedLines(file, rules.checks)),
    ...checks.flatMap((result, index) =>
      suppressedOnChangedLines(result, rules.checks[index] as Check, new Diff(files)),
    ),
  ];
}

/** A file is one item, so the first guard that matches speaks for it. */
function guardFinder({ ciFiles }: Change, rules: Rules, proved: Set<string>): (file: FileChange) => Guard | undefined {
  const isPolicy = touches((path) => path === rules.path);
  const [isCi, isProtected] = [touches(pathMatcher(ciFiles)), touches(pathMatcher(rules.protectedPaths))];
  return (file) => {
    const { retunes } = file;
    if (isPolicy(file)) return policyGuard(rules);
    if (isCi(file)) {
      const remedy = "Check that the gate, the tests and the scans still run as before.";
      return { code: "ci_changed", what: "the pipeline", remedy };
    }
    if (touches(isNpmrc)(file) && !file.keepsSources) {
      const remedy = "Check that it names only registries that you trust.";
      return { code: "npmrc_changed", what: "where packages come from", remedy };
    }
    // `prove` runs the base's tests with the base's settings, and so has seen what an edit to them drops.
    if (retunes && !(retunes.kind === "tests" && proved.size > 0)) {
      const what = retunes.kind === "tests" ? `which tests ${retunes.tool} runs` : `what ${retunes.tool} looks at`;
      return { ...RETUNED[retunes.kind], what };
    }
    if (!isProtected(file)) return undefined;
    return { code: "protected_path", what: "a protected file", remedy: "The policy asks that a person reads it." };
  };
}

function policyGuard({ proposalFault, retired, leaves }: Rules): Guard {
  const what = "the gate's policy";
  if (proposalFault) {
    return { code: "policy_broken", what, remedy: `Mend it, or every later run will stop with "${proposalFault}"` };
  }
  const remedy = retired
    ? `It no longer asks for what this pipeline lacks (${retired.join(", ")}), so the rest was judged by the stricter of the two policies. Check that nothing is dropped by mistake.`
    : "It was judged without that edit. Check that the edit loosens nothing by mistake.";
  return { code: "policy_changed", what, remedy: leaving(leaves) + remedy };
}

function leaving(project: string | undefined): string {
  return project ? `The project would no longer follow the shared policy of ${project}. ` : "";
}

function guardedFile(
  { path, oldPath, status }: FileChange,
  guard: Guard | undefined,
  rules: Rules,
): Reason | undefined {
  if (!guard || (rules.source === "change" && path === rules.path)) return undefined;
  const how = status === "renamed" ? `${oldPath} is renamed to ${path}` : `${path} is ${status}`;
  return reason(guard.code, path, {
    message: `The change ${guard.code === "policy_broken" ? "breaks" : "touches"} ${guard.what}: ${how}.`,
    remedy: guard.remedy,
    file: path,
  });
}

function unreadFile({ path }: FileChange): Reason {
  return reason("change_unreadable", path, {
    message: `${path} is named like source code, but is too large or is no text, so the gate cannot see its changed lines.`,
    remedy: "Check what it holds, or keep it out of git if a build makes it.",
    file: path,
  });
}

function markedLines({ path, marks }: FileChange, checks: Check[]): Reason[] {
  const matters = ({ kind }: Mark): boolean =>
    (kind !== "coverage" && kind !== "mutation") ||
    checks.some((check) => check.type === kind && (check.minTotal || check.minChanged));
  return marks.filter(matters).map(({ kind, line, marker }, index) => {
    const { code, what, remedy } = MARKS[kind];
    return reason(code, `${path}:${index + 1}`, {
      message: `A changed line ${what} (${marker}).`,
      remedy,
      file: path,
      line,
    });
  });
}

/** New code under an old silencer, or under one that we do not know by name. */
function suppressedOnChangedLines({ scan }: CheckResult, check: Check, diff: Diff<FileChange>): Reason[] {
  const isSerious = seriousness(check);
  const isAnnounced = (file: string | undefined, line = 0): boolean =>
    diff
      .file(file)
      ?.marks.some(({ kind, line: at }) => (kind === "scanner" || kind === "pii") && Math.abs(at - line) <= 1) ?? false;
  return (scan?.findings ?? [])
    .filter((finding) => finding.suppressed && finding.age !== "existing" && isSerious(finding))
    .filter((finding) => diff.changes(finding) && finding.touch !== "moved" && !isAnnounced(finding.file, finding.line))
    .map(({ id, message, file, line }) =>
      reason(SILENCED.code, id, {
        message: `A finding on a changed line is suppressed: ${message}`,
        remedy: SILENCED.remedy,
        file,
        line,
      }),
    );
}

function adopted(path: string): Reason {
  return reason("policy_adopted", "", {
    message: "This change brings the gate's first policy, and so was judged by its own rules.",
    remedy: "Read the policy, then merge. Later changes are judged by the target branch's copy.",
    file: path,
  });
}

function mended({ path, mends, leaves }: Rules): Reason {
  return reason("policy_mended", "", {
    message: "The target branch's policy cannot be used and this change repairs it, so it was judged by its own rules.",
    remedy: `${leaving(leaves)}Check that it extends the right policy, and loosens nothing by mistake.`,
    file: path,
    details: mends,
  });
}

function unreadable(target: string): Reason {
  return reason("change_unreadable", "", {
    message: `Git cannot show what this change does to ${target}, so edits to the policy or the pipeline would go unseen.`,
    remedy: "Fetch the history that the two branches share (GIT_DEPTH: 0), or read the whole diff yourself.",
  });
}
