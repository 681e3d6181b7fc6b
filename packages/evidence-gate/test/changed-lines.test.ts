import { expect, test } from "vitest";
import { lcov, mutants, result, sarif } from "./samples.ts";
import { codes, POLICY, policy, project, withBaseline } from "./setup.ts";

const measured = (type, keys) => ({ [POLICY]: policy({ [type]: { type, reports: ["**/reports/measure"], ...keys } }) });
const FOUR = "one();\ntwo();\nthree();\nfour();\n";

test("the threshold is on the change's own lines, and the gaps are listed", async () => {
  const onMain = { ...measured("coverage", { minChanged: 60 }), "a.js": "one();\n" };
  const repository = project(onMain, { "a.js": FOUR, "reports/measure": lcov({ "a.js": { 1: 0, 2: 1, 3: 1, 4: 0 } }) });
  expect((await repository.judge()).checks[0]).toMatchObject({
    status: "passed",
    counts: { changedCovered: 2, changedTotal: 3 },
  });
  repository.write({ "reports/measure": lcov({ "a.js": { 1: 1, 2: 1, 3: 0, 4: 0 } }) });
  expect((await repository.judge()).checks[0]).toMatchObject({
    reasons: [{ code: "changed_below_minimum", file: "a.js", line: 3 }],
    gaps: [{ file: "a.js", line: 3, endLine: 4 }],
  });
});

test("a source file that the report never saw is uncovered, and tests, docs, settings and comments are not", async () => {
  const changed = {
    "a.test.js": `test("a", () => {\n${FOUR}});`,
    "test/helper.js": FOUR,
    "scripts/build.mjs": FOUR,
    "README.md": FOUR,
    "b.js": "// Later.\n\n",
    "vite.config.js": FOUR,
    "noxfile.py": FOUR,
    "docs/conf.py": FOUR,
    "reports/measure": lcov({ "a.js": { 1: 1 }, "a.py": { 1: 1 } }),
  };
  const repository = project(measured("coverage", { minChanged: 80 }), changed);
  expect((await repository.judge()).verdict).toBe("ready");
  repository.commit({ "PodSpec.js": FOUR });
  expect((await repository.judge()).checks[0]).toMatchObject({
    status: "failed",
    gaps: [{ file: "PodSpec.js", line: 1, endLine: 4 }],
  });
});

test("product code counts whatever its name, and types do not", async () => {
  const onMain = { ...measured("coverage", { minChanged: 80 }), "src/a.ts": "one();\n" };
  const { after } = await withBaseline(onMain);
  const unreached = { 1: 0, 2: 0, 3: 0, 4: 0 };
  const verdictOn = async (path, text, hits) => {
    const report = lcov({ "src/a.ts": { 1: 1 }, ...(hits && { [path]: hits }) });
    return (await after({ [path]: text, "reports/measure": report }, {})).verdict;
  };
  expect(await verdictOn("src/ab-test.ts", FOUR, unreached)).toBe("blocked");
  expect(await verdictOn("src/specs/parse.ts", FOUR, unreached)).toBe("blocked");
  expect(await verdictOn("src/Pay.tsx", FOUR)).toBe("blocked");
  expect(await verdictOn("src/db.config.ts", FOUR)).toBe("blocked");
  expect(await verdictOn("src/ab-test.ts", `test("a", () => {\n${FOUR}});`, unreached)).toBe("ready");
  const types = "export interface Order {\n  id: string;\n  total: number;\n}\n";
  expect([await verdictOn("src/types.ts", types), await verdictOn("src/types.ts", types, unreached)]).toEqual([
    "ready",
    "ready",
  ]);
});

