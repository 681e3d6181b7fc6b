import { describe, expect, test } from "vitest";
import { normalize } from "../src/index.ts";
import { amountsOf, csv, daily, leftOutOf, refusalOf, valuesOf } from "./helpers.ts";

const [datesOf, balancesOf, descriptionsOf] = ["date", "balance", "description"].map(valuesOf);

describe("columns of money", () => {
  test.each([
    "Betrag ausgehend;Betrag eingehend",
    "Amount sent;Amount received",
    "Charges;Payments",
    "Payments;Receipts",
    "Décaissements;Encaissements",
    "Càrrec;Abonament",
    "Afgeschreven;Bijgeschreven",
    "Rozchód;Przychód",
    "Разход;Приход",
    "Odljev;Priljev",
    "Kiadás;Bevétel",
    "Menot;Tulot",
    "Çıkan;Giren",
    "Uang keluar;Uang masuk",
    "Ghi nợ;Ghi có",
    "ถอนเงิน;ฝากเงิน",
    "חובה;זכות",
    "مدين;دائن",
    "提出;存入",
  ])("%s are money out and money in", (header) => {
    expect(amountsOf(daily(header, "420;0", "0;900"))).toEqual(["-420.00", "900.00"]);
  });

  test("a payment that stands beside a credit in one row is not its opposite", () => {
    expect(amountsOf(daily("Payment amount;Credit", "-4.20;", "9.00;9.00"))).toEqual(["-4.20", "9.00"]);
  });

  test("zeros are not taken for the amounts where an unknown column has the money", () => {
    expect(refusalOf(daily("Credit;Other", "0.00;4.20", "0.00;1.10"))).toMatchObject({ category: "header", line: 2 });
  });

  test("nor where they are most of a side column", () => {
    const file = daily("Kiasi;Other amount", "-4.20;0.00", "-1.10;0.00", "-9.00;-2.00");
    expect(refusalOf(file)).toMatchObject({ category: "header", line: 2 });
    expect(amountsOf(file, { amountColumn: 2 })).toEqual(["-4.20", "-1.10", "-9.00"]);
  });

  test.each([
    ["zeros", ["0;10", "0;25", "0;31"]],
    ["a payment and its refund", ["-1;9", "-2;7", "-5;45", "5;50"]],
  ])("%s do not link up with balances that they never touch", (_, rows) => {
    expect(refusalOf(daily("Amount;Balance", ...rows)).category).toBe("reconciliation");
  });

  test("the net amount is the one that was booked", () => {
    const file = daily("Bruto;Comisión;Neto;Importe de envío", "10,00;-0,50;9,50;2,00", "-4,00;0,00;-4,00;0,00");
    expect(amountsOf(file)).toEqual(["9.50", "-4.00"]);
  });

  test("a conversion of the billed amount is not taken for it", () => {
    expect(refusalOf(daily("Native amount;Native amount (USD)", "-4.20;-4.55")).category).toBe("header");
  });

  test("a column of zeros beside a constant is no amount with its balance", () => {
    expect(amountsOf(csv("2024-03-01,77,-4.20,A,0", "2024-03-02,77,9.00,B,0"))).toEqual(["-4.20", "9.00"]);
  });

  test("a word that may head a date or a text may head the amounts", () => {
    expect(amountsOf(daily("Texto;Movimento", "Pão;-4,20", "Ordenado;9,00"))).toEqual(["-4.20", "9.00"]);
  });

  test("an amount after fees is no fee", () => {
    expect(amountsOf(daily("Amount after fees", "-4.20"))).toEqual(["-4.20"]);
  });

  test("a fee by itself is a transaction if the balance bears it out", () => {
    const file = (last) => daily("Debit;Credit;Fee;Balance", ";9.00;;9.00", "2.00;;0.50;6.50", `;;0.25;${last}`);
    expect(amountsOf(file("6.25"))).toEqual(["9.00", "-2.50", "-0.25"]);
    expect(refusalOf(file("6.00")).category).toBe("reconciliation");
  });

  test("debits and credits may each name their currency", () => {
    const file = (currency) => daily("Debit;Debit currency;Credit;Credit currency", "4.20;CHF;;", `;;9.00;${currency}`);
    expect(amountsOf(file("CHF"))).toEqual(["-4.20", "9.00"]);
    expect(refusalOf(file("USD"))).toMatchObject({ category: "number_format", line: 3 });
  });

  test("one balance on every row is not a running balance", () => {
    expect(balancesOf(daily("Amount;Balance", "-1;50", "-2;50", "4;50"))).toEqual([null, null, null]);
  });

  test.each([
    ["-\\1,200", "-1200.00"],
    ["S/ -4.20", "-4.20"],
  ])("%s has a currency sign", (cell, amount) => expect(amountsOf(daily("Amount", cell))).toEqual([amount]));
});

