import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { normalize, scrub } from "./setup.ts";

const copyOf = async (text) => Buffer.from((await scrub(text)).copy).toString();

/** A statement in which `{…}` marks each figure that must go. Every other figure must stay. */
async function expectOnlyMarkedToGo(marked) {
  const copy = await copyOf(marked.replace(/[{}]/g, ""));
  const figuresOf = (text) => text.match(/\d+/g);
  const mustGo = marked.match(/\{[^}]*\}|\d+/g).flatMap((part) => figuresOf(part).map(() => part.startsWith("{")));
  const [before, after] = [figuresOf(marked), figuresOf(copy)];
  // A pseudonym of one or two digits is now and then the digits that it replaces.
  const wrong = before.filter((figure, at) =>
    mustGo[at] ? figure.length > 2 && after[at] === figure : after[at] !== figure,
  );
  expect(wrong, `${marked}\n${copy}`).toEqual([]);
  for (const value of marked.match(/(?<=\{)[^}]*/g) ?? []) expect(copy, marked).not.toContain(value);
}

describe("a figure stays only if it is shown to be a booking date or an amount", () => {
  const BODY = "Date,Text,Amount\n2024-03-01,Rent,-850.00\n2024-03-14,Shop,-4.20";
  test.each([
    ["floats", "Date,Ref,Kod,Amount\n2024-03-01,{73920415.0},{791112345.0},-850.0\n2024-03-14,,{791112346.0},2500.0"],
    ["floats, with no header", "2024-03-01,{73920415.0},Rent,-850.0\n2024-03-14,{18264093.0},Shop,-4.2"],
    ["identifiers with cents", "Date,Kod,Amount\n2024-03-01,{73920415.00},-850.00\n2024-03-14,{18264093.00},-4.20"],
    ["coordinates", "Date,Amount,X,Y\n2024-03-01,-850.00,{53.800755},-{1.549077}\n2024-03-14,-4.20,{53.79},-{1.54}"],
    [
      "coordinates, with no header",
      "2024-03-01,Rent,-850,{53.800755},-{1.549077}\n2024-03-14,Pay,300000,{53.796911},-{1.542301}",
    ],
    ["coordinates, in an unknown language", "Siku,Kiasi,Lat\n2024-03-01,-850.00,{53.80}\n2024-03-14,-4.20,{53.79}"],
    ["figures in a description", "Date,Text,Amount\n2024-03-01,Ann {14/07/2023} at {53.80} for 12.50 USD,-11.60"],
    ["a measure beside the amount", "Date,Weight,Amount\n2024-03-01,{72.50},-850.00\n2024-03-14,{71.25},-4.20"],
    ["a baby's birthday", "Date,DoB,Amount\n2024-03-01,{2024-02-11},-850.00"],
    ["birthdays under a heading that says date", "Fecha nac.,Fecha,Importe\n{14/07/2001},01/03/2024,-850.00"],
    ["birthdays, with no header", "{14/07/2001},01/03/2024,Ann,-850.00\n{02/11/1998},01/03/2024,Bo,-4.20"],
    ["birthdays as the only dates", "Nimi,Syntynyt,Summa\nAnn,{14.07.2001},850.00\nBo,{02.11.1961},4.20"],
    [
      "a sort code that reads as a day close by",
      "01/03/2024,{20-03-24},Rent,-850.00\n14/03/2024,{20-03-24},Shop,-4.20",
    ],
    ["dates among the details", `Syntynyt,{14.07.1961}\nKausi,01.01.2024 - 31.03.2024\nKod,{20-03-24}\n${BODY}`],
    ["a date in a footer", `${BODY}\nAnn Lee {14/07/1961}\nClosing balance,145.80`],
    ["accounts beside whole amounts", "2024/03/01,{73920415},Shop,500\n2024/03/02,{18264093},Shop,120000"],
    ["a postcode beside whole amounts", "2024/03/01,Shop,{90210},{850}\n2024/03/02,Shop,{10001},{12000}"],
    ["a card's end as the only number", "2024/03/01,Ann,{4821}\n2024/03/02,Bo,{7316}"],
    ["house numbers as the only number", "2024/03/01,Ann,{7}\n2024/03/02,Bo,{1482}"],
    ["rounded coordinates", "2024-03-01,-850.00,Rent,{53.80},-{1.54}\n2024-03-14,-4.20,Shop,{40.712},-{74.006}"],
    [
      "rounded coordinates beside the amount",
      "2024-03-01,Rent,-850.00,{53.80},-{1.54}\n2024-03-14,Shop,-4.20,{48.85},{2.35}",
    ],
    ["small sums beside their balance", "2024-03-01,Tea,-4.20,95.80\n2024-03-02,Bus,-2.50,93.30"],
    ["small sums out and in", "2024-03-01,Tea,4.20,\n2024-03-02,Refund,,2.50"],
    ["customer numbers of any length", "2024/03/01,Ann,{482}\n2024/03/02,Bo,{739204}"],
    ["yen with signs", "2024/03/01,Shop,{4821},-850\n2024/03/02,Pay,{7316},12000"],
    ["yen with a balance", "2024/03/01,Shop,{4821},850,9150\n2024/03/02,Shop,{7316},300,8850"],
    ["yen in thousands", '2024/03/01,Shop,{4821},"12,000"\n2024/03/02,Shop,{7316},300'],
    ["yen with sign words", "2024/03/01,Shop,850,Debit\n2024/03/02,Pay,900,Credit"],
    ["yen out and in", "2024/03/01,Shop,850,\n2024/03/02,Pay,,900"],
    [
      "yen out and in, with a balance",
      "2024/03/01,{4821},850,,9150\n2024/03/02,{7316},,900,10050\n2024/03/03,{4821},50,,10000",
    ],
    ["yen in a shifted row", "2024/03/01,Shop,-850\n2024/03/02,Shop,-300\n2024/03/03,Lee, Ann,900"],
    ["yen split by its comma", "2024/03/01,Shop,-850\n2024/03/02,Shop,-300\n2024/03/03,Pay,12,000"],
    ["a postcode shifted beside yen", "2024/03/01,Shop,-850\n2024/03/02,Shop,-300\n2024/03/03,Ann, {9021},-420"],
    ["a postcode that slid under Amount", "Date,Ref,Amount,Kod\n2024-03-01,{771},-850,{1000}\n2024-03-02,{420},{9021}"],
    ["a longitude in a short row", "2024-03-01,-{1.549077},850.00,rent\n2024-03-10,Shop,-{1.542301},850.00,"],
    ["an account under Amount", `${BODY}\n2024-03-15,Shop,{73920415}\n2024-03-16,Pay,2500`],
    ["a postcode after a stray comma", `${BODY}\n2024-03-15,Ann Lee, {90210},-4.20`],
    ["a cell too many", `${BODY}\n2024-03-15,Shop,-4.20,{739204}`],
    ["a cell too few", "Date,Payee,Amount,Account\n2024-03-01,-850,{739204}\n2024-03-14,Shop,-420,{182640}"],
    ["one too many and one too few", "Date,Payee,Kod,Amount,Memo\n2024-03-01,Lee, Ann,{739204},-850.00"],
    ["a date in three columns", "Year,Month,Day,Birth year,Amount\n2024,3,14,{1961},-850.00"],
    [
      "sums under the word account",
      "Date;Ut fra konto;Inn på konto;Til konto\n2024-03-10;5,00;;{73920415}\n2024-03-11;;7,00;",
    ],
    ["a value date and a time", "Date,Time,Value date,Amount\n2024-03-01,18:05,2024-02-28,-850.00"],
    ["a balance under an unknown word", "Date,Amount,Salio\n2024-03-01,-850.00,150.00\n2024-03-14,-4.20,145.80"],
    ["money in under an unknown word", "Date,Debit,Kuingia\n2024-03-01,850.00,\n2024-03-14,,2500"],
    [
      "a fee under an unknown word",
      "Date,Amount,Ada,Balance\n2024-03-01,-850.00,0.00,150.00\n2024-03-14,-4.20,0.35,145.45",
    ],
    [
      "large whole amounts",
      "Date,Text,Amount,Balance\n2024-03-01,Pay,12500000,73920415\n2024-03-14,Shop,-45000,73875415",
    ],
    ["coins", "Date,Text,Amount\n2024-03-01,Buy,0.00412345\n2024-03-14,Sell,-1.54907712"],
    [
      "a split sum beside an account",
      "Date,Account,Amount\n2024-03-01,{73920415},1,250.00\n2024-03-14,{73920415},12,50",
    ],
    [
      "lines that no delimiter divides",
      "Date Text Amount\n2024-03-01 Ann {14/07/1961} -850.00\n2024-03-14 Shop {739204} -4.20",
    ],
  ])("%s", (_, marked) => expectOnlyMarkedToGo(marked));
});

