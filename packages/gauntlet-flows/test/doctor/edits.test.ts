import { describe, expect, test } from "vitest";
import { SEMVER } from "../../src/dependencies/versions/languages.ts";
import { examine } from "../../src/doctor/diagnosis.ts";
import { nearestRelease } from "../../src/doctor/repair/nearest-release.ts";
import { repair } from "../../src/doctor/repair/plan.ts";

/** The files that the repair would write, or why it would not. */
async function edit(log, files) {
  const source = { root: "", paths: Object.keys(files), read: (path) => files[path] };
  let written: unknown;
  const { summary } = await repair(
    await examine([Buffer.from(log)]),
    () => source,
    async (made) => {
      written = made.files;
      return { outcome: "created" };
    },
  );
  return written ?? summary;
}

test.each([
  ["1.2.4", "1.2.5"],
  ["1.2.99", "1.2.10"],
  ["1.3.0", "1.4.0"],
  ["1.99.0", "1.4.0"],
  ["2.0.0", "3.0.0"],
  ["99.0.0", "3.0.0"],
])("the release nearest to %s is %s", (wanted, version) => {
  const offered = ["1.2.3", "1.2.10", "1.2.5", "1.4.0", "3.0.0", "4.0.0-rc.1", "4.0rc1"];
  const choice = nearestRelease("tea", wanted, offered, SEMVER);
  expect(choice.version).toBe(version);
  expect(choice.notes.join().includes("another major")).toBe(!wanted.startsWith("1."));
});

describe("a pip pin", () => {
  const log = "ERROR: Could not find a version that satisfies the requirement green-tea==1.9 (from versions: 1.1, 1.2)";

  test("changes in each manifest, and nothing else does", async () => {
    const files = {
      "requirements.txt": "\uFEFFGreen_Tea[pot] == 1.9 ; os_name == 'posix'  # why\r\nnot-green-tea==1.9\r\n",
      "api/pyproject.toml": 'dependencies = ["green-tea==1.9", "green-tea==1.90"]',
      "notes.txt": "green-tea==1.9",
    };
    expect(await edit(log, files)).toEqual({
      "requirements.txt": files["requirements.txt"].replace("1.9", "1.2"),
      "api/pyproject.toml": files["api/pyproject.toml"].replace("1.9", "1.2"),
    });
  });

  test.each([
    [log, { "requirements.txt": "kettle==1\n" }, "No manifest asks"],
    [log, { "requirements.txt": "green-tea==1.9 \\\n  --hash=sha256:00" }, "Ask for green-tea==1.2, and compile"],
    [log, { "pyproject.toml": '["green-tea==1.9"]', "uv.lock": "" }, "update uv.lock"],
    [log.replace("1.2", "1.9.0"), { "requirements.txt": "green-tea==1.9" }, "The index lists"],
    [log.replace("1.1, 1.2", "none"), { "requirements.txt": "green-tea==1.9" }, "no final release"],
    [
      `ERROR: Ignored the following versions that require a different python version: 1.9 Requires-Python >=3.12\n${log}`,
      { "requirements.txt": "green-tea==1.9" },
      "another version of Python",
    ],
  ])("is left to a person: %#", async (failure, files, why) => expect(await edit(failure, files)).toContain(why));
});

