import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scope } from "../src/index.ts";
import { BUGGY, changed, FIXED, runner } from "./project.ts";

async function refused({ dir }, options = {}) {
  const { reasons } = await scope({ cwd: dir, base: "main", allow: ["test/**"], ...options });
  return reasons.map(({ file }) => file);
}

test("the command refuses a path outside the list", async () => {
  const report = await runner("scope", changed({ "lib.js": FIXED, "test/é b.js": "" }), ["--allow", "test/**"]);
  expect(report).toMatchObject({
    status: 1,
    summary: "1 of 2 changed paths out of scope",
    reasons: [{ code: "out_of_scope", file: "lib.js" }],
  });
});

test("both ends of a rename count, and ! takes paths away", async () => {
  expect(await refused(changed({ "lib.js": null, "test/lib.js": BUGGY }))).toEqual(["lib.js"]);
  expect(
    await refused(changed({ "test/a.js": "", "test/conftest.py": "" }), { allow: ["test", "!**/conftest.py"] }),
  ).toEqual(["test/conftest.py"]);
});

test("a link may not lead out, however it gets there", async () => {
  const repository = changed({ "test/deep/keep": "" });
  const links = {
    near: "a.test.js",
    up: "../lib.js",
    far: "/nowhere",
    loop: "loop",
    "deep/back": "../deep",
    sly: "deep/back/../../lib.js",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(repository.dir, "test", name));
  repository.commit();
  expect(await refused(repository)).toEqual(["test/far", "test/loop", "test/sly", "test/up"]);
});

test("--author judges each of that author's commits, even one that is undone later", async () => {
  const repository = changed({ "README.md": "By someone else" });
  const commitAsBreaker = (files) => {
    repository.commit(files);
    repository.git("commit", "--quiet", "--amend", "--no-edit", "--author=Breaker <breaker@example.com>");
  };
  commitAsBreaker({ "test/b.js": "" });
  expect(await refused(repository, { author: "Breaker@example.com" })).toEqual([]);

  commitAsBreaker({ "lib.js": FIXED });
  repository.commit({ "lib.js": BUGGY });
  expect(await refused(repository, { author: "breaker" })).toEqual(["lib.js"]);
  expect((await scope({ cwd: repository.dir, base: "main", allow: ["test"], author: "Break" })).notes[0]).toContain(
    "spelling",
  );
});

test("a merge counts for what it adds of its own", async () => {
  const repository = changed({ "test/b.js": "" });
  repository.git("checkout", "--quiet", "main");
  repository.commit({ "lib.js": FIXED });
  repository.git("checkout", "--quiet", "change");
  repository.git("merge", "--quiet", "--no-commit", "main");
  repository.commit({ "smuggled.js": "" });
  expect(await refused(repository, { author: "Test" })).toEqual(["smuggled.js"]);
});

test("parentheses in a glob are part of a folder's name", async () => {
  const repository = changed({ "app/(auth)/login.ts": "" });
  expect(await refused(repository, { allow: ["app/**", "!app/(auth)/**"] })).toEqual(["app/(auth)/login.ts"]);
  expect(await refused(repository, { allow: ["app/(auth)/**"] })).toEqual([]);
});

test("--out replaces an earlier report, and never a file of the project", async () => {
  const repository = changed({ "test/b.js": "" });
  repository.write({ "report.json": "old" });
  const to = (out) => runner("scope", repository, ["--allow", "test/**", "--out", out]);
  expect([(await to("report.json")).status, (await to("./lib.js")).status]).toEqual([0, 2]);
  const read = (path) => readFileSync(join(repository.dir, path), "utf8");
  expect([JSON.parse(read("report.json")).verdict, read("lib.js")]).toEqual(["ready", BUGGY]);
});
