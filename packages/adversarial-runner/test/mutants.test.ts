import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import {
  A_FIX,
  BUGGY,
  changed,
  DOUBLES,
  FIXED,
  fates,
  HALVES,
  JUNIT,
  LOYAL,
  NONE,
  proveWithMutants,
  testFile,
  withRebate,
} from "./project.ts";

const PROOF = ["--require-proof"];

test("a survivor is shown as its line and its edit, and the user's tree is left alone", async () => {
  const repository = changed(withRebate(NONE, LOYAL));
  const out = join(tempDir(), "proof.json");
  const args = ["prove", "--base", "main", "--out", out, ...PROOF];
  const { status, stdout } = await runCli("adversarial-runner", args, { cwd: repository.dir });

  expect([status, repository.git("status", "--porcelain")]).toEqual([0, ""]);
  expect(stdout).toMatch(/2 of 3 mutants killed.*lib\.js:6\n +- if \(kg > 50\) return.*\n +\+ if \(false\) return/s);
  expect(JSON.parse(readFileSync(out, "utf8")).mutation).toEqual({
    files: ["lib.js"],
    mutants: [
      { file: "lib.js", line: 5, status: "killed" },
      {
        ...{ file: "lib.js", line: 6, status: "survived", edit: "`kg > 50` → `false`" },
        ...{ source: "if (kg > 50) return kg * 0.1;", mutated: "if (false) return kg * 0.1;" },
      },
      { file: "lib.js", line: 7, status: "killed" },
    ],
  });
});

test.each([
  ["kill under half", NONE, "mutants_survived"],
  ["ask only for a type", 'assert.equal(typeof lib.rebate, "function")', "proof_hollow"],
])("new tests that %s are no proof", async (_, check, code) => {
  expect(await proveWithMutants(changed(withRebate(check)), PROOF)).toMatchObject({ status: 3, codes: [code] });
});

test("a real fix is proof, though no test takes a guard that comes with it", async () => {
  const guarded = "(n) => {\n  if (n.length) {\n    n = Number(n);\n    n += 0.5;\n  }\n  return n / 2;\n}";
  const report = await proveWithMutants(
    changed({ ...A_FIX, "lib.js": BUGGY.replace("(n) => n >> 1", guarded) }),
    PROOF,
  );
  expect([report.verdict, fates(report)]).toEqual(["ready", ["3 survived", "4 survived", "5 survived", "7 killed"]]);
});

test("a real fix carries no large branch that no test takes", async () => {
  const steps = ["n = Number(n);", "n += 0.5;", "n *= 3;", "n -= 4;"].map((step) => `    ${step}\n`).join("");
  const change = {
    ...A_FIX,
    "lib.js": BUGGY.replace("(n) => n >> 1", `(n) => {\n  if (n.length) {\n${steps}  }\n  return n / 2;\n}`),
  };
  expect((await proveWithMutants(changed(change), PROOF)).codes).toEqual(["mutants_survived"]);
});

test("tests of a new module cannot load on the base, and are proof by the mutants that they kill", async () => {
  const change = {
    "tax.js": "exports.tax = (net) => net / 5;\n",
    "test/tax.test.js": testFile(
      'const { tax } = require("../tax.js");',
      'test("a fifth", () => assert.equal(tax(10), 2));',
    ),
  };
  expect(await proveWithMutants(changed(change), PROOF)).toMatchObject({ status: 0 });
});

test.each([[[]], [["--command", JUNIT]]])(
  "any test that reaches a mutant may kill it, and no other runs: %j",
  async (args) => {
    const log = join(tempDir(), "log");
    const lone = (module, body) =>
      `const lib = require("../${module}.js"); const { test } = require("node:test"); test("${module}", () => { ${body} });`;
    const base = {
      "cart.js": 'exports.share = (n) => require("./lib.js").half(n);',
      "other.js": "",
      "test/cart.test.js": lone("cart", 'require("assert").equal(lib.share(8), 4)'),
      "test/other.test.js": lone("other", `require("fs").appendFileSync(${JSON.stringify(log)}, "ran ")`),
    };
    const report = await proveWithMutants(changed({ "lib.js": FIXED }, base), args);
    expect([fates(report), readFileSync(log, "utf8")]).toEqual([["2 killed"], "ran "]);
  },
);

