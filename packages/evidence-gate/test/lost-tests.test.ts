import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { failing, junit, passing, proof, skipped } from "./samples.ts";
import { codes, POLICY, policy, UNIT, withBaseline } from "./setup.ts";

const ANY_REPORT = { ...UNIT, reports: ["reports/*.xml"] };
const FILE = "test/cart.test.js";

const declared = (title, value, how = "test") =>
  `${how}("${title}", () => {\n  expect(total(${value})).toBe(${value});\n});\n`;
const [ADDS, ROUNDS] = [declared("adds", 1), declared("rounds", 2)];
/** As Vitest writes it: the file is the class. */
const ran = (titlesByFile, make = passing) => ({
  "reports/junit.xml": junit(
    ...Object.entries(titlesByFile).flatMap(([file, titles]) => titles.map((title) => make(title, file))),
  ),
});
const CART = { [POLICY]: policy({ unit: ANY_REPORT }), [FILE]: ADDS + ROUNDS, ...ran({ [FILE]: ["adds", "rounds"] }) };

describe.each([
  ["with a baseline", { baseline: "out" }],
  ["from the diff alone", {}],
])("%s", (_, options) => {
  test("a test that is removed, replaced, skipped or left out by .only needs a person", async () => {
    const { after } = await withBaseline(CART);
    const itemsOn = async (text, report) => (await after({ [FILE]: text, ...report }, options)).checks[0].reasons;
    const oneSkipped = { "reports/junit.xml": junit(passing("adds", FILE), skipped("rounds", FILE)) };
    const removed = [{ code: "tests_removed", file: FILE, details: expect.stringContaining("rounds"), waivable: true }];
    expect(await itemsOn(ADDS, ran({ [FILE]: ["adds"] }))).toMatchObject(removed);
    expect(await itemsOn(`${ADDS}test("exists", () => ok(total));`, ran({ [FILE]: ["adds", "exists"] }))).toMatchObject(
      removed,
    );
    expect(await itemsOn(ADDS + declared("rounds", 2, "test.skip"), oneSkipped)).toMatchObject([
      { code: "tests_skipped", line: 4 },
    ]);
    expect(await itemsOn(declared("adds", 1, "test.only") + ROUNDS, oneSkipped)).toMatchObject([
      { code: "tests_skipped", line: 1, remedy: expect.stringContaining(".only") },
    ]);
  });

  test("one that is renamed, moved or edited does not, nor does a new one that is skipped", async () => {
    const { after } = await withBaseline(CART);
    const other = "test/rounding.test.js";
    const changes = [
      { [FILE]: ADDS + declared("rounds half up", 2), ...ran({ [FILE]: ["adds", "rounds half up"] }) },
      { [FILE]: ADDS, [other]: ROUNDS, ...ran({ [FILE]: ["adds"], [other]: ["rounds"] }) },
      { [FILE]: null, [other]: ADDS + ROUNDS, ...ran({ [other]: ["adds", "rounds"] }) },
      { [FILE]: ADDS, [other]: declared("rounds", 7), ...ran({ [FILE]: ["adds"], [other]: ["rounds"] }) },
      { [FILE]: ADDS + declared("rounds", 3), ...ran({ [FILE]: ["adds", "rounds"] }) },
      {
        [FILE]: ADDS + ROUNDS + declared("later", 4, "test.skip"),
        "reports/junit.xml": junit(passing("adds", FILE), passing("rounds", FILE), skipped("later", FILE)),
      },
    ];
    for (const change of changes) expect(codes(await after(change, options)), JSON.stringify(change)).toEqual([]);
  });

  test("so does one that hides behind a namesake, loses its assertions, or is put where no runner collects it", async () => {
    const file = "tests/test_tax.py";
    const [rate, other] = ["def test_rate():\n    assert rate() == 19\n", "def test_other():\n    assert other()\n"];
    const report = (...names) => ({
      "reports/junit.xml": junit(...names.map((name) => passing(name, "tests.test_tax"))),
    });
    const { after } = await withBaseline({
      [POLICY]: policy({ unit: UNIT }),
      [file]: rate + other,
      ...report("test_rate", "test_other"),
    });
    const codesOn = async (files, ...names) => codes(await after({ ...files, ...report(...names) }, options));
    expect(await codesOn({ [file]: rate + other + rate.replace("19", "7") }, "test_rate", "test_other")).toEqual([
      "tests_skipped",
    ]);
    expect(await codesOn({ [file]: rate.replace(":", ":\n    return") + other }, "test_rate", "test_other")).toEqual([
      "tests_emptied",
    ]);
    for (const tag of ["@pytest.mark.slow\n", "pytestmark = [pytest.mark.slow]\n"]) {
      expect(await codesOn({ [file]: tag + rate + other }, "test_other"), tag).toHaveLength(1);
      expect(await codesOn({ [file]: tag + rate + other }, "test_rate", "test_other"), tag).toEqual([]);
    }
    expect(await codesOn({ [file]: other, "tests/tax_checks.py": rate }, "test_other")).toEqual(["tests_removed"]);
    expect(
      await codesOn(
        { [file]: rate.replace("assert rate() == 19", "check_rate(19)") + other },
        "test_rate",
        "test_other",
      ),
    ).toEqual([]);
  });

  test("a deleted file is one item, unless the runner's report speaks for it", async () => {
    const titles = Array.from({ length: 98 }, (_, index) => `case ${index}`);
    const big = "test/big.test.js";
    const onMain = { ...CART, [big]: titles.map((title, index) => declared(title, index + 9)).join("") };
    const { after, git, write, judge } = await withBaseline({
      ...onMain,
      ...ran({ [FILE]: ["adds", "rounds"], [big]: titles }),
    });
    const { checks } = await after({ [big]: null, ...ran({ [FILE]: ["adds", "rounds"] }) }, options);
    expect(checks[0].reasons).toMatchObject([{ message: `The change removes 98 tests that main has in ${big}.` }]);

    const codesWith = async (file) => {
      write({ "reports/proof.json": proof(git("rev-parse", "HEAD"), git("rev-parse", "main"), { tests: [{ file }] }) });
      return codes(await judge({ ...options, reports: { adversarial: ["reports/proof.json"] } }));
    };
    expect([await codesWith(FILE), await codesWith("tests/test_other.py")]).toEqual([[], ["tests_removed"]]);
  });
});