describe("a retry in pytest", () => {
  const log = "FAILED tests/test_a.py::test_a[1] - assert 0\nFAILED tests/test_a.py::test_a[2]";
  const source = { "tests/test_a.py": "def test_a(n): pass\n" };

  test("goes on the named class's method, with the import where Python allows it", async () => {
    const head = '"""Docs.\ndef test_a(): in a string\n"""\nfrom __future__ import annotations\n\n';
    const body = (mark) =>
      `import os\nclass TestA:\n    def test_a(self): pass\nclass TestB(Base):\n    @slow\n${mark}    async def test_a(\n        self,\n    ): pass\n`;
    const files = { "api/t.py": head + body(""), "api/requirements.txt": "pytest-rerunfailures\n" };
    expect(await edit("FAILED t.py::TestB::test_a", files)).toEqual({
      "api/t.py": `${head}import pytest\n${body("    @pytest.mark.flaky(reruns=2)\n")}`,
    });
  });

  test.each([
    ["requirements/dev.txt", "pytest-cov\r\npytest==8\r\n", "pytest-cov\r\npytest==8\r\npytest-rerunfailures\r\n"],
    ["pyproject.toml", 'test = ["pytest>=8"]', 'test = ["pytest>=8", "pytest-rerunfailures"]'],
    ["pyproject.toml", 'test = [\n  "pytest",\n]', 'test = [\n  "pytest-rerunfailures",\n  "pytest",\n]'],
    ["pyproject.toml", 'pytest = "^8"\n', 'pytest = "^8"\npytest-rerunfailures = "*"\n'],
    [
      "tox.ini",
      "deps =\n  pytest\ncommands =\n  pytest",
      "deps =\n  pytest\n  pytest-rerunfailures\ncommands =\n  pytest",
    ],
    [".gitlab-ci.yml", "- pip install pytest && pytest", "- pip install pytest pytest-rerunfailures && pytest"],
  ])("brings its plugin to %s: %#", async (path, before, after) => {
    expect(await edit(log, { ...source, [path]: before, "other/requirements.txt": "pytest\n" })).toEqual({
      "tests/test_a.py": "import pytest\n\n\n@pytest.mark.flaky(reruns=2)\ndef test_a(n): pass\n",
      [path]: after,
    });
  });

  test.each([
    [log, source, "no manifest says"],
    [log, { ...source, "requirements.txt": "pytest\nflaky\n" }, "the package flaky"],
    [log, { "tests/test_a.py": "@pytest.mark.flaky(reruns=1)\ndef test_a(): pass" }, "a retry already"],
    [log, { "a/tests/test_a.py": "", "b/tests/test_a.py": "" }, "Several files"],
    ["FAILED ../../etc/x.py::test_a", source, "No file"],
    [[1, 2, 3, 4].map((n) => `FAILED t.py::test_${n}`).join("\n"), source, "4 tests failed together"],
    ["--- FAIL: TestTea (0.1s)", source, "only to a test that pytest, Vitest or Jest names"],
  ])("is left to a person: %#", async (failure, files, why) => expect(await edit(failure, files)).toContain(why));
});

describe("a retry in Vitest", () => {
  const edited = (text) => edit(" FAIL  |web| a.test.ts > adds", { "a.test.ts": text });

  test.each([
    ["it('adds', async (): Promise<void> => {});", "it('adds', { retry: 2 }, async (): Promise<void> => {});"],
    ['test(\n  "adds",\n  () => {},\n  5_000,\n);', 'test("adds", { retry: 2, timeout: 5_000 }, () => {});'],
    ["test(`adds`, { timeout: 9 }, run)", "test(`adds`, { retry: 2, timeout: 9 }, run)"],
  ])("%s", async (before, after) => {
    const others = '// it("adds", run)\ndescribe("b", () => it("adds", run));\n';
    expect(await edited(others + before)).toEqual({ "a.test.ts": others + after });
  });

  test.each([
    ['it("adds", { retry: 1 }, run)', "a retry already"],
    ['it("adds", options, run)', "not written out"],
    ['it.each(["adds"])("%s", run)', "not written exactly once"],
    ['it("adds", run); it("adds", run)', "not written exactly once"],
    ['it("adds", (', "cannot be parsed"],
  ])("is left to a person: %s", async (text, why) => expect(await edited(text)).toContain(why));
});

describe("a retry in Jest", () => {
  const edited = (text) => edit("FAIL a.test.js\n  ● adds", { "a.test.js": text });

  test("imports what it needs, and indents the test but not its strings", async () => {
    const imports = 'import { describe, it } from "@jest/globals";\n';
    expect(await edited(`${imports}it("adds", () => {\n  check(\`a\nb\`);\n});\n`)).toEqual({
      "a.test.js": `import { afterAll, beforeAll, jest } from "@jest/globals";\n${imports}describe("with retries", () => {
  beforeAll(() => { jest.retryTimes(2); });
  afterAll(() => { jest.retryTimes(0); });
  it("adds", () => {
    check(\`a\nb\`);
  });
});\n`,
    });
  });

  test.each([
    ['it("adds", () => expect(1).toMatchSnapshot())', "snapshots"],
    ['it.concurrent("adds", run)', "concurrent"],
    ['jest.retryTimes(1); it("adds", run)', "a retry already"],
  ])("is left to a person: %s", async (text, why) => expect(await edited(text)).toContain(why));
});
