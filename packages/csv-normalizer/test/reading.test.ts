import { describe, expect, test } from "vitest";
import { normalize, toCsv } from "../src/index.ts";
import { amountsOf, csv, daily, flagsOf, leftOutOf, refusalOf, valuesOf } from "./helpers.ts";

const [datesOf, balancesOf, descriptionsOf] = ["date", "balance", "description"].map(valuesOf);
const amounts = (...cells) => daily("Text;Amount", ...cells.map((cell) => `Shop;${cell}`));
const dated = (...cells) => csv("Date;Text;Amount", ...cells.map((cell) => `${cell};Shop;-1.00`));

describe("dates", () => {
  test.each([
    [["01.02.24"], ["2024-02-01"]],
    [
      ["01/02/24", "13/02/24"],
      ["2024-02-01", "2024-02-13"],
    ],
    [
      ["1/2/2024", "2/13/2024"],
      ["2024-01-02", "2024-02-13"],
    ],
    [["05/05/2024"], ["2024-05-05"]],
    [["31/12/99"], ["1999-12-31"]],
    [["13032024"], ["2024-03-13"]],
    [["13-03-2024 / 23:59"], ["2024-03-13"]],
    [["14 martie 2024"], ["2024-03-14"]],
  ])("%j", (cells, expected) => expect(datesOf(dated(...cells))).toEqual(expected));

  test("another date column settles the order, and the booking date is the one taken", () => {
    expect(datesOf(csv("Purchase date,Posted date,Amount", "01/31/2024,02/01/2024,-5"))).toEqual(["2024-02-01"]);
  });

  test("language, currency and row order do not settle it", () => {
    const file = csv("Buchungstag;Betrag", "01/02/2024;-1,00 €", "02/02/2024;-1,00 €", "01/03/2024;-1,00 €");
    expect(refusalOf(file)).toMatchObject({ category: "date_format", line: 2 });
    expect(flagsOf(file)).toEqual(["--date-order dmy", "--date-order mdy"]);
  });

  test("a sort code is no evidence of the order", () => {
    expect(refusalOf(csv("01/02/2024,20-12-15,Shop,-1.00")).category).toBe("date_format");
  });

  test.each([
    ["a day that does not exist", ["2024-02-28", "2023-02-29"], 3],
    ["both orders", ["13/01/2024", "01/13/2024"], 3],
    ["a word among dates", ["2024-03-01", "soon", "2024-03-02"], 3],
    ["a gap among dates", ["2024-03-01", "", "2024-03-02"], 3],
    ["no year", ["3 March"], 2],
    ["day numbers", ["45352"], 2],
    ["a year that may come first", ["24/03/01", "24/03/15", "24/03/28"], 2],
  ])("refuses %s", (_, cells, line) =>
    expect(refusalOf(dated(...cells))).toMatchObject({ category: "date_format", line }),
  );

  test("the option overrides the rule for dotted dates and for years", () => {
    expect(flagsOf(dated("03.25.2024"))).toEqual(["--date-order mdy"]);
    expect(datesOf(dated("24/03/01"), { dateOrder: "ymd" })).toEqual(["2024-03-01"]);
  });

  test("a date written once a day holds for the rows under it, if the balance says that they are booked", () => {
    const file = csv("Date,Text,Amount,Balance", "2024-03-01,A,-1,9", ",B,-2,7", "2024-03-02,C,-3,4");
    expect(datesOf(file)).toEqual(["2024-03-01", "2024-03-01", "2024-03-02"]);
  });

  test("an old row with no booking date is not taken as pending", () => {
    const file = csv("Date,Settled,Amount", "2024-01-05,2024-01-06,-1", "2024-01-09,,-2", "2024-03-01,2024-03-02,-3");
    expect(flagsOf(file)).toEqual(["--date-column 1", "--date-column 2"]);
    expect(amountsOf(file, { dateColumn: 1 })).toHaveLength(3);
    expect(amountsOf(file, { dateColumn: 2 })).toHaveLength(2);
  });
});

