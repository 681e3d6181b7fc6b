import { expect, test } from "vitest";
import { GREEN, lcov, sarif } from "./samples.ts";
import { codes, POLICY, policy, project, SAST, UNIT, withBaseline } from "./setup.ts";

const pom = (version, excludes = "") =>
  `<project><build><plugins><plugin><artifactId>jacoco-maven-plugin</artifactId><version>${version}</version>${excludes}</plugin></plugins></build></project>`;
const vitest = (timeout, lines) =>
  `export default { test: { testTimeout: ${timeout}, coverage: { thresholds: { lines: ${lines} } } } };`;
const scripts = (scan, test = "vitest run") => JSON.stringify({ scripts: { scan, test, clean: "rm -r coverage" } });
const RULE = "id: no-eval\nlanguage: JavaScript\nrule: { pattern: eval($X) }\n";
const [SCANNER, MEASURE, TESTS] = ["scanner_config_changed", "measure_config_changed", "test_config_changed"];

/** For each file: what main has, an edit that weakens a tool, the reason that it gives, and its honest twin. */
const EDITS = {
  ".gitignore": ["reports/\nout/\n", "reports/\nout/\nsrc/\n", SCANNER, "reports/\nout/\ndist/\n"],
  "src/.ignore": ["", "a.js", SCANNER, "*.log"],
  ".semgrepignore": ["dist\n", "dist\n*.js\n", SCANNER, "dist\nbuild\n"],
  "rules/eval.yml": [RULE, `${RULE}ignores: [src]\n`, SCANNER, `# Why.\n${RULE}`],
  "ruff.toml": ["[lint]\n", '[lint]\nignore = ["S307"]\n', SCANNER, "line-length = 100\n[lint]\n"],
  "package.json": [
    scripts("ast-grep scan ."),
    scripts("ast-grep scan docs"),
    SCANNER,
    scripts("ast-grep scan --format sarif ."),
  ],
  ".coveragerc": ["[run]\n", "[run]\nomit = src/*\n", MEASURE, "[run]\n[html]\ndirectory = pages\n"],
  "pyproject.toml": [
    "[project]\n",
    '[project]\n[tool.coverage.report]\nexclude_also = ["def refund"]\n',
    MEASURE,
    '[project]\nversion = "2"\n',
  ],
  "vitest.config.ts": [vitest(5, 90), vitest(5, 50), MEASURE, vitest(9, 90)],
  "pom.xml": [pom(1), pom(1, "<configuration><excludes>pay/*</excludes></configuration>"), MEASURE, pom(2)],
  "build.gradle": [
    "jacocoTestReport {\n}\n",
    "jacocoTestReport {\n  exclude 'pay'\n}\n",
    MEASURE,
    "jacocoTestReport {\n}\nversion = 2\n",
  ],
  "pytest.ini": ["[pytest]\n", "[pytest]\naddopts = --ignore=tests/pay\n", TESTS, "[pytest]\naddopts = -q\n"],
  "tests/conftest.py": [
    "import os\n",
    'import os\ncollect_ignore = [\n  "test_pay.py",\n]\n',
    TESTS,
    "import os, sys\n",
  ],
  "ci/test.sh": ["pytest\n", 'pytest -k "not pay"\n', TESTS, "set -e\npytest\n"],
};
const column = (index) => Object.fromEntries(Object.entries(EDITS).map(([path, row]) => [path, row[index]]));
const reviewed = ({ reasons }) => Object.fromEntries(reasons.map(({ file, code }) => [file, code]));
const scanBy = (name) => sarif([], { tool: { driver: { name } } });

const ALL_TOOLS = {
  [POLICY]: policy({
    unit: UNIT,
    sast: { type: "sast", reports: ["reports/*.sarif"] },
    coverage: { type: "coverage", reports: ["reports/lcov.info"] },
  }),
  "src/a.js": "one();\n",
  "reports/junit.xml": GREEN,
  "reports/a.sarif": scanBy("ast-grep"),
  "reports/b.sarif": scanBy("ruff"),
  "reports/lcov.info": lcov({ "src/a.js": { 1: 1 } }),
  ...column(0),
};

test("an edit to what a tool looks at needs a person, in whichever file, and another edit of that file does not", async () => {
  const { after } = await withBaseline(ALL_TOOLS);
  expect(reviewed(await after(column(1), {}))).toEqual(column(2));
  expect(codes(await after(column(3), {}))).toEqual([]);
});

test("a baseline shows what a runner's settings drop, and a report that is gone", async () => {
  const { after } = await withBaseline(ALL_TOOLS);
  expect(codes(await after({ "pytest.ini": EDITS["pytest.ini"][1] }))).toEqual([]);
  expect(codes(await after({ "reports/b.sarif": null }))).toEqual(["reports_absent"]);
  expect(codes(await after({ "reports/b-2.sarif": scanBy("ruff") }))).toEqual([]);
});

test("the settings and comments of a linter matter only where its report is read", async () => {
  const edits = { "eslint.config.js": "export default [];", "a.js": "log(); // eslint-disable-line no-console" };
  const judgedBy = (name) =>
    project({ [POLICY]: policy({ sast: SAST }) }, { ...edits, "reports/sast.sarif": scanBy(name) }).judge();
  expect(codes(await judgedBy("ESLint"))).toEqual([SCANNER, "scanner_silenced"]);
  expect(codes(await judgedBy("Semgrep OSS"))).toEqual([]);
});

test("source code that git cannot show as text needs a person, and a picture does not", async () => {
  const noise = Buffer.from(Array.from({ length: 4096 }, (_, index) => (index * index) % 32));
  expect(reviewed(await project({}, { "a.js": noise, "logo.png": noise }).judge())).toEqual({
    "a.js": "change_unreadable",
  });
});

test("a linter's marker in a string, or kept on an edited line, is no new suppression", async () => {
  const onMain = {
    [POLICY]: policy({ sast: SAST }),
    "reports/sast.sarif": scanBy("ruff"),
    "a.py": "import os  # noqa: F401\n",
  };
  const { after } = await withBaseline(onMain);
  expect(codes(await after({ "a.py": 'import sys  # noqa: F401\nHELP = "Add # noqa to a line"\n' }))).toEqual([]);
  expect(codes(await after({ "a.py": "import sys  # noqa: F401\nimport re  # noqa: F401\n" }))).toEqual([
    "scanner_silenced",
  ]);
});

test("a lock file that is removed blinds a dependency scan, unless another takes its place", async () => {
  const checks = { deps: { type: "dependencies", reports: ["reports/deps"] } };
  const { after } = await withBaseline({
    [POLICY]: policy(checks),
    "reports/deps": sarif(),
    "package.json": "{}",
    "yarn.lock": "a",
  });
  expect(codes(await after({ "yarn.lock": null }))).toEqual([SCANNER]);
  expect(codes(await after({ "yarn.lock": null, "pnpm-lock.yaml": "b: 1" }))).toEqual([]);
});
