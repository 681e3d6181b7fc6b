import { runCli, tempDir, tempRepository } from "@gauntlet/testing";
import { changesFor, stage } from "../scripts/accuracy/trial.ts";

export const testFile = (...tests) => `const assert = require("node:assert/strict");
const { describe, test } = require("node:test");
const lib = require("../lib.js");
${tests.join("\n")}
`;

export const DOUBLES = 'test("doubles", () => assert.equal(lib.double(2), 4));';
export const HALVES = 'test("halves", () => assert.equal(lib.half(3), 1.5));';
export const BUGGY = "exports.double = (n) => n * 2;\nexports.half = (n) => n >> 1;\n";
export const FIXED = BUGGY.replace("n >> 1", "n / 2");
export const A_FIX = { "lib.js": FIXED, "test/a.test.js": testFile(DOUBLES, HALVES) };
export const JUNIT = "node --test --test-reporter=junit --test-reporter-destination={report}";

const REBATE = `exports.rebate = (kg, years) => {
  console.log("rebate for", kg + 1);
  if (years > 3) return kg * 0.2;
  if (kg > 50) return kg * 0.1;
  return 0;
};
`;
export const withRebate = (...checks) => ({
  "lib.js": BUGGY + REBATE,
  "test/a.test.js": testFile(DOUBLES, `test("rebates", () => { ${checks.join("; ")} });`),
});
export const [NONE, LOYAL] = ["assert.equal(lib.rebate(1, 1), 0)", "assert.equal(lib.rebate(10, 4), 2)"];
export const fates = ({ mutation }) => mutation.mutants.map(({ line, status }) => `${line} ${status}`);

/** A node:test project with a bug in `half`, and a change to it that is checked out. */
export function changed(change, base = {}) {
  const repository = tempRepository({
    ".gitignore": "node_modules\ndist\n",
    "lib.js": BUGGY,
    "test/a.test.js": testFile(DOUBLES),
    ...base,
  });
  repository.git("checkout", "--quiet", "-b", "change");
  repository.commit(change);
  return repository;
}

export async function runner(command, { dir }, args = [], env = {}) {
  const result = await runCli("adversarial-runner", [command, "--base", "main", "--format", "json", ...args], {
    cwd: dir,
    // Whatever plug-ins the machine has would load in each of pytest's many runs.
    env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", ...env },
  });
  if (result.status === 2) return result;
  return { status: result.status, ...result.json, codes: [...new Set(result.json.reasons.map(({ code }) => code))] };
}

export const proveWithMutants = (...args) => runner("prove", ...args);

/** Mutants take most of the time, and most tests are about something else. */
export const prove = (repository, args = [], env = {}) =>
  proveWithMutants(repository, ["--mutant-budget=0", ...args], env);

/** Proves one change of the labelled set. */
export function proveLabelled(framework, name, args = []) {
  const change = changesFor(framework).find((each) => each.name === name);
  const dir = tempDir();
  stage(dir, framework, change);
  return change.requireProof ? proveWithMutants({ dir }, ["--require-proof", ...args]) : prove({ dir }, args);
}
