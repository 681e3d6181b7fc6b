// Sets what was read beside the change and the baseline.
import { isRunnerConfig, isTestPath, pathMatcher, touches } from "@gauntlet/project";
import type { Baseline, Change, Evidence } from "../facts.ts";
import type { TestInventory } from "../inventory.ts";
import type { Check } from "../policy/policy.ts";
import type { EarlierRun } from "./baseline/read-baseline.ts";
import { describeFiles } from "./change/describe.ts";
import type { Edits } from "./change/read-change.ts";
import type { Cleaner } from "./clean.ts";
import { withoutEmptyEdits } from "./evidence/measure.ts";
import { addExpectations, type Surroundings } from "./expectations.ts";
import { compareTests, type Suite } from "./tests/compare.ts";

export interface ComparisonRequest extends Surroundings {
  root: string;
  checks: Check[];
  /** It is completed in place. */
  evidence: Evidence[];
  tests: TestInventory;
  edits?: Edits;
  earlier?: EarlierRun;
  clean: Cleaner;
}

/** The change's files, and those that differ from the baseline's commit. */
export async function compare(
  request: ComparisonRequest,
): Promise<{ files: Change["files"]; sinceBaseline: Baseline["files"] }> {
  const { root, checks, evidence, tests, edits, earlier, clean } = request;
  const suites: Suite[] = [];
  for (const [index, check] of checks.entries()) {
    const each = evidence[index] as Evidence;
    const leftOut = await addExpectations(check, each, earlier?.reports[check.name], request);
    if (each.content.kind === "tests") suites.push({ name: check.name, evidence: each, run: each.content, leftOut });
  }
  const before = earlier && (earlier.tests?.checks ?? {});
  const outdated = earlier !== undefined && isOutdated(earlier, edits);
  const accounted = await compareTests(suites, { now: tests, before, outdated, edits: edits ?? earlier?.edits, clean });

  const describing = { root, checks, evidence, watchesRunners: !accounted };
  const files = edits ? await describeFiles(edits, describing) : null;
  for (const each of evidence) {
    if (files && each.content.kind === "measure") each.content = withoutEmptyEdits(each.content, files);
  }
  if (earlier?.edits === edits) return { files, sinceBaseline: files };
  return { files, sinceBaseline: earlier?.edits ? await describeFiles(earlier.edits, describing) : null };
}

const isCiFile = pathMatcher(["**/*.gitlab-ci.yml", ".gitlab-ci.yml", ".gitlab/**"]);

/** Whether the target itself has changed its tests between the baseline's commit and the merge base. */
function isOutdated({ exact, edits: sinceBaseline }: EarlierRun, edits: Edits | undefined): boolean {
  if (exact) return false;
  const own = new Map(edits?.diff.map(({ path, hunks }) => [path, hunks.join()]));
  const decidesTests = touches(
    (path) => isTestPath(path) || isRunnerConfig(path) || isCiFile(path) || path.endsWith(".rs"),
  );
  return sinceBaseline?.diff.some((file) => decidesTests(file) && own.get(file.path) !== file.hunks.join()) ?? true;
}
