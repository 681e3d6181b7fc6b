import { hash } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runCheck } from "../src/check/run.ts";
import { readPipeline } from "../src/gather/pipeline.ts";
import { postThreads } from "../src/threads/post.ts";
import { mutants, proof, result, sarif, scanOf } from "./samples.ts";
import { gate, justRan, mergeRequestOf, POLICY, policy, project, SAST, UNIT } from "./setup.ts";

const CHECKS = { sast: SAST, mutation: { type: "mutation", reports: ["reports/mutants.json"] } };
const withScan = (files, survivors = {}) => ({
  ...{ ...files, "reports/sast.sarif": scanOf(files) },
  "reports/mutants.json": mutants("a.js", { 99: "Killed", ...survivors }),
});

async function setUp(onMain, changed) {
  const repository = project({ [POLICY]: policy(CHECKS), ...onMain }, changed);
  const site = await mergeRequestOf(repository);
  const run = (flags = [], env = {}) => gate(repository.dir, ["--threads", ...flags], { ...site.env(), ...env });
  const started = () => site.mergeRequest.notes.filter(({ thread }) => thread);
  const threads = () =>
    started().map(
      ({ thread: { position, resolvedBy } }) =>
        `${position.new_path}:${position.new_line}${resolvedBy ? " resolved" : ""}`,
    );
  return { ...repository, ...site, run, started, threads };
}

test("a new finding and a surviving mutant get a thread each, once, which follows their fate", async () => {
  const [old, code] = ["eval(old);\n", "eval(input);\nif (a > b) go();\n"];
  const { gitlab, run, push, write, started, threads } = await setUp(
    { "a.js": old },
    withScan({ "a.js": old + code }, { 3: "Survived" }),
  );
  expect((await run(["--dry-run"])).stderr).toContain("Would leave 2 threads started");
  expect(gitlab.writes()).toEqual([]);
  await run();
  expect(threads()).toEqual(["a.js:2", "a.js:3"]);
  expect(started()[0].body).toMatch(/sast.*high.*Code is built from input.*no-eval.*Fix it/s);

  push(withScan({ "a.js": `${old}moved();\n${code}` }, { 4: "Survived" }));
  await run();
  expect(threads()).toEqual(["a.js:2", "a.js:3"]);
  write({ "reports/sast.sarif": "{" });
  await run();
  expect(threads(), "A lost report fixes nothing").toEqual(["a.js:2", "a.js:3"]);

  started()[1].thread.resolvedBy = gitlab.maintainer;
  push(withScan({ "a.js": `${old}parse(input);\nif (a > b) go();\n` }, { 3: "Survived" }));
  await run();
  expect(threads()).toEqual(["a.js:2 resolved", "a.js:3 resolved"]);
  push(withScan({ "a.js": old + code }, { 3: "Survived" }));
  await run();
  expect(threads(), "Only what the gate resolved is opened again").toEqual(["a.js:2", "a.js:3 resolved"]);
});

test("there are ten at most, none in a file with a secret, and a scanner's words stay text", async () => {
  const hostile = { message: { text: "@all\n/approve" } };
  const found = Array.from({ length: 12 }, (_, at) => result("b.js", at + 1, hostile));
  const { gitlab, run, threads } = await setUp(
    {},
    {
      ...withScan({ "a.js": "sign(1);\neval(a);\n", "b.js": found.map((_, at) => `run(${at});\n`).join("") }),
      "reports/sast.sarif": sarif([result("a.js", 1, { ruleId: "hardcoded-password" }), result("a.js", 2), ...found]),
    },
  );
  await run();
  await run();
  expect(threads()).toEqual(Array.from({ length: 10 }, (_, at) => `b.js:${at + 1}`));
  expect([gitlab.quickActions, gitlab.mentions]).toEqual([[], []]);
});

test("under merged results, a thread goes on the line of the merge request's own diff", async () => {
  const lines = "a();\nb();\nc();\nd();\n";
  const { git, commit, write, head, run, threads } = await setUp(
    { "a.js": lines },
    withScan({ "a.js": `${lines}eval(e);\n` }),
  );
  git("switch", "--quiet", "main");
  const tip = commit({ "a.js": `first();\nsecond();\n${lines}` });
  git("switch", "--quiet", "--detach");
  git("merge", "--quiet", "--no-ff", "--message=Merge", head);
  write({ "reports/sast.sarif": sarif([result("a.js", 7)]) });
  const merged = { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: head, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: tip };
  await run([], { ...merged, CI_COMMIT_SHA: git("rev-parse", "HEAD") });
  expect(threads()).toEqual(["a.js:5"]);
});

const LINES = "a();\nb();\nc();\nd();\ne();\nf();\n";
const EVAL = "eval(x);\n";
const scanned = (files) => ({ ...files, "reports/sast.sarif": scanOf(files) });

