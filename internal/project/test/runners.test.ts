import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  isRunnerConfig,
  loadedByConfig,
  presetFor,
  presets,
  RUNNERS,
  retriesIn,
  testSelection,
  viewOf,
} from "../src/index.ts";

describe("the table of runners", () => {
  test("has each file of its folder", () => {
    const files = readdirSync(new URL("../src/runners/catalogue", import.meta.url));
    expect(RUNNERS.map(({ id }) => `${id}.ts`).sort()).toEqual(files.sort());
  });

  test("is the table of the docs", () => {
    const page = readFileSync(new URL("../../../docs/runners.md", import.meta.url), "utf8");
    const rows = page.split("## What each")[1].split("\n## ")[0].match(/^\|.*/gm).slice(2);
    const yes = (member) => (member ? "Yes" : "");
    expect(
      rows.map((row) =>
        row
          .split("|")
          .slice(1, -1)
          .map((cell) => cell.trim()),
      ),
    ).toEqual(
      RUNNERS.map(({ id, name, run, report, filter, retry }) => [
        name,
        run ? `\`${id}\`` : "",
        yes(report),
        yes(filter),
        yes(retry),
      ]),
    );
  });

  test.each(RUNNERS.filter(({ report }) => report))(
    "$name knows the command that it advises, and its report",
    ({ recognise, report }) => {
      const usual = report.job.script.at(-1);
      expect(usual).toMatch(recognise.command);
      expect(report.command?.(usual, "out") ?? usual).toMatch(recognise.command);
    },
  );
});

test.each([
  ["node", "node --test --test-concurrency=1 test/", "--test-concurrency=1"],
  ["jest", "jest --runInBand test/", "--runInBand"],
  ["vitest", "vitest run --no-file-parallelism test/", "--no-file-parallelism"],
])("%s runs some files as the project does, one after another", (id, script, flag) => {
  const project = { paths: [], read: () => "", testScript: [script], tests: [], only: ["a.test.js", "b.test.js"] };
  const { command } = RUNNERS.find((runner) => runner.id === id).run(project);
  expect(command.split(" ").slice(-3)).toEqual([flag, "a.test.js", "b.test.js"]);
});

test("a script that is named for linting is left out whole, and one that prepares the tests is kept", () => {
  const scripts = { test: "npm run lint && npm run gen && jest", lint: "eslint . && spell docs", gen: "node gen.js" };
  const read = () => JSON.stringify({ scripts });
  const { testScript } = viewOf({ paths: [], read }, "");
  const { command } = RUNNERS.find(({ id }) => id === "jest").run({ testScript });
  expect(command).toMatch(/^node gen\.js && jest /);
});

test.each([
  ["vitest", "vitest watch src"],
  ["vitest", "vitest dev src"],
  ["vitest", "vitest -w src"],
  ["jest", "jest --watch src"],
  ["mocha", "mocha -w src"],
  ["node", "node --test --watch src"],
])("%s runs once, though its script is %j", (id, script) => {
  const project = { paths: [], read: () => "", testScript: [script], tests: [] };
  const words = RUNNERS.find((runner) => runner.id === id)
    .run(project)
    .command.split(" ");
  expect([words.at(-1), words.filter((word) => /^(?:watch|dev|-w|--watch)$/.test(word))]).toEqual(["src", []]);
});

const UNITTESTS = { path: "test_a.py", imports: ["unittest"] };

