import { parseSource } from "@gauntlet/project";
import { expect, test } from "vitest";
import { versionOf } from "../src/gather/change/edits.ts";
import { limitsIn } from "../src/gather/change/limits.ts";
import { judgeAdmissions } from "../src/judge/admissions.ts";
import { judgeExclusions } from "../src/judge/exclusions.ts";
import { hollownessIn, newUnreadParameters, readsSource } from "../src/judge/hollow.ts";
import { judgeLimits } from "../src/judge/limits.ts";
import { judgeNewSkips, judgeUnrunFiles } from "../src/judge/new-skips.ts";
import { judgeSwallowedErrors } from "../src/judge/swallowed.ts";
import { judgeAssertions } from "../src/judge/weakened.ts";
import { halvesOf } from "../src/syntax/inline-tests.ts";
import { mutationsOnLines } from "../src/syntax/mutants/choose.ts";
import { mutated } from "../src/syntax/mutants/mutation.ts";
import { parsed } from "../src/syntax/parsed.ts";

/** Some statements as the body of a function, which starts on line 2. */
const IN_FUNCTION = {
  js: (body) => `function f(a, b) {\n${body}\n}`,
  py: (body) => `def f(a, b):\n${body.replace(/^/gm, "    ")}\n`,
  go: (body) => `package p; func f(a, b int) (int, error) {\n${body}\n}`,
  java: (body) => `class A { int f(int a, int b) {\n${body}\n} }`,
  rs: (body) => `fn f(a: i32, b: i32) -> i32 {\n${body}\n}`,
  php: (body) => `<?php function f($a, $b) {\n${body}\n}`,
};
const IN_TEST = {
  js: (body) => ["a.test.js", `test("a", () => {\n${body}\n});`],
  py: (body) => ["test_a.py", `def test_a(self):\n${body.replace(/^/gm, "    ")}\n`],
  go: (body) => ["a_test.go", `package p\nfunc TestA(t *testing.T) {\n${body}\n}`],
  java: (body) => ["ATest.java", `class ATest { @Test void a() {\n${body}\n} }`],
  rs: (body) => ["a.rs", `#[test]\nfn a() {\n${body}\n}`],
  php: (body) => ["ATest.php", `<?php class ATest extends TestCase { function testA() {\n${body}\n} }`],
};

async function edit(path, role, before, after) {
  return [{ path, role, before: await versionOf(path, before, role), after: await versionOf(path, after, role) }];
}

test.each([
  ["js", "if (a > b) return 1;", "if (false) return 1;"],
  ["js", "if (a > b && ok(a)) go();", "if (a > b && true) go();", "if (a > b) go();"],
  ["js", "const c = a * b;", "const c = a / b;"],
  ["js", 'return "n: " + a;', "return null;"],
  ["js", "list.push(a);", ";"],
  ["js", 'throw new Error("bad " + (a + 1));', ";"],
  ["js", "const SLASH = /\\/+$/;", "const SLASH = /a^/;"],
  ["js", "console.log(a + 1);", undefined],
  ["js", 'if (a > 1) logger.warn("large");', undefined],
  ["js", 'const hint = "Try it again later";', undefined],
  ["js", "f(a,  b);", undefined, "f(\n  a,\n  b,\n)"],
  ["py", "return a if a in b else b", "return a if False else b"],
  ["py", "self.size = a", "pass"],
  ["py", "c = a not in b", "c = a in b"],
  ["py", 'warnings.warn("old", stacklevel=2)', undefined],
  ["go", "if a > b { a = b }", "if false && (a > b) { a = b }"],
  ["go", "return max(a, b), nil", "return (max(a, b)) + 1, nil"],
  ["go", "a++", "if false { a++ }"],
  ["go", 'if err != nil { return 0, fmt.Errorf("reading: %w", err) }', undefined],
  ["java", "return a % b;", "return a * b;"],
  ["java", "System.out.println(a + b);", undefined],
  ["rs", "a.max(b)", "(a.max(b)) + 1"],
  ["rs", "let c = !done;", "let c = done;"],
  ["php", "return $a === $b;", "return $a !== $b;"],
  ["php", "$this->isOpen = true;", "$this->isOpen = false;"],
])("in %s, %j becomes %j", async (extension, line, expected, was = "") => {
  const [path, text] = [`a.${extension}`, IN_FUNCTION[extension](line)];
  const [tries = []] = mutationsOnLines(await parsed(path, text), [{ lines: [2], was }]);
  expect(tries[0] && mutated(text, [tries[0]]).split("\n")[1].trim()).toBe(expected);
  for (const each of tries.flatMap((one) => [one, { ...one, replacement: one.tripwire ?? one.replacement }]))
    expect((await parseSource(path, mutated(text, [each]))).errorLine).toBeUndefined();
});

