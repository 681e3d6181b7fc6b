import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { binOf, plainEnv, runProcess, tempDir } from "@gauntlet/testing";
import { expect, test, vi } from "vitest";
import { A_FIX, BUGGY, changed, DOUBLES, FIXED, HALVES, prove, testFile } from "./project.ts";

const PROVED = { status: 0, summary: "1 of 1 new test fails without the change" };
const WITH_TEST = { "test/a.test.js": A_FIX["test/a.test.js"] };

test("each side imports its own copy of a workspace package", async () => {
  const base = { "lib.js": 'module.exports = require("@shop/maths");', "packages/maths/index.js": BUGGY };
  const repository = changed({ ...WITH_TEST, "packages/maths/index.js": FIXED }, base);
  mkdirSync(join(repository.dir, "node_modules/@shop"), { recursive: true });
  symlinkSync("../../packages/maths", join(repository.dir, "node_modules/@shop/maths"));
  expect(await prove(repository)).toMatchObject(PROVED);
});

test("the base installs its own dependencies when the manifests disagree", async () => {
  const manifest = (version) => ({
    "package.json": JSON.stringify({ dependencies: { maths: `file:vendor/${version}` } }),
  });
  const vendored = (version, code) => ({
    [`vendor/${version}/package.json`]: '{ "name": "maths" }',
    [`vendor/${version}/index.js`]: code,
  });
  const base = {
    ...manifest(1),
    ...vendored(1, BUGGY),
    ...vendored(2, FIXED),
    "lib.js": 'module.exports = require("maths");',
  };
  const repository = changed({ ...WITH_TEST, ...manifest(2) }, base);
  repository.write({ "node_modules/maths/index.js": FIXED });
  expect(await prove(repository, [], { npm_config_offline: "true" })).toMatchObject({ ...PROVED, notes: [] });
});

test("each side is built, and a build that fails says how", async () => {
  const built = (...tests) => ({ "test/a.test.js": testFile(...tests).replace("../lib", "../dist/lib") });
  const base = { ...built(DOUBLES), "package.json": '{ "scripts": { "build": "mkdir dist && cp lib.js dist" } }' };
  const repository = changed({ ...built(DOUBLES, HALVES), "lib.js": FIXED }, base);
  expect(await prove(repository)).toMatchObject(PROVED);
  expect((await prove(repository, ["--setup", "echo no compiler; false"])).reasons).toMatchObject([
    {
      code: "suite_unusable",
      details: expect.stringMatching(/Command:.*false.*output:\s+no compiler/s),
      remedy: expect.stringContaining("--setup"),
    },
  ]);
});

test("a project in a subfolder, with work that is not committed, is left as it was", async () => {
  const writes =
    'test("writes", () => require("fs").writeFileSync("litter", require("fs").mkdtempSync(require("os").tmpdir() + "/x")));';
  const repository = changed({}, { "app/lib.js": BUGGY, "app/test/a.test.js": testFile(DOUBLES, writes) });
  repository.write({ "app/lib.js": FIXED, "app/test/b.test.js": testFile(HALVES) });
  const TMPDIR = tempDir();
  const state = () => [
    repository.git("status", "--porcelain", "--ignored"),
    readdirSync(repository.dir, { recursive: true }),
  ];
  const before = state();

  expect(await prove({ dir: join(repository.dir, "app") }, [], { TMPDIR })).toMatchObject({
    ...PROVED,
    dirty: true,
    folder: "app/",
  });
  expect([state(), readdirSync(TMPDIR)]).toEqual([before, []]);
});

/** A change whose test starts a server outside its process group, and then hangs. */
function hanging() {
  const pidFile = join(tempDir(), "pid");
  const hangs = `test("hangs", () => {
    const { pid } = require("child_process").spawn("sleep", ["600"], { detached: true });
    require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(pid));
    return new Promise(() => {});
  });`;
  const state = async () =>
    (await runProcess("sh", ["-c", `cat /proc/${readFileSync(pidFile, "utf8")}/cmdline`])).stdout;
  return { repository: changed({ "test/a.test.js": testFile(hangs) }), pidFile, state };
}

test("a timeout ends the whole process tree", async () => {
  const { repository, state } = hanging();
  const report = await prove(repository, ["--timeout", "5"]);
  expect(report.reasons).toMatchObject([
    { code: "suite_unusable", message: "The test command did not end within 5 seconds." },
  ]);
  expect(await state()).toBe("");
});

test("Ctrl-C leaves no process, no checkout and no report", async () => {
  const { repository, pidFile, state } = hanging();
  const TMPDIR = tempDir();
  repository.write({ "old.json": "{}" });
  const args = [binOf("adversarial-runner"), "prove", "--base", "main", "--out", "old.json"];
  const child = spawn(process.execPath, args, { cwd: repository.dir, env: { ...plainEnv, TMPDIR } });
  await vi.waitUntil(() => existsSync(pidFile), 60_000);
  child.kill("SIGINT");

  expect(await once(child, "exit")).toEqual([130, null]);
  expect([await state(), readdirSync(TMPDIR), repository.git("status", "--porcelain")]).toEqual(["", [], ""]);
});