test.each([
  [{ "package.json": '{"devDependencies":{"vitest":"4"}}' }, ["jest"], [], "jest"],
  [{ "package.json": '{"devDependencies":{"vitest":"4"}}' }, [], [], "vitest"],
  [{}, [], [{ path: "a.test.js", imports: ["node:test"] }], "node"],
  [{ "go.mod": "" }, [], [{ path: "tools/test_a.py", imports: [] }], "go"],
  [{ "tools/go.mod": "" }, [], [{ path: "tests/a.py", imports: [] }], "pytest"],
  [{ "web/package.json": '{"jest":{}}', "docs/Cargo.toml": "" }, [], [], undefined],
  [{ "test_a.py": "class A(TestCase): pass" }, [], [UNITTESTS], "unittest"],
  [{ "test_a.py": "def test_a(): pass" }, [], [UNITTESTS], "pytest"],
  [{ "test_a.py": "", "requirements-dev.txt": "pytest" }, [], [UNITTESTS], "pytest"],
  [{ "CMakeLists.txt": "add_subdirectory(a)", "a/CMakeLists.txt": "enable_testing()" }, [], [], "ctest"],
  [{ "a/CMakeLists.txt": "enable_testing()" }, [], [], undefined],
])("%j with the script %j and the tests %j is for %s", (files, testScript, tests, id) => {
  const project = { paths: Object.keys(files), read: (path) => files[path] ?? "", testScript, tests };
  expect(presetFor(project)?.id).toBe(id);
});

test.each([
  ["go", "go test -race ./...", "go test -json -race ./... | tee out.json"],
  ["cargo", "cargo test -q -- --skip slow", "cargo test --no-fail-fast -- --skip slow 2>&1 | tee out.txt"],
  [
    "unittest",
    "uv run python -m unittest discover -s t",
    "uv run python -m unittest discover -v -s t 2>&1 | tee out.txt",
  ],
  ["ava", "npm test", "npm test -- --tap | tee out.tap"],
  ["mocha", "mocha -R dot", "mocha -R dot --reporter xunit --reporter-options output=out.xml"],
  ["rspec", "rspec -f d", "rspec -f d --format json --out out.json"],
  ["dotnet", "dotnet test -- A=1", 'dotnet test --logger "trx;LogFilePrefix=out" -- A=1'],
])("%s keeps the flags of `%s`, and finds the report that it asks for", (id, line, expected) => {
  const { report } = RUNNERS.find((runner) => runner.id === id);
  expect(report.command(line, "out")).toBe(expected);
  const words = expected
    .replace(/( 2>&1)? \| tee /, " > ")
    .replaceAll('"', "")
    .split(" ");
  expect(report.pathIn(words)).toBe(report.path?.("out") ?? "out.xml");
});

test("a preset keeps the project's own steps and flags, but not its linter or its reporter", () => {
  const testScript = ["eslint .", "node seed.js", "vitest run --config unit.ts --reporter=dot --coverage src"];
  const { command } = presets()
    .find(({ id }) => id === "vitest")
    .run({ testScript });
  expect(command).toMatch(/^node seed.js && vitest run --watch=false .*=\{report\} --config unit.ts src$/);
});

test.each([
  ["web/vitest.config.ts", true],
  ["pytest.py", true],
  ["src/pytest.py", false],
  ["package.json", false],
])("%s is wholly a runner's: %s", (path, expected) => {
  expect(isRunnerConfig(path)).toBe(expected);
});

test("a config loads its setup files, and not the code that it measures", async () => {
  const config = "export default { test: { setupFiles: ['./a.ts'], coverage: { include: ['src/b.ts'] } } }";
  expect(await loadedByConfig("unit.ts", config)).toEqual(['["./a.ts"]']);
});