describe("signs", () => {
  test("a country's code is no indicator", () => {
    const file = (...amounts) => daily("Amount;Country", ...amounts.map((amount) => `${amount};IN`));
    expect(amountsOf(file("-5", "-6", "7"))).toEqual(["-5.00", "-6.00", "7.00"]);
    expect(refusalOf(file("5", "6")).category).toBe("sign_convention");
  });

  test.each([
    ["one word stands beside both signs", daily("Method;Amount", "Credit;-5", "Credit;-6", "Credit;7")],
    ["purchases are mostly positive", daily("Merchant;Amount", "Bakery;5", "Garage;6", "Garage;-1")],
    [
      "a category words the negative row",
      daily("Text;Amount;Category", "Bakery;5;Food", "Garage;6;Car", "Garage;-1;Payments and Credits"),
    ],
    ...["Online pmt", "Suoritus, kiitos", "Indbetaling", "Ödeme", "Возврат"].map((words) => [
      `a negative row says ${words}`,
      daily("Text;Amount", "Bakery;5", "Garage;6", `${words};-9`),
    ]),
  ])("are asked about where %s", (_, file) => expect(refusalOf(file).category).toBe("sign_convention"));
});

describe("rows that are not booked", () => {
  test.each(["Storniert", "FAILURE", "Revertido", "Renvoyé", "Gagal"])("%s is failed", (word) => {
    expect(leftOutOf(daily("Amount;Status", "-1;OK", `-2;${word}`))).toEqual(["3 failed"]);
  });

  test.each([
    ["Pending", "false", "true", "pending"],
    ["Gebucht", "Ja", "Nein", "pending"],
    ["Decline reason", "", "No funds", "failed"],
  ])("under %s, the cell answers the header", (header, booked, other, reason) => {
    expect(leftOutOf(daily(`Amount;${header}`, `-1;${booked}`, `-2;${other}`))).toEqual([`3 ${reason}`]);
  });

  test.each(["B/F", "Balance at start of period", "Saldo a inizio periodo"])("%s opens the statement", (words) => {
    expect(leftOutOf(daily("Text;Amount", `${words};10`, "Bakery;-1"))).toEqual(["2 opening_balance"]);
  });

  test("a description's label makes a row pending only if it lacks its balance", () => {
    const file = (balance) => daily("Text;Amount;Balance", "A;-1;9", "B;-2;7", `(Pending) Garage;-3;${balance}`);
    expect(leftOutOf(file(""))).toEqual(["4 pending"]);
    expect(amountsOf(file("4"))).toHaveLength(3);
  });

  test("a row may say that it leaves the balance as it is", () => {
    const file = daily("Amount;Balance;Balance impact", "9;9;Credit", "-2;9;Memo", "-2;7;Debit");
    expect(leftOutOf(file)).toEqual(["3 pending"]);
  });

  test("an old row with no booking date is left out if the balances around it agree", () => {
    const rows = (last) => ["2024-01-05,2024-01-06,-1,9", "2024-01-09,,-2,", `2024-03-01,2024-03-02,-3,${last}`];
    expect(leftOutOf(csv("Date,Settled,Amount,Balance", ...rows(6)))).toEqual(["3 pending"]);
    expect(refusalOf(csv("Date,Settled,Amount,Balance", ...rows(4))).category).toBe("reconciliation");
  });

  test("a pending row may stand above a single booked day", () => {
    const file = csv("Date,Settled,Amount", "2024-03-02,,-2", "2024-03-01,2024-03-03,-1");
    expect(leftOutOf(file)).toEqual(["2 pending"]);
  });
});