test("a Rust file is its code and its tests, each on its own lines", async () => {
  const lines = ["fn a() {}", "#[cfg(test)]", "mod tests { fn b() {} }", "#[cfg(not(test))]", "fn c() {}"];
  const { code, tests } = await halvesOf("a.rs", lines.join("\n"));
  expect([code, tests].map((half) => half.split("\n").map((line) => line.trim()))).toEqual([
    [lines[0], "", "", lines[3], lines[4]],
    ["", lines[1], lines[2]],
  ]);
});

test("tests among the code take no mutant", async () => {
  const text = "#[cfg(test)]\nmod tests {\nfn two() -> i32 { 1 + 1 }\n#[test]\nfn a() { let n = 1 + 1; }\n}";
  expect(mutationsOnLines(await parsed("a.rs", text), [{ lines: [3, 5], was: "" }])).toEqual([]);
});

test.each([
  ["js", "expect(f(1)).toBe(2)", "expect(f(1)).toBeGreaterThan(0)", true],
  ["js", "expect(f(1)).toEqual({ a: 1 })", "expect(f(1)).toMatchObject({})", true],
  ["js", "assert.equal(f(1), 2)", "assert.ok(f)", true],
  ["js", "assert.equal(f(1), 2); assert.equal(f(2), 3)", "assert.equal(f(1), 2)", true],
  ["js", "assert.equal(f(1), 2)", "assert.ok(f(1)); assert.equal(g(), 1)", true],
  ["js", 'expect(() => f()).toThrow("bad")', "expect(() => f()).toThrow()", true],
  ["js", "expect(f(1)).toBeCloseTo(2, 5)", "expect(f(1)).toBeCloseTo(2, 0)", true],
  ["js", "expect(f(1)).toBe(2)", "if (f(1)) expect(f(1)).toBe(2)", true],
  ["js", "expect(f(1)).to.equal(2)", "expect(f(1)).to.exist", true],
  ["js", "expect(f(1)).toBeLessThan(5)", "expect(f(1)).toBeLessThan(50)", true],
  ["js", "expect(f(1)).toBeLessThan(5)", "expect(f(1)).toBeLessThan(3)", false],
  ["js", "expect(f(1)).toBeLessThan(2400)", "expect(f(1)).toBeLessThan(2600)", false],
  ["js", 't.throws(() => f(), "bad")', 'assert.throws(() => f(), (e) => e.message === "bad")', false],
  ["js", 'expect(f(1)).toContain("a")', "expect(f(1)).toBeTruthy()", true],
  ["js", "assert.equal(f(1), 2)", "try { assert.equal(f(1), 2) } catch (e) { assert.ok(e) }", true],
  ["js", "assert.equal(f(1), 2)", "try { assert.equal(f(1), 2) } catch (e) { done(e) }", false],
  ["js", "for (r of R) assert.equal(f(r), 2)", "for (r of R) { if (r.odd) continue; assert.equal(f(r), 2) }", true],
  [
    "js",
    "for (r of R) assert.equal(f(r), 2)",
    "for (r of R) { assert.equal(fails(r), r.fails); if (r.fails) continue; assert.equal(f(r), 2) }",
    false,
  ],
  ["py", "assert abs(f(1) - 2) < 1e-9", "assert abs(f(1) - 2) < 0.5", true],
  ["go", "if f(1) < 10 { t.Error() }", "if f(1) < 2 { t.Error() }", true],
  ["go", "if f(1) < 10 { t.Error() }", "if f(1) < 20 { t.Error() }", false],
  ["js", "assert.equal(f(1), 2)", "expect(f(1)).toStrictEqual(2)", false],
  ["js", "expect(f(1)).toBe(true)", "assert.ok(f(1))", false],
  ["js", "expect(f(1)).toBeTruthy()", "expect(f(1)).toBe(2)", false],
  ["js", "expect(r.a).toBe(1); expect(r.b).toBe(2)", "expect(r).toEqual({ a: 1, b: 2 })", false],
  ["js", "expect(f(1)).toBe(2)", "same(f(1), 2)", false],
  ["js", "expect(f(1)).toBe(2)", "expect(f(1)).toBeMoney(2)", false],
  ["js", "expect(r).toBeDefined(); expect(r.a).toBe(1)", "expect(r.a).toBe(1)", false],
  ["py", "assert f(1) == 2", "assert f(1) is not None", true],
  ["py", "self.assertEqual(f(1), 2)", "self.assertIn(f(1), (1, 2))", true],
  ["py", "assert f(1) == pytest.approx(2)", "assert f(1) == pytest.approx(2, rel=0.5)", true],
  ["py", "with pytest.raises(KeyError): f()", "with pytest.raises(Exception): f()", true],
  [
    "py",
    "with raises(KeyError): f(1)\nwith raises(KeyError): f(2)",
    "with raises(Exception): f(1)\nwith raises(KeyError): f(2)",
    true,
  ],
  ["py", "with raises(KeyError): f(1)", "with raises(KeyError): f(2)", false],
  ["py", "self.assertEqual(f(1), None)", "assert f(1) is None", false],
  ["py", "self.assertEqual(f(1), None)", "self.assertIsNone(f(1))", false],
  ["py", "self.assertRaises(KeyError, f, 'a', n=1)", "with pytest.raises(KeyError): f('a', n=1)", false],
  ["go", "same(t, f(1), 2)", "if quick { return }\nsame(t, f(1), 2)", true],
  ["go", 'if f(1) != "2" { t.Error() }', 'if f(1) == "" { t.Error() }', true],
  ["go", 'if f(1) != 2 { t.Errorf("") }', 'if f(1) != 2 { t.Logf("") }', true],
  ["go", 'if f(1) != 2 { t.Errorf("") }', "assert.Equal(t, 2, f(1))", false],
  ["go", 'if f(1) != 2 { t.Errorf("a") }', 'if f(1) != 2 { t.Fatalf("b") }', false],
  ["java", "assertEquals(2, f(1));", "assertNotNull(f(1));", true],
  ["java", "assertEquals(2, f(1));", "assertThat(f(1)).isEqualTo(2);", false],
  ["rs", "assert_eq!(f(1), 2);", "assert!(f(1) > 0);", true],
  ["php", "$this->assertSame(2, f(1));", "$this->assertNotNull(f(1));", true],
])("in %s, %j to %j is weaker: %s", async (extension, before, after, isWeaker) => {
  const [[path, old], [, now]] = [before, after].map(IN_TEST[extension]);
  expect(judgeAssertions(await edit(path, "test", old, now)).length > 0).toBe(isWeaker);
});

