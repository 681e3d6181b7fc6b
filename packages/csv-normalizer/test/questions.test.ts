import iconv from "iconv-lite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { normalize } from "../src/index.ts";
import { amountsOf, csv, daily, flagsOf, refusalOf, valuesOf } from "./helpers.ts";

const [datesOf, descriptionsOf, balancesOf] = ["date", "description", "balance"].map(valuesOf);
const dated = (...cells) => csv("Date;Text;Amount", ...cells.map((cell) => `${cell};Shop;-1.00`));
const detailOf = (file, check) => normalize(file).reconciliation.checks.find(({ name }) => name === check).detail;

describe("cells", () => {
  test("text after a closing quote stays in its cell", () => {
    const file = csv("Date,Account,Text,Amount,Balance", '2024-03-01,"Main" 01,"Grocer",-25.00,75.00');
    expect(normalize(file).transactions).toMatchObject([{ description: "Grocer", amount: "-25.00" }]);
  });

  test("an unescaped quote does not end a cell that holds a comma", () => {
    expect(descriptionsOf(csv("Date,Text,Amount", '2024-03-01,"27" screen, black","-9.00"'))).toEqual([
      '27" screen, black',
    ]);
  });

  test.each([
    ["cents", ["Shop,-12,50", "Pay,900,99"]],
    ["cents on most rows", ["Shop,-12,50", "Shop,-3,5", "Pay,900"]],
    ["thousands", ["Rent,-1,250.00", "Pay,2,100.00"]],
  ])("with no header, an unquoted comma before %s is refused", (_, rows) => {
    expect(() => normalize(csv(...rows.map((row) => `2024-03-01,${row}`)))).toThrow(/cut in two|differ/);
  });

  test("whole amounts beside a code are read if the code has a name, or the user says so", () => {
    const rows = ["2024-03-01,Shop,-1200,12", "2024-03-02,Pay,9000,31"];
    expect(amountsOf(csv("Date,Text,Amount,Code", ...rows))).toEqual(["-1200.00", "9000.00"]);
    expect(amountsOf(csv(...rows), refusalOf(csv(...rows)).choices[0].options)).toEqual(["-1200.00", "9000.00"]);
  });
});

describe("a year of two digits", () => {
  test.each([[["16-01-22", "16-01-23"]], [["24-03-14"]], [["23/12/28", "24/01/03"]], [["16.01.22", "16.01.23"]]])(
    "may come first in %j",
    (cells) => expect(flagsOf(dated(...cells))).toEqual(["--date-order dmy", "--date-order ymd"]),
  );

  test("does not come first where that is years ahead", () => {
    vi.setSystemTime(new Date("2026-01-01"));
    onTestFinished(() => void vi.useRealTimers());
    expect(datesOf(dated("31/12/21"))).toEqual(["2021-12-31"]);
  });

  test.each([
    [dated("14-03-24", "15-03-24")],
    [dated("03/14/24")],
    [dated("14.03.24")],
    [`Exported;2024-04-02\n${dated("14/03/24")}`],
  ])("comes last in %j", (file) => expect(datesOf(file)[0]).toBe("2024-03-14"));
});

describe("dates", () => {
  test.each(["Year;Month;Day", "Jahr;Monat;Tag", "年;月;日", "取引日(年);取引日(月);取引日(日)"])(
    "are joined from %s",
    (names) => {
      expect(datesOf(csv(`${names};Amount`, "2024;3;1;-1.00", "2024;03;14;-2.00"))).toEqual([
        "2024-03-01",
        "2024-03-14",
      ]);
    },
  );

  test("that a spreadsheet has partly swapped are refused", () => {
    expect(refusalOf(dated("2024-01-03", "13/03/2024")).message).toContain("swapped day and month");
    expect(datesOf(dated("2024-03-01", "13/03/2024"))).toEqual(["2024-03-01", "2024-03-13"]);
  });

  test("a broker's row with no settlement date is booked, and a bank's is asked about", () => {
    const rows = ["2024-03-01,FUND,-25.00,2024-03-04", "2024-03-05,,-3.20,"];
    expect(datesOf(csv("Date,Symbol,Amount,Settlement date", ...rows))).toEqual(["2024-03-01", "2024-03-05"]);
    expect(flagsOf(csv("Date,Text,Amount,Settlement date", ...rows))).toEqual(["--date-column 1", "--date-column 4"]);
  });
});

describe("mostly positive amounts", () => {
  test.each([
    ["one refund", daily("Text;Amount", "Grocer;85.00", "Garage;42.20", "Books;-25.00")],
    ["one hotel deposit", daily("Text;Amount", "Hotel deposit;85.00", "Garage;42.20", "Café;3.10", "Books;-25.00")],
    ["a rising balance", daily("Text;Amount;Balance", "Grocer;8.50;8.50", "Garage;4.20;12.70", "Café;3.10;15.80")],
  ])("with %s may be a card's", (_, file) => expect(flagsOf(file)).toEqual(["--sign as-is", "--sign invert"]));

  test.each([
    ["a salary", daily("Text;Amount", "Salary;850.00", "Anna;42.20", "Ben;3.10", "Books;-25.00")],
    ["rent", daily("Text;Amount", "Anna;85.00", "Ben;42.20", "Rent;-25.00")],
    ["a plus", daily("Text;Amount", "Anna;+85.00", "Ben;+42.20", "Books;-25.00")],
    [
      "a value date",
      daily("Text;Amount;Valuta", "Anna;8.50;2024-03-10", "Ben;4.20;2024-03-11").concat(
        "2024-03-12;Books;-2.50;2024-03-12\n",
      ),
    ],
    ["many negative ones", daily("Text;Amount", ...Array(6).fill("Anna;8.50"), ...Array(5).fill("Books;-2.50"))],
    ["an IBAN", daily("Text;IBAN;Amount", "Anna;;85.00", "Ben;;42.20", "Books;;-25.00")],
    ["interest", daily("Text;Amount;Balance", "Interest;8.50;8.50", "Interest;4.20;12.70", "Ben;3.10;15.80")],
    ["round deposits", daily("Text;Amount;Balance", "Anna;80.00;80.00", "Ben;40.00;120.00", "Ben;30.00;150.00")],
  ])("with %s are an account's", (_, file) => expect(Number(amountsOf(file)[0])).toBeGreaterThan(0));
});