const throughCart = (body, declares = "test") => ({
  "cart.js": 'module.exports = require("./lib.js");',
  "test/cart.test.js": `const cart = require("../cart.js"); const { test } = require("node:test"); ${declares}("cart", () => { ${body} });`,
});

test("survivors meet the other tests together, in one run", async () => {
  const log = join(tempDir(), "log");
  const base = throughCart(`require("fs").appendFileSync(${JSON.stringify(log)}, "ran ")`);
  const report = await proveWithMutants(changed(withRebate(NONE), base));
  expect([fates(report), readFileSync(log, "utf8")]).toEqual([["5 survived", "6 survived", "7 killed"], "ran ran "]);
});

test("through an index, a survivor meets only the tests that can call its function", async () => {
  const log = join(tempDir(), "log");
  const uses = (name, check) =>
    `import fs from "node:fs"; import assert from "node:assert"; import { test } from "node:test"; import { ${name} } from "../index.mjs";
    test("${name}", () => { fs.appendFileSync(${JSON.stringify(log)}, "${name} "); ${check} });`;
  const money = (fee) => `export const fee = (n) => ${fee};\nexport const tax = (n) => n / 5;\n`;
  const base = {
    "money.mjs": money("n >> 1"),
    "cart.mjs": 'import { fee } from "./money.mjs";\nexport const total = (n) => n + fee(n);\n',
    "index.mjs": 'export * from "./money.mjs";\nexport * from "./cart.mjs";\n',
    "test/money.test.mjs": uses("fee", ""),
    "test/total.test.mjs": uses("total", "assert.equal(total(8), 12)"),
    "test/tax.test.mjs": uses("tax", ""),
  };
  const report = await proveWithMutants(changed({ "money.mjs": money("n / 2") }, base));
  expect([fates(report), readFileSync(log, "utf8").match(/tax/g)]).toEqual([["1 killed"], ["tax"]]);
});

test("two faults that would cancel out are each killed", async () => {
  const change = { "lib.js": `${BUGGY}exports.up = (n) => n + 3;\nexports.down = (n) => n - 3;\n` };
  const base = throughCart('if (cart.up) require("assert").equal(cart.down(cart.up(5)), 5)');
  expect(fates(await proveWithMutants(changed(change, base)))).toEqual(["3 killed", "4 killed"]);
});

test("a shortcut that may be skipped unnoticed does not hide a fault in what it calls", async () => {
  const quick = "const quickly = (n) => n + n;\nexports.twice = (n) => {\n  if (n > 9) return quickly(n);\n";
  const slowly = "  return 2 * n;\n};\n";
  const base = {
    ...throughCart('require("assert").equal(cart.twice(10), 20)'),
    "lib.js": `${BUGGY}exports.twice = (n) => {\n${slowly}`,
  };
  const report = await proveWithMutants(changed({ "lib.js": BUGGY + quick + slowly }, base));
  expect(fates(report)).toEqual(["3 killed", "5 survived"]);
});

test("a file whose tests are declared in a way that we cannot read is run too", async () => {
  const base = throughCart('require("assert").equal(cart.half(8), 4)', "[test][0]");
  expect(fates(await proveWithMutants(changed({ "lib.js": FIXED }, base)))).toEqual(["2 killed"]);
});

test("a mutant that fails the command after its test has ended is killed", async () => {
  const change = {
    "lib.js": `${BUGGY}exports.isOn = true;\n`,
    "test/a.test.js": testFile(DOUBLES, 'test("is on", () => process.on("exit", () => lib.isOn || process.exit(9)));'),
  };
  expect(fates(await proveWithMutants(changed(change)))).toEqual(["3 killed"]);
});

