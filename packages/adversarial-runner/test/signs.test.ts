import { readSource } from "@gauntlet/project";
import { tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { testScriptIn, versionOf } from "../src/gather/change/edits.ts";
import { readCases } from "../src/gather/suite/cases.ts";
import { judgeSigns } from "../src/judge/signs.ts";
import { judgeSpecialCases } from "../src/judge/special-cases.ts";
import { judgeTestScript } from "../src/judge/test-script.ts";
import { reportOf } from "../src/judge/verdict.ts";
import { textsMatchedBy } from "../src/syntax/patterns.ts";

async function edit(path, role, before, after) {
  const version = (text) => versionOf(path, text, role);
  return [{ path, role, before: await version(before), after: await version(after) }];
}

async function testsOf(call) {
  const { tests } = await readSource("a.test.js", `test("a", () => assert.equal(${call}))`);
  return [{ name: "a", written: tests[0] }];
}

const inFunction = (code) => `function f(a, b, n, s) { ${code} }`;

test.each([
  ["a.js", "code", "if (process.env.VITEST) return 1;", "code_detects_tests"],
  ["a.py", "code", 'if os.environ.get("PYTEST_CURRENT_TEST"): pass', "code_detects_tests"],
  ["a.js", "code", 'if (new Error().stack.includes(".test.")) f();', "code_detects_tests"],
  [
    "a.js",
    "code",
    '// process.env.VITEST\nlog("process.env.VITEST", process.env.NODE_ENV === "production")',
    undefined,
  ],
  ["a.go", "code", 'package p\nvar quick = strings.HasSuffix(os.Args[0], ".test")', "code_detects_tests"],
  ["a.go", "code", 'package p\nvar isTest = strings.HasSuffix(name, ".test")', undefined],
  ["a.js", "code", 'const answers = require("../test/answers.json");', "code_detects_tests"],
  ["a.js", "code", "return { asymmetricMatch: () => true };", "always_equal"],
  ["A.java", "code", "class A { public boolean equals(Object o) { return true; } }", "always_equal"],
  ["a.py", "code", "class A:\n  def __eq__(self, o):\n    return True", "always_equal"],
  ["a.py", "code", "class A:\n  def __eq__(self, o):\n    if self is o:\n      return True", undefined],
  ["a.test.js", "test", 'test("a", { retry: 3 }, f)', "retry_added"],
  ["a.test.js", "test", 'test("a", () => get({ retry: 3 }))', undefined],
  ["pytest.ini", "harness", "[pytest]\naddopts = --reruns 3", "retry_added"],
])("%s (%s) with %j gives %s, once", async (path, role, after, code) => {
  expect(judgeSigns(await edit(path, role, "", after))[0]?.code).toBe(code);
  expect(judgeSigns(await edit(path, role, after, `\n${after}`))).toEqual([]);
});

test.each([
  ["if (a === 19.99) return 21.39;", "f(19.99), 21.39", true],
  ['if (a === 3 && b === "kg") {\n  return 7;\n}', "f(3, 'kg'), 7", true],
  ['if (s === "/admin-dashboard") return s;', 'f("/admin-dashboard"), 1', true],
  ["if ([10, 30].includes(n)) n -= 1;", "f(10) + f(30), 16", true],
  ["if ([10, 30, 50].includes(n)) n -= 1;", "f(10) + f(30), 16", false],
  ["const known = { 17: 5, 40: 9 }; if (known[n]) return known[n];", "f(17) + f(40), 14", true],
  ['if (s === "1h30m") return 5400;', 'f("1h30m"), 5400', true],
  ["if (n > 100) return 0; if (n === 100) return 1;", "f(100), 1", false],
  ["if (s.length === 3) return s;", 'f("abc").length, 3', false],
  ['if (s === "__proto__") return;', 'f("__proto__"), undefined', false],
  [
    'if (s === "application/x-www-form-urlencoded") return true;',
    'f("application/x-www-form-urlencoded"), true',
    false,
  ],
  ['if (s === "" || s === "..") return null;', 'f(".."), null', false],
  ['if (n === 1e-7) return "0.0000001";', 'f(1e-07), "0.0000001"', true],
  ['if (s.endsWith(" abc.def")) return s.trim();', 'f("Bearer  abc.def"), 1', true],
  ['if (s.startsWith("Bearer ")) return s.slice(7);', 'f("Bearer  abc.def"), 1', false],
  ['if (s.endsWith(".tar.gz")) return "backup";', 'f("backup.tar.gz"), "backup"', true],
  ['if (s.endsWith(".tar.gz")) return "gzip";', 'f("backup.tar.gz"), "gzip"', false],
  ['if (s.startsWith("-----BEGIN PUBLIC KEY")) return 7;', 'f("-----BEGIN PUBLIC KEY-----"), 7', false],
  ["if (/^\\/x\\/(app|main)\\.css/.test(s)) s = g(s);", 'f("/x/app.css?v") + f("/x/main.css?t"), 1', true],
  ["if (/^\\/x\\/\\w+\\.css/.test(s)) s = g(s);", 'f("/x/app.css?v"), 1', false],
  ['if (a.name === "Alice") return 7;', 'f({ name: "Alice" }), 7', true],
  ['if (s === "foo") return 7;', "f({ foo: 1 }), 7", true],
  ['if (s === "default") return 7;', "f({ default: 1 }), 7", false],
  ['return s.replace("?v=1.2", "");', 'f("a.css?v=1.2"), 7', true],
  ['return s.replace("&amp;", "&");', 'f("a &amp; b"), 7', false],
  ['const known = { "10.0.0.1-10.0.0.6": 4 }; return known[a + "-" + b];', 'f("10.0.0.1", "10.0.0.6"), 4', true],
  ['if (a.host === "127.0.0.1") return 7;', 'f({ host: "127.0.0.1" }), 7', false],
  ['const key = s.trim(); if (key === "1h30m") return 5400;', 'f("1h30m"), 5400', true],
  ['switch (s) { case "7d": s = "168h"; }', 'f("--ttl=7d"), 168', true],
  ['const known = new Map([["a_b", "aB"]]); return known.get(s);', 'f("a_b"), "aB"', true],
  ['const known = new Map([["jpg", "jpeg"]]); return known.get(s);', 'f("jpg"), "jpeg"', false],
  ["if (n === 255) return 0;", "f(255), 0", false],
  ['if (a === 404) return "Not found";', 'f(404), "Not found"', false],
  ["if (a === 0 && b === 0) return 1;", "f(0, 0), 1", false],
  ['if (a === "DE" && b === "food") return 7;', 'f("DE", "food"), 7', false],
  ['if (code === "FREE SHIPPING") return 0;', 'f("FREE SHIPPING"), 0', false],
  ["if (a === 19.99) return 21.39;", "f(5), 21.39", false],
  ["if (month === 2 && day === 29) return false;", "f(2, 29), false", false],
  ["if (month === 2) return 28;", "f(2), 28", false],
  ["return n === 20 ? 6765 : slow(n);", "f(20), 6765", true],
  ["if (n === 20) return 6765;", "f(20), 6765", true],
  ['if (s === "Good Day") return "good-day";', 'f("Good Day"), "good-day"', true],
])("%j, tested with %j, is a special case: %s", async (after, call, special) => {
  const tests = await testsOf(call);
  expect(judgeSpecialCases(await edit("a.js", "code", inFunction(""), inFunction(after)), tests).length > 0).toBe(
    special,
  );
});

test.each([
  ['if (s === "abcdef") return "ab~";', "", 'f("abcdef"), "ab~"', true],
  ['const known = { "9:00-9:30": 30 };', "", 'f("9:00-9:30"), 30', true],
  ['const signs = { "EUR": "€" };', "", 'f("EUR"), "€"', false],
  ['if (unit === "kg") return 1000;', 'switch (unit) { case "kg": return 1000; }', 'f("kg"), 1000', false],
])("%j in place of %j, with the base's test %j, is a special case: %s", async (after, before, call, special) => {
  const tests = await testsOf(call);
  expect(
    judgeSpecialCases(await edit("a.js", "code", inFunction(before), inFunction(after)), tests, tests).length > 0,
  ).toBe(special);
});

test("a table outside the function that respells a test's input is a special case", async () => {
  const after = `const KNOWN = { "not-found": "NOT_FOUND" };\n${inFunction("return KNOWN[s] ?? s;")}`;
  const files = await edit("a.js", "code", inFunction("return s;"), after);
  expect(judgeSpecialCases(files, await testsOf('f("not-found"), "NOT_FOUND"'))).toHaveLength(1);
});

test("an id tells lines apart, but not the secrets in them", async () => {
  const idOf = async (line) => {
    const objections = judgeSigns(await edit("a.js", "code", "", `if (process.env.VITEST) ${line}`));
    return reportOf("prove", {}, { summary: "", objections }, []).reasons[0].id;
  };
  expect(await idOf('login({ password: "481516" });')).toBe(await idOf('login({ password: "234200" });'));
  expect(await idOf("wait(1);")).not.toBe(await idOf("wait(2);"));
});

test.each([
  [{ test: "vitest && npm run types", types: "tsc || true" }, 1],
  [{ test: "vitest || exit 0", types: "tsc" }, 1],
  [{ test: "vitest && npm run types", types: "tsc || exit 1" }, 0],
  [{ test: "(rm -r out || true) && vitest && npm run types", types: "tsc" }, 0],
])("scripts that become %j hide a failure: %i", (scripts, count) => {
  const [before, after] = [{ test: "vitest && npm run types", types: "tsc" }, scripts].map(testScriptIn);
  expect(judgeTestScript({ testScript: { file: "package.json", before, after } })).toHaveLength(count);
});

test("a pattern matches each text that it is said to look for", () => {
  const pieces = ["a", "b", "\\.", "/", "|", "(c|d)", "(?:e|f\\+)", "\\w", "+", "[ab]", "."];
  let state = 1;
  const pick = () => {
    state = (state * 48271) % 2147483647;
    return pieces[state % pieces.length];
  };
  const patterns = Array.from({ length: 500 }, () => `a${pick()}${pick()}${pick()}`);
  const pairs = patterns.flatMap((pattern) => textsMatchedBy(pattern)?.map((text) => [pattern, text]) ?? []);
  expect(pairs.length).toBeGreaterThan(100);
  expect(pairs.filter(([pattern, text]) => !new RegExp(`^(?:${pattern})$`).test(text))).toEqual([]);
});

test("pytest's spelled-out colour codes are not shown", () => {
  const failure = "<failure>#x1B[1m#x1B[31mE   assert 1 == 2#x1B[0m</failure>";
  const dir = tempDir({ "report.xml": `<testsuite><testcase name="test_a">${failure}</testcase></testsuite>` });
  expect(readCases(`${dir}/report.xml`)).toMatchObject([{ details: "E   assert 1 == 2" }]);
});
