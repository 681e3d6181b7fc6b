import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gitlabReport, result, sarif, scanOf } from "./samples.ts";
import { codes, POLICY, policy, project, SAST, withBaseline } from "./setup.ts";

const NEW_ONLY = { [POLICY]: policy({ sast: { ...SAST, scope: "new" } }) };
const scanned = (files) => ({ ...files, "reports/sast.sarif": scanOf(files) });

describe("findings", () => {
  const filler = Array.from({ length: 8 }, (_, index) => `step(${index});\n`).join("");
  const OLD = `${filler}eval(a);\n`;

  test("are sorted into new, existing and fixed", async () => {
    const { after } = await withBaseline({ ...NEW_ONLY, ...scanned({ "a.js": OLD }) });
    const sorted = async (files, removed = {}) => {
      const { counts } = (await after({ ...removed, ...scanned(files) })).checks[0];
      return [counts.new, counts.existing, counts.fixed];
    };
    expect(await sorted({ "a.js": `start();\n${OLD}` }), "shifted").toEqual([0, 1, 0]);
    expect(await sorted({ "a.js": `  eval( a );\n${filler}` }), "moved and reformatted").toEqual([0, 1, 0]);
    expect(await sorted({ "a.js": filler, "b.js": "eval(a);\n" }), "moved to another file").toEqual([0, 1, 0]);
    expect(await sorted({ "b.js": OLD }, { "a.js": null }), "renamed").toEqual([0, 1, 0]);
    expect(await sorted({ "a.js": `eval(a);\n${OLD}` }), "a twin").toEqual([1, 1, 0]);
    expect(await sorted({ "a.js": OLD, "b.js": OLD }), "a copy").toEqual([1, 1, 0]);
    expect(await sorted({ "a.js": `${filler}eval(input);\n` }), "rewritten").toEqual([1, 0, 1]);
    expect(await sorted({ "a.js": filler }), "fixed").toEqual([0, 0, 1]);
  });

  test("are the same after a formatter, but not once a variable is filled in", async () => {
    const { after } = await withBaseline({
      ...NEW_ONLY,
      ...scanned({ "a.js": "eval('a' + x)\n", "b.php": "eval('$x');\n" }),
    });
    const formatted = { "a.js": 'eval(\n  "a" + x,\n);\n', "b.php": "eval('$x');\n" };
    expect(codes(await after(scanned(formatted)))).toEqual([]);
    const { checks } = await after(scanned({ ...formatted, "b.php": 'eval("$x");\n' }));
    expect(checks[0].reasons).toMatchObject([{ code: "finding", file: "b.php" }]);
  });

  test("that the change makes worse are its own", async () => {
    const code = (argument, comment = "") => `run(\n${comment}  ${argument},\n  shell);\n${filler}`;
    const flagged = (level, endLine = 3) => {
      const finding = result("a.js", 1, { level });
      finding.locations[0].physicalLocation.region.endLine = endLine;
      return { "reports/sast.sarif": sarif([finding]) };
    };
    const checks = { sast: { ...SAST, scope: "new", blockAt: "medium" } };
    const { after } = await withBaseline({ [POLICY]: policy(checks), "a.js": code("fixed"), ...flagged("warning") });
    expect(codes(await after({ "b.js": "more();", ...flagged("error") }))).toEqual(["finding_worsened"]);
    expect(codes(await after({ "a.js": code("input"), ...flagged("warning") }))).toEqual(["finding_edited"]);
    expect(codes(await after({ "a.js": code("fixed", "  // Why.\n"), ...flagged("warning", 4) }))).toEqual([]);
    expect(codes(await after({ "a.js": `${code("fixed")}more();\n`, ...flagged("note") }))).toEqual([]);
  });

  test("that vanish from untouched files are never fixed, and need a person if the scanner sees none of its old ones", async () => {
    const files = { "a.js": OLD, "b.js": "eval(b);\n" };
    const { after } = await withBaseline({ ...NEW_ONLY, ...scanned(files) });
    const blind = await after({ "c.js": "more();", "reports/sast.sarif": sarif() });
    expect(blind.checks[0]).toMatchObject({ reasons: [{ code: "findings_vanished" }], scan: { fixed: [] } });
    const one = await after({ "c.js": "more();", "reports/sast.sarif": scanOf({ "a.js": OLD }) });
    expect(one.checks[0]).toMatchObject({ reasons: [], scan: { fixed: [] } });
    const mended = await after(scanned({ "a.js": filler, "b.js": "parse(b);\n" }));
    expect(mended.checks[0]).toMatchObject({ reasons: [], counts: { fixed: 2 } });
  });

  test("an advisory that is new blocks only a change that touches a dependency, and a secret beside it always does", async () => {
    const trivy = (Results = []) =>
      JSON.stringify({ SchemaVersion: 2, ArtifactName: ".", ArtifactType: "filesystem", Results });
    const advisory = {
      Target: "uv.lock",
      Vulnerabilities: [{ VulnerabilityID: "CVE-1", PkgName: "dill", Severity: "HIGH" }],
    };
    const secret = { Target: "a.js", Secrets: [{ RuleID: "pat", Severity: "LOW", StartLine: 1 }] };
    const checks = { deps: { type: "dependencies", reports: ["reports/deps"], scope: "new" } };
    const { after } = await withBaseline({
      [POLICY]: policy(checks),
      "a.js": "old\n",
      "reports/deps": trivy([secret]),
    });
    const prose = await after({ "README.md": "Hello", "a.js": "", "reports/deps": trivy([advisory]) });
    expect(prose).toMatchObject({ verdict: "ready", checks: [{ notes: [expect.stringContaining("dill")] }] });
    expect(codes(await after({ "uv.lock": "dill", "a.js": "", "reports/deps": trivy([advisory]) }))).toEqual([
      "finding",
    ]);
    const {
      checks: [{ reasons }],
    } = await after({ "README.md": "Hello", "reports/deps": trivy([secret]) });
    expect(reasons).toMatchObject([{ message: "Secret: pat", remedy: expect.stringContaining("Revoke") }]);
  });

  test("that span lines are not known by their first line alone", async () => {
    const spanning = (line) => {
      const finding = result("a.js", line);
      finding.locations[0].physicalLocation.region.endLine = line + 1;
      return sarif([finding]);
    };
    const { after } = await withBaseline({
      ...NEW_ONLY,
      "a.js": `run(\nfixed);\n${filler}`,
      "reports/sast.sarif": spanning(1),
    });
    expect(codes(await after({ "a.js": `${filler}run(\ninput);\n`, "reports/sast.sarif": spanning(9) }))).toEqual([
      "finding",
    ]);
  });

  test("are not called fixed when nobody looked", async () => {
    const { after } = await withBaseline({ ...NEW_ONLY, ...scanned({ "a.js": OLD }) });
    const unseen = [
      { "a.js": `${filler}eval(a); // nosemgrep\n`, "reports/sast.sarif": sarif() },
      { ".semgrepignore": "a.js", "reports/sast.sarif": sarif() },
      { "reports/sast.sarif": sarif([], { tool: { driver: { name: "another" } } }) },
      { "reports/sast.sarif": sarif([], { invocations: [{ executionSuccessful: false }] }) },
    ];
    for (const changed of unseen) expect((await after(changed)).checks[0].scan.fixed).toEqual([]);
  });

  test("of dependencies match by identifier and package, and secrets always count", async () => {
    const advisory = (name, version) => ({
      severity: "High",
      identifiers: [{ value: "CVE-2020-1" }],
      location: { file: "package-lock.json", dependency: { package: { name }, version } },
    });
    const checks = {
      deps: { type: "dependencies", reports: ["reports/deps"], scope: "new" },
      secrets: { type: "secrets", reports: ["reports/secrets"], scope: "new" },
    };
    const reports = {
      "reports/deps": gitlabReport([advisory("left", "1")]),
      "reports/secrets": sarif([result("a.js", 1)]),
    };
    const { after } = await withBaseline({ [POLICY]: policy(checks), ...reports });
    const {
      checks: [deps, secrets],
    } = await after({
      "package-lock.json": "{}",
      "reports/deps": gitlabReport([advisory("left", "2"), advisory("right", "1")]),
    });
    expect(deps.reasons).toMatchObject([{ message: expect.stringContaining("in right") }]);
    expect(secrets).toMatchObject({ status: "failed", counts: { existing: 1 } });
  });

  test("all count when the baseline is absent, or is a run on the change itself", async () => {
    const repository = project(NEW_ONLY, scanned({ "a.js": OLD }));
    await repository.judge({ outDir: "out" });
    for (const [baseline, said] of [
      ["nowhere", "absent from nowhere"],
      ["out", "not on main"],
    ]) {
      const packet = await repository.judge({ baseline });
      expect([packet.notes[0], ...codes(packet)]).toEqual([expect.stringContaining(said), "finding"]);
    }
  });

  test("edits and renames never make one new, and an added one is never existing", async () => {
    const lines = (name) =>
      Array.from({ length: 12 }, (_, index) => (index % 4 === 1 ? `eval(${index % 8});` : `${name}(${index});`));
    const start = { "a.js": lines("a"), "b.js": lines("b") };
    const texts = (files) =>
      Object.fromEntries(Object.entries(files).map(([path, each]) => [path, `${each.join("\n")}\n`]));
    const { after } = await withBaseline({ ...NEW_ONLY, ...scanned(texts(start)) });
    const kinds = fc.constantFrom("insert", "delete", "indent", "move", "rename");
    const edits = fc.array(fc.tuple(kinds, fc.nat(), fc.nat(), fc.nat()), { maxLength: 12, size: "max" });
    const addition = fc.option(fc.tuple(fc.constantFrom("eval(1);", "eval(fresh);"), fc.nat()), { freq: 2 });

    await fc.assert(
      fc.asyncProperty(edits, addition, async (steps, added) => {
        const files = structuredClone(start);
        for (const [step, [kind, which, from, to]] of steps.entries()) {
          const path = Object.keys(files)[which % 2];
          const [each, at] = [files[path], from % files[path].length];
          if (kind === "insert")
            each.splice(at, 0, ...Array.from({ length: 1 + (to % 20) }, (_, index) => `more(${step}, ${index});`));
          if (kind === "delete" && !each[at].includes("eval")) each.splice(at, 1);
          if (kind === "indent") each[at] = `\t${each[at]} `;
          if (kind === "move") each.splice(to % each.length, 0, ...each.splice(at, 1 + (which % 3)));
          if (kind === "rename" && delete files[path]) files[`moved/${step}.js`] = each;
        }
        const [first] = Object.values(files);
        if (added) first.splice(added[1] % first.length, 0, added[0]);
        const { counts } = (await after({ "a.js": null, "b.js": null, ...scanned(texts(files)) })).checks[0];
        expect(counts).toMatchObject({ new: added ? 1 : 0, existing: 6, fixed: 0 });
      }),
      { seed: 5, numRuns: 40 },
    );
  });
});