describe("numbers", () => {
  test.each([
    [
      ["-3.000", "12,50"],
      ["-3000.00", "12.50"],
    ],
    [
      ["-110.7 €", "5.25 €"],
      ["-110.70", "5.25"],
    ],
    [
      ["-1.000,00 €", "-950,00 €"],
      ["-1000.00", "-950.00"],
    ],
    [
      ["-$5.00", "--$21.78"],
      ["-5.00", "21.78"],
    ],
    [["-¥25,000"], ["-25000.00"]],
    [
      ["-25,000", "500"],
      ["-25000.00", "500.00"],
    ],
    [
      ["-1.234", "0.125"],
      ["-1.234", "0.125"],
    ],
    [
      ["-1'234.5", "12,34,567.00"],
      ["-1234.50", "1234567.00"],
    ],
    [
      ["-6.6126E+02", "1.5E-02"],
      ["-661.26", "0.015"],
    ],
    [
      ["-90071992547409931.01", "-0.00"],
      ["-90071992547409931.01", "0.00"],
    ],
  ])("%j", (cells, expected) => expect(amountsOf(amounts(...cells))).toEqual(expected));

  test("the balance column settles what a separator means", () => {
    expect(amountsOf(daily("Amount;Balance", "-1.000;500,50"))).toEqual(["-1000.00"]);
  });

  test.each([
    [["-1.000"], 2],
    [["-1.50", "2,50"], 3],
    [["-1.50", "1,23.00"], 3],
    [["-1.50", "2.50", "#VALUE!"], 4],
    [["-1.50", "2.50", "1.23457E+11"], 4],
    [["-€1.50", "$2.50"], 3],
  ])("refuses %j", (cells, line) =>
    expect(refusalOf(amounts(...cells))).toMatchObject({ category: "number_format", line }),
  );

  test("a credit far down is found, and one that cannot be read is not dropped", () => {
    const debits = Array(400).fill("2024-03-01,Shop,1.00,");
    expect(amountsOf(csv("Date,Text,Debit,Credit", ...debits, "2024-03-02,Pay,,7")).at(-1)).toBe("7.00");
    expect(refusalOf(csv("Date,Text,Debit,Credit", ...debits, "2024-03-02,Pay,,ca. 7")).line).toBe(402);
  });

  test("amounts in cents are not taken as whole units", () => {
    expect(refusalOf(daily("amount_cents", "-1250")).category).toBe("number_format");
  });
});

