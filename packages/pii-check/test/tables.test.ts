import { describe, expect, test } from "vitest";
import { CARD, EMAIL, findingsIn, IBAN, typesIn } from "./setup.ts";

const statement = (payee, description = "") =>
  `Date,Payee,Description,Amount\n2024-03-01,${payee},${description},-12.50\n`;

describe("names", () => {
  test.each([
    ["under a holder's heading", "Date;Karteninhaber;Amount\n01.03.2024;Zbyszko Wrzesniak;-1,00\n", ["name 2:12"]],
    ["in split columns", "id,first_name,lastName\n1,Xiadani,Quispe\n", ["name 2:3", "name 2:11"]],
    ["beside contact details", "Name,City\nXiadani Quispe,Lima\n", ["name 2:1"]],
    ["as a payee", statement('"SMITH, JENNIFER"'), ["name 2:13"]],
    ["with a title", statement("Mrs Wrzesniak"), ["name 2:12"]],
    ["as the payee of a transfer", statement("Xiadani Quispe", "Standing order"), ["name 2:12"]],
    ["after a label above the header", `Account holder:,Xiadani Quispe\n\n${statement("Shop")}`, ["name 1:17"]],
    ["in a label's own cell", `Kontoinhaber: Xiadani Quispe\n${statement("Shop")}`, ["name 1:15"]],
    ["alone above the header", `Jennifer Smith\n${statement("Shop")}`, ["name 1:1"]],
    ["in a footer", `${statement("Shop")}Account holder,Xiadani Quispe\n`, ["name 3:16"]],
    ["in a transfer", statement("", "Transfer to Xiadani Quispe ref 12"), ["name 2:25"]],
    ["with no-break spaces", statement("", "Transfer\u00A0to\u00A0Xiadani\u00A0Quispe"), ["name 2:25"]],
    ["beside a stray NUL", statement("Jennifer Smith", "rent\0"), ["name 2:12"]],
    ["as a given name alone", statement("", "Transfer to Alice"), ["name 2:25"]],
    ["in a French transfer", statement("", "VIR SEPA M JEAN DUPONT"), ["name 2:24"]],
    ["in a title", `Statement for Xiadani Quispe\n${statement("Shop")}`, ["name 1:15"]],
    ["in a German transfer", statement("", "Überweisung an Jürgen von Berg"), ["name 2:28"]],
    ["in a file with no header", "2024-03-01,ZELLE PAYMENT FROM MARIA GARCIA,20.00\n", ["name 1:31"]],
  ])("are found %s", async (_, text, expected) => {
    expect(await findingsIn(text, "a.csv")).toEqual(expected);
  });

  test.each([
    statement("Corner Bakery"),
    statement("Thames Water"),
    statement("Martin Schmidt GmbH"),
    statement("Marks & Spencer"),
    statement("", "Transfer to Savings Account"),
    statement("", "BALANCE TRANSFER FOR MARCH INVOICE"),
    `Statement for March 2024\n${statement("Shop")}`,
    statement("", "Payment to Northern Lights"),
    statement("", "Transfer from Holiday Money account"),
    statement("John Doe", "Transfer to Erika Mustermann"),
    "Name,Version\nLeft Pad,1.3.0\n",
    `Ledger Balance,10.00\n${statement("Shop")}`,
  ])("are not found in %j", async (text) => {
    expect(await typesIn(text, "a.csv")).toEqual([]);
  });

  test("are not looked for in prose", async () => {
    expect(await typesIn("Transfer to Jennifer Smith, and thank her.\n")).toEqual([]);
  });
});

describe("a column's heading", () => {
  test("says what a bare number is", async () => {
    const text = "Auftragskonto;Mobile;BSN;Order ID;Amount\n73920415;6128672309;111222333;6128672309;6128672309\n";
    expect(await typesIn(text, "a.csv")).toEqual(["account_number", "phone", "national_id"]);
  });

  test("says so of one that was saved as a float or a quantity, or that a stray delimiter pushed along", async () => {
    const head = "Date,Payee,Account,Amount\n2024-03-01,";
    expect(await findingsIn(`${head}Shop,73920415.0,73920415.0\n`, "a.csv")).toEqual(["account_number 2:17"]);
    expect(await findingsIn(`${head}Shop,"73,920,415","73,920,415"\n`, "a.csv")).toEqual(["account_number 2:18"]);
    expect(await findingsIn(`${head}Shop, Leeds,73920415,-1.00\n`, "a.csv")).toEqual(["account_number 2:24"]);
    expect(await findingsIn(`${head}Shop,,73920415,\n`, "a.csv")).toEqual([]);
  });

  test("hides no value that shows what it is", async () => {
    expect(await typesIn(`Date,Amount,Balance\n${EMAIL},${IBAN},${CARD}\n`, "a.csv")).toEqual([
      "email",
      "iban",
      "card",
    ]);
  });

  test("holds to the end of a large file, whose quoted cells span lines", async () => {
    const rows = `2024-03-01,"${"two,\nlines ".repeat(20)}",,-1.00\n`.repeat(3000);
    const text = `Date,Memo,Account,Amount\n${rows}2024-03-02,x,73920415,-1.00\n`;
    expect(await findingsIn(text, "a.csv")).toEqual(["account_number 63002:14"]);
  });

  test("gives way to the next table's", async () => {
    const text = "Date,Account,Amount\n2024-03-01,73920415,1.00\n\nDate,Reference,Amount\n2024-03-01,73920415,1.00\n";
    expect(await findingsIn(text, "a.csv")).toEqual(["account_number 2:12"]);
  });
});

test.each([
  ["export.txt", "Date\tCardholder\tAmount\n2024-03-01\tXiadani Quispe\t1.00\n"],
  ["EXPORT.CSV", "Date~Cardholder~Amount\n2024-03-01~Xiadani Quispe~1.00\n"],
  ["padded.txt", "Date         Cardholder       Amount\n2024-03-01   Xiadani Quispe   1.00\n"],
  ["resaved.csv", '"Date,Cardholder,Amount"\n"2024-03-01,Xiadani Quispe,1.00"\n'],
  ["fixture.snap", `Date,Cardholder,Amount\n2024-03-01,Xiadani Quispe,1.00\n${"2024-03-02,,1.00\n".repeat(3)}`],
])("%s is read as a table", async (file, text) => {
  expect(await typesIn(text, file)).toEqual(["name"]);
});
