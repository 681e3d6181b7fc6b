import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as statement from "../src/index.ts";
import { CELL_KINDS, HEADER_KINDS } from "../src/language.ts";
import { termsOf } from "../src/vocabulary.ts";

const { decode, detectDelimiter, encode, Grid, headerKinds, parseAmount, parseDate, structureIn, summaryOf } =
  statement;
const rowsOf = (grid) => Array.from({ length: grid.rowCount }, (_, row) => grid.cells(row));

describe("encodings", () => {
  const text = "Datum;Empfänger;Betrag\n01.03.2024;Bäckerei Müller und Söhne;-3,50 €\n";
  test.each([
    ["UTF-8", false],
    ["UTF-8", true],
    ["UTF-16LE", true],
    ["UTF-16BE", true],
    ["UTF-16LE", false],
    ["UTF-16BE", false],
    ["UTF-32LE", true],
    ["windows-1252", false],
  ])("%s, BOM %s", (encoding, bom) => {
    expect(decode(encode({ text, encoding, bom }))).toEqual({ text, encoding, bom });
  });

  test.each(["Café", "£5 off", "Zoë’s café"])("English UTF-8 whose only other characters are in %s", (name) => {
    const short = `Date,Description,Amount\n2024-03-01,Payment to the corner shop and the ${name} in the station,-3.50\n`;
    expect(decode(Buffer.from(short))).toEqual({ text: short, encoding: "UTF-8", bom: false });
  });

  test.each([
    ["windows-1252", "Gebühr für Zürich"],
    ["windows-1250", "Opłata za kartę"],
    ["windows-1251", "Оплата покупки"],
    ["UTF-16LE", "4711"],
    ["UTF-16BE", "4711"],
  ])("a short file in %s, mostly digits", (encoding, words) => {
    const short = { text: `${"01.03.2024;1234;-3,50\n".repeat(3)}02.03.2024;${words};-1,00\n`, encoding, bom: false };
    expect(decode(encode(short)).text).toBe(short.text);
  });

  test.each(["BMW", "OTTO", "MZ Bau"])("a text that begins with %s, as some binary format does", (name) => {
    expect(decode(Buffer.from(`${name};-3,50 €\n`)).text).toBe(`${name};-3,50 €\n`);
  });

  test("a euro sign at the end of a large file in a code page", () => {
    const long = { text: `${"15.03.2024;Bäckerei;-4,20\n".repeat(20_000)}5 €\n`, encoding: "windows-1252", bom: false };
    expect(decode(encode(long)).text.slice(-4)).toBe("5 €\n");
  });

  test("a letter far into a plain file decides", () => {
    const long = "2024-03-01,Shop,-1.00\n".repeat(20_000) + text;
    expect(decode(Buffer.from(long)).text.endsWith(text)).toBe(true);
  });
});

describe("cells", () => {
  test("any table that is written by the standard is read back", () => {
    const cell = fc.string({ unit: fc.constantFrom("a", '"', ",", "\n", " ", "é") }).map((value) => value.trim());
    const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { maxLength: 5 });
    const check = fc.property(table, fc.constantFrom("\n", "\r\n", "\r"), (rows, end) => {
      const text = rows.map((row) => row.map((value) => `"${value.replaceAll('"', '""')}"`).join(",") + end).join("");
      expect(rowsOf(new Grid(text, ","))).toEqual(rows);
    });
    fc.assert(check, { seed: 1 });
  });

  test("banks' quoting is forgiven, and lines are counted", () => {
    const grid = new Grid('a, "b,c" ,="01"\r\n"x\ny","The "Inn" Bar"\n"Joe" Diner,5\nz', ",");
    expect(rowsOf(grid)).toEqual([["a", "b,c", "01"], ["x\ny", 'The "Inn" Bar'], ['"Joe" Diner', "5"], ["z"]]);
    expect([1, 2, 3].map((row) => grid.line(row))).toEqual([2, 4, 5]);
  });

  test("a quote that never closes is reported", () => {
    expect(new Grid('a,b\n1,"open\n2,"shut"\n', ",").openQuoteLine).toBe(2);
  });

  test.each([
    ["01.03.2024;a, b, c;-1,50\n02.03.2024;d, e, f;-2,50\n", ";"],
    ["2024-03-01,a; b; c; d,-1.50\n", ","],
    ["sep=|\na|b\n", "|"],
    ["plain words\n", undefined],
  ])("the delimiter of %j", (text, delimiter) => expect(detectDelimiter(text)).toBe(delimiter));
});

