import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "@gauntlet/testing";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { CARD, EMAIL, findingsIn, IBAN, normalize, PHONE, SSN, scrub } from "./setup.ts";

const FIXTURES = join(projectRoot, "packages/csv-normalizer/fixtures");
const fixtures = readdirSync(FIXTURES).filter((name) => name.endsWith(".csv") && !name.endsWith(".expected.csv"));

const copyOf = async (text, options) => Buffer.from((await scrub(text, options)).copy).toString();

/** What must not change: the figures, or the kind of refusal. */
function outcomeOf(bytes) {
  try {
    return normalize(bytes).transactions.map(({ date, amount, balance }) => [date, amount, balance]);
  } catch (error) {
    if (!error.category) throw error;
    return error.category;
  }
}

async function expectAlike(bytes) {
  const { copy, report } = await scrub(bytes);
  expect(report.refusal).toBeNull();
  expect(outcomeOf(copy)).toEqual(outcomeOf(bytes));
  expect(await findingsIn(copy, "copy.csv")).toEqual([]);
}

test("replaces all but the structure, and says what it did", async () => {
  const { copy, report } = await scrub(
    [
      'Kontoinhaber:;"Xiadani Quispe"\r\n',
      "IBAN:;DE89 3704 0044 0532 0130 00\r\n",
      "Anfangssaldo:;1.000,00 EUR\r\n\r\n",
      "Buchungstag;Empfänger;Text;Beleg-Nr;Betrag;S/H\n",
      `01.03.2024; Wrzesniak ;"Geige ""März""\n${EMAIL}";0048213;500,00;S\r\n`,
      "02.03.2024;XIADANI;vorgemerkt: 12,50 USD am 28.02.2024, Nr AB1234;7731;11,60;H",
    ].join(""),
  );
  expect(Buffer.from(copy).toString()).toBe(
    [
      'Kontoinhaber:;"Anonb Anonc"\r\n',
      "IBAN:;ZZ00 9990 0000 0000 0000 01\r\n",
      "Anfangssaldo:;1.000,00 EUR\r\n\r\n",
      "Buchungstag;Empfänger;Text;Beleg-Nr;Betrag;S/H\n",
      '01.03.2024; Anond ;"Anonf ""Anonég""\nanonh@example.com";0999001;500,00;S\r\n',
      "02.03.2024;ANONB;vorgemerkt: 12,50 USD anonj 99.90.0001, Anonk ZZ9001;9002;11,60;H",
    ].join(""),
  );
  expect(report).toMatchObject({
    replaced: { found: { name: 1, iban: 1, email: 1 }, words: 6, numbers: 4 },
    kept: { headerLines: [5], words: expect.arrayContaining(["vorgemerkt", "Kontoinhaber:"]) },
  });
  expect(report.kept.columns).toContainEqual({ number: 1, heading: "Buchungstag", as: "date" });
});

test("pseudonyms depend on the order of values and not on the values", async () => {
  const statement = (first, second, account) =>
    `Date,Payee,Account,Amount\n2024-03-01,${first},${account},-1.00\n2024-03-02,${second},,-2.00\n2024-03-03,${first},${account},-3.00\n`;
  const copy = await copyOf(statement("Jo", "Wrzesniak", "73920415"));
  expect(copy).toBe(await copyOf(statement("Featherstonehaugh", "Li", "18264093")));
  expect(copy).toBe(statement("Anonb", "Anonc", "99900001"));
});

describe("the copy normalizes as the statement does, and scans clean", () => {
  test.each(fixtures)("%s", (name) => expectAlike(readFileSync(join(FIXTURES, name))));

  const head = "Date,Description,Amount,Balance\n";
  test.each([
    ["date_format", `${head}01/02/2024,Ann Lee,-1.00,9.00\n01/02/2024,Shop,-1.00,8.00\n`],
    ["date_format", `${head}45352,Ann Lee,-1.00,9.00\n45353,Shop,-1.00,8.00\n`],
    ["date_format", `${head}2024-03-01,Ann Lee,-1.00,9.00\n2024-02-31,Shop,-1.00,8.00\n`],
    ["number_format", `${head}2024-03-01,Ann Lee,-1.00,9.00\n2024-03-02,Shop,-1..0x0,8.00\n`],
    [
      "reconciliation",
      `${head}2024-03-01,Ann Lee,-1.00,9.00\n2024-03-02,Shop,-1.00,8.00\n2024-03-03,Shop,-1.00,3.00\n`,
    ],
    ["delimiter", `${head}2024-03-01,"Ann Lee,-1.00,9.00\n2024-03-02,Shop,-1.00,8.00\n`],
    ["delimiter", "Date Description Amount\n2024-03-01 Ann Lee -1.00\n"],
    ["sign_convention", "Date,Text,Amount\n2024-03-01,Shop,5.00\n2024-03-02,ANN LEE PAYMENT THANK YOU,-5.00\n"],
    ["sign_convention", "Ann Lee's Visa\nDate,Text,Amount\n2024-03-01,A,5.00\n2024-03-02,B,6.00\n2024-03-03,C,-1.00\n"],
    ["header", "Who,What\nAnn Lee,Shop\n"],
    ["empty", head],
    ["empty", ""],
    ["encoding", `${head}2024-03-01,Ann\0Lee,-1.00,9.00\n`],
    ["encoding", "OFXHEADER:100\n<NAME>Ann Lee\n"],
  ])("refused for %s: %j", async (category, text) => {
    const bytes = Buffer.from(text);
    const { copy } = await scrub(bytes);
    expect([outcomeOf(bytes), outcomeOf(copy)]).toEqual([category, category]);
    expect(Buffer.from(copy).toString()).not.toMatch(/Ann|Lee/i);
  });
});