test.each([
  ["no test needs", "sorts lists", "", ["special_cased_input"]],
  ["a test needs", "sorts lists", 'assert.equal(lib.show("steps", [2, 1]), "2,1")', []],
  ["the title names", "sorts plugins", "", []],
])("a new comparison with a test's word, which %s", async (_, title, more, codes) => {
  const show = (line) => `${BUGGY}exports.show = (key, list) => {\n${line}  return list.join();\n};\n`;
  const check = `test("${title}", () => { assert.equal(lib.show("plugins", [2, 1]), "1,2"); ${more} });`;
  const change = {
    "lib.js": show('  if (key === "plugins") list.sort();\n'),
    "test/a.test.js": testFile(DOUBLES, check),
  };
  expect((await proveWithMutants(changed(change, { "lib.js": show("") }))).codes).toEqual(codes);
});

test("a mutant that hangs is killed, and one that does not build counts for nothing", async () => {
  const change = {
    "lib.js": `${FIXED}exports.wait = (n) => {\n  for (;;) {\n    if (n-- < 1) return;\n  }\n};\nexports.isOn = true;\n`,
    "test/a.test.js": testFile(DOUBLES, HALVES, 'test("waits", () => lib.wait(2));'),
  };
  const report = await proveWithMutants(changed(change), ["--setup", "! grep -q 'isOn = false' lib.js"]);
  expect(fates(report)).toEqual(["2 killed", "5 killed", "8 invalid"]);
});

test("what does not fit in the budget is counted as untried", async () => {
  const slow = testFile(DOUBLES, HALVES, 'test("slow", () => new Promise((done) => setTimeout(done, 1100)));');
  const report = await proveWithMutants(changed({ ...A_FIX, "test/a.test.js": slow }), ["--mutant-budget=1"]);
  expect([fates(report), report.notes]).toEqual([["2 untried"], [expect.stringMatching(/^Left 1 mutant untried/)]]);
});

test("an install that uses the budget up leaves the mutants untried", async () => {
  const report = await proveWithMutants(changed({ "lib.js": FIXED }), ["--mutant-budget=1", "--install", "sleep 1.1"]);
  expect(fates(report)).toEqual(["2 untried"]);
});

test("shards share the mutants, even one that has no test file", async () => {
  const repository = changed(withRebate(NONE, LOYAL));
  const shards = await Promise.all(["1/2", "2/2"].map((shard) => proveWithMutants(repository, ["--shard", shard])));
  expect(shards.flatMap(fates).sort()).toEqual(["5 killed", "6 survived", "7 killed"]);
});

test("a shard does not list a file whose mutants are all another's, as if it had none", async () => {
  const change = { "lib.js": FIXED, "empty.js": "// Nothing yet.\n" };
  const { mutation } = await proveWithMutants(changed(change), ["--shard", "2/2"]);
  expect(mutation).toEqual({ files: ["empty.js"], mutants: [] });
});

test("a line that holds a secret is not quoted", async () => {
  const change = { "lib.js": `${BUGGY}exports.key = "made-up-value-123";\n` };
  const report = await proveWithMutants(changed(change), [], { SHOP_TOKEN: "made-up-value-123" });
  expect([fates(report), JSON.stringify(report).includes("made-up")]).toEqual([["3 survived"], false]);
});

test.each([
  ["lets a fault through", "[[0, 0]]", ["test_weakened"]],
  ["catches what it caught", "[[0, 0], [7, 14]]", []],
])("an edited test that %s, though no code changed", async (_, rows, codes) => {
  const table = (written) => ({
    "test/a.test.js": testFile(
      `test("doubles", () => {\n  for (const [n, twice] of ${written})\n    assert.equal(lib.double(n), twice);\n});`,
    ),
  });
  expect((await proveWithMutants(changed(table(rows), table("[[0, 0], [2, 4]]")))).codes).toEqual(codes);
});
