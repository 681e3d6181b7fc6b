import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, linkSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { binOf, projectRoot, runCli, tempDir, tempRepository } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { CARD, EMAIL, IBAN, PHONE, SSN, scan } from "./setup.ts";

const pii = (cwd, ...args) => runCli("pii-check", args, { cwd });
const STATEMENT = `Date,Payee,IBAN,Amount\n2024-03-01,Jennifer Smith,${IBAN},-12.50\n`;
const CLEAN = "Date,Payee,Amount\n2024-03-01,Bakery,-2.50\n";
const placesIn = ({ findings }) => findings.map(({ file, type }) => `${file} ${type}`);

describe("scan", () => {
  test("prints line, column and a masked value, and exits 1", async () => {
    const { status, stdout } = await pii(tempDir({ "a.csv": STATEMENT }), "a.csv");
    expect(status).toBe(1);
    expect(stdout).toContain("a.csv:2:12  name  J••…\na.csv:2:27  IBAN  DE••…00\n");
    expect(stdout).toContain("pii-check scrub");
  });

  test.each(["text", "json", "sarif"])("%s holds no whole value, not even from a file's name", async (format) => {
    const values = [EMAIL, IBAN, CARD, PHONE, SSN];
    const dir = tempDir({ [`${IBAN}.md`]: values.join("\n\n") });
    const { status, stdout, stderr } = await pii(
      dir,
      "scan",
      ".",
      `${EMAIL}.csv`,
      "--format",
      format,
      "--out",
      "out/report",
    );
    expect(status).toBe(1);
    const everything = stdout + stderr + readFileSync(join(dir, "out/report"), "utf8");
    for (const value of [...values, "odile", "0532013"]) expect(everything).not.toContain(value);
  });

  test.each(["text", "json", "sarif"])("%s offers no way to test a guess at a short value", async (format) => {
    const reportOn = async (digits) => {
      const allowFile = "version: 1\nallow: [{ paths: [b.md], reason: Ours }]";
      const files = { "a.md": `Account ${digits}15`, "b.md": `Account ${digits}15`, ".pii-allow.yml": allowFile };
      return (await pii(tempDir(files), ".", "--format", format)).stdout;
    };
    const report = await reportOn("7392");
    expect(report).toContain("••…15");
    expect(report).toBe(await reportOn("1826"));
  });

  test("reads standard input", async () => {
    const { json } = await runCli("pii-check", ["-", "--format", "json"], { input: STATEMENT, cwd: tempDir() });
    expect(json.findings).toContainEqual({ file: "<stdin>", line: 2, column: 27, type: "iban", masked: "DE••…00" });
  });

  test("a folder is what git would take from it, and a glob ignores letter case", async () => {
    const { dir, write } = tempRepository({ ".gitignore": "private/\n" });
    write({
      "private/a.txt": EMAIL,
      "new/.EXPORT.CSV": EMAIL,
      "logo.png": Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"),
    });
    const folder = await scan({ cwd: dir, paths: ["."] });
    expect(placesIn(folder)).toEqual(["new/.EXPORT.CSV email"]);
    expect(folder.skipped).toEqual([{ file: "logo.png", reason: "binary" }]);
    expect(placesIn(await scan({ cwd: dir, paths: ["**/*.csv"] }))).toEqual(["new/.EXPORT.CSV email"]);
  });

  test("what was not scanned never passes as clean", async () => {
    const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 9\n";
    const dir = tempDir({ "ok.csv": CLEAN, "book.csv": "PK\x03\x04\0\0", "big.csv": pointer });
    symlinkSync("loop", join(dir, "loop"));
    const { status, json } = await pii(dir, "*.csv", "*.tsv", "loop", "--format", "sarif");
    expect(status).toBe(1);
    const [{ executionSuccessful, toolExecutionNotifications }] = json.runs[0].invocations;
    expect(executionSuccessful).toBe(false);
    expect(toolExecutionNotifications.map(({ message }) => message.text.split(" ")[0])).toEqual([
      "*.tsv",
      "loop",
      "big.csv",
      "book.csv",
    ]);
  });

  test.each([
    [[], "Nothing to scan"],
    [["--base", "nowhere"], "is not a commit here"],
    [["a.csv", "--out", "./a.csv"], "would replace a file that is being read"],
  ])("wrong usage is exit 2: %j", async (args, message) => {
    const { status, stderr } = await pii(tempRepository({ "a.csv": CLEAN }).dir, ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test("finds nothing in this repository's source, lockfile and CSV files", async () => {
    const paths = ["{packages,internal}/*/src/**", "pnpm-lock.yaml", "packages/*/fixtures/*.csv"];
    const { findings, problems, filesScanned } = await scan({ cwd: projectRoot, paths });
    expect([...findings, ...problems]).toEqual([]);
    expect(filesScanned).toBeGreaterThan(100);
  });
});

describe("the allow file", () => {
  const allowing = (entry, files) => tempDir({ ".pii-allow.yml": `version: 1\nallow:\n  - ${entry}\n`, ...files });

  test("allows by path and type", async () => {
    const cwd = allowing("{ paths: [samples], types: [name], reason: Made up }", {
      "samples/a.csv": STATEMENT,
      "b.csv": STATEMENT,
    });
    const report = await scan({ cwd, paths: ["."] });
    expect(placesIn(report)).toEqual(["b.csv name", "b.csv iban", "samples/a.csv iban"]);
    expect(report.allowed).toMatchObject([{ file: "samples/a.csv", allowedBy: "allow_file", reason: "Made up" }]);
  });

  test("allows a value in any spacing, and SARIF shows it as suppressed", async () => {
    const cwd = allowing(`{ values: [${IBAN}], reason: On our invoices }`, { "a.md": "de89 3704 0044 0532 0130 00" });
    const { status, json } = await pii(cwd, ".", "--format", "sarif");
    expect(status).toBe(0);
    expect(json.runs[0].results.at(-1).suppressions).toEqual([{ kind: "external", justification: "On our invoices" }]);
  });

  test("allows a value in any encoding, whichever way the entry spells it", async () => {
    const cwd = allowing("{ values: [odile%40nowhere.org], reason: Public }", {
      "a.md": "odile%40nowhere.org odile&#64;nowhere.org odile@nowhere.org",
    });
    expect(await scan({ cwd, paths: ["a.md"] })).toMatchObject({ clean: true, allowed: { length: 3 } });
  });

  test("lets a file that is broken on purpose be skipped", async () => {
    const cwd = allowing("{ paths: [broken.csv], reason: Tests the refusal }", { "broken.csv": "\0\0\0\0\0\x01" });
    expect(await scan({ cwd, paths: ["broken.csv"] })).toMatchObject({
      clean: true,
      skipped: [{ file: "broken.csv" }],
    });
  });

  test.each([
    ["{ paths: [a] }", /\.pii-allow\.yml:3.*reason/],
    ["{ types: [email], reason: All }", /would apply everywhere/],
  ])("refuses %s", async (entry, message) => {
    await expect(scan({ cwd: allowing(entry, {}), paths: ["."] })).rejects.toThrow(message);
  });
});

describe("history", () => {
  function branch(files = { "README.md": "Hello" }) {
    const repository = tempRepository(files);
    repository.git("checkout", "--quiet", "-b", "change");
    return repository;
  }

  test("--base finds a file that a later commit deleted", async () => {
    const { dir, commit } = branch();
    const added = commit({ "real.csv": STATEMENT });
    commit({ "real.csv": null });
    const { status, stdout } = await pii(dir, "--base", "main", "**/*.csv");
    expect(status).toBe(1);
    expect(stdout).toContain(`real.csv:2:27  IBAN  DE••…00  in ${added.slice(0, 8)}`);
    expect(stdout).toContain("rewrite the commits");
  });

  test("a change that touches no matching file is clean", async () => {
    const { dir, commit } = branch({ "old.csv": STATEMENT });
    commit({ "notes.md": EMAIL });
    expect(await scan({ cwd: dir, base: "main", paths: ["**/*.csv"] })).toMatchObject({ clean: true, filesScanned: 0 });
    expect(await scan({ cwd: dir, staged: true })).toMatchObject({ clean: true, filesScanned: 0 });
  });

  test("allFiles adds what the change left alone", async () => {
    const { dir, commit } = branch({ "old.md": EMAIL });
    commit({ "new.md": PHONE });
    expect(placesIn(await scan({ cwd: dir, base: "main", allFiles: true }))).toEqual(["new.md phone", "old.md email"]);
  });

  test("a value in several versions is listed once, and what a merge brought from the base is not", async () => {
    const { dir, commit, git } = branch();
    commit({ "a.md": EMAIL });
    const newest = commit({ "a.md": `Hello\n${EMAIL}` });
    git("checkout", "--quiet", "main");
    commit({ "theirs.md": PHONE });
    git("checkout", "--quiet", "change");
    git("merge", "--quiet", "--no-commit", "main");
    commit({ "in-merge.md": IBAN });
    const report = await scan({ cwd: dir, base: "main" });
    expect(placesIn(report)).toEqual(["in-merge.md iban", "a.md email"]);
    expect(report.findings[1]).toMatchObject({ line: 2, commit: newest });
  });

  test("a comment that no reviewer will see allows nothing", async () => {
    const { dir, commit } = branch();
    commit({ "a.md": `${EMAIL} # pii-check:allow trust me` });
    commit({ "a.md": null });
    expect(placesIn(await scan({ cwd: dir, base: "main" }))).toEqual(["a.md email"]);
  });

  test("a shallow clone that lacks commits is refused", async () => {
    const { dir, commit } = branch();
    commit({ "real.csv": STATEMENT });
    commit({ "real.csv": null });
    const clone = join(tempDir(), "clone");
    execFileSync("git", ["clone", "--quiet", "--depth=1", "--no-single-branch", `file://${dir}`, clone]);
    await expect(scan({ cwd: clone, base: "origin/main" })).rejects.toThrow("shallow clone");
  });

  test("the documented hook refuses what is staged, whatever the working tree holds", async () => {
    const docs = readFileSync(join(projectRoot, "docs/pii-check.md"), "utf8");
    const [hook] = /^#!\/bin\/sh\n[^`]+/m.exec(docs);
    const { dir, git, write } = tempRepository({ ".gitignore": "node_modules\n", "package.json": "{}" });
    write({ ".githooks/pre-commit": hook, "node_modules/.bin/.keep": "", "a.csv": STATEMENT });
    chmodSync(join(dir, ".githooks/pre-commit"), 0o755);
    symlinkSync(binOf("pii-check"), join(dir, "node_modules/.bin/pii-check"));
    git("config", "core.hooksPath", ".githooks");
    git("add", "a.csv");
    write({ "a.csv": CLEAN });
    expect(() => git("commit", "--message", "Add a sample")).toThrow("a.csv:2:27  IBAN");
    git("commit", "--all", "--message", "Add a sample");
    expect(git("show", "HEAD:a.csv")).toBe(CLEAN.trim());
  });
});

describe("scrub", () => {
  const COPY = "Date,Payee,IBAN,Amount\n2024-03-01,Anonb Anonc,ZZ00999000000000000001,-12.50\n";

  test("prints the copy, and on standard error what it did", async () => {
    const { status, stdout, stderr } = await runCli("pii-check", ["scrub", "-"], { input: STATEMENT });
    expect([status, stdout]).toEqual([0, COPY]);
    expect(stderr).toMatch(/Replaced +1 IBAN, 1 name.*\nKept +header: line 1\n +dates: Date\n +amounts: Amount\n/);
  });

  test("writes the copy to --out, and the report as JSON", async () => {
    const dir = tempDir({ "a.csv": STATEMENT });
    const { json } = await pii(dir, "scrub", "a.csv", "--out", "fixtures/b.csv", "--format", "json");
    expect(json).toMatchObject({ schemaVersion: 1, refusal: null, replaced: { found: { iban: 1, name: 1 } } });
    expect(readFileSync(join(dir, "fixtures/b.csv"), "utf8")).toBe(COPY);
  });

  test.each([
    ["symbolic", symlinkSync],
    ["hard", linkSync],
  ])("never writes over its input, even through a %s link", async (_, link) => {
    const dir = tempDir({ "a.csv": STATEMENT });
    link(join(dir, "a.csv"), join(dir, "b.csv"));
    expect((await pii(dir, "scrub", "a.csv", "--out", "b.csv")).status).toBe(2);
    expect(readFileSync(join(dir, "a.csv"), "utf8")).toBe(STATEMENT);
  });

  test.each(
    [
      [STATEMENT, ["--keep", "iban"], "a.csv:2:24  IBAN  DE••…00"],
      ["%PDF-1.7\nJennifer Smith", [], "It is not text"],
      ["x".repeat(21 * 1024 * 1024), [], "larger than 20 MB"],
    ].map(([content, args, message]) => ({ content, args, message })),
  )("exits 1 and writes nothing: $message", async ({ content, args, message }) => {
    const dir = tempDir({ "a.csv": content });
    const { status, stdout } = await pii(dir, "scrub", "a.csv", "--out", "b.csv", ...args);
    expect([status, stdout, existsSync(join(dir, "b.csv"))]).toEqual([1, expect.stringContaining(message), false]);
  });
});