describe("keeps", () => {
  test("whole amounts without a header, but not the numbers beside amounts", async () => {
    expect(await copyOf("2024/03/01,0073920,Shop,500,12000\n2024/03/02,0073920,Shop,300,11700\n")).toBe(
      "2024/03/01,0999001,Anonb,500,12000\n2024/03/02,0999001,Anonb,300,11700\n",
    );
    expect(await copyOf("2024/03/01,4821,Shop,-5.10\n2024/03/02,4821,Shop,-3.20\n")).not.toContain("4821");
  });

  test("both halves of an amount that its decimal comma split", async () => {
    expect(await copyOf("Date,Text,Amount\n2024-03-01,Shop,-12,50\n")).toContain(",Anonb,-12,50\n");
  });

  test.each([
    ["windows-1252", "Datum;Empfänger;Betrag\n01.03.2024;Jürgen Müller für die Gebühren;-1,00 €\n"],
    ["windows-1251", "Дата;Описание;Сумма\n01.03.2024;Перевод на счет Петрова по договору;-1,00\n"],
    ["utf16le", "\uFEFFDate\tText\tAmount\r\n2024-03-01\tZoë\t-1.00\r\n"],
    ["utf16be", "\uFEFFDate\tText\tAmount\r\n2024-03-01\tZoë\t-1.00\r\n"],
    ["shift_jis", "日付,内容,金額\n2024/03/01,山田太郎,-500\n"],
  ])("the encoding %s, and text that needs it", async (encoding, text) => {
    const { copy } = await scrub(iconv.encode(text, encoding), { encoding });
    const [header, row] = iconv.decode(Buffer.from(copy), encoding, { stripBOM: false }).split("\n");
    expect(header).toBe(text.split("\n")[0]);
    expect(row).toMatch(/(?![€])[^\0-\x7F]/);
    expect(row).not.toMatch(/Müller|Петрова|Zoë|山田|\?|\uFFFD/);
  });

  test("bytes that are not valid in the encoding", async () => {
    const bytes = (name) =>
      Buffer.from(
        `\xEF\xBB\xBFDate;Empf\xE4nger \xFC;Amount\n2024-03-01;${name};-1.00 \xE2\x82\xAC\n\xE2\x82`,
        "latin1",
      );
    const { copy } = await scrub(bytes("M\xFCller Zo\xC3\xAB"), { encoding: "utf-8" });
    expect(Buffer.from(copy).toString("latin1")).toContain(
      bytes("An\xE4nb Anon\xC3\xA9c").toString("latin1").slice(0, -2),
    );
  });
});

test("keeps of a compound only the part that the normalizer acts on", async () => {
  expect(await copyOf("Datum;Text;Betrag\n01.03.2024;Kirchenbeitrag, GEWERKSCHAFTSBEITRAG;-1,00\n")).toContain(
    ";Anonbbeitrag, ANONCBEITRAG;",
  );
});

test("replaces what only looks like structure", async () => {
  const copy = await copyOf(
    "Customer,Doris Day\nDate,Date of birth,Sort code,Cardholder,Text,Amount\n2024-03-01,1981-07-23,20-10-15,RON,DOB 23/07/1981 acct 45678901.23A,-1.00\n",
  );
  expect(copy).not.toMatch(/Doris|Day|1981|20-10-15|RON|45678901/);
});

test("takes no line of details for the header", async () => {
  const body = "2024-03-01,Shop,-1.00\n";
  const below = await scrub(`Statement date,Xiadani Quispe,Balance\nDate,Text,Amount\n${body}`);
  expect(Buffer.from(below.copy).toString()).toContain("Statement date,Anonb Anonc,Balance\nDate,Text,Amount\n");
  expect(below.report).toMatchObject({ kept: { headerLines: [2] }, warnings: [] });
});

