import { expect, test } from "vitest";
import { normalize } from "../src/index.ts";
import { amountsOf, csv, leftOutOf, refusalOf, valuesOf } from "./helpers.ts";

const descriptionsOf = valuesOf("description");
const withValueDates = (...rows) =>
  csv(
    "Date;Value date;Text;Debit;Credit",
    "2024-03-01;2024-03-01;Bakery;4.20;",
    "2024-03-02;2024-03-02;Wages;;900.00",
    ...rows,
  );

test("a cell may end in a quotation whose quotes are not escaped", () => {
  const file = csv("Date,Payee,Memo,Amount", '"2024-03-01","Inn "Rose"","At "Rose" today","-8.10"');
  expect(normalize(file).transactions).toMatchObject([
    { description: 'Inn "Rose" | At "Rose" today', amount: "-8.10" },
  ]);
});

test.each(["Pending", "prenotata"])("%s in place of the value date leaves the row out", (word) => {
  const file = withValueDates(`2024-03-03;${word};Garage;30.00;`);
  expect(amountsOf(file)).toEqual(["-4.20", "900.00"]);
  expect(leftOutOf(file)).toEqual(["4 pending"]);
});

test("a last row among the balances is left out if its words are known, and else refused", () => {
  const endingIn = (row) => withValueDates("2024-03-03;;Ledger balance;;995.80", row);
  expect(leftOutOf(endingIn("2024-03-03;;Disponibilità;;1495.80"))).toEqual(["4 balance", "5 balance"]);
  expect(refusalOf(endingIn("2024-03-03;;Yours to spend;;1495.80"))).toMatchObject({ category: "header", line: 5 });
  const gift = endingIn("2024-03-03;2024-03-03;Gift;;20.00");
  expect(amountsOf(gift, { ignoreBalances: true })).toEqual(["-4.20", "900.00", "20.00"]);
});

test.each(["Data;Tipo;Testo;Importo", "Datum;Typ;Položka;Částka"])("the text under %s describes the row", (header) => {
  expect(descriptionsOf(csv(`${header};Memo`, "2024-03-01;Card;Bakery;-4,20;Bread"))).toEqual(["Bakery | Bread"]);
});

test("lines that a spreadsheet has each wrapped in quotes are read as before", () => {
  const lines = ['Date,"Text","Amount"', '2024-03-01,"Bakery, North","-4,20"', '2024-03-02,"","9,00"'];
  const wrapped = lines.map((line) => `"${line.replaceAll('"', '""')}"`);
  expect(normalize(csv(...wrapped))).toEqual(normalize(csv(...lines)));
});

test("whole numbers under a program's field names may be cents, unless the currency has none", () => {
  const file = (currency) => csv("booked_date,memo,amount,currency", `2024-03-01,Bakery,-420,${currency}`);
  expect(refusalOf(file("EUR"))).toMatchObject({
    category: "number_format",
    choices: [{ flag: "--unit cents" }, { flag: "--unit whole" }],
  });
  expect(amountsOf(file("EUR"), { decimal: "dot" })).toEqual(["-420.00"]);
  expect(amountsOf(file("JPY"))).toEqual(["-420.00"]);
});
