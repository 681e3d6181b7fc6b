import { existsSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { changed, DOUBLES, FIXED, fates, LOYAL, NONE, runner, testFile, withRebate } from "./project.ts";

const mutate = (...args) => runner("mutate", ...args);
const testOf = (module, body) =>
  `const it = require("../${module}.js"); const { test } = require("node:test"); test("a", () => { ${body} });`;

test("it shows the survivors, runs no test that cannot reach them, and does not say that the change may merge", async () => {
  const log = join(tempDir(), "log");
  const other = {
    "other.js": "",
    "test/other.test.js": testOf("other", `require("fs").writeFileSync(${JSON.stringify(log)}, "")`),
  };
  const { dir } = changed(withRebate(NONE, LOYAL), other);
  const { status, stdout } = await runCli("adversarial-runner", ["mutate", "--base", "main"], { cwd: dir });
  expect([status, existsSync(log)]).toEqual([0, false]);
  expect(stdout).toMatch(/^2 of 3 mutants killed\n.*survived +lib\.js:6/s);
});

test("a test of other code kills what the nearest ones miss", async () => {
  const cart = {
    "cart.js": 'module.exports = require("./lib.js");',
    "test/cart.test.js": testOf("cart", 'require("assert").equal(it.half(8), 4)'),
  };
  expect(fates(await mutate(changed({ "lib.js": FIXED }, cart)))).toEqual(["2 killed"]);
});

test("so does one that reaches it only through a framework's loader", async () => {
  const site = {
    "routes/share.js": 'exports.get = (n) => require("../lib.js").half(n);',
    "vendor/router.js": 'module.exports = (folder, name) => module["req" + "uire"](`../` + folder + "/" + name).get;',
    "site.js": 'exports.ask = (name, n) => require("./vendor/router.js")("routes", name)(n);',
    "test/site.test.js": testOf("site", 'require("assert").equal(it.ask("sh" + "are", 8), 4)'),
  };
  expect(fates(await mutate(changed({ "lib.js": FIXED }, site)))).toEqual(["2 killed"]);
});

test.each([
  ["checks the result", 'require("assert").equal(lib.half(8), 4);', "2 killed"],
  ["only loads the code", "", "2 survived"],
])("a script among the tests that declares none, and %s", async (_, check, fate) => {
  const base = {
    "package.json": JSON.stringify({ scripts: { test: "node --test" } }),
    "test/plain.js": `const lib = require("../lib.js"); ${check}`,
  };
  expect(fates(await mutate(changed({ "lib.js": FIXED }, base)))).toEqual([fate]);
});

test("a test that fails with no mutant blocks, and kills none", async () => {
  const report = await mutate(changed(withRebate("assert.equal(lib.rebate(1, 1), 7)")));
  expect([report.status, report.codes, report.mutation]).toEqual([1, ["test_failed"], undefined]);
});

test("a script that names each test file is run whole", async () => {
  const base = {
    "package.json": JSON.stringify({ scripts: { test: "node --test test/a.test.js test/other.test.js" } }),
    "other.js": "",
    "test/other.test.js": testOf("other", ""),
  };
  const report = await mutate(changed(withRebate(NONE), base));
  expect([report.status, fates(report)]).toEqual([0, ["5 survived", "6 survived", "7 killed"]]);
});

test("a test that needs one before it still kills", async () => {
  const mark = 'require("fs").existsSync("mark")';
  const base = {
    "package.json": JSON.stringify({ scripts: { test: "node --test --test-concurrency=1" } }),
    "other.js": "",
    "test/0.test.js": testOf("other", 'require("fs").writeFileSync("mark", "")'),
    "test/a.test.js": testOf("lib", `require("assert").ok(${mark} && it.half(8) === 4)`),
  };
  expect(fates(await mutate(changed({ "lib.js": FIXED }, base)))).toEqual(["2 killed"]);
});

test("a test of other code that fails anyway is named", async () => {
  const cart = { "cart.js": 'require("./lib.js");', "test/cart.test.js": testOf("cart", "throw 1") };
  const report = await mutate(changed({ "lib.js": FIXED }, cart));
  expect([fates(report), report.notes]).toEqual([["2 survived"], [expect.stringMatching(/^1 test failed .* "a"/)]]);
});

test("with no line to mutate no test runs, and an untracked file is named", async () => {
  const repository = changed({ "test/b.test.js": testFile(DOUBLES) });
  repository.write({ "new.js": FIXED });
  const report = await mutate(repository);
  expect(report.notes).toEqual([expect.stringContaining("new.js. See --untracked")]);
  expect(report).toMatchObject({ status: 0, kind: "mutate", runs: [], mutation: { mutants: [] } });
});

test("a shard's mutants meet every test, whichever shard it is", async () => {
  expect(fates(await mutate(changed(withRebate(NONE, LOYAL)), ["--shard", "2/3"]))).toEqual(["7 killed"]);
});