describe("a line that only stands where a header would", () => {
  const body = "2024-03-01,Juma,-1.00\n";

  test("loses all but the words of the layout, in the copy and in the report", async () => {
    const { copy, report } = await scrub(`Xiadani Quispe,1427 Larkhill Rise,Amount due Wrzesniak\n${body}`);
    const text = Buffer.from(copy).toString();
    expect(text + JSON.stringify(report)).not.toMatch(/Xiadani|Quispe|1427|Larkhill|Wrzesniak/);
    expect(text).toMatch(/,Amount .*\n2024-03-01,\w+,-1\.00\n$/);
    expect(report.warnings).toEqual([expect.stringMatching(/^Line 1 .* --keep header\.$/)]);
  });

  test.each([
    [["header"], "Siku,Maelezo,Kiasi\n2024-03-01,Anonb,-1.00\n"],
    [["kiasi"], "Anonb,Anonc,Kiasi\n2024-03-01,Anond,-1.00\n"],
  ])("comes back with keep: %j", async (keep, expected) => {
    expect(await copyOf(`Siku,Maelezo,Kiasi\n${body}`, { keep })).toBe(expected);
  });

  test("stays whole if it names the date and the amount", async () => {
    const { copy, report } = await scrub(`Date,Maelezo,Amount\n${body}`);
    expect(Buffer.from(copy).toString()).toBe("Date,Maelezo,Amount\n2024-03-01,Anonb,-1.00\n");
    expect(report.warnings).toEqual([]);
  });
});

describe("keep", () => {
  const text = "Date,Way,Text,Amount\n2024-03-01,kuingia,Juma,5.00\n2024-03-02,kutoka,Juma,1.00\n";

  test.each(["way", "2"])("takes a heading or a number: %s", async (column) => {
    expect(await copyOf(text, { keep: [column] })).toBe(text.replaceAll("Juma", "Anonb"));
  });

  test("makes no copy if the column holds personal data", async () => {
    const { copy, report } = await scrub(text.replace("kutoka", EMAIL), { keep: ["Way"] });
    expect(copy).toBeNull();
    expect(report).toMatchObject({
      refusal: { code: "personal_data" },
      findings: [{ type: "email", line: 3, column: 12 }],
    });
  });

  test("refuses a column that is not there", async () => {
    await expect(scrub(text, { keep: ["Wya"] })).rejects.toMatchObject({ remedy: 'Did you mean "Way"?' });
  });
});

test("no planted value survives, wherever it stands", async () => {
  const values = [
    ...[EMAIL, IBAN, CARD, PHONE, SSN, "DE89 3704 0044 0532 0130 00", "4539-5787-6362-1486", "(415) 867-2309"],
    ...["0171 5683241", "06.73.48.52.91", "Xiadani Quispe", "WRZESNIAK", "Đặng Thị Hương", "Петрова", "山田太郎"],
  ];
  const layouts = [
    [
      ["Statement", ""],
      ["Opening balance", "10.00"],
      ["Date", "Payee", "Ref", "Amount", "Balance"],
    ],
    [["Siku", "Mlipwaji", "Namba", "Kiasi", "Salio"]],
    [],
  ];
  const plant = fc.record({
    value: fc.constantFrom(...values),
    row: fc.nat(20),
    column: fc.nat(5),
    wording: fc.constantFrom("#", "& #", "# &", "pending #", "Balance #", "Name: #", "#/2024-03-01", "12.50 EUR #"),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...layouts),
      fc.constantFrom(",", ";", "\t"),
      fc.array(plant, { minLength: 1, maxLength: 3 }),
      async (top, delimiter, plants) => {
        const body = [1, 2, 3, 4].map((day) => [`2024-03-0${day}`, "Shop", `7${day * 3}1`, "-1.00", `${10 - day}.00`]);
        const rows = [[""], ...top.map((cells) => [...cells]), ...body, ["", "", ""], ["Closing balance", "6.00"]];
        const header = top.length > 0 ? rows[top.length] : undefined;
        for (const { value, row, column, wording } of plants) {
          const cells = rows[row % rows.length];
          // The header stays as it is, but for what the scan recognises.
          if (cells === header && values.indexOf(value) > 7) continue;
          const at = column % (cells.length + 1);
          cells[at] = wording.replace("&", cells[at] ?? "").replace("#", value);
        }
        const text = rows.map((cells) => cells.join(delimiter)).join("\n");
        const copy = await copyOf(text);
        for (const { value } of plants) {
          for (const part of value.match(/\p{L}{4,}|\d{4,}|48\.52/gu)) expect(copy, text).not.toContain(part);
        }
        expect(await findingsIn(copy, "copy.csv")).toEqual([]);
      },
    ),
    { seed: 7, numRuns: 400 },
  );
});
