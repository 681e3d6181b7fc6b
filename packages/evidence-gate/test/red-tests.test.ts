import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { traitsOf } from "../src/gather/exits/script-traits.ts";
import { stopSetting } from "../src/gather/exits/stop-settings.ts";
import { failing, GREEN, junit, passing } from "./samples.ts";
import { checkOf, codes, gate, judge, mergeRequestOf, POLICY, policy, project, UNIT, withBaseline } from "./setup.ts";

const REPORT = "reports/junit.xml";
const red = (message, ...more) => junit(passing("adds"), failing("syncs", message), ...more);
const [SLOW, SLOWER, WRONG] = [
  red("Timed out after 5003 ms"),
  red("Timed out after 5120 ms"),
  red("cart is undefined"),
];
const ID = async () => (await checkOf("tests", SLOW)).reasons[0].id;
const quarantine = async (fields = {}) => ({
  waivers: [
    { check: "unit", id: await ID(), reason: "The sandbox is slow", owner: "@shop", expires: "2999-01-01", ...fields },
  ],
});
const remedyOf = ({ checks }) => checks[0].reasons[0].remedy;
const notesOf = ({ checks, notes }) => [...notes, ...checks.flatMap((check) => check.notes)].join("\n");

describe("a failure that the target has too", () => {
  const onlyNew = { [POLICY]: policy({ unit: { ...UNIT, scope: "new" } }) };

  test("is shown as such, and blocks by default", async () => {
    const { after } = await withBaseline({ [REPORT]: SLOW });
    expect(remedyOf(await after({ [REPORT]: SLOWER }))).toMatch(
      /^It also fails on main\. It failed this way in main's last run/,
    );
    expect(remedyOf(await after({ [REPORT]: WRONG }))).toMatch(/^It fails on main too, but in another way/);
  });

  test("does not block under scope: new, unless it differs, has spread, or there is no baseline", async () => {
    const { after } = await withBaseline({ ...onlyNew, [REPORT]: SLOW });
    expect(await after({ [REPORT]: SLOWER })).toMatchObject({
      verdict: "ready",
      checks: [
        { summary: "1 failed, 1 passed; every failure is excused", tests: { existing: [{ test: "suite › syncs" }] } },
      ],
    });
    expect(codes(await after({ [REPORT]: WRONG }))).toEqual(["test_failed"]);
    expect(
      codes(await after({ [REPORT]: red("Timed out after 1 ms", failing("syncs", "Timed out after 2 ms")) })),
    ).toEqual(["test_failed"]);
    expect(codes(await after({ [REPORT]: SLOW }, {}))).toEqual(["test_failed"]);
  });

  test("blocks if it says nothing, or if the target may have mended it since", async () => {
    const silent = await withBaseline({ ...onlyNew, [REPORT]: red("Failed") });
    expect(remedyOf(await silent.after({}))).toContain("says nothing");
    const { after, commit } = await withBaseline({ ...onlyNew, [REPORT]: SLOW });
    commit({ "a.js": "mended();\n" });
    expect(remedyOf(await after({ [REPORT]: SLOW }))).toContain("earlier commit of main");
  });

  test("does not excuse the tests that never ran after it", async () => {
    const { after } = await withBaseline({ ...onlyNew, [REPORT]: red("Timed out", passing("pays")) });
    expect(codes(await after({ [REPORT]: red("Timed out") }))).toEqual(["tests_absent"]);
  });
});

describe("a quarantine", () => {
  const judged = async (report, fields = {}) =>
    project({ [POLICY]: policy({ unit: UNIT }, await quarantine(fields)) }, { [REPORT]: report }).judge();

  test("excuses one failure of a test, and no other", async () => {
    expect(await judged(SLOWER)).toMatchObject({
      verdict: "ready",
      notes: [],
      checks: [{ waived: [{ test: "suite › syncs" }] }],
    });
    expect(codes(await judged(WRONG))).toEqual(["test_failed"]);
  });

  test("counts for nothing once it has expired, or while it has a placeholder", async () => {
    expect(remedyOf(await judged(SLOW, { expires: "2020-01-01" }))).toContain("expired on 2020-01-01");
    expect(remedyOf(await judged(SLOW, { owner: "Who" }))).toContain("fill in");
  });

  test("is reported when its test is gone, and not when that test passes", async () => {
    expect(notesOf(await judged(GREEN))).toContain("can match nothing");
    expect(notesOf(await judged(junit(passing("syncs"))))).toBe("");
  });
});