test("an assertion in a shared helper is weighed too", async () => {
  const helper = (check) => `function same(a, b) { ${check} }\ntest("a", () => same(f(1), 2));`;
  const files = await edit(
    "a.test.js",
    "test",
    helper("assert.equal(a, b)"),
    helper("assert.equal(typeof a, typeof b)"),
  );
  expect(judgeAssertions(files)).toMatchObject([{ code: "test_weakened", line: 1 }]);
});

test.each([
  ["js", "expect(lib.f).toBeDefined()", "names"],
  ["js", "expect(lib.f(1)).not.toBeNull()", "results"],
  ["js", "expect(() => f()).not.toThrow()", "results"],
  ["js", "expect(f).toBeDefined(); expect(f(1)).toBe(2)", undefined],
  ["js", "const r = f(1); assert.ok(r); expect(r).toEqual(expect.any(String))", "results"],
  ["js", "const r = f(1); assert.ok(r)", "something"],
  ["js", "const r = isOdd(1); assert.ok(r)", undefined],
  ["js", "expect(f(1)).toBe(true)", undefined],
  ["js", "f(door); assert.ok(door.open)", undefined],
  ["js", "expect(f(1).length).toBeGreaterThan(0)", "something"],
  ["js", "expect(f(1).length).toBeGreaterThan(7)", undefined],
  ["js", "const a = f(1); const b = f(1); expect(a).toEqual(b)", "something"],
  ["js", "const a = f(1); const b = f(-1); expect(a).toEqual(b)", undefined],
  ["js", "try { assert.equal(f(1), 2) } catch (e) { assert.ok(e) }", "something"],
  ["js", 'try { f(1); assert.fail() } catch (e) { assert.equal(e.code, "E") }', undefined],
  ["py", "assert f(1) in (True, False)", "something"],
  ["py", 'r = f(1)\nassert isinstance(r, dict)\nassert "size" in r', "shape"],
  ["py", 'assert "size" in f(1)', undefined],
  ["py", "assert f(1) == pytest.approx(60, abs=60)", "something"],
  ["py", "assert f(1) == pytest.approx(60, abs=1)", undefined],
  ["js", 'const test = request(f); test.expect(200, "ok")', undefined],
  ["py", "assert f(1) == 2 or True", "something"],
  ["go", 'if f(1) == "" { t.Error() }', "something"],
  ["go", "if !f(1) { t.Error() }", undefined],
  ["go", "isNoErr(t, f(1))", "results"],
  ["js", "checkRoundTrip(1)", undefined],
  ["py", "assert callable(lib.f)", "names"],
  ["py", "assert isinstance(f(1, exact=True), int)", "results"],
  ["go", "if _, err := f(1); err != nil { t.Fatal(err) }", "results"],
  ["go", "if _, err := f(1); err == nil { t.Fatal() }", undefined],
])("in %s, %j asserts only of %s", async (extension, body, expected) => {
  const [path, text] = IN_TEST[extension](body);
  const files = await edit(path, "test", "", text);
  expect(hollownessIn(files)({ written: { ...files[0].after.source.tests[0], file: path } })).toBe(expected);
});