test.each([
  ["2024-03-01T23:59:00+02:00", 2024, 3, 1],
  ["20240301120000[0:GMT]", 2024, 3, 1],
  ["1. März 2024", 2024, 3, 1],
  ["Mar 1, 2024 6:05 PM", 2024, 3, 1],
  ["Friday, March 1, 2024", 2024, 3, 1],
  ["1 de marzo de 2024", 2024, 3, 1],
  ["1 марта 2024 г.", 2024, 3, 1],
  ["01MAR24", 24, 3, 1],
  ["2024年3月1日", 2024, 3, 1],
  ["R6.3.1", 2024, 3, 1],
  ["2024. 03. 01.", 2024, 3, 1],
])("the date %s", (cell, ...parts) => expect(parseDate(cell)).toEqual({ parts, shape: "fixed" }));

test.each([
  ["-CHF2'000.50", { figure: "2'000.50", negative: true, currency: "CHF" }],
  ["($.23)", { figure: ".23", negative: true }],
  ["1 234,50- kr", { figure: "1 234,50", negative: true }],
  ["−5,00 €", { figure: "5,00", negative: true }],
  ["Rs.1,00,000.00 Cr", { figure: "1,00,000.00", direction: 1 }],
  ["12,-", { figure: "12", negative: false }],
  ["--$21.78", { figure: "21.78", negative: false }],
])("the amount %s", (cell, amount) => expect(parseAmount(cell)).toMatchObject(amount));

test.each(["1e5", "12 apples", "(-5)", "5%", "1-2"])("%s is no amount", (cell) => {
  expect(parseAmount(cell)).toBeUndefined();
});

describe("words", () => {
  test("every term is found by its own kind", () => {
    for (const kind of [...HEADER_KINDS, ...CELL_KINDS]) {
      const lost = termsOf(kind).filter((term) => !term || !statement.mentions(term.replaceAll("*", ""), kind));
      expect(lost, kind).toEqual([]);
    }
  });

  test.each([
    ["debit", "credit", ["入出金"]],
    ["credit", "debit", []],
    ["moneyIn", "moneyOut", []],
    ["moneyOut", "moneyIn", []],
    ["moneyIn", "debit", []],
    ["moneyOut", "credit", ["入出金"]],
    ["pending", "booked", []],
    ["failed", "booked", []],
    ["opening", "closing", []],
    ["closing", "opening", []],
  ])("no language's word for %s is another's for %s", (kind, opposite, both) => {
    const clashes = termsOf(opposite).filter((term) => statement.mentions(term.replaceAll("*", ""), kind));
    expect(clashes.filter((term) => !both.some((word) => term.includes(word)))).toEqual([]);
  });

  test.each([
    ["Betrag in EUR", ["amount"]],
    ["RunningBalance", ["balance"]],
    ["Paid In (EUR)", ["credit"]],
    ["Bel\uFFFDb", ["amount"]],
    ["口座残高", ["balance"]],
  ])("the header %s", (header, kinds) => expect([...headerKinds(header)]).toEqual(kinds));

  test("a summary says nothing else", () => {
    const cells = ["Opening balance as of 1 May 2024", "Total debits", "Balance transfer", "TOTAL 4021"];
    expect(cells.map(summaryOf)).toEqual(["opening", "total", undefined, undefined]);
  });

  test.each([
    ["Jan May: PAYMENT RECEIVED - Thank you", "cell", ["PAYMENT RECEIVED", "Thank you"]],
    ["张三还款", "cell", ["还款"]],
    ["Umsatz vorgemerkt", "cell", ["Umsatz vorgemerkt"]],
    ["Betrag (EUR) Erika", "header", ["Betrag", "EUR"]],
  ])("the structure in %s", (text, place, words) => {
    expect(structureIn(text, place).map(({ start, end }) => text.slice(start, end))).toEqual(words);
  });
});
