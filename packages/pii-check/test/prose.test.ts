import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { score } from "./labelled/score.ts";
import { CARD, EMAIL, findingsIn, IBAN, PHONE, SSN, scan, typesIn } from "./setup.ts";

describe("finds", () => {
  test.each([
    ["email", `Write to <${EMAIL}>.`],
    ["email", "GET /reset?user=odile%40nowhere.org HTTP/1.1"],
    ["email", "zoë.o'neill+tax@nowhere.co.uk"],
    ["iban", `Pay ${IBAN}, please`],
    ["iban", "pay gb82 west 1234 5698 7654 32 today"],
    ["iban", `IBAN${IBAN}BIC`],
    ["iban", "IBAN: DE89370400440532013001"],
    ["card", `{"pan":"${CARD}"}`],
    ["card", "4539 5787 6362 1486 11/29"],
    ["card", "4539\u00A05787\u00A06362\u00A01486"],
    ["card", "Amex 3714-496353-98449"],
    ["card", "My card 501809875773 was blocked"],
    ["card", "What is the limit on 4450043136537086468?"],
    ["card", "Please block 3598026490278915 today"],
    ["phone", PHONE],
    ["phone", "Home 697-8013"],
    ["phone", "She wrote down 06-307-5811 on a napkin"],
    ["phone", "Our helpdesk, 6672 9572, opens at nine"],
    ["phone", "(415) 867-2309"],
    ["phone", "345-899-3560x4587"],
    ["phone", "Can someone call me on 467 3395?"],
    ["phone", "9472 7916 mobile"],
    ["phone", "homePhone=4158672309"],
    ["phone", "电话：１３８００１３８００１"],
    ["national_id", `Here it is: ${SSN}`],
    ["national_id", "SSN 536228714"],
    ["national_id", "BSN: 111222333"],
    ["national_id", "DNI 12345678Z"],
    ["national_id", "390.533.447-05"],
    ["account_number", "Account no. 73920415"],
    ["account_number", "Kontonummer: 532013000"],
  ])("%s in %s", async (type, text) => {
    expect(await typesIn(text)).toEqual([type]);
  });
});

describe("finds a value that is encoded or widely spaced, and masks the value itself", () => {
  const base64 = (text) => Buffer.from(text).toString("base64url");
  test.each([
    ["phone +4••…89", "GET /sms?phone=%2B4915123456789 200"],
    ["phone ••…17", "GET /sms?to=%2B49+30+5683+2417&x=1"],
    ["phone ••…09", "next=%2Fcall%3Ftel%3D%28415%29%20867-2309"],
    ["card 45••…86", "POST /pay?n=4539%205787%206362%201486"],
    ["iban DE••…00", "/pay?to=DE89+3704+0044+0532+0130+00"],
    ["email o••…", "redirect=%2Freset%3Fuser%3Dodile%2540nowhere.org"],
    ["email o••…", "<a>&#111;dile&#x40;nowhere&period;org</a>"],
    ["email o••…", String.raw`{"to":"odile\u0040nowhere.org"}`],
    ["email o••…", "To: odile=40nowhere.org"],
    ["email o••…", "odile [at] nowhere [dot] org"],
    ["email o••…", "Write to odile @ nowhere.org today"],
    ["email o••…", `Bearer ${base64("{}")}.${base64(`{"iss":"a@example.com","email":"${EMAIL}"}`)}.x`],
    ["iban DE••…00", `payload: ${base64(IBAN)}`],
    ["card 45••…86", "<td>4539&nbsp;5787&nbsp;6362&nbsp;1486</td>"],
    ["card 45••…86", "4539\u200B5787\u200B6362\u200B1486"],
    ["card 45••…86", "4539  5787  6362  1486"],
    ["card 45••…86", "4539 - 5787 - 6362 - 1486"],
    ["card 45••…86", "card\t4539\t5787\t6362\t1486"],
    ["card 45••…86", "Card: 4 5 3 9  5 7 8 7  6 3 6 2  1 4 8 6"],
    ["iban DE••…00", "DE89   3704   0044   0532   0130   00"],
    ["iban DE••…00", [...IBAN].join(" ")],
    ["iban NL••…00", "NL 91 ABNA 0417164300"],
    ["phone ••…17", "+49  30  5683  2417"],
    ["national_id ••…14", "SSN: 536 - 22 - 8714"],
    ["account_number ••…15", '{"account": 73920415.0}'],
  ])("%s in %s", async (expected, text) => {
    const { findings } = await scan({ contents: { "a.md": text } });
    expect(findings.map(({ type, masked }) => `${type} ${masked}`)).toEqual([expected]);
  });

  test("at its place in the file", async () => {
    expect(await findingsIn("a%20b&nbsp;\\n c=odile%40nowhere.org, %2B4915123456789")).toEqual([
      "email 1:17",
      "phone 1:38",
    ]);
  });
});