describe("signs", () => {
  test.each([
    ["only credits are marked", daily("Amount", "5.00", "7.00 CR"), ["-5.00", "7.00"]],
    ["a plus or minus has its own column", daily("Amount;Sign", "5.00;-", "7.00;+"), ["-5.00", "7.00"]],
    ["letters stand for the header's words", daily("Importe;Cargo/Abono", "5,00;C", "7,00;A"), ["-5.00", "7.00"]],
    ["a mark is in two languages", daily("借贷;金额", "借 Dr;5.00", "贷 Cr;7.00"), ["-5.00", "7.00"]],
    [
      "the written sign beats one stray word",
      daily("Type;Amount", "Debit;-5", "Credit;7", "Credit;8", "Credit;-1"),
      ["-5.00", "7.00", "8.00", "-1.00"],
    ],
    ["most words say inverted", daily("Type;Amount", "Debit;5", "Debit;6", "Credit;-7"), ["-5.00", "-6.00", "7.00"]],
    ["debits are negative", daily("Debit;Credit", "-5;", "-6;", "2;", ";7"), ["-5.00", "-6.00", "2.00", "7.00"]],
    ["credits are negative", daily("Debit;Credit", "5;", ";-7"), ["-5.00", "7.00"]],
    ["there are only debits", daily("Debit;Credit", "5;", "6;"), ["-5.00", "-6.00"]],
    ["one column is named for both", daily("入出金;残高", "700;1000", "-500;500"), ["700.00", "-500.00"]],
    ["the columns name the account", daily("Ut fra konto;Inn på konto", "5,00;", ";7,00"), ["-5.00", "7.00"]],
    ["deposits raise the balance", daily("Amount;Balance", "5;15", "7;22"), ["5.00", "7.00"]],
    [
      "spending is positive and lowers the balance",
      daily("Amount;Balance", "5;15", "7;8", "-1;9"),
      ["-5.00", "-7.00", "1.00"],
    ],
    [
      "only the balance moves",
      daily("Text;Amount;Balance", "Opening balance;;20", "A;5;25", "B;7;18"),
      ["5.00", "-7.00"],
    ],
    [
      "the marks are in no known language",
      daily("Yön;Amount;Balance", "Çık;5;15", "Gir;7;22", "Çık;2;20"),
      ["-5.00", "7.00", "-2.00"],
    ],
    [
      "a current account pays a bill",
      daily("Text;Amount", "Online payment;-5", "Shop;-6", "Pay;7"),
      ["-5.00", "-6.00", "7.00"],
    ],
  ])("where %s", (_, file, expected) => expect(amountsOf(file)).toEqual(expected));

  test.each([
    ["no amount is negative", amounts("5.00", "7.00")],
    ["a negative row repays a card", daily("Text;Amount", "Shop;5", "PAYMENT - THANK YOU;-7")],
    [
      "a card's debt rises with its spending",
      daily("Text;Amount;Balance", "A;5;15", "B;5;20", "Payment received;-7;13"),
    ],
    [
      "unsigned amounts raise a card's debt",
      daily("Text;Amount;Balance", "Opening balance;;10", "A;5;15", "B;5;20", "Payment received;7;13"),
    ],
    ["a card statement is mostly positive", daily("Card number;Text;Amount", "1234;A;5", "1234;B;6", "1234;C;-1")],
    ["one row has no known direction", daily("Type;Amount", "Debit;5", "Credit;6", "Transfer;7")],
    [
      "debits and credits are both positive, but for one",
      daily("Type;Amount", "Debit;5", "Debit;5", "Debit;-1", "Credit;6"),
    ],
    ["Credit is the kind of card", daily("Method;Text;Amount", "Credit;A;-5", "Credit;B;-6")],
    ["two columns have no names", csv("2024-03-01,Shop,5.00,", "2024-03-02,Pay,,7")],
    [
      "two unnamed columns hold a card's signs",
      csv("2024-03-01,Shop,,5.00", "2024-03-02,Shop,,6.00", "2024-03-03,Payment,-7.00,"),
    ],
    ["unsigned amounts lower the balance, but the first may not", daily("Amount;Balance", "100;1100", "20;1080")],
    [
      "masked card numbers stand beside mostly positive amounts",
      csv("2024-03-01,XXXX-XXXX-1234,A,5.00", "2024-03-02,XXXX-XXXX-1234,B,6.00", "2024-03-03,XXXX-XXXX-1234,A,-1.00"),
    ],
    ["a column repeats the amounts", csv("2024-03-01,A,1000,1000", "2024-03-02,B,2000,2000")],
    ["the earliest row has no balance before it", daily("Amount;Balance", "5;15", "7;22", "2;20")],
  ])("refuses where %s", (_, file) => expect(refusalOf(file).category).toBe("sign_convention"));

  test("the option or the expected total settles it", () => {
    const file = amounts("5.00", "7.00");
    expect(amountsOf(file, { sign: "as-is" })).toEqual(["5.00", "7.00"]);
    expect(amountsOf(file, { sign: "invert" })).toEqual(["-5.00", "-7.00"]);
    expect(amountsOf(file, { expectTotal: "-12" })).toEqual(["-5.00", "-7.00"]);
    expect(refusalOf(file, { expectTotal: "-13" }).category).toBe("reconciliation");
  });
});