/** `withJobs` judges a new pipeline of a merge request, whose jobs are each a name and its fields. */
async function pipelineOf(job, check = {}, rest = {}) {
  const unit = { script: ["npm ci", "pytest"], artifacts: { paths: ["reports/*.xml"] }, ...job };
  const checks = { unit: { type: "tests", reports: ["reports/*.xml"], ...check }, ...rest.checks };
  const repository = project({
    [POLICY]: policy(checks, { waivers: rest.waivers }),
    ".gitlab-ci.yml": JSON.stringify({ unit }),
  });
  const { gitlab, mergeRequest, env, push } = await mergeRequestOf(repository);
  const withJobs = (files, ...jobs) => {
    repository.write(files);
    const pipeline = gitlab.addMergeRequestPipeline(mergeRequest);
    for (const [name, fields] of jobs) gitlab.addJob(pipeline, name, fields);
    return repository.judge({ env: env(pipeline) });
  };
  return { ...repository, withJobs, push };
}
const FAILED = { status: "failed" };
const MAY_FAIL = { status: "failed", allow_failure: true };

describe("a job whose only failures are excused", () => {
  test("is explained for every check that names it, and the packet says how to let the gate decide", async () => {
    const checks = { ran: { type: "job", jobs: ["unit"] } };
    const { withJobs } = await pipelineOf({}, { jobs: ["unit"] }, { ...(await quarantine()), checks });
    const packet = await withJobs({ [REPORT]: SLOW }, ["unit", FAILED]);
    expect(packet).toMatchObject({
      verdict: "ready",
      checks: [{ tests: { excusedJobs: ["unit"] } }, { status: "passed" }],
    });
    expect(notesOf(packet)).toContain("allow_failure: true");
    expect(codes(await withJobs({}, ["unit", FAILED], ["lint", FAILED]))).toEqual(["job_failed"]);
    expect(codes(await withJobs({}, ["unit", { ...FAILED, failure_reason: "job_execution_timeout" }]))).toContain(
      "job_failed",
    );
  });

  test("stays required though it may fail, and explains no other shard's crash", async () => {
    const { withJobs } = await pipelineOf({ parallel: 2 }, {}, await quarantine());
    const both = [
      ["unit 1/2", MAY_FAIL],
      ["unit 2/2", MAY_FAIL],
    ];
    expect(codes(await withJobs({ [REPORT]: SLOW, "reports/2.xml": GREEN }, both[0], ["unit 2/2", {}]))).toEqual([]);
    expect(codes(await withJobs({}, ...both))).toEqual(["job_failed"]);
    expect(codes(await withJobs({ "reports/2.xml": SLOWER }, ...both))).toEqual([]);
    expect(codes(await withJobs({ [REPORT]: GREEN, "reports/2.xml": GREEN }, both[0]))).toEqual(["job_failed"]);
  });

  test("is not explained if the failure kept a later step from running", async () => {
    const { withJobs } = await pipelineOf({ script: ["pytest", "mypy src"] }, {}, await quarantine());
    const packet = await withJobs({ [REPORT]: SLOW }, ["unit", FAILED]);
    expect(codes(packet)).toEqual(["job_failed"]);
    expect(notesOf(packet)).toContain('"mypy src" comes after the tests');
  });

  test("is not explained if Vitest lost a worker, by its report or by its log", async () => {
    const { withJobs } = await pipelineOf({ script: "vitest run" }, {}, await quarantine());
    const vitest = (time) =>
      `<testsuites name="vitest tests"><testsuite name="b.test.js" time="${time}">${passing("b")}</testsuite></testsuites>`;
    expect(codes(await withJobs({ [REPORT]: SLOW, "reports/b.xml": vitest("0") }, ["unit", FAILED]))).toEqual([
      "job_failed",
    ]);
    expect(codes(await withJobs({ "reports/b.xml": vitest("0.002") }, ["unit", FAILED]))).toEqual([]);
    const log = "Vitest caught 1 unhandled error during the test run.";
    expect(codes(await withJobs({}, ["unit", { ...FAILED, log }]))).toEqual(["job_failed"]);
  });

  test("needs only a review in the change that adds the quarantine", async () => {
    const { withJobs, push, git } = await pipelineOf({});
    push({ [POLICY]: JSON.stringify({ ...JSON.parse(git("show", `main:${POLICY}`)), ...(await quarantine()) }) });
    expect(codes(await withJobs({ [REPORT]: SLOW }, ["unit", FAILED]))).toEqual(["waiver_added", "policy_changed"]);
  });
});

