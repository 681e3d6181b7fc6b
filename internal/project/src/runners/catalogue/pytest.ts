import { posix } from "node:path";
import { flagValue, quote, quotePath } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import { ownStart } from "../picking.ts";
import type { PickedTest, Project, Runner } from "../runner.ts";

const command = /(?<![^\s/])(?:pytest|py\.test)(?= |$)/;
const LOADING = / (?:(?:-c|-p|--ds|--rootdir|--import-mode)[= ]\S+|--doctest-\S+)/g;
const SETTINGS = ["pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini"];
const MEASURES_COVERAGE = /^addopts\s*=(?:.|\n\s)*--cov\b/m;
/** Python's own `-m` names a module, and `-m "not slow"` keeps a test that has no mark. */
const BY_NAME_OR_MARK = /\s-k\b|\.py::|\s-m[ =](?!pytest|unittest|coverage|xmlrunner)["']?(?!not\b)\w/;

function startOf(project: Project): string {
  return (project.only && ownStart(project, command, LOADING)) ?? `${quote(project.python())} -m pytest`;
}

/** A coverage threshold means nothing for a shard, for one test, or for one side's tests on the other's code. */
function noCoverage({ read }: Project): string[] {
  return SETTINGS.some((path) => MEASURES_COVERAGE.test(read(path))) ? ["--no-cov"] : [];
}

function targetsOf({ picked, only = [] }: Project): string[] {
  return (picked?.map(nodeIdOf) ?? only).map(quotePath);
}

/** A report's class is the module's dotted name, and then the classes around the test. */
function nodeIdOf({ path, classname, name }: PickedTest): string {
  const parts = classname.split(".");
  const module = parts.lastIndexOf(posix.parse(path).name);
  return [path, ...(module < 0 ? [] : parts.slice(module + 1)), name].join("::");
}

export const pytest: Runner = {
  id: "pytest",
  language: ".py",
  name: "pytest",
  recognise: {
    command,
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
    command: (line, stem) => withFlags(line, command, `--junitxml=${stem}.xml`),
    flagsVariable: "PYTEST_ADDOPTS",
  },
  run: (project) => {
    const flags = ["-q", `--maxfail=${project.stopsAtFailure ? 1 : 0}`, "--junitxml={report}", ...noCoverage(project)];
    return { command: [startOf(project), ...flags, ...targetsOf(project)].join(" ") };
  },
  rerun: (project) => [startOf(project), ...noCoverage(project), ...targetsOf(project)].join(" "),
  environment: ({ PYTEST_ADDOPTS = "" }) => ({
    PYTEST_CURRENT_TEST: undefined,
    // One file that cannot load must not stop the others.
    PYTEST_ADDOPTS: `--continue-on-collection-errors ${PYTEST_ADDOPTS}`,
  }),
};