describe("a status that is not known", () => {
  test("is asked about once, whatever the number of its rows", () => {
    const file = daily("Amount;Status", "-1;Completed", "-2;Disputed", "-3;Fine", "-4;Disputed", "-5;Fine");
    expect(flagsOf(file)).toEqual(["--keep 3", "--leave-out 3"]);
    expect(refusalOf(file, { keep: "3" }).choices.map(({ flag }) => flag)).toEqual(["--keep 3,4", "--leave-out 4"]);
    const { transactions, reconciliation } = normalize(file, { leaveOut: "3", keep: "4" });
    expect(transactions.map(({ amount }) => amount)).toEqual(["-1.00", "-3.00", "-5.00"]);
    expect(reconciliation.leftOut).toEqual([3, 5].map((line) => ({ line, reason: "by_option" })));
  });

  test.each([
    ["is on every row", daily("Amount;Status", "-1;Fine", "-2;Fine")],
    ["the balance bears out", daily("Amount;Status;Balance", "-1;Completed;9", "-2;Disputed;7")],
    ["is part of an address", daily("Amount;State", "-1;OK", "-2;TX")],
    ["is of something else", daily("Amount;Status;Receipt status", "-1;Booked;Missing", "-2;Booked;Attached")],
  ])("is no question where it %s", (_, file) => expect(amountsOf(file)).toEqual(["-1.00", "-2.00"]));

  test("ISO 20022's are known", () => {
    expect(amountsOf(daily("Amt;BookgSts", "-1;BOOK", "-2;PDNG", "-3;RJCT"))).toEqual(["-1.00"]);
  });

  test("an answer must name a row", () => {
    expect(refusalOf(dated("2024-03-01"), { keep: "9" }).message).toContain("no row starts there");
  });
});

describe("a last row that says Total", () => {
  const file = (row) => daily("Text;Amount", "Rent;-850.00", "Salary;2640.00", row);

  test("is a purchase if it is like one in every way", () => {
    expect(amountsOf(file("TOTAL;-61.20")).at(-1)).toBe("-61.20");
  });

  test("is a total if it is the sum", () => expect(amountsOf(file("TOTAL;1790.00"))).toHaveLength(2));

  test.each(["TOTAL;1701.00", "Total;-61.20"])("is asked about as %s", (row) => {
    expect(flagsOf(file(row))).toEqual(["--keep 4", "--ignore-balances"]);
    expect(amountsOf(file(row), { keep: "4" })).toHaveLength(3);
  });
});

describe("balances", () => {
  test("a plain balance under the last row closes the statement", () => {
    const file = (last) => `Previous balance;10.00\n${daily("Text;Amount", "Shop;-1.00")}Balance;;${last}\n`;
    expect(detailOf(file("9.00"), "opening_closing")).toContain("lead from the opening");
    expect(refusalOf(file("8.00"))).toMatchObject({ category: "reconciliation", line: 4 });
  });

  test("those that were ignored are not said to be absent", () => {
    expect(detailOf(daily("Amount;Balance", "-1;50", "-2;50", "4;50"), "running_balance")).toContain("was ignored");
    expect(detailOf(`Balance;10.00\n${dated("2024-03-01")}`, "opening_closing")).toContain("states a balance");
  });
});

describe("whole amounts", () => {
  const file = (currency, ...amounts) => daily("Amount;Currency", ...amounts.map((amount) => `${amount};${currency}`));

  test("that look like prices in a currency with cents are asked about", () => {
    expect(flagsOf(file("EUR", -420, -1299, -85_000))).toEqual(["--unit cents", "--unit whole"]);
    expect(amountsOf(file("SEK", -420, -1299, -85_000))[0]).toBe("-420.00");
    expect(amountsOf(file("EUR", -50, -1200, -850))[0]).toBe("-50.00");
  });

  test("are read as cents on request, with their balances and total", () => {
    const cents = daily("amount_cents;balance_cents", "-420;1000", "-5;995");
    expect(amountsOf(cents, { unit: "cents", expectTotal: "-4.25" })).toEqual(["-4.20", "-0.05"]);
    expect(balancesOf(cents, { unit: "cents" })).toEqual(["10.00", "9.95"]);
  });
});

describe("a short file in a code page", () => {
  test.each([
    ["windows-1252", "Città è"],
    ["windows-1252", "Gebühr 5 €"],
    ["windows-1250", "Opłata za kartę"],
    ["Big5", "跨行轉帳 手續費"],
    ["Shift_JIS", "振込 ｶ)ﾔﾏﾀﾞ 給与"],
    ["windows-874", "ค่าธรรมเนียม โอนเงิน"],
  ])("in %s with %s is read right, at once or by one of the choices", (encoding, words) => {
    const bytes = iconv.encode(daily("Text;Amount", `${words};-3,50`), encoding);
    let readings: string[];
    try {
      readings = descriptionsOf(bytes);
    } catch {
      readings = refusalOf(bytes).choices.flatMap(({ options }) => descriptionsOf(bytes, options));
    }
    expect(readings).toContain(words);
  });
});