describe("a test that fails and then passes", () => {
  const ATTEMPTS = { [REPORT]: red("Timed out", passing("syncs")) };

  test("in separate cases is flaky only if its job truly succeeded", async () => {
    const { withJobs } = await pipelineOf({});
    const packet = await withJobs(ATTEMPTS, ["unit", {}]);
    expect(packet).toMatchObject({
      verdict: "ready",
      checks: [{ counts: { total: 2, passed: 2, failed: 0, flaky: 1 } }],
    });
    expect(notesOf(packet)).toContain("Flaky: suite › syncs passed on the second attempt");
    expect(codes(await withJobs({}, ["unit", MAY_FAIL]))).toEqual(["test_failed"]);
    const neverPassed = red("Timed out", passing("syncs"), failing("pays"));
    expect(codes(await withJobs({ [REPORT]: neverPassed }, ["unit", {}]))).toEqual(["test_failed", "test_failed"]);
    const forgiving = await pipelineOf({ script: "pytest || true" });
    expect(codes(await forgiving.withJobs(ATTEMPTS, ["unit", {}]))).toEqual(["test_failed"]);
  });

  test("in a retried job is named from the earlier attempt's report", async () => {
    const { withJobs } = await pipelineOf({});
    const green = { [REPORT]: junit(passing("adds"), passing("syncs")) };
    const named = await withJobs(green, ["unit", { ...FAILED, files: { [REPORT]: SLOW } }], ["unit", {}]);
    expect(named).toMatchObject({
      verdict: "ready",
      checks: [{ counts: { flaky: 1 }, tests: { flaky: [{ id: await ID() }] } }],
    });
    expect(notesOf(named)).toContain("second attempt of the job unit");
    expect(notesOf(await withJobs({}, ["unit", FAILED], ["unit", {}]))).toContain("failed and then passed on a retry");
    const byRunner = { ...FAILED, failure_reason: "runner_system_failure" };
    expect(notesOf(await withJobs({}, ["unit", byRunner], ["unit", {}]))).toBe("");
  });

  test("by its runner's word keeps the id of its failure", async () => {
    const flake = '<testcase classname="suite" name="syncs"><flakyFailure message="Timed out after 1 ms"/></testcase>';
    expect((await checkOf("tests", junit(flake))).tests.flaky).toMatchObject([{ id: await ID() }]);
  });
});

test.each([
  ["npm ci && npm test", false, {}],
  ["rm -r out || true; pytest", false, {}],
  ["pytest || pytest --lf", false, {}],
  ["pytest || { cat log; exit 1; }", false, {}],
  ["go test ./... | go-junit-report\necho done", true, {}],
  ["gradle test -x lint", true, {}],
  ["pytest || true", true, { hidesFailure: "pytest" }],
  ["(cd a && pytest) || echo failed", true, { hidesFailure: "pytest" }],
  ["pytest; exit 0", false, { hidesFailure: "pytest" }],
  ["pytest | tee log", false, { hidesFailure: "pytest" }],
  ["set +e\npytest\necho done", true, { hidesFailure: "pytest" }],
  ["if pytest; then echo good; fi", true, { hidesFailure: "pytest" }],
  ["./ci.sh || :", true, { hidesFailure: "./ci.sh" }],
  ["npm run lax", true, { hidesFailure: "jest" }],
  ["mvn test -Dmaven.test.failure.ignore", true, { hidesFailure: "mvn test -Dmaven.test.failure.ignore" }],
  ["pytest -xq", true, { stopsEarly: "-xq" }],
  ["npm test -- --bail=1", true, { stopsEarly: "--bail=1" }],
  ["npm run all", true, { afterTests: "tsc" }],
  ["make check", true, { afterTests: "mypy src" }],
  ["make unit", true, {}],
  ["make quick", true, { stopsEarly: "-x" }],
  ["sh both.sh", true, { afterTests: "mypy src" }],
  ["sh tidy.sh", true, {}],
])("what the exit code of %j can say", (line, strict, traits) => {
  const scripts = { test: "vitest run", lax: "jest || true", all: "vitest run && tsc" };
  const files = {
    "package.json": JSON.stringify({ scripts }),
    Makefile: "check: unit\n\tmypy src\nunit:\n\tpytest | tee log\nquick:\n\tpytest -x\n",
    "both.sh": "set -e\npytest\nmypy src\n",
    "tidy.sh": "mypy src\npytest || { ./dump-logs; exit 1; }\nrm -r out\n",
  };
  expect(traitsOf([line], { read: (path) => files[path] ?? "" }, strict)).toEqual(traits);
});

