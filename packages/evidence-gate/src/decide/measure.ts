import { extname } from "node:path/posix";
import { plural } from "@gauntlet/cli";
import { pathMatcher } from "@gauntlet/project/paths";
import { CHECK_TYPES, type MeasureTraits } from "../checks/index.ts";
import { addedLines } from "../diff.ts";
import type { FileChange, Measure, Point } from "../facts.ts";
import type { Gap, Reason } from "../packet.ts";
import type { Check } from "../policy/policy.ts";
import { type Hearing, type Judgement, listing, subjectOf } from "./judgement.ts";
import { refusalOf } from "./own-reports.ts";
import { reason } from "./reasons.ts";

interface Score {
  reached: number;
  total: number;
}

interface ChangedLines extends Score {
  gaps: Gap[];
  /** Changed source files that no report mentions. */
  unseen: string[];
  /** The source files, mentioned or not, in which the change writes code. */
  withCode: string[];
}

export function judgeMeasure(measure: Measure, { check, facts, whole: isRead }: Hearing): Judgement {
  const { change } = facts;
  const refusals = measure.proofs?.flatMap((run) => refusalOf(run, facts) ?? []) ?? [];
  const whole = isRead && refusals.length === 0;
  const untried = measure.proofs?.reduce((sum, { mutants }) => sum + (mutants?.untried ?? 0), 0);
  const words = CHECK_TYPES[check.type].measure as MeasureTraits;
  const changed = change?.files ? changedLines(measure, change.files, check) : undefined;
  const figures = [measure.reached, measure.total, ...(changed ? [changed.reached, changed.total] : [])];
  const summary = [
    describe(measure, words),
    changed && changed.total > 0 && `${percent(changed)} on changed lines (${changed.reached} of ${changed.total})`,
  ];
  const notes = [
    check.minChanged !== undefined && !change && "With no change under review, minChanged is not checked.",
    untried && `${plural(untried, "mutant")} left untried. The notes of adversarial-runner say why.`,
    changed?.unseen.length &&
      `No report mentions ${plural(changed.unseen.length, "changed source file")}: ${changed.unseen.slice(0, 5).join(", ")}.`,
  ];
  return {
    summary: summary.filter(Boolean).join("; "),
    counts: Object.fromEntries(figures.map((figure, index) => [words.counts[index], figure])),
    reasons: whole ? shortfalls(measure, changed, check, words, change !== null) : refusals,
    notes: notes.filter((note) => typeof note === "string"),
    gaps: whole ? changed?.gaps : undefined,
  };
}

function shortfalls(
  measure: Measure,
  changed: ChangedLines | undefined,
  { type, minTotal, minChanged }: Check,
  words: MeasureTraits,
  underReview: boolean,
): Reason[] {
  // A mutation run that is aimed at the changed lines may rightly find nothing to mutate.
  if (measure.total === 0 && (minTotal || (minChanged && type === "coverage"))) {
    return [
      reason("nothing_measured", "", {
        message: `The reports measure no ${words.unit}.`,
        remedy: "Check which files the tool is told to measure.",
      }),
    ];
  }
  const reasons: Reason[] = [];
  if (isBelow(measure, minTotal)) {
    reasons.push(
      reason("total_below_minimum", "", {
        message: `${describe(measure, words)}; the policy asks for ${minTotal}%.`,
        remedy: words.remedy,
      }),
    );
  }
  if (changed && isBelow(changed, minChanged)) {
    const [{ file, line } = {}] = changed.gaps;
    const message = `In the changed code, ${describe(changed, words)}; the policy asks for ${minChanged}%.`;
    reasons.push(reason("changed_below_minimum", "", { message, remedy: words.remedy, file, line }));
  }
  if (minChanged && type === "mutation" && changed?.total === 0 && changed.withCode.length > 0) {
    reasons.push(nothingMutated(changed.withCode));
  }
  if (minChanged && underReview && !changed) {
    const remedy = "Fetch the history that the two branches share (GIT_DEPTH: 0).";
    reasons.push(reason("changed_lines_unknown", "", { message: "Git cannot show which lines changed.", remedy }));
  }
  return reasons;
}

function nothingMutated(files: string[]): Reason {
  return reason("nothing_mutated", subjectOf(files), {
    message: `The reports hold no mutant in the changed code of ${plural(files.length, "file")}, so minChanged has nothing to judge.`,
    remedy: "Point the mutation tool at the changed lines, or check that they hold nothing to mutate.",
    file: files[0],
    details: files.length > 1 ? listing(files) : undefined,
    waivable: true,
  });
}

function changedLines(measure: Measure, files: FileChange[], { type, sources = [] }: Check): ChangedLines {
  const measured = new Map(measure.files.map(({ path, points }) => [path, points]));
  const isChosen = pathMatcher(sources.length > 0 ? sources : ["."]);
  const named = sources.some((glob) => !glob.startsWith("!"));
  const kindred = new Set(measure.kindred);
  const barren = new Set(measure.proofs?.flatMap(({ mutants }) => mutants?.barren ?? []));
  const shouldBeMeasured = ({ path, role }: FileChange): boolean =>
    !role && !barren.has(path) && (named || measure.extensions.includes(extname(path)) || kindred.has(path));

  const result: ChangedLines = { reached: 0, total: 0, gaps: [], unseen: [], withCode: [] };
  for (const file of files.filter(({ path, role }) => isChosen(path) && (named || role !== "tests"))) {
    const added = new Set(addedLines(file));
    let points = measured.get(file.path)?.filter(({ line }) => added.has(line));
    const unseen = !points;
    for (const line of file.blank) added.delete(line);
    if (added.size > 0 && (!unseen || shouldBeMeasured(file))) result.withCode.push(file.path);
    if (!points) {
      if (added.size === 0 || !shouldBeMeasured(file)) continue;
      result.unseen.push(file.path);
      // Code that no test loads is uncovered. Whether it has mutants, only the tool could say.
      points = type === "coverage" ? [...added].map((line) => ({ line, reached: false })) : [];
    }
    const missed = points.filter(({ reached }) => !reached);
    result.total += points.length;
    result.reached += points.length - missed.length;
    for (const gap of gapsOf(file.path, missed, unseen)) result.gaps.push(gap);
  }
  return result;
}

/** Neighbouring uncovered lines are one gap. */
function gapsOf(file: string, missed: Point[], unseen: boolean): Gap[] {
  const gaps: Gap[] = [];
  for (const { line, mutator, reached: _, ...edit } of missed.toSorted((a, b) => a.line - b.line)) {
    const last = gaps.at(-1);
    const uncovered = unseen ? "Not in the coverage report" : "Not covered";
    if (!mutator && last && (unseen || last.endLine === line - 1)) last.endLine = line;
    else
      gaps.push({ file, line, endLine: line, message: mutator ? `Mutant survived: ${mutator}` : uncovered, ...edit });
  }
  return gaps;
}

function isBelow({ reached, total }: Score, minimum = 0): boolean {
  return total > 0 && (100 * reached) / total < minimum;
}

/** Rounded down, so that a shortfall never shows as the threshold itself. */
function percent({ reached, total }: Score): string {
  return `${Math.floor((1000 * reached) / total) / 10}%`;
}

function describe(score: Score, { unit, verb }: MeasureTraits): string {
  return score.total === 0 ? `no ${unit}s` : `${percent(score)} of ${plural(score.total, unit)} ${verb}`;
}
