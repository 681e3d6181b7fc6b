import { describe, expect, test } from "vitest";
import { adopt, GATED, KEPT, WORKFLOW } from "./init-setup.ts";

const job = (command, keys = "") => `${GATED}unit:\n  script:\n    - ${command}\n${keys}`;
const scripts = (test) => ({ "package.json": JSON.stringify({ scripts: { test } }) });
const TOX = { "tox.ini": "[testenv]\ncommands = pytest {posargs:tests}\n[testenv:lint]\ncommands = flake8\n" };
const JAVA = { "src/test/java/CartTest.java": "" };

test.each([
  ["python -m pytest -x", {}, "python -m pytest -x --junitxml=junit.xml", "junit.xml"],
  ["cd api && uv run pytest", {}, "cd api && uv run pytest --junitxml=junit.xml", "api/junit.xml"],
  ["python3-coverage run -m pytest", {}, "python3-coverage run -m pytest --junitxml=junit.xml", "junit.xml"],
  ["tox -e py312", TOX, "tox -e py312 -- tests --junitxml=junit.xml", "junit.xml"],
  [
    "make test",
    { Makefile: "test:\n\tpytest\n" },
    'PYTEST_ADDOPTS="$PYTEST_ADDOPTS --junitxml=junit.xml" make test',
    "junit.xml",
  ],
  ["python -m unittest", {}, "python -m unittest -v 2>&1 | tee test-output.txt", "test-output.txt"],
  ["go test -race ./...", {}, "go test -json -race ./... | tee test-output.json", "test-output.json"],
  ["npm test", scripts("eslint . && jest"), "npm test -- --json --outputFile=test-output.json", "test-output.json"],
  [
    "pnpm test",
    scripts("vitest run"),
    expect.stringMatching(/^pnpm test --reporter=default .*junit.xml$/),
    "junit.xml",
  ],
  ["npm test", scripts("node --test t/"), expect.stringMatching(/^NODE_OPTIONS=.*junit.xml" npm test$/), "junit.xml"],
  [
    "composer test",
    { "composer.json": '{"scripts":{"test":"phpunit"}}' },
    "composer test -- --log-junit junit.xml",
    "junit.xml",
  ],
  ["npx jest --ci -- src/", {}, "npx jest --ci --json --outputFile=test-output.json -- src/", "test-output.json"],
  ["uv run -- pytest -k 'a -- b' -- t", {}, "uv run -- pytest -k 'a -- b' --junitxml=junit.xml -- t", "junit.xml"],
  ["phpunit -- t", {}, "phpunit --log-junit junit.xml -- t", "junit.xml"],
  ["rspec -- t", {}, "rspec --format progress --format json --out test-output.json -- t", "test-output.json"],
  ["npx ava -- t", {}, "npx ava --tap -- t | tee test-output.tap", "test-output.tap"],
  ["npx mocha -- t", {}, expect.stringMatching(/junit.xml -- t$/), "junit.xml"],
  ["npx vitest run -- t", {}, expect.stringMatching(/junit.xml -- t$/), "junit.xml"],
  [
    "npm test -- --ci -- t",
    scripts("jest"),
    expect.stringMatching(/^npm test -- --ci .*json -- t$/),
    "test-output.json",
  ],
  ["npm test -- --ci", scripts("jest"), "npm test -- --ci --json --outputFile=test-output.json", "test-output.json"],
  ["yarn test -- --ci", scripts("jest"), "yarn test -- --ci --json --outputFile=test-output.json", "test-output.json"],
  ["pnpm test -- t", scripts("jest"), "pnpm test --json --outputFile=test-output.json -- t", "test-output.json"],
  ["npm test", scripts("pytest -- t"), 'PYTEST_ADDOPTS="$PYTEST_ADDOPTS --junitxml=junit.xml" npm test', "junit.xml"],
  ["bundle exec rspec", {}, expect.stringContaining("--out test-output.json"), "test-output.json"],
  ["cargo test --all", {}, "cargo test --no-fail-fast --all 2>&1 | tee test-output.txt", "test-output.txt"],
  ["./mvnw -B verify", JAVA, "./mvnw -B verify", "**/target/*-reports/TEST-*.xml"],
  ["./gradlew :app:test", JAVA, "./gradlew :app:test", "**/build/test-results/**/TEST-*.xml"],
  ["make test", { Makefile: "test:\n\tgotestsum --junitfile out/r.xml\n" }, "make test", "out/r.xml"],
])("%s gets a report, and a second plan finds nothing to do", (command, files, line, report) => {
  const { checks, jobs, again } = adopt(job(command), files);
  expect(jobs.unit).toMatchObject({ script: [line], artifacts: { when: "always", paths: [report] } });
  expect(checks.unit).toEqual({ type: "tests", reports: [report], jobs: ["unit"], run: expect.any(String) });
  expect(again()).toMatchObject({ checks, codes: [], changed: [] });
});

describe("a job whose report is not sure to come is judged by its status", () => {
  test.each([
    [
      "make test",
      { Makefile: "test:\n\tgo test -race ./...\n" },
      "`go test -json -race ./... | tee report.json` in Makefile",
    ],
    ["make -j3 test", { "CMakeLists.txt": "project(a)", "test_a.py": "" }, "CMake 3.21"],
    ["npm test", scripts("vitest run && eslint ."), "in package.json"],
    ["tox -e py312", { "tox.ini": "[testenv]\ncommands = pytest\n" }, "in tox.ini"],
    ["tox -e py,lint", { "tox.ini": TOX["tox.ini"].replace("flake8", "flake8 {posargs}") }, "in tox.ini"],
    ["npm test", scripts("jest -- src/"), "`jest --json --outputFile=report.json -- src/` in package.json"],
    ["python -m nose2 -v", {}, "JUnit XML"],
    ["tox -e py311,py312", TOX, "in tox.ini"],
    ["pytest || true", {}, "pytest"],
    ["go test ./... | grep -v skip", {}, "go test -json"],
    ["./run-tests", { "run-tests": '#!/bin/sh\nif [ -n "$A" ]; then pytest; fi\n' }, "in run-tests"],
    ["docker run app pytest", {}, "JUnit XML"],
    ["bundle exec rake", {}, "JUnit XML"],
    ["mvn verify", {}, "JUnit XML"],
  ])("%s", (command, files, hint) => {
    const { checks, changed, messageOf } = adopt(job(command), files);
    expect([checks.unit.type, checks.unit.jobs, changed]).toEqual(["job", ["unit"], []]);
    expect(messageOf("report_would_add")).toContain(hint);
  });

  test.each([
    "pip install pytest",
    "echo run pytest",
    "pytest --version",
    "mvn package -DskipTests",
    "gradle build -x test",
    "composer validate",
    "shellcheck tests/run-tests",
    "mkdir -p test && mkdocs build -d test",
    "tox -e lint",
  ])("and %s runs no tests", (command) => {
    const { checks, codes } = adopt(job(command), { ...TOX, ...JAVA });
    expect([checks.unit.type, codes]).toEqual(["job", ["no_test_job"]]);
  });

  test("as is one on Windows, or one whose parent was not read", () => {
    expect(adopt(job("pytest", "  tags: [windows]\n")).checks.unit.type).toBe("job");
    expect(adopt(job("pytest", "  extends: .theirs\n"))).toMatchObject({
      checks: { unit: { type: "job" } },
      changed: [],
    });
  });
});

describe("a report that a job declares", () => {
  test.each([
    ["bundle exec rake test", {}, "tests"],
    ["pytest", { "pytest.ini": "[pytest]\naddopts = --junitxml=junit.xml" }, "tests"],
    ["flake8 --format junit-xml --output-file junit.xml", {}, "job"],
    ["./gradlew lint", JAVA, "job"],
    ["bundle exec rake test", { "junit.xml": "one that git tracks" }, "job"],
  ])("by %s with %j makes a %s check", (command, files, type) => {
    expect(adopt(job(command, `  ${KEPT}\n`), files)).toMatchObject({ checks: { unit: { type } }, changed: [] });
  });

  test("and does not write is not asked for", () => {
    const { checks, jobs } = adopt(job("pytest", "  artifacts: { reports: { junit: old.xml } }\n"));
    expect([checks.unit.reports, jobs.unit.script]).toEqual([["junit.xml"], ["pytest --junitxml=junit.xml"]]);
  });

  test("is believed or not by what GitLab last received", () => {
    const typeWith = (kinds) =>
      adopt(job("./run-tests", `  ${KEPT}\n`), {}, { server: { uploads: { unit: kinds } } }).checks.unit.type;
    expect([typeWith(["junit", "trace"]), typeWith(["trace"])]).toEqual(["tests", "job"]);
  });

  test.each([
    ["paths: [out/]", { paths: ["out/"] }],
    ["paths: [dist]", { paths: ["dist", "out/junit.xml"] }],
    ["when: on_failure, paths: [out/junit.xml]", { paths: ["out/junit.xml"] }],
    ["when: always, paths: [$CI_PROJECT_DIR/out]", { paths: ["$CI_PROJECT_DIR/out"] }],
    ["untracked: true", { untracked: true }],
  ])("is passed on with %s", (keys, expected) => {
    const { jobs } = adopt(job("./run-tests", `  artifacts: { ${keys}, reports: { junit: out/junit.xml } }\n`));
    expect(jobs.unit.artifacts).toEqual({ when: "always", reports: { junit: "out/junit.xml" }, ...expected });
  });

  test.each(["paths: [screenshots/, .env]", "untracked: true"])("is not, where only a failure uploads %s", (keys) => {
    const { checks, changed, messageOf } = adopt(job("pytest", `  artifacts: { when: on_failure, ${keys} }\n`));
    expect([checks.unit, changed]).toEqual([{ type: "job", jobs: ["unit"], run: "pytest" }, []]);
    expect(messageOf("report_would_add")).toContain("on_failure");
  });

  test.each([
    ["ruff check --output-format gitlab > q.json", "", "lint"],
    ["npx eslint --format gitlab .", "", "lint"],
    ["./check", "  after_script: [./on-failure q.json]\n", "job"],
  ])("for Code Quality, by %s", (command, keys, type) => {
    const { checks, jobs } = adopt(job(command, `${keys}  artifacts: { reports: { codequality: q.json } }\n`));
    expect([checks.unit.type, jobs.unit.artifacts.paths]).toEqual([type, type === "lint" ? ["q.json"] : undefined]);
  });
});

describe("no report overwrites another", () => {
  test("jobs of one template get their names from one edit to it", () => {
    const ci = `${GATED}.t:\n  script: [pytest]\n"py 3.11":\n  extends: .t\n"🧪 py 3.12":\n  extends: .t\n`;
    const { checks, edited, again } = adopt(ci);
    expect([checks["py 3.11"].reports, checks["py 3.12"].reports]).toEqual([
      ["junit-py-3-11.xml"],
      ["junit-py-3-12.xml"],
    ]);
    expect(edited[".gitlab-ci.yml"].match(/--junitxml=junit-\$CI_JOB_NAME_SLUG.xml/g)).toHaveLength(1);
    // A person's machine has one Python.
    expect([checks["py 3.11"].run, checks["py 3.12"].run]).toEqual(["pytest --junitxml=junit-py-3-11.xml", undefined]);
    expect(again()).toMatchObject({ checks, changed: [] });
  });

  test("each shard must report, and each job of a matrix that runs", () => {
    expect(adopt(job("pytest", "  parallel: 4\n")).checks.unit).toEqual({
      type: "tests",
      reports: ["junit.{shard}.xml"],
      shards: 4,
      jobs: ["unit"],
    });
    expect(adopt(job("pytest", "  parallel: { matrix: [V: [1, 2]] }\n")).checks.unit).toMatchObject({
      reports: ["junit.*.xml"],
      run: expect.stringContaining("junit.1.xml"),
    });
  });

  test("a path that jobs share is copied to a folder for each", () => {
    const ci = `${GATED}a: &a { script: [./run-tests], after_script: [./bye], ${KEPT} }\nb: *a`;
    const { checks, jobs, again } = adopt(ci);
    expect([checks.a.reports, checks.b.reports]).toEqual([["gate-reports/tests/a/*"], ["gate-reports/tests/b/*"]]);
    expect(jobs.b.after_script).toEqual([
      expect.stringContaining("cp junit.xml gate-reports/tests/$CI_JOB_NAME_SLUG"),
      "./bye",
    ]);
    expect(again()).toMatchObject({ checks, changed: [] });
  });

  test("so is one that a job which may fail hands on too", () => {
    const ci = `${GATED}a: &a { script: [./run-tests], ${KEPT} }\nnightly: { <<: *a, allow_failure: true }`;
    const { checks, jobs } = adopt(ci);
    expect([checks.a.reports, checks.nightly, jobs.nightly.after_script]).toEqual([
      ["gate-reports/tests/a/*"],
      undefined,
      null,
    ]);
  });
});

test.each([
  ["[npm ci, npx eslint ., npx tsc --noEmit]", "npx eslint . && npx tsc --noEmit"],
  [
    "[pip install black && cd api, black --check $DIR], variables: { DIR: src, MODE: a b }",
    "export MODE='a b' && cd api && black --check src",
  ],
  ["['go test ./...', ./upload-coverage]", "go test -json ./... > test-output.json"],
  ["[pytest -v]", "pytest -v --junitxml=junit.xml"],
  ["[./cc-test-reporter upload-coverage]", undefined],
  ["[black .]", undefined],
  ["[eslint --fix .]", undefined],
  ["[mvn deploy verify]", undefined],
  ["[cp config.ci config, mypy]", undefined],
  ["[mypy, ./other]", undefined],
  ["[mypy $CI_COMMIT_SHA]", undefined],
  ["[semgrep --token $A_TOKEN], variables: { A_TOKEN: abc }", undefined],
  ["[API_KEY=Qm7Zr2Lk9Xw4Tt8Pq1 python -m pytest]", undefined],
  ["[env DB_PASS='open sesame' mypy]", undefined],
  ["[API_KEY=$API_KEY mypy]", undefined],
  ["[pytest --password hunter2]", undefined],
  ["['pytest --db $DB'], variables: { DB: 'postgres://app:hunter2@db/app' }", undefined],
  ["[mypy], variables: { STRIPE: Qm7Zr2Lk9Xw4Tt8Pq1 }", undefined],
  ["[AUTH_MODE=basic DATABASE_URL=sqlite:// mypy]", "AUTH_MODE=basic DATABASE_URL=sqlite:// mypy"],
  ["[pytest], services: [postgres]", undefined],
])("the local command of %s", (keys, run) =>
  expect(adopt(`${GATED}unit: { script: ${keys} }`).checks.unit.run).toBe(run),
);

test("a project with scanners of its own needs the gate alone, in a stage that keeps the pipeline alive", () => {
  const { checks, pipeline } = adopt(`${WORKFLOW}
.code: { rules: [changes: [src/*]] }
unit: { extends: .code, script: [pytest --cov-report=xml], artifacts: { reports: { coverage_report: { path: coverage.xml } } } }
scan:
  extends: .code
  allow_failure: true
  script: ["semgrep --sarif > code.sarif", "gitleaks git --report-path=leaks.sarif", "trivy image -o image.sarif app"]`);
  expect(checks).toMatchObject({
    coverage: { reports: ["coverage.xml"], required: false },
    sast: { reports: ["code.sarif"], scope: "new", changes: ["src/*"] },
    secrets: { reports: ["leaks.sarif"] },
    container: { reports: ["image.sarif"] },
  });
  expect(pipeline).toMatchObject({
    outside: [{ inputs: { stage: "gate" } }],
    stages: ["build", "test", "deploy", "gate"],
  });
});

describe("adversarial-runner", () => {
  const withRunner = (ci, files) => adopt(WORKFLOW + ci, files, { hasRunner: true });
  const inputsOf = ({ pipeline }) =>
    pipeline.outside.find(({ address }) => address.endsWith("adversarial.yml"))?.inputs;

  test("is set up as the test job is, and required of every change", () => {
    const result = withRunner(`build: { stage: build, script: [make], artifacts: { paths: [.venv] } }
unit:
  image: python:$V
  parallel: { matrix: [V: ["3.11", "3.12"]] }
  before_script: [pip install .]
  script: [pip install pytest && pytest -q --cov src]`);
    expect(inputsOf(result)).toEqual({
      extends: ".adversarial-host",
      package: expect.any(String),
      sha256: "the-digest",
    });
    expect(result.checks.proof).toEqual({ type: "adversarial", reports: ["proof*.json"], branches: ["**"] });
    expect(result.advice[1].merge).toMatchObject({
      ".adversarial-host": {
        image: "python:$V",
        variables: { V: "3.11" },
        before_script: ["pip install -e .", "pip install pytest", expect.stringContaining("git")],
      },
      adversarial: { dependencies: ["adversarial-tools", "build"] },
    });
    expect(result.again()).toMatchObject({ checks: result.checks, changed: [] });
  });

  test.each([
    ["pytest -m 'not slow'", "pytest -m 'not slow' --junitxml={report}.xml"],
    ["poetry run pytest --junitxml=r.xml", "poetry run pytest --junitxml={report}"],
    ["go test -short ./...", "go test -json -short ./... > {report}.json"],
  ])("runs the same tests as %s", (line, command) =>
    expect(inputsOf(withRunner(`unit: { script: ["${line}"] }`)).command).toBe(command),
  );

  test("is left out, with how to add it, where it could not run or is not installed", () => {
    const inTox = withRunner("unit: { script: [tox -e py] }", TOX);
    expect([inputsOf(inTox), inTox.checks.proof]).toEqual([undefined, undefined]);
    expect(inTox.messageOf("runner_not_included")).toContain("evidence-gate vendor adversarial");
    expect(adopt(job("pytest")).messageOf("runner_not_included")).toContain("Install it beside evidence-gate");
  });
});