test.each([
  ["pytest", "pytest.ini", "[pytest]\naddopts = -ra -x\n", "-x in pytest.ini"],
  [
    "cd a && pytest",
    "pyproject.toml",
    '[tool.pytest.ini_options]\naddopts = ["--maxfail=2"]',
    "--maxfail=2 in pyproject.toml",
  ],
  ["jest", "package.json", '{ "jest": { "bail": true } }', "bail in package.json"],
  ["vitest run", "vitest.config.js", "export default { test: { bail: 1 } };", "bail in vitest.config.js"],
  ["pytest", "pytest.ini", "[pytest]\naddopts = --maxfail=3 -rx\n", undefined],
  ["pytest --maxfail=0", "pytest.ini", "[pytest]\naddopts = -x\n", undefined],
  ["pytest", "other/pytest.ini", "[pytest]\naddopts = -x\n", undefined],
  ["pytest", "package.json", '{ "jest": { "bail": true } }', undefined],
  ["jest", "package.json", '{ "jest": { "bail": 0 } }', undefined],
])("whether two failures stop %j, by %s holding %j", async (line, path, text, setting) => {
  const files = { paths: [path], read: (asked) => (asked === path ? text : "") };
  expect(await stopSetting([line], files, 2)).toBe(setting);
});

describe("the history", () => {
  /** `onMain` runs the gate in a new pipeline of main, whose job keeps what it stored. */
  async function mainBranch(rest = {}) {
    const repository = project({ [POLICY]: policy({ unit: UNIT }, rest) });
    const { gitlab, env } = await mergeRequestOf(repository);
    repository.git("switch", "--quiet", "main");
    const onMain = async (report) => {
      repository.write({ [REPORT]: report });
      const pipeline = gitlab.addPipeline({ sha: repository.base });
      const job = gitlab.addJob(pipeline, "gate");
      const own = Object.entries(env(pipeline)).filter(([name]) => !name.startsWith("CI_MERGE_REQUEST"));
      const variables = {
        ...Object.fromEntries(own),
        CI_PIPELINE_SOURCE: "push",
        CI_COMMIT_BRANCH: "main",
        CI_DEFAULT_BRANCH: "main",
      };
      const packet = await judge(repository.dir, { env: variables, outDir: "out" });
      const names = readdirSync(join(repository.dir, "out"));
      job.files = Object.fromEntries(
        names.map((name) => [`out/${name}`, readFileSync(join(repository.dir, "out", name), "utf8")]),
      );
      return { packet, job, runs: JSON.parse(job.files["out/history.json"] ?? "{}").checks?.[0].runs };
    };
    return { ...repository, gitlab, env, onMain };
  }
  const PASSES = junit(passing("adds"), passing("syncs"));

  test("is carried by main's runs, quoted to a merge request, and listed by `flaky`", async () => {
    const { onMain, git, write, dir, env, gitlab } = await mainBranch(await quarantine({ expires: "2020-01-01" }));
    for (const report of [SLOW, PASSES, SLOWER, PASSES]) await onMain(report);
    git("switch", "--quiet", "change");
    write({ [REPORT]: SLOW });
    const packet = await judge(dir, { env: env(), outDir: "out" });
    expect(packet.verdict).toBe("blocked");
    expect(remedyOf(packet)).toContain("It failed this way in 2 of main's last 4 runs");

    const site = ["--gitlab-url", gitlab.url, "--project", "acme/shop", "--gate-job", "gate", "--packet-dir", "out"];
    const { stdout, status } = await gate(dir, ["flaky", ...site], { GITLAB_TOKEN: gitlab.token });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Flaky +suite › syncs\n +Timed out after …\n +x\.x\. {2}2 of 4 runs.*@shop, expired on 2020-01-01/s,
    );
  });

  test("starts again when it is damaged, and says so, but outlasts a call that fails", async () => {
    const { onMain, gitlab, dir } = await mainBranch(await quarantine());
    await onMain(SLOW);
    gitlab.inject({ on: /history\.json/, answer: { status: 400, json: { message: "400 Bad request" } } });
    const unreachable = await onMain(SLOW);
    expect([unreachable.runs, unreachable.packet.notes]).toEqual([
      undefined,
      [expect.stringContaining("cannot be read")],
    ]);
    const { job, runs } = await onMain(SLOW);
    expect(runs).toBe(2);

    job.files["out/history.json"] = job.files["out/history.json"].slice(0, -9);
    const again = await onMain(GREEN);
    expect([again.runs, again.packet.notes[0]]).toEqual([1, expect.stringMatching(/starts again.*damaged/)]);
    expect((await gate(dir, ["flaky", "out", "--format", "json"])).json).toMatchObject({
      restarted: expect.stringContaining("damaged"),
      failures: [],
      quarantines: [{ owner: "@shop", state: "orphan" }],
    });
  });
});