test("no value survives a stray or a missing delimiter, whatever the columns' order", async () => {
  const personal = fc.constantFrom(
    ["Account number", "73920415", "18264093"],
    ["Account number", "73920415.0", "18264093.0"],
    ["Kod", "739204", "182640"],
    ["Ref", "73920415.00", "18264093.00"],
    ["Mobile", "07911123456", "07911123457"],
    ["Phone", "+447911123456", "+447911123457"],
    ["SSN", "536228714", "536228715"],
    ["DNI", "12.345.678", "23.456.781"],
    ["DoB", "14/07/1961", "02/11/1998"],
    ["Syntynyt", "2001-07-14", "1998-11-02"],
    ["Longitude", "-1.549077", "-1.542301"],
    ["Card", "4821", "4821"],
    ["Zip", "90210", "10001"],
  );
  const statement = fc.record({
    personal,
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    amount: fc.constantFrom("-850.00", "850.00", "-850.0", "850"),
    payee: fc.constantFrom("Lee, Ann", "Lee, Ann, Jr", undefined),
    soundRows: fc.nat(3),
    hasHeader: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      statement,
      async ({ personal: [heading, value, other], order, amount, payee, soundRows, hasHeader }) => {
        const line = (...cells) => order.flatMap((at) => cells[at] ?? []).join(",");
        const text = [
          ...(hasHeader ? [line("Date", "Payee", heading, "Amount", "Memo")] : []),
          line("2024-03-01", payee, value, amount, "rent"),
          ...Array.from({ length: soundRows }, (_, day) => line(`2024-03-1${day}`, "Shop", other, amount, "")),
        ].join("\n");
        const copy = await copyOf(text);
        expect(copy, text).not.toContain(value.replace(/\.0+$/, ""));
        expect(copy, text).toContain("2024-03-01");
        if (amount.endsWith(".00")) expect(copy.split("\n")[Number(hasHeader)], text).toContain(amount);
      },
    ),
    { seed: 7, numRuns: 300 },
  );
});