test.each([
  ["vitest.config.ts", "export default defineConfig({\n  test: { retry: process.env.CI ? 2 : 0 },\n});", "retry"],
  ["vitest.config.ts", "// retry: 2\nexport default { test: { retry: 0 } };", undefined],
  ["client.ts", 'const options = { retry: 3, flag: "--reruns" };', undefined],
  ["a.test.ts", '\ntest("a", { retry: 3 }, () => {});', "retry"],
  ["pytest.ini", "[pytest]\nreruns = 3", "reruns"],
  ["pyproject.toml", '[tool.pytest.ini_options]\naddopts = ["--reruns", "3"]', "--reruns"],
  ["pyproject.toml", "[tool.uploader]\nretries = 3", undefined],
  ["tox.ini", "[testenv]\ncommands = pip install --retries 5 . && pytest --reruns 0", undefined],
  ["noxfile.py", 'def tests(session):\n    session.run("pytest", "--reruns", "3")', "--reruns"],
  ["package.json", '{ "scripts": {\n"test": "mocha --retries=2" } }', "--retries"],
  ["package.json", '{ "mocha": {\n"retries": 2 } }', "retries"],
  ["package.json", '{ "got": { "retries": 2 }, "scripts": { "test": "curl --retry 2 x && vitest" } }', undefined],
  ["ci.yml", "- npx playwright test \\\n    --retries 2", "--retries"],
  ["ci.yml", "script:\n- npm test -- --retry 2", "--retry"],
  ["ci.yml", "retry: 2 # not pytest --reruns 2", undefined],
  [
    "pom.xml",
    "<project><properties>\n<surefire.rerunFailingTestsCount>2</surefire.rerunFailingTestsCount></properties></project>",
    "rerunFailingTestsCount",
  ],
  [".config/nextest.toml", "[profile.ci]\nretries = { count = 2 }", "retries"],
  ["build.gradle.kts", 'plugins {\n  id("org.gradle.test-retry") }', "org.gradle.test-retry"],
  ["CartTests.cs", "[Test]\n[Retry(3)]", "[Retry"],
  ["Client.cs", "policy.Retry(3);", undefined],
  ["README.md", "pytest --reruns 3", undefined],
])("%s with %j retries by %s", async (path, text, marker) => {
  expect(await retriesIn(path, text)).toEqual(marker ? [{ line: 2, marker }] : []);
});

const surefire = (plugin, pattern) =>
  `<project><plugin><artifactId>${plugin}</artifactId><configuration><excludes><exclude>${pattern}</exclude></excludes></configuration></plugin></project>`;

test.each([
  ["pytest.ini", "[pytest]\n", "[pytest]\naddopts = -q\n  --ignore=tests/test_billing.py", true],
  ["pytest.ini", "[pytest]\naddopts = -m 'not slow'", '[pytest]\naddopts = -v -m "not slow"\nlog_cli = true', false],
  ["setup.cfg", "[tool:pytest]\ntestpaths = tests", "[tool:pytest]\ntestpaths = tests/unit", true],
  ["setup.cfg", "[tool:pytest]\ntestpaths = a", "\uFEFF[tool:pytest]\r\nTestPaths: a\r", false],
  ["setup.cfg", "", "[other]\ntestpaths = x", false],
  ["pyproject.toml", "", '[tool.pytest.ini_options]\naddopts = ["-k not billing"]', true],
  ["vitest.config.ts", "export default { test: {} }", "export default { test: { exclude: ['a'] } }", true],
  [
    "vitest.config.ts",
    "const exclude = ['a']; f({ test: { exclude } })",
    "const exclude = ['b']; f({ test: { exclude } })",
    true,
  ],
  [
    "vitest.config.ts",
    "f({ test: { include: ['a'] } })",
    'f({ test: {\n include: [\n"a",\n], coverage: { exclude: ["b"] } } });',
    false,
  ],
  ["package.json", '{"jest":{}}', '{"jest":{"testPathIgnorePatterns":["a"]}}', true],
  ["package.json", '{"scripts":{"test":"jest"}}', '{"scripts":{"test":"jest -t fast"}}', true],
  [
    "package.json",
    '{"scripts":{"test":"jest"}}',
    '{"files":["a"],"scripts":{"test":"docker build -t x . && jest --ci"}}',
    false,
  ],
  ["ci/test.sh", "pytest", 'pytest \\\n -k "not billing"', true],
  ["Makefile", "test:\n\tpytest", "test:\n\t@python -m pytest -q", false],
  ["pom.xml", "<project/>", surefire("maven-surefire-plugin", "A"), true],
  ["pom.xml", "<project/>", surefire("maven-compiler-plugin", "A"), false],
])("%s, from %j to %j, runs other tests: %s", async (path, before, after, differs) => {
  const selection = async (text) => (await testSelection(path, text)).map(({ key, value }) => `${key}=${value}`).join();
  expect((await selection(before)) !== (await selection(after))).toBe(differs);
});

test.each(["pyproject.toml", "pom.xml", "jest.config.js"])(
  "a %s that cannot be parsed is not taken for empty",
  async (path) => {
    expect(await testSelection(path, "<[(")).toBeUndefined();
  },
);