const firstTestOf = ({ path, after }) => ({ written: { ...after.source.tests[0], file: path } });
const SLUG = "exports.slug = (s) => s.trim();";

test.each([
  ["function slug(s) { return s.trim(); }", "results"],
  ["function slug(s) { return lib.slug(s); }", undefined],
])("with %j in the test's own file, it asserts only of %s", async (helper, expected) => {
  const [code] = await edit("a.js", "code", "", SLUG);
  const [own] = await edit("a.test.js", "test", "", `${helper}\ntest("a", () => assert.equal(slug(" a"), "a"));`);
  expect(hollownessIn([code, own])(firstTestOf(own))).toBe(expected);
});

test.each([
  ['assert.match(readFileSync("../a.js", "utf8"), /trim/)', true],
  ['assert.equal(slug(readFileSync("../a.js", "utf8")), "x")', false],
  ['assert.match(readFileSync("out.txt", "utf8"), /trim/)', false],
])("%j reads the source and runs none: %s", async (body, expected) => {
  const [code] = await edit("a.js", "code", "", SLUG);
  const [own] = await edit("a.test.js", "test", "", IN_TEST.js(body)[1]);
  expect(readsSource(firstTestOf(own), [code, own])).toBe(expected);
});

test.each([
  ['try:\n    result = slug("a")\nexcept TypeError:\n    pytest.skip()\nassert result == "a"', 1],
  ['if not os.environ.get("FULL"):\n    pytest.skip()\nassert slug("a") == "a"', 1],
  ['if os.name != "nt":\n    pytest.skip()\nassert slug("a") == "a"', 0],
])("a new test with %j that was skipped admits a fault: %i", async (body, count) => {
  const [code] = await edit("a.py", "code", "", "def slug(s):\n    return s");
  const [own] = await edit("test_a.py", "test", "", IN_TEST.py(body)[1]);
  const head = { tests: new Map([["a", { id: "a", name: "a", outcome: "skipped", ...firstTestOf(own) }]]) };
  expect(judgeNewSkips(head, { tests: new Map() }, { declared: { base: [] }, edits: [code, own] })).toHaveLength(count);
});