test("names the columns whose numbers may have been amounts, and keep brings one back", async () => {
  const text = "2024/03/01,Shop,90210,850\n2024/03/02,Shop,10001,300\n";
  const { warnings } = (await scrub(text)).report;
  expect(warnings).toEqual([expect.stringMatching(/--keep 3\.$/), expect.stringMatching(/--keep 4\.$/)]);
  const { copy } = await scrub(text, { keep: ["4"] });
  expect(Buffer.from(copy).toString()).toMatch(/^2024\/03\/01,Anonb,9000\d,850\n2024\/03\/02,Anonb,9000\d,300\n$/);
  expect((await scrub(text.replace("850", "-850"))).report.warnings).toEqual([]);
});

test("a shifted row fails in the copy as it does in the statement", async () => {
  const rows = ["01,Shop,18264093,-4.20", "02,Lee, Ann,73920415,-850.00", "14,Shop,18264093,-4.20"];
  const text = `Date,Payee,Account,Amount\n${rows.map((row) => `2024-03-${row}\n`).join("")}`;
  const outcomeOf = (statement) => {
    try {
      return normalize(Buffer.from(statement)).transactions.map(({ date, amount }) => [date, amount]);
    } catch ({ category, line }) {
      return { category, line };
    }
  };
  const copy = await copyOf(text);
  expect(copy).toContain("2024-03-02,Anonc, Anond,99900002,-850.00");
  expect(outcomeOf(copy)).toEqual(outcomeOf(text));
});
