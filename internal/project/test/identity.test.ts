import { describe, expect, test } from "vitest";
import { Catalogue, followTests, isEmptied, readSource, stableName, writtenTestsOf } from "../src/index.ts";

const read = (files) => Promise.all(Object.entries(files).map(([path, text]) => readSource(path, text)));

describe("the declaration that a reported name means", () => {
  const files = {
    "a.test.js": `describe("cart", () => {
      it("is empty", run);
      it.each(rows)("adds %i to %i", run);
    });
    describe("shelf", () => it("is empty", run));
    describe("of text/*", () => { it("is empty", run); it.each(rows)("adds %i to a%s", run); });`,
    "tests/test_a.py": "class TestA:\n  def test_a(self): ...\nclass TestAB:\n  def test_a(self): ...",
    "a_test.go": "package a\nfunc TestAll(t *testing.T) {}\nfunc (s *Suite) TestOne() {}",
    "src/lib.rs": "mod tests { #[test] fn adds() {} }",
  };

  test.each([
    ["cart > is empty", "", ["a.test.js:2 "]],
    ["shelf is empty", "", ["a.test.js:5 "]],
    ["is empty", "", ["a.test.js:2 ", "a.test.js:5 ", "a.test.js:6 "]],
    ["cart adds 1 to 2", "", ["a.test.js:3 1|2"]],
    ["cart adds 1 to all", "", ["a.test.js:3 1|all"]],
    ["test_a[x-1]", "tests.test_a.TestAB", ["tests/test_a.py:4 [x-1]"]],
    ["test_a", "tests.test_a.TestA", ["tests/test_a.py:2 "]],
    ["TestAll/row_1", "", ["a_test.go:2 /row_1"]],
    ["TestAll/TestOne", "", ["a_test.go:3 "]],
    ["tests::adds", "", ["src/lib.rs:1 "]],
    ["cart > is full", "", []],
  ])("%s", async (name, group, places) => {
    const found = new Catalogue(await read(files)).find(name, "", group);
    expect(found.map(({ file, line, values }) => `${file}:${line} ${values}`)).toEqual(places);
  });

  test("a class's name gives its file, unless two files fit", async () => {
    const catalogue = new Catalogue(await read({ "a/test_x.py": "", "b/test_x.py": "" }));
    expect(["a.test_x.TestA", "test_x"].map((name) => catalogue.fileOfModule(name))).toEqual([
      "a/test_x.py",
      undefined,
    ]);
  });
});

describe("what carries on a test that is gone", () => {
  const old = 'test("old", () => { expect(add(1, 2)).toBe(3); expect(add(0, 0)).toBe(0); });';
  const renamed = old.replace("old", "new");
  const heirsOf = async (before, after) => {
    const sides = [{ "a.test.js": before }, { "b.test.js": after }];
    const [fate] = followTests(...(await Promise.all(sides.map(async (files) => writtenTestsOf(await read(files))))));
    return fate.heirs.map(({ title }) => title);
  };

  test.each([
    ["moved and renamed", renamed, ["new"]],
    ["after a renamed function", renamed.replaceAll("add", "sum"), ["new"]],
    ["split", 'test("a", () => expect(add(1, 2)).toBe(3)); test("b", () => { expect(add(0, 0)).toBe(0) })', ["a", "b"]],
    ["restated", 'test("new", () => { assert.equal(add(1, 2), 3); assert.equal(add(0, 0), 0); })', ["new"]],
    ["as a table", 'test.each([[1, 2, 3], [0, 0, 0]])("%i", (a, b, c) => expect(add(a, b)).toBe(c))', ["*"]],
    ["half of it", 'test("a", () => expect(add(1, 2)).toBe(3))', []],
    ["moved and edited, under its old name", old.replace("3", "4"), ["old"]],
    ["renamed, with other values", renamed.replace("3", "4").replace("toBe(0)", "toBe(1)"), []],
    ["renamed, with a weaker matcher", renamed.replaceAll("toBe", "toBeLessThanOrEqual"), []],
    ["behind a return", old.replace("{", "{ return;"), []],
    [
      "another function, while the old one is still tested",
      `${renamed.replaceAll("add", "sub")} test("c", () => add())`,
      [],
    ],
  ])("%s", async (_, after, heirs) => expect(await heirsOf(old, after)).toEqual(heirs));

  test("of two namesakes, the one whose body is gone is the one removed", async () => {
    const [first, second] = ['it("a", () => f(1));\n', 'it("a", () => g(2));\n'];
    const [before, after] = await Promise.all([first + second, second].map((text) => read({ "a.js": text })));
    const fates = followTests(writtenTestsOf(before), writtenTestsOf(after));
    expect(fates.map(({ now, heirs }) => [now?.line, heirs])).toEqual([
      [undefined, []],
      [1, []],
    ]);
  });
});

test.each([
  ["add(1, 2)", true],
  ["const tick = /`/; expect(1).toBe(1)", true],
  ["sumsTo(1, 2, 3)", false],
  ["expect(add(1, 2)).toBeDefined()", false],
])("a test whose body becomes %s is emptied: %s", async (body, expected) => {
  const { tests } = await readSource("a.js", `it("a", () => expect(add(1, 2)).toBe(3)); it("a", () => { ${body} })`);
  expect(isEmptied(tests[0], tests[1])).toBe(expected);
});

test.each([
  ["at 2026-03-01T10:00:00.123Z", "at 2026-03-02T11:30:09.004Z"],
  ["made 1767225600123", "made 1767225699000"],
  ["GET http://127.0.0.1:40123/a in 12ms", "GET http://127.0.0.1:39001/a in 1.5 s"],
  ["test_read[/tmp/pytest-1/a.txt]", "test_read[/tmp/pytest-22/a.txt]"],
  ["id 3f2b8c1e-0a4d-4e6f-9b7a-1c2d3e4f5a6b", "id 00000000-1111-4222-8333-444444444444"],
  ["<Cart at 0x7f3a2c1b9d90> Cart@1b6d3586", "<Cart at 0x7f3a2c000000> Cart@4554617c"],
])("%s is one name in every run", (first, second) => expect(stableName(first)).toBe(stableName(second)));

test.each(["adds[1-2]", "returns 404 for /users/12345", "parses 2026-03-01", "mask 0xFF", "mail a@abcdef.com"])(
  "%s holds nothing that varies",
  (name) => expect(stableName(name)).toBe(name),
);