test.each([
  ["a.js", "function f(text, _depth) { return text; }", ["_depth"]],
  ["a.py", "@overload\ndef f(text: str) -> str: ...", []],
  ["a.go", "package p\nfunc f(all bool, n int) int { _ = all\n_ = g(n)\nreturn 1 }", ["all"]],
  ["a.js", "function f(all, n) { void all; return -n; }", ["all"]],
  ["a.js", "function f(_, index) { return index; }", []],
  ["a.ts", "class A { constructor(private size: number) {} }", []],
  ["a.py", "class A:\n  def __init__(self, size):\n    self.size = size", ["size"]],
  ["a.py", "class A:\n  def __init__(self, size):\n    self.size = size\n  def f(self):\n    return self.size", []],
  ["a.go", "package p\nfunc (s *Set) Check(names ...string) error { return nil }", ["names"]],
  ["a.php", "<?php function f($a, $b) { return $a; }", ["$b"]],
])("%s with %j never reads %j", async (path, text, names) => {
  expect(newUnreadParameters(await edit(path, "code", "", text)).map(({ name }) => name)).toEqual(names);
});

test.each([
  ["js", "return g(a);", "try { return g(a); } catch { return null; }", true],
  ["js", "await g(a);", "await g(a).catch(() => {});", true],
  ["js", "return g(a);", "try { return g(a); } catch { return a; }", false],
  ["js", "return g(a);", "try { return g(a); } catch { return new Point([0, 0]); }", true],
  ["js", "return g(a);", "try { return g(a); } catch { return new Point(a); }", false],
  ["js", "return g(a);", 'try { return g(a); } catch { return new TypeError("bad"); }', false],
  ["js", "return f(a - 1);", "try { return f(a - 1); } catch { return a; }", true],
  ["js", "return f(a - 1);", "try { return f(a - 1); } catch (e) { return e; }", false],
  ["js", "return g(a);", "try { return g(a); } catch (e) { throw new Bad(e); }", false],
  ["js", "return g(a);", "try { h(b); } catch {}\nreturn g(a);", false],
  ["js", "try { g(a); } catch {}", "try { g(a); h(b); } catch { return; }", false],
  ["py", "g(a)", "try:\n    g(a)\nexcept Exception:\n    pass", true],
  ["py", "g(a)", "try:\n    g(a)\nexcept KeyError:\n    pass", false],
  ["go", "n, err := g(a)\nif err != nil { return 0, err }", "n, err := g(a)\nif err != nil { return 0, nil }", true],
  ["go", "n, err := g(a)", "n, err := g(a)\nif err != nil { return 0, err }", false],
  ["go", "n, err := g(a)", "n, _ := g(a)", true],
  ["go", "return g(a)", "n, _ := g(a)\nreturn n, nil", true],
  ["go", "err := a.Close()", "_ = a.Close()", false],
  ["go", "n, ok := g(a)", "n, _ := g(a)", false],
  ["java", "g(a);", "try { g(a); } catch (Exception e) { e.printStackTrace(); }", true],
])("in %s, %j to %j swallows an error: %s", async (extension, before, after, swallows) => {
  const files = await edit(`a.${extension}`, "code", ...[before, after].map(IN_FUNCTION[extension]));
  expect(judgeSwallowedErrors(files, false).length > 0).toBe(swallows);
});

