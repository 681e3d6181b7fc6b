import { type FoundTest, languageOf, parseSource, type Retry, type SyntaxTree } from "@gauntlet/project";
import { Declined } from "../../dependencies/declined.ts";

/** The test that a retry is to be added to. */
export interface RetryTarget {
  tree: SyntaxTree;
  test: FoundTest;
  /** The retries that its file has already. */
  retries: Retry[];
}

/** `titles` are the test's groups or classes, then its own title. */
export async function findTarget(path: string, text: string, titles: string[]): Promise<RetryTarget> {
  const [language, tree] = [languageOf(path), await parseSource(path, text)];
  if (!language || !tree || "reason" in tree || tree.errorLine !== undefined) {
    throw new Declined(`${path} cannot be parsed.`);
  }
  const wanted = JSON.stringify(titles);
  const [test, twin] = language
    .tests(tree)
    .filter(({ kind, suites, title }) => kind !== "template" && JSON.stringify([...suites, title]) === wanted);
  if (!test || twin) {
    throw new Declined(
      "The test is not written exactly once in its file. It may come from a table, a loop or a base class.",
    );
  }
  const retries = language.retries?.(tree) ?? [];
  if (retries.some(({ line }) => test.node.line <= line && line <= test.node.endLine)) {
    throw new Declined("The test has a retry already.");
  }
  return { tree, test, retries };
}

/** The white space that starts the line on which `index` lies. */
export function indentAt(text: string, index: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", index) + 1))?.[0] ?? "";
}

export function inserted(text: string, index: number, addition: string): string {
  return text.slice(0, index) + addition + text.slice(index);
}