describe("dates", () => {
  test.each([
    "14/03/2567",
    "113/03/14",
    "18:05 14/03/2024",
    "14/03/2024 06:05:00 p. m.",
    "14/03/2024 às 18:05",
    "14.3.2024 klo 18.05",
    "2024. 3. 14. 오후 6:05:00",
    "Thu Mar 14 18:05:00 UTC 2024",
    "Thu Mar 14 2024 18:05:00 GMT+0100 (Central European Standard Time)",
  ])("%s", (cell) => expect(datesOf(csv("Date;Amount", `${cell};-1`))).toEqual(["2024-03-14"]));

  test("a two-digit year that may be a Buddhist one is refused", () => {
    expect(refusalOf(csv("Date;Amount", "14/03/67;-1"))).toMatchObject({ category: "date_format", line: 2 });
  });

  test.each(["Data de início;Data de conclusão", "Date de début;Date de fin", "Belegdatum;Eingangstag"])(
    "of %s, the second is the booking date",
    (header) => expect(datesOf(csv(`${header};Amount`, "2024-03-01;2024-03-02;-1"))).toEqual(["2024-03-02"]),
  );
});

describe("layout", () => {
  test("a header may be indented by a cell", () => {
    const file = csv(",Date,,Text,Debit,,Credit", "2024-03-01,,Bakery,4.20,,", "2024-03-02,,Wages,,,9.00");
    expect(amountsOf(file)).toEqual(["-4.20", "9.00"]);
  });

  test("a quote may be left open in the footer, but not where a row may follow", () => {
    const file = (last) => `${daily("Text;Amount", "A;-1")}"Our address\n${last}\n`;
    expect(amountsOf(file("Errors excepted"))).toEqual(["-1.00"]);
    expect(refusalOf(file("2024-03-12;B;-2")).category).toBe("delimiter");
  });

  test("tildes may divide the columns", () => {
    expect(amountsOf(daily("Text;Amount", "A;-1", "B;2").replaceAll(";", "~"))).toEqual(["-1.00", "2.00"]);
  });

  test.each([
    ["codes", daily("Reference;Ref 1;Amount", "POS;Corner Bakery;-1", "ATM;High Street;-2"), "POS | Corner Bakery"],
    [
      "one text",
      daily("Action;Description;Amount", "Bakery;None;-1", "Garage;None;-2", "Wages;None;3"),
      "Bakery | None",
    ],
  ])("a description of %s is joined by a column that says more", (_, file, first) => {
    expect(descriptionsOf(file)[0]).toBe(first);
  });

  test("a reference in words describes its row", () => {
    expect(descriptionsOf(daily("Name;Zahlungsreferenz;Betrag", "Hof;Miete März;-1"))).toEqual(["Hof | Miete März"]);
  });
});

describe("a balance that nothing proves", () => {
  test("is printed under its own name, with no check called passed", () => {
    const { transactions, reconciliation } = normalize(daily("Amount;Balance", "-4.20;95.80"));
    expect(transactions).toMatchObject([{ amount: "-4.20", balance: "95.80" }]);
    expect(reconciliation.checks).toContainEqual(
      expect.objectContaining({ name: "running_balance", status: "not_run" }),
    );
  });

  test("is not what a card carries over to the next bill", () => {
    expect(balancesOf(daily("支払金額;翌月繰越残高", "420;0", "900;1800"))).toEqual([null, null]);
    expect(balancesOf(daily("支払金額;翌月繰越残高", "420;0"))).toEqual([null]);
  });
});

describe("a row worded only as a carry-over", () => {
  test.each(["Saldoübertrag", "Riporto", "Z przeniesienia", "Áthozat", "Carried over", "上期结转"])(
    "is the opening balance as %s",
    (word) => expect(leftOutOf(daily("Text;Amount", `${word};80.00`, "Shop;-4.20"))).toEqual(["2 opening_balance"]),
  );

  test.each(["Übertrag", "Report", "Devir"])("is asked about as %s, which is also a transfer", (word) => {
    const file = daily("Text;Amount", `${word};80.00`, "Shop;-4.20");
    expect(refusalOf(file).choices.map(({ options }) => amountsOf(file, options))).toEqual([
      ["80.00", "-4.20"],
      ["-4.20"],
    ]);
  });

  test("is the opening balance at the foot of a file that has the newest first", () => {
    const file = csv("Date;Text;Amount", "2024-03-14;Shop;-4.20", "2024-03-01;Carried over;80.00");
    expect(leftOutOf(file)).toEqual(["3 opening_balance"]);
  });

  test("is the opening balance where it repeats the balance beside it", () => {
    expect(amountsOf(daily("Text;Amount;Balance", "Übertrag;80.00;80.00", "Shop;-4.20;75.80"))).toEqual(["-4.20"]);
  });

  test("at both ends must add up", () => {
    const file = (last) => daily("Text;Amount", "Übertrag;80.00", "Shop;-4.20", `Übertrag;${last}`);
    expect(leftOutOf(file("75.80"))).toEqual(["2 opening_balance", "4 closing_balance"]);
    expect(refusalOf(file("70.00")).category).toBe("reconciliation");
  });

  test.each([
    ["is not the earliest", daily("Text;Amount", "Shop;-4.20", "Übertrag;80.00")],
    ["says more", daily("Text;Payee;Amount", "Übertrag;Savings;80.00", "Card;Shop;-4.20")],
    ["recurs", daily("Text;Amount", "Übertrag;80.00", "Übertrag;-9.00", "Shop;-4.20")],
    ["moves the balance", daily("Text;Amount;Balance", "Übertrag;80.00;90.00", "Shop;-4.20;85.80")],
    ["follows an opening balance", `Anfangssaldo;10.00\n${daily("Text;Amount", "Übertrag;80.00", "Shop;-4.20")}`],
  ])("is a transfer where it %s", (_, file) => expect(leftOutOf(file)).toEqual([]));
});