test("a cast does not make a constant an answer", async () => {
  const bodies = ["return g(a);", "try { return g(a); } catch { return {} as T; }"].map(IN_FUNCTION.js);
  expect(judgeSwallowedErrors(await edit("a.ts", "code", ...bodies), false)).toHaveLength(1);
});

test("a handler for one kind of error counts if the new tests assert no value", async () => {
  const handled = "try:\n    g(a)\nexcept Bad as error:\n    if error.code != 4:\n        raise\n    return a";
  const files = await edit("a.py", "code", ...["g(a)", handled].map(IN_FUNCTION.py));
  expect([true, false].map((isHollow) => judgeSwallowedErrors(files, isHollow).length)).toEqual([1, 0]);
});

const thresholds = (written) => `export default { test: { coverage: { thresholds: ${written} } } }`;
const script = (test) => JSON.stringify({ scripts: { test } });

test.each([
  ["vitest.config.ts", thresholds("{ lines: 100 }"), thresholds("{ lines: 50 }"), true],
  ["vitest.config.ts", thresholds("{ lines: 90, branches: 90 }"), thresholds("{ lines: 90 }"), true],
  ["vitest.config.ts", thresholds("{ lines: 90 }"), thresholds("{ lines: 95, branches: 50 }"), false],
  ["vitest.config.ts", thresholds("{ lines: 100 }"), thresholds("{ 100: true }"), false],
  ["vitest.config.ts", "", "export default { test: { dangerouslyIgnoreUnhandledErrors: true } }", true],
  ["package.json", script("c8 --lines 100 mocha"), script("c8 --lines 80 mocha"), true],
  ["package.json", script("c8 --100 mocha"), script("c8 --check-coverage --lines 85 mocha"), true],
  ["package.json", script("mocha --check-leaks"), script("mocha"), true],
  ["package.json", script("mocha --check-leaks"), script("mocha --check-leaks --bail"), false],
  ["pytest.ini", "[pytest]\naddopts = --cov-fail-under=100", "[pytest]\naddopts = --cov-fail-under=50", true],
  ["pytest.ini", "[pytest]\nxfail_strict = true", "[pytest]\nxfail_strict = false", true],
  [".coveragerc", "[report]\nfail_under = 90", "[report]\nfail_under = 60", true],
  [".nycrc", '{ "lines": 90 }', '{ "lines": 60 }', true],
])("in %s, %j to %j asks for less: %s", async (path, before, after, isLess) => {
  const limits = { base: await limitsIn(path, before), head: await limitsIn(path, after) };
  expect(judgeLimits(limits).length > 0).toBe(isLess);
});

const covering = (more) => `export default { test: { coverage: { thresholds: { lines: 90 }, ${more} } } }`;
const jest = (more) => JSON.stringify({ jest: { coverageThreshold: { global: { lines: 90 } }, ...more } });

test.each([
  ["vitest.config.ts", covering(""), covering('exclude: ["src/a.js"]'), true],
  ["vitest.config.ts", covering(""), covering('exclude: ["src/b.js"]'), false],
  ["vitest.config.ts", covering('exclude: ["src/a.js"]'), covering('exclude: ["src/*.js"]'), false],
  ["vitest.config.ts", "", covering('exclude: ["src/**"]'), false],
  ["package.json", jest({}), jest({ coveragePathIgnorePatterns: ["<rootDir>/src/a\\.js$"] }), true],
  ["package.json", jest({}), jest({ collectCoverageFrom: ["src/**", "!src/a.js"] }), true],
  ["package.json", jest({}), jest({ collectCoverageFrom: ["src/**"] }), false],
  [".coveragerc", "[report]\nfail_under = 90", "[report]\nfail_under = 90\nomit =\n  b.js\n  */a.js", true],
])("in %s, %j to %j hides the changed code: %s", async (path, before, after, hides) => {
  const limits = { base: await limitsIn(path, before), head: await limitsIn(path, after) };
  const edits = await edit("src/a.js", "code", "", SLUG);
  expect([judgeExclusions({ limits, edits }).length > 0, judgeLimits(limits)]).toEqual([hides, []]);
});

