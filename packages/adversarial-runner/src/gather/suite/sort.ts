import { posix } from "node:path";
import type { Tree } from "@gauntlet/git";
import { type Catalogue, isProse, type MatchedTest } from "@gauntlet/project";
import type { Outcome } from "../../report.ts";
import type { Results } from "../../results.ts";
import type { RawCase } from "./cases.ts";
import { type Planted, plantedFile } from "./plants.ts";

type Sorted = Pick<Results, "tests" | "plants" | "notLoaded" | "silentFiles" | "unreported">;

export interface Context {
  /** The checkout's root on disk. */
  dir: string;
  folder: string;
  tree: Tree;
  /** The source files among the tests, with their text. */
  sources: ReadonlyMap<string, string>;
  catalogue: Catalogue;
  planted: Planted;
  /** The head's path for each file that the change renames. */
  renamed: ReadonlyMap<string, string>;
}

/** Gives each entry of a report its identity, and sets plants and whole files apart from the tests. */
export function sortCases(cases: readonly RawCase[], context: Context): Sorted {
  const { sources, catalogue, planted, renamed } = context;
  const sorted: Sorted = {
    tests: new Map(),
    plants: new Map(),
    notLoaded: [],
    silentFiles: new Set(),
    unreported: new Set(),
  };
  const plants = new Map<string, Outcome>([...planted.texts.keys()].map((file) => [file, "absent"]));
  const seen = new Map<string, number>();
  const earlier = (key: string): number => (seen.set(key, (seen.get(key) ?? 0) + 1).get(key) ?? 1) - 1;
  for (const { name, outcome, classname = "", suite = "", notLoaded, ...raw } of cases) {
    const details = raw.details?.replaceAll(`file://${context.dir}/`, "").replaceAll(`${context.dir}/`, "");
    const host = plantedFile(planted, name);
    const asPath = pathOf(classname, context);
    const file = asPath ?? catalogue.fileOfModule(classname) ?? pathOf(raw.file, context);
    const named = pathOf(name, context);
    // A page of doctests is one test, which bears its name.
    const wholeFile =
      named !== undefined && (file === undefined ? sources.has(named) : named === file && !isProse(named));
    if (host) {
      if (plants.get(host) !== "passed") plants.set(host, outcome);
    } else if (notLoaded || (wholeFile && outcome === "failed")) {
      const path = named ?? file ?? catalogue.fileOfModule(name);
      sorted.notLoaded.push({ name: path ?? name, file: path, details });
    } else if (wholeFile) {
      if (outcome === "passed") sorted.silentFiles.add(named);
    } else {
      const matches = declarationsOf(name, file, asPath ? "" : classname, catalogue);
      const [first] = matches;
      // Tests of one name are reported in the order in which they are written.
      const written = matches[earlier(`title\0${file}\0${first?.line}\0${first?.values}`) % matches.length];
      const group = groupOf(asPath ? "" : classname, name, file, suite);
      const identity = [file && (renamed.get(file) ?? file), group, name].filter(Boolean).join(" › ");
      const twins = earlier(identity);
      const id = twins === 0 ? identity : `${identity} #${twins + 1}`;
      const fullName = group ? `${group} > ${name}` : name;
      sorted.tests.set(id, {
        id,
        name: fullName,
        file: file ?? written?.file,
        outcome,
        details,
        written,
        reported: { suite, classname, name },
      });
    }
  }
  const reported = new Set([...sorted.tests.values()].map(({ written }) => `${written?.file}:${written?.line}`));
  const unreported = catalogue.tests.filter(({ file, line }) => !reported.has(`${file}:${line}`));
  return { ...sorted, plants, unreported: new Set(unreported.map(({ file }) => file)) };
}

function declarationsOf(name: string, file: string | undefined, group: string, catalogue: Catalogue): MatchedTest[] {
  const own = catalogue.find(name, file, group);
  if (own.length === 0 && file && group) {
    // A class may inherit its tests from one in another file.
    const inherited = catalogue
      .find(name)
      .filter(({ kind, suites }) => kind === "function" && suites.some((suite) => !/^Test|Test$/.test(suite)));
    return inherited.length === 1 ? inherited : [];
  }
  const fit = ({ file: path }: MatchedTest): number => fitOfPath(path, group, name);
  const best = Math.max(...own.map(fit));
  return own.filter((match) => fit(match) === best);
}

/** Go reports a package by its import path, which ends with its folder. Rust starts a test's name with its module. */
function fitOfPath(path: string, group: string, name: string): number {
  const { dir, name: stem, ext } = posix.parse(path);
  if (ext === ".go") return dir === "" ? 1 / 2 : Number(group.endsWith(`/${dir}`)) * dir.length;
  if (ext !== ".rs") return 0;
  if (group.includes(`(${path})`) || /^(?:lib|main)$/.test(stem)) return 1 / 2;
  return Number(`${group} ${name}`.split(/\W+/).includes(stem === "mod" ? posix.basename(dir) : stem));
}

/** What tells apart two tests of one name: the class within the file or, without a file, whatever the report has. */
function groupOf(classname: string, name: string, file: string | undefined, suite: string): string {
  const own = name.trim().endsWith(classname.trim()) || classname === "test" ? "" : classname;
  if (file === undefined) return own || (name.includes(suite) ? "" : suite);
  const parts = own.split(/[.$]/);
  const module = parts.indexOf(posix.parse(file).name);
  return module < 0 ? own : parts.slice(module + 1).join(".");
}

function pathOf(written: string | undefined, { dir, folder, tree }: Context): string | undefined {
  if (!written) return undefined;
  const candidates = posix.isAbsolute(written)
    ? [posix.relative(dir, written)]
    : [posix.join(folder, written), written];
  return candidates.find((path) => tree.has(path));
}