test("the quick look at a plain text holds back no value", async () => {
  const piece = fc.constantFrom(
    ...[
      "account",
      "Tel",
      "call",
      "ref",
      "SSN",
      "is my new number",
      "Shop",
      "NL",
      "91",
      "ABNA",
      "ext",
      "x",
      "T",
      "C",
      "DNI",
    ],
    ...["73920415", "536228714", "4158672309", "0417164300", "030", "5683", "2417", "12", CARD, IBAN, SSN],
  );
  const text = fc.array(fc.tuple(piece, fc.constantFrom(" ", " ", ": ", "", "-", ". ", ", ", "\n")), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(text, async (pieces) => {
      const plain = pieces.flat().join("");
      // An accent anywhere sends the whole text to the detectors.
      expect(await findingsIn(plain), plain).toEqual(await findingsIn(`${plain}${"\n".repeat(60)}é`));
    }),
    { seed: 7, numRuns: 400 },
  );
});

describe("leaves alone", () => {
  test.each([
    "They called on 2024-04-26 11:34:35, or 26.04.2024, or 20240426.",
    "The message was sent at 1714130075 (1714130075123).",
    "My card was charged 1 234 567,89 EUR and then $1,234,567.00",
    "version 10.0.19045.4291, 1.0.0-main-20220516-1",
    "commit 4539578763621486ab12, sha512-4539578763621486+Zg==",
    "3f2504e0-4f89-11d3-9a0c-030582330112",
    "I can't reach 192.168.100.200 from 2001:db8:4006:812::200e",
    "Order 4539578763621486 shipped",
    "Card 4539578763621487",
    "DE89370400440532013001",
    "BSN: 111222334",
    "My driver's license number is 536-22-8714",
    "Call in at 0312 4455 Main Street, zip 75534-030",
    "It was filed on 03 11 2024 and again on 04-2024-17 by the clerk",
    "We work 1215 1845 on weekdays",
    "The hotline handled 1186522 calls",
    "react@18.2.0, icon@2x.png, git@gitlab.com:group/project.git, https://user:pw@gitlab.com/x",
    "noreply@nowhere.org",
    "+12345678\n-12345678",
    "4539  5787  6362  1486\n1200  3400  5600  7800",
    "4539  5787    6362   1486",
    "mobile    1234    567",
    "total = 4539578763621486.0, balance: 73920415.0",
    "result = left @ right.dot(x), 100%2024, limit=40, n=4158+672309",
    "getElementsByTagName aGVsbG8gd29ybGQsIGhlbGxv",
  ])("%s", async (text) => {
    expect(await typesIn(text)).toEqual([]);
  });

  test("reserved example values, and counts them", async () => {
    const text =
      "a@example.com, b@mail.example.org, (415) 555-0123, c%40example%2Ecom, +44 7700 900123, card 4111 1111 1111 1111";
    expect(await scan({ contents: { "a.md": text } })).toMatchObject({ clean: true, examples: 6 });
  });
});

test("the model-labelled sentences that no detector was tuned on", async () => {
  const { total } = await score("held-out.txt", scan);
  expect(total.labels).toBeGreaterThan(500);
  expect(total.precision).toBeGreaterThanOrEqual(0.97);
  expect(total.recall).toBeGreaterThanOrEqual(0.85);
});

describe("positions", () => {
  test("count every kind of line ending, and columns in UTF-16 units", async () => {
    expect(await findingsIn(`a\r\nb\rc\n🙂 ${EMAIL}`)).toEqual(["email 4:4"]);
  });

  test.each(["utf8", "utf16le", "utf16be", "utf32le", "windows-1252"])("are the same in %s", async (encoding) => {
    const text = `Die Überweisung für die Gebühren ist nicht angekommen.\nGrüße, ${IBAN}\n`;
    expect(await findingsIn(iconv.encode(text, encoding, { addBOM: true }))).toEqual(["iban 2:8"]);
  });

  test("a value is found once wherever the blocks of a large file are cut", async () => {
    const line = `${"x".repeat(20)} é ${IBAN} `;
    await fc.assert(
      fc.asyncProperty(fc.nat(60), fc.constantFrom("\n", "\r\n", " "), async (shift, end) => {
        const before = "y ".repeat(160_000) + " ".repeat(shift);
        const findings = await findingsIn(before + (line + end).repeat(300));
        expect(new Set(findings).size).toBe(300);
        expect(findings.at(-1)).toBe(
          end === " " ? `iban 1:${before.length + 299 * (line.length + 1) + 24}` : "iban 300:24",
        );
      }),
      { seed: 7, numRuns: 8 },
    );
  });
});

describe("a comment", () => {
  test.each([
    [`${EMAIL} // pii-check:allow our support desk`, "our support desk"],
    [`<!-- pii-check:allow our support desk -->\n${EMAIL}`, "our support desk"],
    [`${EMAIL} # pii-check:allow ${EMAIL} is public`, "o••… is public"],
  ])("allows with a reason: %s", async (text, reason) => {
    const { clean, allowed } = await scan({ contents: { "a.md": text } });
    expect(clean).toBe(true);
    expect(allowed[0]).toMatchObject({ allowedBy: "comment", reason });
  });

  test.each([
    `${EMAIL} // pii-check:allow`,
    `${EMAIL} /* pii-check:allow */`,
    `// pii-check:allow too far up\n\n${EMAIL}`,
    `code() // pii-check:allow for that line\n${EMAIL}`,
  ])("allows nothing: %s", async (text) => {
    expect(await typesIn(text)).toEqual(["email"]);
  });
});