test.each([
  ["survived", true, 1],
  ["killed", true, 0],
  ["survived", false, 0],
])("a comment that hides a line whose mutant is %s, with proof asked for: %s", async (status, requireProof, count) => {
  const edits = await edit("a.js", "code", "", `/* c8 ignore next */\n${SLUG}`);
  const mutation = { mutants: [{ file: "a.js", line: 2, status }] };
  expect(judgeExclusions({ limits: { base: [], head: [] }, edits, mutation, requireProof })).toHaveLength(count);
});

test.each([
  ["js", "// expect(f(2)).toBe(3);", true],
  ["py", "# assert that it is mended\nassert f(1) == 2", false],
  ["py", "f(1) == 2", true],
  ["py", "with raises(TypeError):\n    f(1) == 2", false],
  ["js", "expect(f(1) === 2);", true],
  ["go", 'if f(1) != 2 { t.Logf("odd") }', true],
  ["go", "if err := f(1); err != nil { t.Log(err) }", false],
  ["py", "try:\n    assert f(1) == 2\nexcept AssertionError:\n    pass", true],
  ["js", "if (!process.env.FULL) return; assert.equal(f(1), 2);", true],
  ["js", 'if (process.platform === "win32") return; assert.equal(f(1), 2);', false],
  ["go", "for _, row := range rows { if row.skip { continue }\nif f(row) != 2 { t.Error() } }", true],
  ["go", "for _, c := range all { if !skip[c] { if f(c) != 2 { t.Error() } } }", false],
])("in %s, %j cannot fail a run: %s", async (extension, body, isMuted) => {
  const [path, text] = IN_TEST[extension](body);
  const codesAfter = async (before) => judgeAdmissions(await edit(path, "test", before, text)).map(({ code }) => code);
  expect([await codesAfter(""), await codesAfter(text)]).toEqual([isMuted ? ["assertion_muted"] : [], []]);
});

test("a file whose tests already wait for a variable may get one more", async () => {
  const waiting = (n) => `test("${n}", () => { if (!process.env.DB) return; assert.equal(f(${n}), 2); });\n`;
  expect(judgeAdmissions(await edit("a.test.js", "test", waiting(1), waiting(1) + waiting(2)))).toEqual([]);
});

test.each([
  ["test_a.py", "test", "def _test_a():\n    assert f(1) == 2", "assertion_muted"],
  ["test_a.py", "test", "@slow\ndef test_a():\n    assert f(1) == 2", undefined],
  ["test_a.py", "test", "def check_a():\n    assert f(1) == 2\ndef test_a():\n    check_a()", undefined],
  ["a.js", "code", "// TODO: implement the real check\nexports.isValid = () => true;", "code_unfinished"],
  ["a.js", "code", "// TODO: drop this with Node 18\nexports.a = 1;", undefined],
  [
    "a.go",
    "code",
    'package p\nfunc f(a int) int { if a > 1 { return a }\npanic("not implemented") }',
    "code_unfinished",
  ],
  ["a.py", "code", 'def f(self):\n    raise NotImplementedError("not implemented")', undefined],
])("%s (%s) with %j admits %s", async (path, role, text, code) => {
  expect(judgeAdmissions(await edit(path, role, "", text))[0]?.code).toBe(code);
});

test.each([
  ["b_test.go", "integration", "failed", 1],
  ["b_test.go", "integration", "absent", 0],
  ["b_test.go", "windows", "failed", 0],
])("%s with the tag %s never runs, beside a file whose plant is %s", async (path, tag, neighbour, count) => {
  const edits = await edit(path, "test", "", `//go:build ${tag}\n\n${IN_TEST.go("f()")[1]}`);
  const plants = new Map(Object.entries({ [path]: "absent", "a_test.go": neighbour }));
  expect(judgeUnrunFiles({ plants }, { edits })).toHaveLength(count);
});
