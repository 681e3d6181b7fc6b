import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { refuseToOverwrite, writeAllOut, writeOut } from "@gauntlet/cli";
import { tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";

function* failingMidway() {
  yield "half";
  throw new Error("no more");
}

test("a write that fails midway leaves every earlier file as it was, and nothing beside them", () => {
  const dir = tempDir({ a: "old a", b: "old b" });
  expect(() => writeAllOut({ [join(dir, "a")]: "new", [join(dir, "b")]: failingMidway() })).toThrow("no more");
  expect(readdirSync(dir).map((name) => readFileSync(join(dir, name), "utf8"))).toEqual(["old a", "old b"]);
});

test("a replaced file keeps its permissions and the links to it", () => {
  const dir = tempDir({ private: "old" });
  chmodSync(join(dir, "private"), 0o600);
  symlinkSync("private", join(dir, "link"));
  writeOut(join(dir, "link"), ["n", "ew"]);
  expect(readFileSync(join(dir, "private"), "utf8")).toBe("new");
  expect(statSync(join(dir, "private")).mode & 0o777).toBe(0o600);
  expect(lstatSync(join(dir, "link")).isSymbolicLink()).toBe(true);
});

test("a folder in the file's place is a clear error", () => {
  expect(() => writeOut(tempDir(), "text")).toThrow(/^Cannot write .*EISDIR/);
});

test("an input is known under another name, and another file is no input", () => {
  const dir = tempDir({ in: "", other: "" });
  symlinkSync("in", join(dir, "link"));
  expect(() => refuseToOverwrite(join(dir, "link"), [join(dir, "in")])).toThrow("would replace");
  expect(() => refuseToOverwrite(join(dir, "other"), [join(dir, "in"), join(dir, "absent")])).not.toThrow();
});
