import { decode } from "@gauntlet/statement";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../scripts/formats.ts";
import { generate } from "../scripts/generate.ts";
import { normalize, Refusal } from "../src/index.ts";
import { amountsOf, csv, refusalOf } from "./helpers.ts";

const figuresIn = (bytes, options) => {
  try {
    return normalize(bytes, options).transactions.map(({ date, amount }) => `${date} ${amount}`);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
};

test.each(Object.entries(FORMATS))("%s, cut at every byte, is refused or read right up to the cut", (_, format) => {
  const { bytes } = generate(format, 6, 3);
  const options = { encoding: format.encoding ?? "utf-8" };
  const whole = figuresIn(bytes, options);
  expect(whole).toHaveLength(3);
  const textUpTo = (length) => decode(bytes.subarray(0, length), options.encoding).text;
  const faults = [];
  // From the end, so that each cut knows what its own line gives when whole.
  let toLineEnd = whole;
  for (let length = bytes.length - 1; length > 0; length--) {
    const text = textUpTo(length);
    const read = figuresIn(bytes.subarray(0, length), options);
    const lastLine = /[^\r\n]*$/.exec(text)[0];
    if (lastLine === "") toLineEnd = read;
    if (!read) continue;
    // A file's only row, cut just before its status, is like a whole one that has none.
    const lostStatus = !toLineEnd && read.length === 1 && lastLine.endsWith(format.delimiter);
    const isWrong = !lostStatus && read.some((row, at) => row !== whole[at]);
    // Until its first digit, a line could as well be a footer.
    const isDropped = toLineEnd && read.length < toLineEnd.length && /\d/.test(lastLine);
    if (isWrong || isDropped) faults.push(`${lastLine} => ${read.at(-1)}`);
  }
  expect(faults).toEqual([]);
});

const endingIn = (header, ...rows) => csv(header, ...rows).trimEnd();

describe("a file with no final line end", () => {
  test.each([
    ["its amount", endingIn("Date,Text,Amount", "2024-03-01,Rent,-850.00", "2024-03-02,Shop,-12")],
    ["its only amount", endingIn("Date,Text,Amount", "2024-03-02,Shop,-12")],
    ["a group of thousands", endingIn("Date;Text;Amount", "2024-03-01;Rent;-850,00", "2024-03-02;Shop;-1.234")],
    ["a minus that follows", endingIn("Date;Text;Amount", "2024-03-01;Rent;850,00-", "2024-03-02;Shop;12,50")],
    ["its date", endingIn("Text,Amount,Date", "Rent,-850.00,13/03/2024", "Shop,-1.00,14/03/20")],
    ["its status", endingIn("Date,Amount,Status", "2024-03-01,-850.00,Booked", "2024-03-02,-1.00,")],
    ["a text before the date", endingIn("Account,Text,Date,Amount", "4711,Rent,2024-03-01,-1.00", "4711,Sho")],
    ["the digits after a minus", endingIn("Date,Text,Amount", "2024-03-01,Rent,-850", "2024-03-02,Shop,-")],
    ["an amount after a reference", endingIn("2024-03-01,4711,Rent,-850.00", "2024-03-02,4712,Shop,-12")],
    ["its balance", endingIn("Date,Amount,Balance", "2024-03-01,-1.00,9.00", "2024-03-02,-1.00,")],
  ])("is refused if it stops in or before %s", (_, file) => {
    expect(refusalOf(file)).toMatchObject({
      category: "delimiter",
      message: expect.stringContaining("ends in the middle"),
    });
  });

  test.each([
    ["a whole amount", endingIn("Date,Text,Amount", "2024-03-01,Rent,-850.00", "2024-03-02,Shop,-20.50")],
    ["no final zeros, as on other rows", endingIn("Date,Text,Amount", "2024-03-01,Rent,-850.5", "2024-03-02,Shop,-20")],
    [
      "a whole balance after a whole amount",
      endingIn("Date,Amount,Balance", "2024-03-01,-0.50,9.50", "2024-03-01,1,10.5"),
    ],
    ["yen", endingIn("Date;Text;Amount (JPY)", "2024-03-01;Rent;-85,000", "2024-03-02;Shop;-200")],
    ["an empty credit", endingIn("Date,Text,Debit,Credit", "2024-03-01,Pay,,9.00", "2024-03-02,Shop,2.00,")],
    ["an empty memo", endingIn("Date,Amount,Memo", "2024-03-01,-9.00,Rent", "2024-03-02,-2.00,")],
    ["a closed quote", endingIn("Date,Amount", '2024-03-01,"-9.00"', '2024-03-02,"-2"')],
    ["a footer", endingIn("Date,Amount", "2024-03-01,-9.00", "2024-03-02,-2.00", "Errors excepted")],
    ["a total", endingIn("Date,Text,Amount", "2024-03-01,A,-9.00", "2024-03-02,B,-2.00", "Total,,-11")],
  ])("is read if it ends in %s", (_, file) => expect(amountsOf(file)).toHaveLength(2));

  test("is read as the user says", () => {
    const file = endingIn("Date,Text,Amount", "2024-03-01,Rent,-850.00", "2024-03-02,Shop,-12");
    const readings = refusalOf(file).choices.map(({ options }) => amountsOf(file, options));
    expect(readings).toEqual([["-850.00", "-12.00"], ["-850.00"]]);
  });
});
