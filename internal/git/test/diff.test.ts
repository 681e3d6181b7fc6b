import { randomBytes } from "node:crypto";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { diffFiles, MAX_TEXT_BYTES } from "../src/index.ts";

const summary = (files) =>
  Object.fromEntries(files.map((file) => [file.path, file.unread ?? file.added.map(({ text }) => text.slice(0, 20))]));

test.each(["committed", "staged", "untracked"])("only content makes a file binary, when it is %s", (state) => {
  const repo = tempRepository({ "kept.js": "a\n" });
  const base = repo.git("rev-parse", "HEAD");
  repo.write({
    ".gitattributes": "hidden.js -diff\n",
    "hidden.js": "eval(x)\n",
    "nul.js": "//\0\neval(y)\n",
    "long.js": `${"x".repeat(2 ** 21)}\n`,
    "kept.js": "a\nb\n",
  });
  writeFileSync(join(repo.dir, "[small].png"), randomBytes(5000));
  writeFileSync(join(repo.dir, "large.bin"), Buffer.alloc(2 ** 21));
  if (state === "staged") repo.git("add", "--all");
  const to = state === "committed" ? repo.commit() : undefined;
  expect(summary(diffFiles(repo.dir, base, to, { untracked: () => true }))).toEqual({
    ".gitattributes": ["hidden.js -diff"],
    "hidden.js": ["eval(x)"],
    "nul.js": ["//\0", "eval(y)"],
    "long.js": ["x".repeat(20)],
    "kept.js": ["b"],
    "[small].png": "binary",
    "large.bin": "binary",
  });
});

test("text over the limit is marked, and a binary that only moved is not", () => {
  const repo = tempRepository({ "a.bin": "\0".repeat(100), "gone.bin": "\x01\0".repeat(900) });
  repo.git("mv", "a.bin", "b.bin");
  repo.write({ "huge.js": "x".repeat(MAX_TEXT_BYTES + 1), "gone.bin": null });
  const files = diffFiles(repo.dir, "HEAD", undefined, { untracked: () => true });
  expect(summary(files)).toEqual({ "b.bin": [], "gone.bin": "binary", "huge.js": "too_large" });
});

test("untracked files count when asked for, and the repository is left as it was", () => {
  const repo = tempRepository({ ".gitignore": "*.log\n", "old.js": "kept\n".repeat(9) });
  repo.write({ "old.js": null, "moved.js": "kept\n".repeat(9), empty: "", "a.log": "x\n", "report.xml": "x\n" });
  symlinkSync("nowhere", join(repo.dir, "link"));
  const state = () => [readFileSync(join(repo.dir, ".git/index")), repo.git("count-objects")];
  const before = state();
  const files = diffFiles(repo.dir, "HEAD", undefined, { untracked: (path) => path !== "report.xml" });
  expect(files.map(({ status, path, mode }) => [status, path, mode])).toEqual([
    ["added", "empty", "100644"],
    ["added", "link", "120000"],
    ["renamed", "moved.js", "100644"],
  ]);
  expect(state()).toEqual(before);
  expect(diffFiles(repo.dir, "HEAD").map(({ status }) => status)).toEqual(["deleted"]);
});

test("gives the chosen paths only, however many, and takes no name for a pattern", () => {
  const repo = tempRepository({ "a.js": "1\n", "*.js": "1\n" });
  repo.commit({ "a.js": "2\n", "*.js": "3\n" });
  const of = (paths) => summary(diffFiles(repo.dir, "HEAD~", "HEAD", { paths }));
  expect(of(["*.js"])).toEqual({ "*.js": ["3"] });
  expect(of([])).toEqual({});
  expect(of(["a.js", ...Array.from({ length: 2000 }, (_, n) => `${n}`)])).toEqual({ "a.js": ["2"] });
});