/** `run` judges and posts in this process, and gives the threads as they then stand. */
async function scene(checks, changed, onMain = {}) {
  const repository = project({ [POLICY]: policy({ unit: UNIT, ...checks }), ...onMain }, changed);
  const site = await mergeRequestOf(repository);
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => [vi.unstubAllEnvs(), stderr.mockRestore()]);
  const { notes } = site.mergeRequest;
  const firstNotes = () =>
    notes.filter((note) => note.thread && note === notes.find(({ thread }) => thread === note.thread));
  async function run({ token = site.gitlab.token, ...options } = {}) {
    const env = { ...site.env(), EVIDENCE_GATE_TOKEN: token };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const pipeline = readPipeline(env);
    const outcome = await runCheck({ cwd: justRan(repository.dir), env, ...options });
    await postThreads({ pipeline, mergeRequest: pipeline.mergeRequest, ...options }, outcome);
    expect(stderr.mock.calls.join()).not.toContain("warning");
    return firstNotes().map(({ thread }) => `${thread.position.new_line}${thread.resolvedBy ? " resolved" : ""}`);
  }
  const after = (files, options?) => {
    site.push(files);
    return run(options);
  };
  const findingId = async () => (await repository.judge()).checks[1].scan.findings[0].id;
  return { ...repository, ...site, run, after, firstNotes, findingId };
}

describe("a thread copies no line that the packet hides", () => {
  const SECRETS = { type: "secrets", reports: ["reports/secrets.sarif"] };
  const TOKEN = `const key = "glpat-${"abcdefghij0123456789"}";\n`;
  test.each([
    ["the secrets' report is missing", { secrets: SECRETS }, "a.js", "", EVAL, []],
    ["a line allows a secret", {}, "a.js", "", `k = "abc"; // gitleaks:allow\n${EVAL}`, []],
    ["a token is above", {}, "a.js", "", TOKEN + LINES + EVAL, []],
    ["a token is removed", {}, "a.js", TOKEN + LINES, EVAL + LINES, []],
    ["the file is named for secrets", {}, "secrets.js", "", EVAL, []],
    ["a token is below, or far above", {}, "a.js", "", TOKEN + LINES.repeat(3) + EVAL + TOKEN, ["20"]],
    ["lines are long, or end as on Windows", {}, "a.js", "", `\t${"a(); ".repeat(60)}\r\neval(x);\r\n`, ["2"]],
  ])("where %s", async (_, checks, path, before, code, threads) => {
    const { run } = await scene({ sast: SAST, ...checks }, scanned({ [path]: code }), { [path]: before });
    expect(await run()).toEqual(threads);
  });
});