describe("marks that differ by language", () => {
  test.each([
    ["Tutar;B/A", "B", "A"],
    ["Bedrag;Type", "A", "B"],
    ["Kwota;Strona", "WN", "MA"],
    ["Kwota;Wn/Ma", "Wn", "Ma"],
    ["Importo;Segno", "D", "A"],
    ["Importe;Tipo", "C", "A"],
    ["Importe;Tipo", "D", "C"],
    ["Összeg;T/J", "T", "J"],
  ])("under %s, %s is money out and %s money in", (header, out, received) => {
    expect(amountsOf(daily(header, `4,20;${out}`, `9,00;${received}`))).toEqual(["-4.20", "9.00"]);
  });

  test("one is enough under a name that is the pair", () => {
    expect(amountsOf(daily("Tutar;B/A", "4,20;B"))).toEqual(["-4.20"]);
  });

  test.each(["Amount;B/A", "Tutar;Grup"])("are not guessed under %s", (header) => {
    expect(refusalOf(daily(header, "4,20;B", "9,00;A")).category).toBe("sign_convention");
  });
});

describe("what leaves no doubt", () => {
  test("a direct debit that pays a card off does not invert it", () => {
    const rows = ["1234;Debit;30.00", "1234;Credit;2.00", "1234;Online;-4.20"];
    expect(amountsOf(daily("Card;Type;Amount", ...rows))).toEqual(["30.00", "2.00", "-4.20"]);
  });

  test("a date with colons begins with its year", () => {
    expect(datesOf(csv("Date,Amount", "2024:03:01,-4.20", "2024:03:02 10:15,9.00"))).toEqual([
      "2024-03-01",
      "2024-03-02",
    ]);
  });

  test("an exchange rate shows the decimal mark of amounts with three decimals", () => {
    expect(amountsOf(daily("Amount;Rate", "-4.200;0.9312", "-11.500;1.0000"))).toEqual(["-4.20", "-11.50"]);
  });

  test("an old row with no booking date and no money is left out", () => {
    const file = csv(
      "Date d'achat;Texte;Débit;Crédit;Écriture",
      "02.01.2024;Début;;0.00;",
      "13.03.2024;Shop;4.20;;14.03.2024",
    );
    expect(datesOf(file)).toEqual(["2024-03-14"]);
  });
});

describe("an account with more credits than debits", () => {
  test("is read as written where they are worded as income", () => {
    const file = daily("Text;Amount", "Gutschrift A;20.00", "Zahlungseingang B;30.00", "Zahlung C;-4.20");
    expect(amountsOf(file)).toEqual(["20.00", "30.00", "-4.20"]);
  });

  test("is not told from a card by one such word", () => {
    const file = daily("Text;Amount", "Hotel deposit;20.00", "Shop;30.00", "Café;5.00", "Payment;-4.20");
    expect(refusalOf(file).category).toBe("sign_convention");
  });
});

test("a kind of balance that we do not know is left out with those around it", () => {
  const balances = ["Saldo contabile", "Saldo partite prenotate", "Saldo liquido"].map(
    (text) => `2024-03-20;;${text};70.00`,
  );
  const file = csv("Data;Valuta;Descrizione;Importo", "2024-03-14;2024-03-14;Shop;-4.20", ...balances);
  expect(amountsOf(file)).toEqual(["-4.20"]);
});

test("a total of pending rows is not checked against the booked ones", () => {
  const file = csv("Date;Text;Amount", "Total pending credits;;7.00", "2024-03-14;Shop;-4.20");
  expect(leftOutOf(file)).toEqual(["2 note"]);
});
