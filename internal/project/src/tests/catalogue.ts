import { extname } from "node:path/posix";
import { groupBy } from "@gauntlet/cli";
import type { SourceFile, TestDeclaration } from "../syntax/index.ts";

/** A test, with the file that declares it. */
export interface WrittenTest extends TestDeclaration {
  file: string;
}

export interface MatchedTest extends WrittenTest {
  /** The part of the reported name that a table or a loop filled in. */
  values: string;
}

/** `test_total[2-3]`, `TestTotal/empty`, `total(int)[1]`, `testTotal with data set #0`, `cart::tests::total`. */
const FUNCTION_NAME = /^(?:\w+::)*([\p{L}\p{N}_$]+)([[(/{].*| with data set .*)?$/su;
/** How reporters join the titles of groups and test, when not with a space. */
const SEPARATOR = / [>›] /;
/** Languages whose reports name a module or a class in place of a file. */
const NAMED_BY_MODULE = /\.(?:py|java|php)$/;

export function writtenTestsOf(files: readonly Pick<SourceFile, "path" | "tests">[]): WrittenTest[] {
  return files.flatMap(({ path, tests }) => tests.map((test) => ({ ...test, file: path })));
}

/** The tests that a tree's files declare, to be looked up by the names that a runner reports. */
export class Catalogue {
  readonly tests: WrittenTest[];
  private readonly byTitle: Map<string, WrittenTest[]>;
  private readonly templates: Map<string, WrittenTest[]>;
  private readonly byModule: Map<string, { path: string }[]>;

  constructor(files: readonly Pick<SourceFile, "path" | "tests">[]) {
    this.tests = writtenTestsOf(files);
    this.byTitle = groupBy(this.tests, ({ kind, title }) => `${kind}:${title}`);
    const templates = this.tests.filter(({ kind }) => kind === "template");
    this.templates = new Map([...groupBy(templates, ({ file }) => file), ["", templates]]);
    const modules = files.flatMap(({ path }) => moduleNamesOf(path).map((name) => ({ name, path })));
    this.byModule = groupBy(modules, ({ name }) => name);
  }

  /** The file of a dotted name such as `tests.test_cart.TestTotal` or `com.shop.CartTest$Empty`. */
  fileOfModule(name: string): string | undefined {
    const parts = name.split(/[.$\\]/);
    const candidates = parts.map((_, dropped) => this.byModule.get(parts.slice(0, parts.length - dropped).join(".")));
    const [only, other] = candidates.find(Boolean) ?? [];
    return other ? undefined : only?.path;
  }

  /**
   * Every declaration that could have given this name, in the order in which they are written. Among namesakes, those
   * whose groups appear in the name or in `group`, the report's class or suite, win.
   */
  find(name: string, file = "", group = ""): MatchedTest[] {
    const words = `${group} ${name}`;
    const namesakes = this.namesakes(name, file, words);
    // A bare name says nothing of its groups, so it cannot rule any out.
    return group !== "" || namesakes.some((test) => fitOf(test, words) > 0) ? bestFits(namesakes, words) : namesakes;
  }

  private namesakes(name: string, file: string, words: string): MatchedTest[] {
    const named = (kind: TestDeclaration["kind"], title: string, values = ""): MatchedTest[] =>
      (this.byTitle.get(`${kind}:${title}`) ?? [])
        .filter((test) => file === "" || test.file === file)
        .map((test) => ({ ...test, values }));
    const [, identifier = "", values = ""] = FUNCTION_NAME.exec(name) ?? [];
    // A testify suite's method is reported as a subtest of the function that runs the suite.
    const [, method = "", row = ""] = /^\/(Test\w*)(.*)$/s.exec(values) ?? [];
    const leaf = name.split(SEPARATOR).at(-1) ?? name;
    const exact = [
      named("function", method, row).filter(({ suites }) => suites.length > 0),
      named("function", identifier, values),
      named("title", name),
      named("title", leaf),
    ].find((tests) => tests.length > 0);
    if (exact) return exact;

    // Some reporters join the titles of groups and test with a space.
    const tails = [...name.matchAll(/ /g)].map(({ index }) => named("title", name.slice(index + 1)));
    const tail = tails.find((tests) => tests.length > 0) ?? [];
    const possible = (this.templates.get(file) ?? []).flatMap((test) => {
      const found = valuesIn(leaf, test.title);
      return found ? { ...test, values: found.join("|") } : [];
    });
    // A longer template in another group may fit the name by chance.
    const inGroup = possible.filter((test) => fitOf(test, words) >= 0);
    const filled = (inGroup.length > 0 ? inGroup : possible).sort((a, b) => b.title.length - a.title.length);
    const longest = filled[0]?.title ?? "";
    return (tail[0]?.title.length ?? -1) >= longest.length ? tail : filled.filter(({ title }) => title === longest);
  }
}

/** How much of the test's groups is spelled out in these words, or -1 when one of its groups is not there. */
function fitOf({ suites }: WrittenTest, words: string): number {
  const fixedParts = suites.flatMap((suite) => suite.split("*"));
  return fixedParts.every((part) => words.includes(part)) ? fixedParts.join("").length : -1;
}

function bestFits(tests: MatchedTest[], words: string): MatchedTest[] {
  const best = tests.reduce((most, test) => Math.max(most, fitOf(test, words)), -1);
  return tests.filter((test) => fitOf(test, words) === best);
}

/** `a/b/c.py` may be imported as `a.b.c`, `b.c` or `c`. */
function moduleNamesOf(path: string): string[] {
  const parts = NAMED_BY_MODULE.test(path) ? path.slice(0, -extname(path).length).split("/") : [];
  return parts.map((_, start) => parts.slice(start).join("."));
}

/** What stands for each `*` of the template. Each value ends at the first place where it can, so this is linear. */
function valuesIn(name: string, template: string): string[] | undefined {
  const [first = "", ...rest] = template.split(/\*+/);
  const last = rest.pop();
  if (last === undefined) return name.endsWith(first) ? [] : undefined;
  // The titles of groups may come before the test's own.
  const start = name.indexOf(first);
  if (start < 0 || !name.endsWith(last)) return undefined;
  const values: string[] = [];
  let from = start + first.length;
  for (const part of rest) {
    const at = name.indexOf(part, from);
    if (at < 0) return undefined;
    values.push(name.slice(from, at));
    from = at + part.length;
  }
  const end = name.length - last.length;
  return from <= end ? [...values, name.slice(from, end)] : undefined;
}