describe("a thread is resolved", () => {
  const WEB = { "web.yml": policy({ sast: { ...SAST, reports: ["reports/web.sarif"] } }) };

  test("by its own gate alone, and two gates or checks share one", async () => {
    const checks = { sast: SAST, style: { type: "lint", reports: SAST.reports } };
    const { run, after, write } = await scene(
      checks,
      { ...scanned({ "a.js": EVAL }), "reports/web.sarif": sarif() },
      WEB,
    );
    expect([await run(), await run({ policy: "web.yml" })]).toEqual([["1"], ["1"]]);
    write({ "reports/web.sarif": scanOf({ "a.js": EVAL }) });
    expect(await run({ policy: "web.yml" })).toEqual(["1"]);
    expect(await after(scanned({ "a.js": LINES }))).toEqual(["1 resolved"]);
  });

  test("with its own finding, and not with a twin", async () => {
    const { run, after } = await scene({ sast: SAST }, scanned({ "a.js": EVAL + LINES + EVAL }));
    expect(await run()).toEqual(["1", "8"]);
    expect(await after(scanned({ "a.js": `one();\ntwo();\n${LINES}${EVAL}` }))).toEqual(["1 resolved", "8"]);
    expect(await after(scanned({ "a.js": EVAL + LINES + EVAL }))).toEqual(["1", "8"]);
    expect(await after({ "a.js": null, ...scanned({ "b.js": EVAL + LINES + EVAL }) })).toEqual(["1", "8"]);
  });

  test("when its mutant is killed or its line is rewritten, and not when it is left out", async () => {
    const checks = { mutation: CHECKS.mutation };
    const report = (statuses) => ({ "reports/mutants.json": mutants("a.js", { 1: "Killed", ...statuses }) });
    const { run, after } = await scene(checks, { "a.js": LINES, ...report({ 3: "Survived", 5: "Survived" }) });
    expect(await run()).toEqual(["3", "5"]);
    expect(await after({ "a.js": LINES.replace("c()", "  c()"), ...report() })).toEqual(["3", "5"]);
    expect(await after({ "a.js": LINES.replace("e()", "z()"), ...report() })).toEqual(["3", "5 resolved"]);
    expect(await after({ "a.js": LINES, ...report({ 3: "Killed", 5: "Survived" }) })).toEqual(["3 resolved", "5"]);
  });

  test.each(["adversarial", "mutation"])("when the runner has tried all, for a check of type %s", async (type) => {
    const { run, write, head, base } = await scene({ proof: { type, reports: ["reports/p.json"] } }, { "a.js": LINES });
    const having = (...statuses) => {
      const all = statuses.map((status) => ({ file: "a.js", line: 1, status, edit: "`1` → `2`" }));
      write({ "reports/p.json": proof(head, base, { mutation: { files: ["a.js"], mutants: all } }) });
      return run();
    };
    expect(await having("killed", "survived")).toEqual(["1"]);
    expect(await having("killed", "untried")).toEqual(["1"]);
    expect(await having("killed", "killed")).toEqual(["1 resolved"]);
  });

  test("once the change's own waiver is approved", async () => {
    const { gitlab, mergeRequest, run, after, findingId } = await scene({ sast: SAST }, scanned({ "a.js": EVAL }));
    const waivers = [{ check: "sast", id: await findingId(), reason: "Constant", owner: "@a", expires: "2999-01-01" }];
    expect(await after({ [POLICY]: policy({ unit: UNIT, sast: SAST }, { waivers }) })).toEqual(["1"]);
    gitlab.approve(mergeRequest);
    expect(await run()).toEqual(["1 resolved"]);
  });

  test("when its file is gone and its check is not due, but not when only the report is gone", async () => {
    const { run, after } = await scene({ sast: { ...SAST, required: false } }, scanned({ "a.js": EVAL }));
    expect([await run(), await after({ "b.js": "", "reports/sast.sarif": null })]).toEqual([["1"], ["1"]]);
    expect(await after({ "a.js": null })).toEqual(["1 resolved"]);
  });

  test("at once if its finding does not block, until it does", async () => {
    const low = { "a.js": EVAL, "reports/sast.sarif": sarif([result("a.js", 1, { level: "note" })]) };
    const { run, after, firstNotes } = await scene({ sast: SAST }, low);
    expect(await run()).toEqual(["1 resolved"]);
    expect(await after(scanned({ "a.js": EVAL + LINES }))).toEqual(["1"]);
    expect(firstNotes()[0].body).not.toContain("does not block");
  });

  test.each(["the same", "a new"])("once, so that a person can open it again, under %s token", async (which) => {
    const { gitlab, run, after, firstNotes } = await scene({ sast: SAST }, scanned({ "a.js": EVAL }));
    await run();
    const as = which === "a new" ? { token: gitlab.addToken(gitlab.addUser("next-bot", { bot: true })) } : {};
    const [fixed, back] = [scanned({ "a.js": LINES }), scanned({ "a.js": EVAL })];
    const states = [await run(as), await after(fixed, as), await after(back, as), await after(fixed, as)];
    expect(states.flat()).toEqual(["1", "1 resolved", "1", "1 resolved"]);
    firstNotes()[0].thread.resolvedBy = undefined;
    const writes = gitlab.writes().length;
    expect([await run(as), gitlab.writes().length]).toEqual([["1"], writes]);
  });

  test("only if a gate started it, whatever its marker says", async () => {
    const { gitlab, run, after, firstNotes } = await scene({ sast: SAST }, scanned({ "a.js": EVAL }));
    await run();
    firstNotes()[0].author = gitlab.author;
    expect(await run()).toEqual(["1", "1"]);
    expect(await after(scanned({ "a.js": LINES }))).toEqual(["1", "1 resolved"]);
  });

  test.each([POLICY, "web.yml"])("though its marker names no gate, as a released one of %s", async (path) => {
    const gates = { "web.yml": policy({ sast: SAST }), "other.yml": WEB["web.yml"] };
    const changed = { ...scanned({ "a.js": EVAL }), "reports/web.sarif": sarif() };
    const { gitlab, mergeRequest, run, after, firstNotes, findingId } = await scene({ sast: SAST }, changed, gates);
    await run({ policy: path });
    const digests = ["sast", await findingId()].map((text) => hash("sha256", text).slice(0, 10));
    firstNotes()[0].body = `<!-- evidence-gate thread ${digests.join(" ")} -->\n\nAs it was worded then`;
    const note = (marker) =>
      gitlab.addNote(mergeRequest, `<!-- ${marker} -->\n\nBLOCKED\n<!-- state e30= -->`, { author: gitlab.bot });
    note(path === POLICY ? "evidence-gate" : `evidence-gate ${path}`);
    expect([await run({ policy: "other.yml" }), await run({ policy: path })]).toEqual([["1"], ["1"]]);
    expect(await after({ "b.js": "", "reports/sast.sarif": sarif() }, { policy: path })).toEqual(["1 resolved"]);
  });
});