describe("several columns of money", () => {
  const rivals = daily("Amount;Sum", "-5.00;-5.00", "-7.00;-6.10");

  test("are refused if they differ, until one is named", () => {
    expect(refusalOf(rivals)).toMatchObject({ category: "header", line: 3 });
    expect(flagsOf(rivals)).toEqual(["--amount-column 2", "--amount-column 3"]);
    expect(amountsOf(rivals, { amountColumn: 3 })).toEqual(["-5.00", "-6.10"]);
  });

  test.each([
    ["its name", daily("Amount;Billing amount", "-5.00;-5.00", "-7.00;-6.10")],
    ["its one currency", daily("Amount;Currency;Amount;Currency", "-5.00;EUR;-5.00;EUR", "-7.00;USD;-6.10;EUR")],
    ["the other's name", daily("Currency amount;Currency;Amount", "-5.00;EUR;-5.00", "-7.00;USD;-6.10")],
    ["the balance", daily("Amount;Sum;Balance", "-5.00;-5.00;20.00", "-7.00;-6.10;13.90")],
  ])("the account's is known by %s", (_, file) => expect(amountsOf(file)).toEqual(["-5.00", "-6.10"]));

  test("whole amounts beside a balance with cents are the amounts", () => {
    expect(amountsOf(csv("2024-03-01,Shop,DR,5,20.50", "2024-03-02,Pay,CR,7,27.50"))).toEqual(["-5.00", "7.00"]);
  });

  test("a fee is asked about, unless the balance shows it", () => {
    const file = daily("Amount;Fee", "-5.00;0.50");
    expect(flagsOf(file)).toEqual(["--fees included", "--fees separate"]);
    expect(amountsOf(file, { fees: "separate" })).toEqual(["-5.50"]);
    expect(amountsOf(daily("Amount;Fee;Balance", "-1.00;0;9.00", "-5.00;0.50;4.00"))).toEqual(["-1.00", "-5.00"]);
  });

  test("money in a column of unknown meaning is not dropped", () => {
    expect(refusalOf(daily("Debit;Other", "5.00;", ";7"))).toMatchObject({ category: "header", line: 3 });
  });
});

describe("reconciliation", () => {
  test.each([
    ["before each row", daily("Amount;Balance", "-1;10", "-2;9", "4;7"), ["9.00", "7.00", "11.00"]],
    ["on some rows only", daily("Amount;Balance", "-1;9", "-2;", "4;11"), ["9.00", null, "11.00"]],
    ["as a debt", daily("Debit;Credit;Balance", "1;;11", "2;;13", ";4;9"), ["-11.00", "-13.00", "-9.00"]],
    ["overdrawn by a mark", daily("Amount;Balance", "-1;1 CR", "-2;1 DR"), ["1.00", "-1.00"]],
    ["out of order", daily("Amount;Balance", "-1;9", "4;11", "-2;7", "-3;8"), ["9.00", "11.00", "7.00", "8.00"]],
    [
      "for two accounts",
      daily("Account;Amount;Balance", "A;-1;9", "B;-1;50", "A;-2;7", "B;5;55"),
      ["9.00", "50.00", "7.00", "55.00"],
    ],
    [
      "for the whole day",
      csv("Date,Amount,Balance", "2024-03-01,-1,9", "2024-03-02,-2,4", "2024-03-02,-3,4"),
      ["9.00", null, "4.00"],
    ],
  ])("follows a balance given %s", (_, file, expected) => {
    expect(balancesOf(file)).toEqual(expected);
    expect(normalize(file).reconciliation.checks[1]).toMatchObject({ name: "running_balance", status: "passed" });
  });

  test.each([
    ["a running balance", daily("Amount;Balance", "-1;9", "-2;7", "-3;3", "-1;2"), 4],
    ["a closing balance", daily("Text;Amount", "Opening balance;10", "Shop;-1", "Closing balance;8"), 4],
    ["balances above the header", `Opening balance: 10.00\nClosing balance: 8.00\n${amounts("-1.00")}`, 2],
    ["an opening balance", daily("Text;Amount;Balance", "Opening balance;;10", "Shop;-1;8", "Shop;-1;7"), 2],
    ["a total", `${amounts("-1.00", "-2.00")}Total;;-4.00\n`, 4],
    ["a total with no label", `${amounts("-1.00", "-2.00")};;-4.00\n`, 4],
    ["a balance whose amount is missing", daily("Text;Amount;Balance", "A;-1;9", "B;-2;7", "C;;4"), 4],
    ["a lone balance row among payments", daily("Text;Amount", "A;-1", "Saldo 2023;-200", "B;-2"), 3],
  ])("refuses %s that does not add up, unless told not to check", (_, file, line) => {
    expect(refusalOf(file)).toMatchObject({ category: "reconciliation", line });
    expect(balancesOf(file, { ignoreBalances: true })).toContain(null);
  });

  test("balances in an unknown language give themselves away", () => {
    const file = daily("Text;Amount", "Upphaf;100.25", "A;-1.10", "B;-2.00", "Lok;97.15");
    expect(refusalOf(file).category).toBe("reconciliation");
  });

  test("a check that had nothing to compare is not called passed", () => {
    const { checks } = normalize(daily("Amount;Balance", "-1;9")).reconciliation;
    expect(checks.filter(({ status }) => status === "passed").map(({ name }) => name)).toEqual(["rows"]);
  });
});

