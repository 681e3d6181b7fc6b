import { expect, test } from "vitest";
import { proof } from "./samples.ts";
import { codes, POLICY, policy, project } from "./setup.ts";

const CODE = Array.from({ length: 12 }, (_, n) => `step(${n});\n`).join("");
const mutant = (status, index) => ({
  ...{ file: "a.js", line: index + 1, status },
  ...(status === "survived" && { edit: "`1` → `2`", source: "step(1);", mutated: "step(2);" }),
});

/** The result of one check that reads a report of `prove` with mutants of these outcomes. */
async function checked(check, statuses, fields = {}) {
  const repository = project(
    { [POLICY]: policy({ only: { ...check, reports: ["reports/proof.json"] } }), "a.js": "" },
    { "a.js": CODE },
  );
  const mutation = statuses && { files: ["a.js"], mutants: statuses.map(mutant) };
  const [head, base] = ["HEAD", "main"].map((ref) => repository.git("rev-parse", ref));
  repository.write({ "reports/proof.json": proof(head, base, { mutation, ...fields }) });
  const packet = await repository.judge();
  return { ...packet.checks[0], codes: codes(packet) };
}

const MIN_CHANGED = { type: "mutation", minChanged: 60 };
const SURVIVOR = { file: "a.js", message: "Mutant survived: `1` → `2`", source: "step(1);", mutated: "step(2);" };

test("the runner's check shows seven survivors, counts them all, and passes", async () => {
  const check = await checked({ type: "adversarial" }, ["killed", "untried", "invalid", ...Array(9).fill("survived")]);
  expect(check).toMatchObject({ status: "passed", counts: { killed: 1, survived: 9, untried: 1 } });
  expect([check.gaps.length, check.gaps[0]]).toEqual([7, { ...SURVIVOR, line: 4, endLine: 4 }]);
});

test("minChanged holds the runner's mutants to its share", async () => {
  expect(await checked(MIN_CHANGED, ["killed", "survived", "invalid"])).toMatchObject({
    codes: ["changed_below_minimum"],
    gaps: [{ ...SURVIVOR, line: 2 }],
  });
  expect(await checked(MIN_CHANGED, ["killed", "killed", "survived", "untried"])).toMatchObject({
    codes: [],
    notes: [expect.stringContaining("1 mutant left untried")],
  });
});

test.each([
  ["had nothing to mutate", [], {}, []],
  ["tried none", ["untried"], {}, ["nothing_mutated"]],
  ["made none", undefined, {}, ["nothing_mutated"]],
  ["judged another commit", ["killed"], { commit: "0".repeat(40) }, ["wrong_commit"]],
  ["is one shard of two", ["killed"], { shard: { index: 1, total: 2 } }, ["report_missing"]],
])("minChanged with a runner that %s", async (_, statuses, fields, expected) => {
  expect((await checked(MIN_CHANGED, statuses, fields)).codes).toEqual(expected);
});

test("a report of mutants alone serves a mutation check, and never passes for a proof", async () => {
  const codesOf = async (check) => (await checked(check, ["killed", "survived"], { kind: "mutate" })).codes;
  expect(await codesOf(MIN_CHANGED)).toEqual(["changed_below_minimum"]);
  expect(await codesOf({ type: "adversarial" })).toEqual(["report_foreign"]);
});
