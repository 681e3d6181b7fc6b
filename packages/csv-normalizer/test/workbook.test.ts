import { writeWorkbook } from "@gauntlet/statement/testing";
import { runCli } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { normalize } from "../src/index.ts";
import { amountsOf, csv, flagsOf, refusalOf } from "./helpers.ts";

const HEADER = ["Date", "Text", "Amount", "Balance"];
const MARCH = [
  ["Account 1"],
  [],
  HEADER,
  [new Date("2024-03-01"), 'Rent,\n"North"', -850, 354.18],
  [new Date("2024-03-02T18:05:00Z"), "Bäckerei", -4.2, 354.18 - 4.2 + 1e-12],
];

test("a workbook gives what its CSV does", async () => {
  const { status, stdout } = await runCli("csv-normalizer", ["-"], { input: Buffer.from(writeWorkbook({ MARCH })) });
  expect([status, stdout]).toEqual([
    0,
    csv(
      "date,description,amount,balance",
      '2024-03-01,"Rent, ""North""",-850.00,354.18',
      "2024-03-02,Bäckerei,-4.20,349.98",
    ),
  ]);
});

test("lines are the sheet's rows", () => {
  expect(normalize(writeWorkbook({ MARCH })).detected).toMatchObject({ sheet: 1, headerLine: 3, encoding: null });
  const broken = writeWorkbook({ March: [...MARCH, [], [new Date("2024-03-03"), "Shop", -1, 5]] });
  expect(refusalOf(broken)).toMatchObject({ category: "reconciliation", line: 7 });
});

test("a stored number with three decimals is no thousand", () => {
  expect(amountsOf(writeWorkbook({ S: [HEADER, [new Date("2024-03-01"), "Shop", -1.234]] }))).toEqual(["-1.234"]);
});

test("the one visible sheet with transactions is read, and several are asked about", () => {
  const Cover = [["Exported", new Date("2024-04-01"), 2]];
  expect(normalize(writeWorkbook({ Cover, Old: MARCH, MARCH }, { hidden: ["Old"] })).detected.sheet).toBe(3);
  const both = writeWorkbook({ Cover, MARCH, April: MARCH.slice(0, 4) });
  expect(flagsOf(both)).toEqual(["--sheet 2", "--sheet 3"]);
  expect(amountsOf(both, { sheet: 3 })).toEqual(["-850.00"]);
  expect(refusalOf(both, { sheet: 4 }).message).toContain("has no sheet 4");
});

test("the lines of a CSV file, each in one cell, are divided", () => {
  expect(amountsOf(writeWorkbook({ S: [["Date;Text;Amount"], ['2024-03-01;"A; B";-4,20']] }))).toEqual(["-4.20"]);
});

test("a cell far to the right is refused before the sheet is spread out", () => {
  expect(refusalOf(writeWorkbook({ S: [[{ xml: '<c r="XFD1"><v>1</v></c>' }]] })).category).toBe("too_large");
});