describe("rows", () => {
  test("each that is left out is listed, and zero is kept", () => {
    const file = csv(
      "Date,Text,Amount,Status",
      "2024-03-01,Opening balance,10.00,",
      "2024-03-01,Shop,-1.00,Booked",
      ",with a second line,,",
      "Date,Text,Amount,Status",
      "2024-03-02,Notice,0.00,Booked",
      "2024-03-02,New interest rate,,",
      "2024-03-03,Shop,-2.00,Pending",
      "2024-03-03,Shop,-3.00,Declined",
      ",Shop,-4.00,",
      "Total,,-1.00,",
      "Errors excepted",
    );
    expect(descriptionsOf(file)).toEqual(["Shop with a second line", "Notice"]);
    expect(leftOutOf(file)).toEqual([
      "2 opening_balance",
      "5 repeated_header",
      "7 no_amount",
      "8 pending",
      "9 failed",
      "10 pending",
      "11 total",
      "12 note",
    ]);
  });

  test("what stands above the booked section is pending", () => {
    const file = csv("Date,Text,Amount", "2024-03-02,A,-1", "Posted transactions", "2024-03-01,B,-2");
    expect(leftOutOf(file)).toEqual(["2 pending", "3 note"]);
  });

  test("a footnote says what a mark means", () => {
    expect(leftOutOf(`${daily("Text;Amount;", "A;-1;", "B;-2;*")}* not yet booked: pending\n`)).toEqual([
      "3 pending",
      "4 note",
    ]);
  });

  test("a way to pay may be named like a summary", () => {
    expect(amountsOf(daily("Text;Paid with;Amount", "A shop;Account balance;-1", "B shop;Balance;-2"))).toHaveLength(2);
  });

  test("with no header, a first line with its own date format is account details", () => {
    const file = csv("2024-03-15:Sample:10.00", "14-03-2024:Shop:-2.00", "13-03-2024:Pay:5.00");
    expect(leftOutOf(file)).toEqual(["1 note"]);
  });

  test("shops may be named like summaries", () => {
    const file = daily("Text;Amount", "Bakery;-1", "TOTAL;-50", "Balance transfer;-3", "NEW BALANCE;-80");
    expect(amountsOf(file)).toHaveLength(4);
  });

  test("with no header, account details and a bare balance are no transactions", () => {
    const file = csv(
      "Current account;1234;15/03/2024;80,00;",
      "13/03/2024;Pay;Acme;100,00;x",
      "14/03/2024;Card;Shop;-20,00;y",
      "15/03/2024;;;80,00",
    );
    expect(refusalOf(file)).toMatchObject({ category: "header", line: 4 });
    expect(leftOutOf(file.replaceAll(/;[xy]$/gm, ";;;"))).toEqual(["1 note", "4 balance"]);
  });

  test.each([
    ["an unquoted decimal comma", csv("Date,Text,Amount", "2024-03-01,Shop,-12,50"), "delimiter", 2],
    [
      "a shifted row",
      csv("Date,Text,Ref,Debit,Credit", "2024-03-01,A,,1.00,", "2024-03-02,B, Inc,,2.00,"),
      "delimiter",
      3,
    ],
    [
      "another delimiter",
      csv("Date,Text,Amount", "2024-03-01,A,-1.00", "2024-03-02;B;-2.00", "2024-03-03,C,-1.00"),
      "delimiter",
      3,
    ],
    [
      "a row that lacks a cell",
      csv("Date,Text,Amount", "2024-03-01,A,-1.00", "2024-03-02,-2.00", "2024-03-03,C,-1.00"),
      "header",
      3,
    ],
    ["too many columns of money", csv(`2024-03-01${",1.50".repeat(17)}`), "header", 1],
    ["an open quote", csv("Date,Text,Amount", '2024-03-01,"A,-1.00'), "delimiter", 2],
    ["a file that is cut off", "Date,Amount,Text\n2024-03-01,-1.00,A\n2024-03-02,-12", "delimiter", 3],
    [
      "a second table",
      csv("Date,Text,Amount", "2024-03-01,A,-1.00", "Date,Fee,Amount", "2024-03-02,1,-2.00"),
      "header",
      3,
    ],
    [
      "a transaction above the header",
      csv("2024-03-01,A,-1.00", "Date,Text,Amount", "2024-03-02,B,-2.00"),
      "header",
      1,
    ],
    ["another kind of table", csv("name,age", "Sample,40"), "header", 1],
    ["prose", "Dear customer\n", "delimiter", 1],
    ["a header alone", csv("Date,Text,Amount"), "empty", 1],
    ["nothing", Buffer.alloc(0), "empty", null],
    ["a workbook that is cut off", Buffer.from("PK\x03\x04rest"), "encoding", null],
    ["text in another encoding than it seems", Buffer.from("Date,Text,Amount\n2024-03-01,A\0B,-1\n"), "encoding", null],
    ["too many columns", ",".repeat(600), "too_large", 1],
  ])("refuses %s", (_, file, category, line) => expect(refusalOf(file)).toMatchObject({ category, line }));
});

