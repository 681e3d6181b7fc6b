import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot, runCli, runProcess, tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { csv } from "./helpers.ts";

const root = join(import.meta.dirname, "..");
const fixture = (name) => join(root, "fixtures", name);
const run = (args, options?) => runCli("csv-normalizer", args, options);
const AMBIGUOUS = csv("Date,Description,Amount", "03/04/2024,Corner Bakery,-4.20");

test("the CSV goes to stdout, and what was checked and left out to stderr", async () => {
  const { status, stdout, stderr } = await run([fixture("fees-and-statuses.csv")]);
  expect([status, stdout]).toEqual([0, readFileSync(fixture("fees-and-statuses.expected.csv"), "utf8")]);
  expect(stderr).toMatch(/^12 transactions read, 2 rows left out\. Total .* Checked: running balance\./m);
  expect(stderr).toContain("Pending: line 15\n  Failed or cancelled: line 14");
});

test("stdin gives one JSON document, which --out also keeps, and --explain says how it was read", async () => {
  const cwd = tempDir();
  const args = ["-", "--format", "json", "--date-order", "dmy", "--explain", "--out", "new/out.json"];
  const result = await run(args, { input: AMBIGUOUS, cwd });
  expect(result.json).toMatchObject({
    transactions: [{ date: "2024-04-03", description: "Corner Bakery", amount: "-4.20", balance: null }],
    detected: { delimiter: ",", headerLine: 1, dateOrder: "dmy", sign: "written", inverted: false },
    reconciliation: { total: "-4.20", leftOut: [] },
  });
  expect(readFileSync(join(cwd, "new/out.json"), "utf8")).toBe(result.stdout);
  expect(result.stderr).toMatch(/Date +“Date”, day first/);
  expect(result.stderr).toContain("- Running balance: The file has no running balance.");
});

test("a refusal is exit 1, names the line and the flag, and writes nothing", async () => {
  const cwd = tempDir({ "in.csv": AMBIGUOUS });
  const text = await run(["in.csv", "--out", "out.csv"], { cwd });
  expect([text.status, text.stdout]).toEqual([1, ""]);
  expect(text.stderr).toMatch(/^refused \(date_format\) at line 2: .*--date-order dmy/m);
  const json = await run(["in.csv", "--out", "out.csv", "--format", "json"], { cwd });
  expect([json.status, json.json]).toMatchObject([1, { error: { category: "date_format", line: 2 } }]);
  expect(existsSync(join(cwd, "out.csv"))).toBe(false);
});

test("a negative total is a value, not a flag", async () => {
  const args = ["-", "--date-order", "dmy", "--quiet", "--expect-total", "-4.20"];
  expect(await run(args, { input: AMBIGUOUS })).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  [["missing.csv"], "Cannot read missing.csv"],
  [["in.csv", "--encoding", "klingon"], "Give an encoding such as"],
  [["in.csv", "--expect-total", "1,5"], "Give a plain decimal"],
  [["in.csv", "--out", "./in.csv"], "would replace a file that is being read"],
])("%j is a usage error", async (args, message) => {
  const { status, stdout, stderr } = await run(args, { cwd: tempDir({ "in.csv": AMBIGUOUS }) });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
});

test("the page, which has the browser's types and not Node's, type-checks", async () => {
  const tsc = join(projectRoot, "node_modules/typescript/bin/tsc");
  expect(await runProcess(process.execPath, [tsc, "-p", join(root, "page")])).toMatchObject({ status: 0, stdout: "" });
});
