import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { pathMatcher } from "../internal/project/src/index.ts";

const read = (path) => readFileSync(join(projectRoot, path), "utf8");
const { protectedPaths, merge } = parse(read(".evidence-gate.yml"));
const owned = read(".gitlab/CODEOWNERS").match(/^\/\S+/gm);

/** The source files of a package, and of each of our libraries that those import. */
function sourceOf(folders) {
  const reached = new Set(folders);
  const files = [];
  for (const folder of reached) {
    const names = readdirSync(join(projectRoot, folder, "src"), { recursive: true }).filter((name) =>
      name.endsWith(".ts"),
    );
    for (const path of names.map((name) => `${folder}/src/${name}`)) {
      files.push(path);
      for (const [, library] of read(path).matchAll(/(?:from |import\()"@gauntlet\/([\w-]+)/g))
        reached.add(`internal/${library}`);
    }
  }
  return files;
}

test("all the code that a verdict rests on is protected and owned, and no automatic fix may edit it", () => {
  const files = sourceOf(["packages/evidence-gate", "packages/adversarial-runner", "packages/pii-check"]);
  const isProtected = pathMatcher(protectedPaths);
  expect(files).toContain("internal/statement/src/index.ts");
  expect(files.filter((path) => !isProtected(path))).toEqual([]);
  expect(files.filter((path) => !owned.some((folder) => `/${path}`.startsWith(folder)))).toEqual([]);
  expect(files.filter(pathMatcher(merge.allowPaths))).toEqual([]);
});

test("an import fix in the normalizer itself can still ship alone", () => {
  const fix = ["packages/csv-normalizer/src/index.ts", "packages/csv-normalizer/regressions/a.csv", ".changeset/a.md"];
  expect(fix.filter(pathMatcher(merge.allowPaths))).toEqual(fix);
  expect(fix.filter(pathMatcher(protectedPaths))).toEqual([]);
});