describe("what is written", () => {
  test("a refusal quotes no cell, and of a header only known words", () => {
    const { message } = refusalOf(
      daily("Text;Amount Erika Mustermann", "Rent;-1.50", "Pay;2.50", "Secret Shop;9,87.65"),
    );
    expect(message).toContain("column 3 (Amount)");
    expect(message).not.toMatch(/Erika|Secret|87/);
  });

  test("a description stays text in a spreadsheet and on a terminal", () => {
    const texts = ["=1+1", "-2+3", "@x", '"a;=b"', '"Miete; -10% (März)"', '"a; +SUM(1)"', "red\u001B[31m\u202E"];
    const lines = toCsv(normalize(daily("Text;Amount", ...texts.map((text) => `${text};-1`))).transactions).split("\n");
    expect(lines.slice(1, -1).map((line) => line.slice(11, -7))).toEqual([
      "'=1+1",
      "'-2+3",
      "'@x",
      `"a;'=b"`,
      '"Miete; -10% (März)"',
      `"a;' +SUM(1)"`,
      "red [31m",
    ]);
  });

  test("an invalid option is the caller's fault, not the file's", () => {
    expect(() => normalize(amounts("-1"), { sign: "flip" })).toThrow(
      new TypeError("sign must be one of as-is, invert."),
    );
  });
});
