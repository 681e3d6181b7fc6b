import { isDependencyFile, isGlob, isProse, pathMatcher, testSignOf } from "@gauntlet/project";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  [["app/**", "!app/(auth)/**"], "app/(auth)/login.ts", false],
  [["app/**", "!app/(auth)/**"], "app/auth/login.ts", true],
  [["app/(auth)"], "app/(auth)/login.ts", true],
  [["app/[...slug]/**"], "app/[...slug]/page.ts", true],
  [["src/[ab].ts"], "src/a.ts", true],
  [["src/*.@(ts|js)"], "src/a.js", true],
  [["scripts/**", "!scripts/billing/**"], "src/pay/a.ts", false],
  [["!docs"], "src/a.ts", true],
  [["!docs"], "docs/a.md", false],
  [["./src/"], "src/deep/.hidden", true],
  [["/src"], "src/a.ts", true],
  [["src"], "srcs/a.ts", false],
  [["src/*"], "src/deep/a.ts", false],
  [["packages/*/"], "packages/a/src/b.ts", true],
  [["."], "a/b", true],
  [[], "a", false],
])("%j on %s is %s", (globs, path, matches) => {
  expect(pathMatcher(globs)(path)).toBe(matches);
});

test("globs can start in a folder, and ignore letter case", () => {
  const matches = pathMatcher(["*.csv", "../shared"], { folder: "apps/(ü) [x]/", ignoreCase: true });
  const paths = ["apps/(ü) [x]/EXPORT.CSV", "apps/shared/a", "export.csv"];
  expect(paths.map(matches)).toEqual([true, true, false]);
});

test("a path matches itself and its folder, and `!` takes it away", () => {
  const name = fc.stringMatching(/^[a-z([][a-z()[\] +@-]{0,6}$/);
  fc.assert(
    fc.property(name, name, (folder, file) => {
      const path = `${folder}/${file}`;
      return pathMatcher([path])(path) && pathMatcher([folder])(path) && !pathMatcher(["**", `!${folder}`])(path);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a name in brackets is no glob", () => {
  expect(["app/(auth)/a.xml", "reports/*.xml"].map(isGlob)).toEqual([false, true]);
});

test.each([
  ["src/a.test.ts", "plain"],
  ["pkg/a_test.go", "plain"],
  ["src/test/java/CartTest.java", "plain"],
  ["src/ab_test.py", "name"],
  ["src/main/java/AbTest.java", "name"],
  ["spec/cart.js", "likely"],
  ["src/contest.ts", undefined],
  ["src/spec/parser.ts", undefined],
])("%s has the sign %s of a test", (path, sign) => {
  expect(testSignOf(path)).toBe(sign);
});

test("prose and dependency files are told from code", () => {
  const paths = ["docs/a.md", "LICENSE", "src/changes/list.ts", "requirements-dev.txt", "web/pnpm-lock.yaml"];
  expect(paths.map(isProse)).toEqual([true, true, false, false, false]);
  expect(paths.map(isDependencyFile)).toEqual([false, false, false, true, true]);
});