describe("against the baseline's run", () => {
  const NIGHTLY = { "reports/nightly.xml": junit(passing("syncs", "sync"), passing("retries", "sync")) };

  test("an item has the same id as it has with no baseline", async () => {
    const { after } = await withBaseline(CART);
    const idWith = async (options) =>
      (await after({ [FILE]: ADDS, ...ran({ [FILE]: ["adds"] }) }, options)).checks[0].reasons[0].id;
    expect(await idWith(undefined)).toBe(await idWith({}));
  });

  test("a file that is moved to where no runner looks is removed", async () => {
    const { after } = await withBaseline({
      ...CART,
      "test/b.test.js": declared("b", 5),
      ...ran({ [FILE]: ["adds", "rounds"], "test/b.test.js": ["b"] }),
    });
    const moved = { "test/b.test.js": null, "test/old/b.js": declared("b", 5), ...ran({ [FILE]: ["adds", "rounds"] }) };
    expect(codes(await after(moved))).toEqual(["tests_removed"]);
  });

  test("tests that no edit explains are one item, but not beside a failure that may", async () => {
    const { after } = await withBaseline({ ...CART, ...NIGHTLY });
    const lost = await after({ "a.js": "1", "reports/nightly.xml": null });
    expect(lost.checks[0].reasons).toMatchObject([
      { code: "tests_absent", message: expect.stringContaining("nightly.xml is absent") },
    ]);
    expect(codes(await after({ "a.js": "1", ...NIGHTLY, ...ran({ [FILE]: ["adds"] }) }))).toEqual(["tests_absent"]);
    expect(codes(await after({ "a.js": "1", "reports/junit.xml": junit(failing("cannot load")) }))).toEqual([
      "test_failed",
    ]);
    const merged = junit(
      passing("adds", FILE),
      passing("rounds", FILE),
      passing("syncs", "sync"),
      passing("retries", "sync"),
    );
    expect(codes(await after({ "a.js": "1", "reports/nightly.xml": null, "reports/junit.xml": merged }))).toEqual([]);
  });

  test.each([
    [
      "its job is for the default branch",
      {
        ".gitlab-ci.yml":
          "nightly: { script: a, rules: [if: $CI_COMMIT_BRANCH], artifacts: { paths: [reports/nightly.xml] } }",
      },
      [],
    ],
    [
      "its job is for other paths",
      {
        ".gitlab-ci.yml":
          "nightly: { script: a, rules: [changes: [sync/*]], artifacts: { paths: [reports/nightly.xml] } }",
      },
      [],
    ],
    [
      "its job should have run",
      {
        ".gitlab-ci.yml":
          "nightly: { script: a, rules: [changes: ['*.js']], artifacts: { paths: [reports/nightly.xml] } }",
      },
      ["tests_absent"],
    ],
    [
      "its command picks by the diff",
      { ".gitlab-ci.yml": "unit: { script: npm test }", "package.json": '{"scripts":{"test":"nx affected -t test"}}' },
      [],
    ],
    ["the policy says so", { [POLICY]: policy({ unit: { ...ANY_REPORT, selective: true } }) }, []],
  ])("an absent report, where %s", async (_, files, expected) => {
    const { after } = await withBaseline({ ...CART, ...NIGHTLY, ...files });
    expect(codes(await after({ "a.js": "1", "reports/nightly.xml": null }))).toEqual(expected);
    expect(codes(await after({ [FILE]: ADDS, ...ran({ [FILE]: ["adds"] }) }))).toContain("tests_removed");
  });

  test("a row may change and a name may vary, but fewer rows need a person", async () => {
    const file = "tests/test_tax.py";
    const table = (...rows) => ({
      [file]: `@pytest.mark.parametrize("rate", [${rows}])\ndef test_rate(rate):\n    assert tax(rate)\n`,
      "reports/junit.xml": junit(
        ...rows.map((row) => passing(`test_rate[${row}]`, "tests.test_tax")),
        passing(`listens on localhost:${4000 + rows[1]}`, "server"),
      ),
    });
    const { after } = await withBaseline({ [POLICY]: policy({ unit: UNIT }), ...table(5, 7, 19) });
    expect(codes(await after(table(5, 9, 19)))).toEqual([]);
    expect((await after(table(5, 19))).checks[0].reasons).toMatchObject([
      { code: "tests_removed", details: "tests.test_tax › test_rate[7]" },
    ]);
  });

  test("a Go test may be renamed and rewritten if all its subtests still run", async () => {
    const suite = (parent, body, ...subtests) => ({
      "cart_test.go": `package cart\n\nfunc ${parent}(t *testing.T) {\n\t${body}\n}\n`,
      "reports/junit.xml": junit(...["", ...subtests].map((subtest) => passing(parent + subtest, "example.com/cart"))),
    });
    const { after } = await withBaseline({
      [POLICY]: policy({ unit: UNIT }),
      ...suite("TestTotal", "each(t)", "/a", "/b", "/c"),
    });
    expect(codes(await after(suite("TestSum", "all(t, files)", "/a", "/b", "/c", "/d")))).toEqual([]);
    expect(codes(await after(suite("TestSum", "all(t, files)", "/a", "/b", "/d")))).toEqual(["tests_removed"]);
  });

  test("in a language with no grammar, an edited title is a rename and a replaced block is not", async () => {
    const spec = (title, body) => ({
      "spec/cart_spec.rb": `describe Cart do\n  it "${title}" do\n    ${body}\n  end\nend\n`,
      "reports/junit.xml": junit(
        `<testcase classname="spec.cart_spec" name="Cart ${title}" file="./spec/cart_spec.rb"/>`,
      ),
    });
    const { after } = await withBaseline({
      [POLICY]: policy({ unit: UNIT }),
      ...spec("adds", "expect(total).to eq 2"),
    });
    expect(codes(await after(spec("sums", "expect(total).to eq 2")))).toEqual([]);
    expect(codes(await after(spec("exists", "expect(Cart).to be")))).toEqual(["tests_removed"]);
    expect(codes(await after({ "spec/cart_spec.rb": null }, {}))).toEqual(["tests_removed"]);
  });

  test("whatever is renamed or moved, exactly the tests that were dropped are named", async () => {
    const start = Array.from({ length: 6 }, (_, value) => ({ file: FILE, title: `case ${value}`, value }));
    const filesOf = (tests) => {
      const within = (file) => tests.filter((each) => each.file === file);
      const paths = [FILE, "test/other.test.js"];
      return {
        ...Object.fromEntries(
          paths.map((file) => [
            file,
            within(file)
              .map(({ title, value }) => declared(title, value))
              .join("") || null,
          ]),
        ),
        ...ran(Object.fromEntries(paths.map((file) => [file, within(file).map(({ title }) => title)]))),
      };
    };
    const { after } = await withBaseline({ [POLICY]: policy({ unit: UNIT }), ...filesOf(start) });
    const fates = fc.array(fc.constantFrom("keep", "rename", "move", "both", "drop"), { minLength: 5, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(fates, fc.boolean(), async (fate, useBaseline) => {
        const tests = start.flatMap((each, index) => {
          const [renamed, moved] = [
            ["rename", "both"],
            ["move", "both"],
          ].map((kinds) => kinds.includes(fate[index]));
          return fate[index] === "drop"
            ? []
            : { ...each, ...(renamed && { title: `now ${index}` }), ...(moved && { file: "test/other.test.js" }) };
        });
        const { reasons } = (await after(filesOf(tests), useBaseline ? undefined : {})).checks[0];
        const named = reasons.flatMap(({ details }) => details.split("\n").map((name) => name.slice(-6)));
        expect(named).toEqual(start.filter((_, index) => fate[index] === "drop").map(({ title }) => title));
      }),
      { seed: 2, numRuns: 12 },
    );
  });
});
