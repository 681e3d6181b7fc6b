// A doctest lives in the code, so the base's version never runs on the change's code. Only the text can show an edit.
import { posix } from "node:path";
import type { EditedFile, Version } from "../facts.ts";
import type { TestResult } from "../results.ts";
import { sections } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

/** The base's examples that the change edits or drops, in modules whose doctests the command runs. */
export function judgeDoctests(files: readonly EditedFile[], tests: readonly TestResult[]): Objection[] {
  const modules = files.filter(({ role }) => role === "code");
  const kept = new Set(modules.flatMap(({ after }) => examplesIn(after)).map(lessLayout));
  return modules.flatMap(({ path, before, after }) => {
    const lost = examplesIn(before).filter((example) => !kept.has(lessLayout(example)));
    if (lost.length === 0 || !tests.some((test) => isDoctestOf(path, test))) return [];
    const added = examplesIn(after).filter((example) => !examplesIn(before).includes(example));
    return objection("test_removed", `${path}\0${lost.join()}`, {
      message: `The change edits or drops a doctest's example in ${path}.`,
      remedy: "Restore the example, or have a reviewer approve.",
      file: path,
      details: sections({ "The base expects": lost.join("\n"), "The change expects": added.join("\n") }),
      quotesSource: true,
    });
  });
}

function examplesIn({ source }: Version): string[] {
  return source?.doctests ?? [];
}

function lessLayout(example: string): string {
  return example.replaceAll("'", '"').replace(/\s/g, "");
}

/** pytest names a doctest by its module and function. */
function isDoctestOf(path: string, { name, written }: TestResult): boolean {
  const module = posix.parse(path.replace("/__init__.py", ".py")).name;
  return !written && name.split(/[. ]/).includes(module);
}
