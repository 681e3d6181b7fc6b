// One mutant on each changed line, tried for as long as there is time.
import { memoize } from "@gauntlet/cli";
import { isPlainFile } from "@gauntlet/git";
import { languageFamilyOf, pathMatcher } from "@gauntlet/project";
import type { EditedFile, Mutant } from "../../facts.ts";
import type { Shard } from "../../report.ts";
import type { TestResult } from "../../results.ts";
import { mutationsOnLines } from "../../syntax/mutants/choose.ts";
import { type Mutation, mutated } from "../../syntax/mutants/mutation.ts";
import { parsed } from "../../syntax/parsed.ts";
import { hunksOf } from "../change/lines.ts";
import { BESIDE_THE_PRODUCT } from "../change/roles.ts";
import { type Fate, type Lab, SURVIVED } from "./lab.ts";
import { sift } from "./sift.ts";
import { type Scene, type Stage, type Stages, stageOfTests, stagesIn } from "./stages.ts";

/** For one line: its mutant, and those to fall back on. */
type Line = Mutation[];

interface Work {
  files: string[];
  lines: Line[];
}

const isUntested = pathMatcher([...BESIDE_THE_PRODUCT, "**/migrations/**"]);
const GENERATED = /^.{0,4}(?:Code generated .* DO NOT EDIT|@generated\b)/m;
/** The first shard judges the proof, from a sample of at least this many. */
const SAMPLE_FOR_PROOF = 10;

/** The changed files that could take a mutant, and their lines, dealt so that each file soon has a turn. */
export async function linesToMutate({ change, testFiles }: Scene, edits: readonly EditedFile[]): Promise<Work> {
  const tested = new Set(testFiles.map(languageFamilyOf));
  const [files, turns]: [string[], { line: Line; turn: number }[]] = [[], []];
  for (const { path, role, after } of edits) {
    const entry = change.trees.head.get(path);
    const isInReach = path.startsWith(change.folder) && (tested.size === 0 || tested.has(languageFamilyOf(path)));
    // A file that is not UTF-8 would not survive being written back.
    if (role !== "code" || !entry || !isPlainFile(entry) || !isInReach || after.text.includes("\uFFFD")) continue;
    const file = await parsed(path, after.text);
    if (!file) continue;
    files.push(path);
    if (isUntested(path.slice(change.folder.length)) || GENERATED.test(after.text)) continue;
    const lines = mutationsOnLines(file, hunksOf(change, path));
    turns.push(...lines.map((line, index) => ({ line, turn: spread(index) })));
  }
  return { files, lines: turns.sort((a, b) => a.turn - b.turn).map(({ line }) => line) };
}

/** 0, 1/2, 1/4, 3/4, 1/8…: in this order, any first few of a file's lines come from all over it. */
function spread(index: number): number {
  return index === 0 ? 0 : ((index % 2) + spread(Math.floor(index / 2))) / 2;
}

export function shareOf({ files, lines }: Work, shard: Shard | undefined, requireProof = false): Work {
  if (!shard) return { files, lines };
  const reserved = requireProof ? SAMPLE_FOR_PROOF : 0;
  // The others catch up with the first shard's sample before it gets more.
  const ownerOf = (index: number): number =>
    index < reserved * shard.total ? Math.floor(index / reserved) : index % shard.total;
  const own = lines.filter((_, index) => ownerOf(index) === shard.index - 1);
  // A file that is listed with no mutant is taken to have no line that is worth one.
  const [ours, all] = [filesOf(own), filesOf(lines)];
  return { files: files.filter((file) => ours.has(file) || !all.has(file)), lines: own };
}

export function filesOf(lines: readonly Line[]): Set<string> {
  return new Set(lines.flat().map(({ file }) => file));
}

interface Attempt {
  mutation: Mutation;
  /** With the first tests that met it. */
  first: Fate;
}

/**
 * The new tests kill most, and quickly, so each mutant meets them alone; with none, it meets those that are about its
 * file. Survivors wait for the other tests until every line has had its turn, or half of the time is gone.
 */
export async function tryLines(
  lab: Lab,
  scene: Scene,
  lines: readonly Line[],
  newTests: readonly TestResult[],
  onProgress: ((message: string) => void) | undefined,
): Promise<Mutant[]> {
  const stagesOf = withNewTestsFirst(stagesIn(scene), newTests);
  const firstStageOf = memoize((file) => stagesOf(file)[0]);
  const mutants: Mutant[] = [];
  let attempts: Attempt[] = [];
  let halfTime = lab.timeLeft() / 2;
  for (const [index, line] of lines.entries()) {
    if (lab.timeLeft() > 0) onProgress?.(`Trying mutant ${index + 1} of ${lines.length}`);
    attempts.push(...(await tryFirst(lab, line, firstStageOf)));
    if (lab.timeLeft() >= halfTime && index + 1 < lines.length) continue;
    const survivors = attempts.flatMap(({ mutation, first }) => (first.status === "survived" ? mutation : []));
    const later = await sift(lab, scene, survivors, stagesOf);
    for (const { mutation, first } of attempts) {
      const { status } = later.get(mutation) ?? first;
      mutants.push({ ...shown(scene, mutation), status, byNewTests: statusByNewTests(first, newTests) });
    }
    [attempts, halfTime] = [[], lab.timeLeft() / 2];
  }
  return mutants.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

function withNewTestsFirst(stagesOf: Stages, newTests: readonly TestResult[]): Stages {
  if (newTests.length === 0) return stagesOf;
  const [first, isNew] = [stageOfTests(newTests), new Set(newTests.map(({ id }) => id))];
  const hasOlder = ({ tests }: Stage): boolean => !tests?.every((id) => isNew.has(id));
  return (file, callers) => (first.files ? [first, ...stagesOf(file, callers).filter(hasOlder)] : [first]);
}

/** The line's first mutant that compiles or, with none, its last. */
async function tryFirst(lab: Lab, line: Line, stageOf: (file: string) => Stage | undefined): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const mutation of line) {
    const stage = stageOf(mutation.file);
    attempts.push({ mutation, first: stage ? await lab.fateOf(mutation, stage) : SURVIVED });
    if (attempts.at(-1)?.first.status !== "invalid") break;
  }
  return attempts.slice(-1);
}

/** A runner may start older tests along with those that are asked for. */
function statusByNewTests({ status, killers }: Fate, newTests: readonly TestResult[]): Mutant["byNewTests"] {
  const isByOthers = killers.length > 0 && !killers.some(({ id }) => newTests.some((test) => test.id === id));
  return newTests.length === 0 || isByOthers ? "survived" : status;
}

/** A mutation with its line as a reader sees it, before and after. */
export function shown(
  { change: { contents, trees } }: Scene,
  mutation: Mutation,
): Omit<Mutant, "status" | "byNewTests"> {
  const { file, line, start, original, replacement, skipsTo } = mutation;
  const text = contents.text(trees.head, file);
  const from = text.lastIndexOf("\n", start - 1) + 1;
  const lineIn = (whole: string): string =>
    whole
      .slice(start === 0 ? 0 : from)
      .split("\n", 1)
      .join()
      .trim();
  return {
    file,
    line,
    original,
    replacement,
    skipsTo,
    source: lineIn(text),
    mutated: lineIn(mutated(text, [mutation])),
  };
}
