import { flagValue, quote, quotePath } from "../../shell/words.ts";
import type { Runner } from "../runner.ts";

const SETTINGS = ["pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini"];
const MEASURES_COVERAGE = /^addopts\s*=(?:.|\n\s)*--cov\b/m;
/** Python's own `-m` names a module, and `-m "not slow"` keeps a test that has no mark. */
const BY_NAME_OR_MARK = /\s-k\b|\.py::|\s-m[ =](?!pytest|unittest|coverage|xmlrunner)["']?(?!not\b)\w/;

export const pytest: Runner = {
  id: "pytest",
  name: "pytest",
  recognise: {
    command: /(?<![^\s/])(?:pytest|py\.test)(?= |$)/,
    markers: [{ files: "pytest.ini" }, { files: "{conftest,test_*,*_test}.py", anywhere: true }],
    ownsTest: ({ path }) => path.endsWith(".py"),
  },
  config: {
    files: [
      "{conftest.py,pytest.ini,.pytest.ini,pytest.toml,.pytest.toml,tox.ini,noxfile.py}",
      // Python loads these by name, before any test, and `python -m pytest` prefers the project's own `pytest`.
      "{sitecustomize,usercustomize}.py",
      "/{pytest.py,pytest/__main__.py}",
    ],
    shared: { "pyproject.toml": ["tool.pytest"], "setup.cfg": ["tool:pytest"] },
    flagsIn: ["addopts"],
  },
  filter: {
    flags: ["-k", "-m", "--ignore", "--ignore-glob", "--deselect", "--last-failed", "--lf", "--collect-only", "--co"],
    keys: ["testpaths", "norecursedirs", "python_files", "python_classes", "python_functions"],
    byName: BY_NAME_OR_MARK,
    hooks: ["collect_ignore", "pytest_ignore_collect", "pytest_collection_modifyitems"],
  },
  retry: { flags: ["--reruns", "--force-flaky", "--retries"], keys: ["reruns", "retries"] },
  report: {
    job: { needs: "Python, pytest and the project's dependencies", script: ["pytest"] },
    pathIn: (words) => flagValue(words, "--junitxml", "--junit-xml"),
    command: (line, stem) => `${line} --junitxml=${stem}.xml`,
  },
  run: ({ python, read, only = [] }) => {
    // A coverage threshold means nothing for a shard, or for one side's tests on the other's code.
    const noCoverage = SETTINGS.some((path) => MEASURES_COVERAGE.test(read(path))) ? ["--no-cov"] : [];
    const flags = ["-q", "--maxfail=0", "--junitxml={report}", ...noCoverage];
    return { command: [quote(python()), "-m pytest", ...flags, ...only.map(quotePath)].join(" ") };
  },
  environment: ({ PYTEST_ADDOPTS = "" }) => ({
    PYTEST_CURRENT_TEST: undefined,
    // One file that cannot load must not stop the others.
    PYTEST_ADDOPTS: `--continue-on-collection-errors ${PYTEST_ADDOPTS}`,
  }),
};
