import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { writeWorkbook } from "@gauntlet/statement/testing";
import { runCli, tempDir, tempRepository } from "@gauntlet/testing";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { EMAIL, findingsIn, IBAN, PHONE, scan } from "./setup.ts";

const pii = (cwd, ...args) => runCli("pii-check", args, { cwd });
const PICTURE = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const HEADER = ["Date", "Cardholder", "Account", "Text", "Amount"];
const DAY = new Date("2024-03-01");
const CLEAN = writeWorkbook({ March: [HEADER, [DAY, "", "", "Bakery", 73920415]] });

describe("a workbook", () => {
  const placesIn = async (bytes, file = "a.xlsx") => {
    const { findings, problems } = await scan({ contents: { [file]: bytes } });
    expect(problems).toEqual([]);
    return findings.map(({ type, inWorkbook, line, column }) => `${type} ${inWorkbook} ${line}:${column}`);
  };

  test("is searched as a table, hidden sheets too, under whichever name", async () => {
    const rows = [[], HEADER, [DAY, "Xiadani Quispe", 73920415, `"Rent"\n\tto ${IBAN}`, -850.5]];
    const book = writeWorkbook({ March: rows, Old: [["", EMAIL]] }, { hidden: ["Old"] });
    const expected = ["name March!B3 3:2", "account_number March!C3 3:3", "iban March!D3 3:4", "email Old!B1 1:2"];
    for (const file of ["a.xlsx", "a.csv", "download"]) expect(await placesIn(book, file)).toEqual(expected);
    expect(await placesIn(CLEAN)).toEqual([]);
  });

  test("is searched where no cell shows, and a sheet's name is masked", async () => {
    const parts = { "xl/comments1.xml": `<comments><comment><text><t>${PHONE}</t></text></comment></comments>` };
    expect(await placesIn(writeWorkbook({ [IBAN]: [[EMAIL]] }, { parts }))).toEqual([
      "email DE••…00!A1 1:1",
      "iban the name of a sheet 1:1",
      "phone xl/comments1.xml 1:1",
    ]);
  });

  test("allows nothing by a comment, which no diff shows", async () => {
    expect(await placesIn(writeWorkbook({ A: [[`${EMAIL} # pii-check:allow trust me`]] }))).toHaveLength(1);
  });
});

describe("a file that cannot be read", () => {
  const DATA = {
    "cut.xlsx": CLEAN.subarray(0, 600),
    "data.tgz": gzipSync("data/people.csv\0"),
    "dump.sql.gz": gzipSync(EMAIL),
    "old.xls": Buffer.from("d0cf11e0a1b11ae100000000", "hex"),
    "people.ndjson": PICTURE,
    statement: "%PDF-1.7\n1 0 obj\n",
    "stored.xlsx": "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 9\n",
    "users.sqlite": "SQLite format 3\0\x10\0",
  };
  const OTHER = {
    "cli.tgz": gzipSync("package/package.json\0"),
    "logo.png": PICTURE,
    program: Buffer.from("7f454c4602010100", "hex"),
    "wrapper.jar": CLEAN,
  };
  const filesOf = (list) => list.map(({ file }) => file);

  test("is a problem if it is of a kind that holds text or tables", async () => {
    const { problems, skipped } = await scan({ cwd: tempDir({ ...DATA, ...OTHER }), paths: ["."] });
    expect([filesOf(problems), filesOf(skipped)]).toEqual([Object.keys(DATA), Object.keys(OTHER)]);
  });

  test("is a problem of any kind if it was named outright, on disk or in git", async () => {
    const { dir: cwd, write, git } = tempRepository({ "a.md": "Hello" });
    write(OTHER);
    git("add", ".");
    for (const staged of [false, true]) {
      expect(filesOf((await scan({ cwd, staged, paths: ["./logo.png", "."] })).problems)).toEqual(["logo.png"]);
      expect(await scan({ cwd, staged, paths: ["*.png"] })).toMatchObject({ clean: true });
    }
  });

  test.each([
    ["old.xls", 1, /BLOCKED[\s\S]*old\.xls was not scanned/],
    ["logo.png", 0, /READY/],
  ])("reaches the gate's verdict: %s", async (file, status, verdict) => {
    const cwd = tempDir({ [`data/${file}`]: { ...DATA, ...OTHER }[file], "data/clean.xlsx": CLEAN });
    await pii(cwd, "data", "--format", "sarif", "--out", "pii.sarif");
    const gate = await runCli("evidence-gate", ["--pii", "pii.sarif"], { cwd });
    expect([gate.status, gate.stdout]).toEqual([status, expect.stringMatching(verdict)]);
  });
});

test.each([
  ["utf16le", `Date,Text\n${IBAN}\n`, "iban 2:1"],
  ["utf8", `é ${IBAN}`, "iban 1:3"],
  ["utf8", `${"é".repeat(40_000).padStart(40_001)}\nü ${IBAN}`, "iban 2:3"],
  ["windows-1252", `${"plain\n".repeat(20_000)}Grüße, jürgen@nowhere.org`, "email 20001:8"],
])("text in %s needs no mark, wherever its first accent is (%#)", async (encoding, text, place) => {
  expect(await findingsIn(iconv.encode(text, encoding))).toEqual([place]);
});

describe("--out", () => {
  test.each(["a.txt", ".pii-allow.yml"])("never replaces %s, which the scan reads", async (out) => {
    const files = { "a.txt": "My notes\nNo personal data found in 1 file.\n", ".pii-allow.yml": "version: 1\n" };
    const cwd = tempDir(files);
    expect((await pii(cwd, "*.txt", "--out", out)).status).toBe(2);
    expect(readFileSync(join(cwd, out), "utf8")).toBe(files[out]);
  });

  test.each(["text", "json", "sarif"])("replaces an earlier report in %s", async (format) => {
    const cwd = tempDir({ "a.md": EMAIL, "logo.png": PICTURE });
    expect((await pii(cwd, ".", "--format", format, "--out", "report")).status).toBe(1);
    writeFileSync(join(cwd, "a.md"), "Hello");
    expect((await pii(cwd, ".", "--format", format, "--out", "report")).status).toBe(0);
    expect(readFileSync(join(cwd, "report"), "utf8")).not.toContain("••…");
  });
});
