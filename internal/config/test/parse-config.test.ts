import { join } from "node:path";
import { tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { parseConfig, readText } from "../src/index.ts";
import validate from "./fixtures/sample.schema.json?validator";

const parse = (text) => parseConfig(text, { file: "a.yml", validate });

test("accepts another letter case, and one string for a list", () => {
  expect(parse("level: High\npaths: src/**")).toEqual({ level: "high", paths: ["src/**"] });
});

test("a list with no entry left is as if it were not there", () => {
  expect(parse("level: high\npaths:\n")).toEqual({ level: "high" });
});

test.each([
  ["paths: []\nlevle: high", 'a.yml:2: Unknown key "levle".', 'Did you mean "level"?'],
  ["\nlevel: severe", 'a.yml:2: level cannot be "severe".', "Use one of: high, low."],
  ["level: low\npaths:\n  - a\n  - 3", "a.yml:4: paths.1 must be text.", undefined],
  ["# nothing", "a.yml:1: The file is empty.", undefined],
  ["level: low\nlevel: high", expect.stringMatching(/^a.yml:2: .*unique/), expect.any(String)],
  ["level: low\npaths: [*.xml]", expect.stringMatching(/not valid YAML/), expect.stringMatching(/quotes/)],
])("explains %j", (text, message, remedy) => {
  expect(() => parse(text)).toThrow(expect.objectContaining({ message, remedy }));
});

test("reads lines that end in a bare carriage return, and counts them", () => {
  const dir = tempDir({ "a.yml": "# A\rlevel: low\rpaths:\r  - a\r", "b.yml": "paths: []\rlevle: high\r" });
  expect(parse(readText(join(dir, "a.yml")))).toEqual({ level: "low", paths: ["a"] });
  expect(() => parse(readText(join(dir, "b.yml")))).toThrow('a.yml:2: Unknown key "levle".');
});

test("reads a file as Windows saves it", () => {
  const dir = tempDir({ "a.yml": Buffer.from("\uFEFFlevel: low\r\n", "utf16le") });
  expect(parse(readText(join(dir, "a.yml")))).toEqual({ level: "low" });
});
