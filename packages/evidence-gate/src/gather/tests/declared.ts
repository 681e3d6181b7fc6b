// What the diff's syntax says became of each test.
import { posix } from "node:path";
import type { FileDiff } from "@gauntlet/git";
import {
  Catalogue,
  endsWithPath,
  type Fate,
  followTests,
  isFixture,
  isSourcePath,
  isTestPath,
  languageOf,
  readSource,
  type SourceFile,
  type WrittenTest,
} from "@gauntlet/project";
import type { Edits } from "../change/read-change.ts";
import { type ListedCase, ownName } from "./cases.ts";

/** Rust declares its unit tests in the files that they test. */
const TESTS_ANYWHERE = /\.rs$/;

/** The changed test files, as one side of the change has them. */
export class Side {
  private readonly catalogue: Catalogue;

  constructor(
    readonly sources: SourceFile[],
    private readonly paths: Map<string, FileDiff>,
  ) {
    this.catalogue = new Catalogue(sources);
  }

  get tests(): WrittenTest[] {
    return this.catalogue.tests;
  }

  /** The changed file that a reported test is in, where the report says: by its path, its module or its class. */
  fileOf({ group: { file, name } }: ListedCase): FileDiff | undefined {
    if (file) return this.paths.get(file);
    const named = this.catalogue.fileOfModule(name);
    const words = name.split(/[./\\$:]/);
    const isNamed = (path: string): boolean =>
      isSourcePath(name) ? endsWithPath(path, name) : !languageOf(path) && words.includes(posix.parse(path).name);
    return this.paths.get(named ?? [...this.paths.keys()].find(isNamed) ?? "");
  }

  /** A test of an unchanged file has none here, though a changed file may declare its namesake. */
  declarationsOf(test: ListedCase): WrittenTest[] {
    const { file, name } = test.group;
    const changed = this.fileOf(test);
    if (!changed && (file || isSourcePath(name))) return [];
    const path = changed && [changed.path, changed.oldPath].find((each) => this.paths.get(each) === changed);
    return this.catalogue.find(ownName(test), path, name);
  }
}

export interface Declared {
  before: Side;
  after: Side;
  fates: Fate[];
}

export async function readDeclared(edits: Edits | undefined): Promise<Declared> {
  const sideOf = async (
    pathOf: (file: FileDiff) => string,
    textOf: "before" | "after",
    lacks: FileDiff["status"],
  ): Promise<Side> => {
    const files = edits?.diff.filter((file) => file.status !== lacks && mayDeclareTests(pathOf(file))) ?? [];
    const sources: SourceFile[] = [];
    for (const file of files.filter((each) => languageOf(pathOf(each)))) {
      const source = await readSource(pathOf(file), edits?.[textOf](file) ?? "");
      if (source) sources.push(source);
    }
    return new Side(sources, new Map(files.map((file) => [pathOf(file), file])));
  };
  const before = await sideOf(({ oldPath }) => oldPath, "before", "added");
  const after = await sideOf(({ path }) => path, "after", "deleted");
  return { before, after, fates: followTests(before.tests, after.tests) };
}

export function mayDeclareTests(path: string): boolean {
  return isSourcePath(path) && (isTestPath(path) || TESTS_ANYWHERE.test(path)) && !isFixture(path);
}

export function placeOf({ file, line, title }: WrittenTest): string {
  return `${file}\n${line}\n${title}`;
}

/** The declarations that carry a test on. Empty when it is removed. */
export function successorsOf({ now, heirs }: Fate): WrittenTest[] {
  return now ? [now] : heirs;
}
