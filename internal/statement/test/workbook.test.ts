import { deflateRawSync } from "node:zlib";
import { strToU8, Zip, zipSync } from "fflate";
import { expect, test } from "vitest";
import { isZip } from "../src/index.ts";
import { addressOf, readWorkbook, WorkbookError } from "../src/workbook/index.ts";
import { writeWorkbook } from "./write-workbook.ts";

const firstCell = (xml, options) => readWorkbook(writeWorkbook({ S: [[{ xml }]] }, options)).sheets[0].rows[0].cells[0];
const reasonFor = (bytes) => {
  try {
    readWorkbook(bytes);
  } catch (error) {
    return error instanceof WorkbookError ? error.reason : error;
  }
};

test("sheets come in order, hidden ones too, with each cell's address", () => {
  const far = { xml: '<c r="AB1"><v>7</v></c>' };
  const bytes = writeWorkbook({ March: [[], [null, "A & B"]], Old: [[far, 8]] }, { hidden: ["Old"] });
  const listed = readWorkbook(bytes).sheets.flatMap(({ name, hidden, rows }) =>
    rows.flatMap((row) => row.cells.map((cell) => `${name}!${addressOf(row, cell)} ${cell.text} ${hidden}`)),
  );
  expect(isZip(bytes)).toBe(true);
  expect(listed).toEqual(["March!B2 A & B false", "Old!AB1 7 true", "Old!AC1 8 true"]);
});

test.each([
  ["<c><v>-4.2000000000000002</v></c>", "number", "-4.2"],
  ["<c><v>354.179999999999</v></c>", "number", "354.18"],
  ["<c><v>-5.5511151231257827E-17</v></c>", "number", "0"],
  ["<c><v>4.3218765E7</v></c>", "number", "43218765"],
  ["<c><v>4111111111111111</v></c>", "number", "4111111111111111"],
  ['<c s="3"><v>45352</v></c>', "number", "45352"],
  ['<c s="1"><v>45352</v></c>', "date", "2024-03-01"],
  ['<c s="1"><v>45352.753472222219</v></c>', "date", "2024-03-01 18:05:00"],
  ['<c s="2"><v>0.5</v></c>', "date", "12:00:00"],
  ['<c t="d"><v>2024-03-01T00:00:00Z</v></c>', "date", "2024-03-01"],
  ['<x:c t="inlineStr"><x:is><r><t>Ca</t></r><r><t>f_x00E9_</t></r><rPh><t>no</t></rPh></x:is></x:c>', "text", "Café"],
])("%s", (xml, kind, text) => {
  expect(firstCell(xml)).toEqual({ column: 0, kind, text });
});

test("a workbook may count its days from 1904", () => {
  const main = '<workbook><workbookPr date1904="1"/><sheets><sheet name="S" r:id="sheet1"/></sheets></workbook>';
  expect(firstCell('<c s="1"><v>43890</v></c>', { parts: { "xl/workbook.xml": main } }).text).toBe("2024-03-01");
});

test("what no cell shows is listed apart", () => {
  const parts = {
    "xl/sharedStrings.xml": "<sst><si><t>shown</t></si><si><t>deleted</t></si></sst>",
    "xl/comments1.xml":
      '<comments><comment ref="A1"><text><r><t>a com</t></r><r><t>ment</t></r></text></comment></comments>',
    "xl/drawings/drawing1.xml": "<wsDr><colOff>123456789</colOff><a:p><a:r><a:t>a box</a:t></a:r></a:p></wsDr>",
    "xl/_rels/sheet1.xml.rels":
      '<Relationships><Relationship Target="mailto:a" TargetMode="External"/></Relationships>',
    "xl/pivotCache/records.xml": '<records><s v="cached"/></records>',
  };
  const { otherTexts } = readWorkbook(
    writeWorkbook({ S: [["shown", { xml: "<c><f>A1</f><v>1</v></c>" }]] }, { parts }),
  );
  expect(otherTexts.map(({ text }) => text)).toEqual(["A1", "deleted", "a comment", "a box", "mailto:a", "cached"]);
});

test("a workbook cut at any byte is damaged", () => {
  const bytes = writeWorkbook({ S: [["Rent", -850]] });
  for (let length = 0; length < bytes.length; length++) expect(reasonFor(bytes.subarray(0, length))).toBe("damaged");
});

test("another archive is no workbook", () => {
  expect(reasonFor(zipSync({ "a.csv": strToU8("a,b") }))).toBe("not_a_workbook");
});

test("one long text in many cells, and deep nesting, are too large", () => {
  const cells = Array(9000).fill({ xml: '<c t="s"><v>0</v></c>' });
  expect(reasonFor(writeWorkbook({ S: [["x".repeat(30_000), ...cells]] }))).toBe("too_large");
  expect(reasonFor(writeWorkbook({ S: [[{ xml: "<a>".repeat(200) }]] }))).toBe("too_large");
});

test("an archive that understates its size is stopped as it unpacks", () => {
  const packed = deflateRawSync(Buffer.alloc(2 ** 20, " "));
  const pieces = [];
  const archive = new Zip((_, piece) => pieces.push(piece));
  for (let index = 0; index < 300; index++) {
    const file = { filename: `${index}.xml`, size: 1, crc: 0, compression: 8 };
    archive.add(file);
    file.ondata(null, packed, true);
  }
  archive.end();
  expect(reasonFor(Buffer.concat(pieces))).toBe("too_large");
});