test("a mutation report with no mutant in the changed code needs a person, unless the change writes no code", async () => {
  const { after } = await withBaseline({ ...measured("mutation", { minChanged: 80 }), "a.js": "one();\n" });
  const [none, old] = [JSON.stringify({ files: {} }), mutants("a.js", { 1: "Killed" })];
  expect(codes(await after({ "b.js": FOUR, "reports/measure": none }, {}))).toEqual(["nothing_mutated"]);
  expect(codes(await after({ "a.js": FOUR, "reports/measure": old }, {}))).toEqual(["nothing_mutated"]);
  expect(codes(await after({ "a.js": "one();\n// Why.\n", "README.md": FOUR, "reports/measure": none }, {}))).toEqual(
    [],
  );
});

test("the total has its own threshold, which a report of nothing does not meet", async () => {
  const repository = project(measured("coverage", { minTotal: 51 }), {
    "reports/measure": lcov({ a: { 1: 1, 2: 0 } }),
  });
  expect(codes(await repository.judge())).toEqual(["total_below_minimum"]);
  repository.write({ "reports/measure": "<coverage/>" });
  expect(codes(await repository.judge())).toEqual(["nothing_measured"]);
});

test("mutants that survive on changed lines are listed", async () => {
  const report = mutants("a.js", { 1: "Survived", 2: "Killed", 3: "Survived" });
  const repository = project(
    { ...measured("mutation", { minChanged: 80 }), "a.js": "one();\n" },
    { "a.js": FOUR, "reports/measure": report },
  );
  expect((await repository.judge()).checks[0]).toMatchObject({
    status: "failed",
    gaps: [{ line: 3, message: "Mutant survived: EqualityOperator" }],
  });
});

test("paths are resolved as real tools write them", async () => {
  const java = (module) => `${module}/src/main/java/com/acme/Cart.java`;
  const files = ["util.py", "app/util.py", "src/a b.js", "web/src/a b.js", "pkg/cart.go", java("api"), java("core")];
  const repository = project(measured("coverage", {}), Object.fromEntries(files.map((path) => [path, `${path}\n`])));
  const cobertura = (source) =>
    `<coverage><sources><source>${source}</source></sources><class filename="util.py"><lines><line number="1" hits="0"/></lines></class></coverage>`;
  const cases = [
    ["", lcov({ [`${repository.dir}/app/util.py`]: { 1: 0 } }), "app/util.py"],
    ["", lcov({ "/builds/acme/shop/app/util.py": { 1: 0 } }), "app/util.py"],
    ["", lcov({ "C:\\agent\\shop\\app\\util.py": { 1: 0 } }), "app/util.py"],
    ["", lcov({ "example.com/acme/shop/pkg/cart.go": { 1: 0 } }), "pkg/cart.go"],
    ["", lcov({ "/usr/lib/python3/dist-packages/other/util.py": { 1: 0 } }), undefined],
    ["", cobertura("/builds/acme/shop/app"), "app/util.py"],
    ["", cobertura("/builds/acme/shop"), "util.py"],
    ["", cobertura("app"), "app/util.py"],
    ["web/", lcov({ "./src/a b.js": { 1: 0 } }), "web/src/a b.js"],
    [
      "core/",
      '<report><package name="com/acme"><sourcefile name="Cart.java"><line nr="1" ci="0"/></sourcefile></package></report>',
      java("core"),
    ],
  ];
  for (const [folder, report, expected] of cases) {
    repository.write({ [`${folder}reports/measure`]: report });
    const { gaps } = (await repository.judge()).checks[0];
    expect(gaps.find(({ message }) => message === "Not covered")?.file, report).toBe(expected);
    repository.write({ [`${folder}reports/measure`]: null });
  }

  const located = result("src/a%20b.js", 1);
  located.locations[0].physicalLocation.artifactLocation.uriBaseId = "WEB";
  repository.write({
    "reports/scan": sarif([located], { originalUriBaseIds: { WEB: { uri: "file:///C:/agent/shop/web/" } } }),
  });
  expect((await repository.judge({ reports: { sast: ["reports/scan"] } })).checks[1].reasons[0].file).toBe(
    "web/src/a b.js",
  );
});
