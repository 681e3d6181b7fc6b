import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Benchmark, cli, compare, type Figure, memory, type Run, ratio } from "./harness.ts";
import { releasedCli } from "./released.ts";

const MEGABYTE = 1_000_000;

const statementRow = (n: number): string =>
  `2024-${pad(1 + (n % 12))}-${pad(1 + (n % 28))},Shop ${n % 977},"Card payment ${n}, ref ${n * 7919}",-${n % 500}.${pad(n % 100)},${n}.00\n`;
/** With thousands of shops and towns, and codes of letters and digits, so that hardly two descriptions are alike. */
const variedRow = (n: number): string => {
  const day = `${pad(1 + (n % 28))}/${pad(1 + (n % 12))}`;
  const text = `${madeUpWord(n % 2999)} ${n % 3 ? "STORES" : madeUpWord(n % 1009)} ${n % 9973} ${madeUpWord(n % 199)}`;
  const reference = n % 3 ? n * 7919 : `TX${(n * 7919).toString(36).toUpperCase()}`;
  return `${day}/2024,${n % 2 ? "Card payment" : "Direct debit"},"${text} ON ${day}",${reference},-${n % 500}.${pad(n % 100)}\n`;
};
const SYLLABLES = "KA LO MI BER TON RA VEL STO NIX DUN".split(" ");
const madeUpWord = (n: number): string => [...pad(n)].map((digit) => SYLLABLES[Number(digit)]).join("");
const HEADER = "Date,Payee,Description,Amount,Balance\n";
const VARIED_HEADER = "Date,Type,Description,Reference,Amount\n";
const logLine = (n: number): string =>
  `2024-05-${pad(1 + (n % 28))}T10:${pad(n % 60)}:07Z INFO request ${(n * 2654435761).toString(16)} from 10.0.${n % 256}.7 took ${n % 900} ms, order ${n * 7919}\n`;

/** Each is as near as it can be to a match of some pattern, on one endless line, or makes every row a header's rival. */
const HOSTILE: Record<string, string> = {
  "digits.log": "1",
  "digit-groups.log": "1234 ",
  "dotted.log": "1.",
  "brackets.log": "+(1)",
  "letters.log": "a",
  "at-signs.log": "a@a.",
  "addresses.log": "a@example.com ",
  "iban-starts.log": "DE00 ",
  "labels.log": "call phone card 12345678901234567890 ",
  "escapes.log": "%2B1&#49;",
  "plus-signs.log": "?a=1+1+1+",
  "wide-gaps.log": "1234  ",
  "base64.log": "YUBhLmEgMTIzNDU2Nzg5 ",
  "quotes.csv": '"',
  "commas.csv": ",",
  "empty-lines.csv": "\n",
  "headings.csv": "Date,Amount\nx\n",
  "transfers.csv": "transfer to Transfer To ",
  "capitals.csv": "Aa Bb Cc,Dd Ee\n",
};

export const benchmark: Benchmark = (dir) => {
  const scanOf = (name: string, content: string): Run => {
    writeFileSync(join(dir, name), content);
    return cli("pii-check", [name], { cwd: dir, status: 1 });
  };
  // Only a scan that reads to the end finds this, and exits 1.
  const last = "\n\nsomeone@nowhere.org\n"; // pii-check:allow made up
  const scaling = (kind: string, extension: string, header: string, line: (n: number) => string): Figure[] => {
    const { small, large } = compare(
      {
        small: scanOf(`small.${extension}`, header + lines(line, 10 * MEGABYTE) + last),
        large: scanOf(`large.${extension}`, header + lines(line, 100 * MEGABYTE) + last),
      },
      1,
    );
    return [
      ratio(`${kind}, 100 MB against 10 MB`, large, small, { atMost: 11 }),
      memory(`${kind}, 100 MB`, large, 300),
    ];
  };

  const besideRelease = (
    what: string,
    args: string[],
    content: string,
    atLeast: number,
    file = "statement.csv",
  ): Figure => {
    writeFileSync(join(dir, file), content + last);
    const [all, rest] = [[...args, file], { cwd: dir, status: args[0] === "scan" ? 1 : 0 }];
    const { now, released } = compare(
      { now: cli("pii-check", all, rest), released: releasedCli("pii-check", all, rest) },
      1,
    );
    return ratio(`the release against this build, ${args[0]} of ${what}`, released, now, { atLeast });
  };
  const scrub = ["scrub", "--out", "copy.csv"];
  const speedUps = [
    besideRelease("a statement of 30 MB", ["scan"], HEADER + lines(statementRow, 30 * MEGABYTE), 5),
    besideRelease("a varied statement of 30 MB", ["scan"], VARIED_HEADER + lines(variedRow, 30 * MEGABYTE), 5),
    besideRelease("a log of 10 MB", ["scan"], lines(logLine, 10 * MEGABYTE), 1, "server.log"),
    besideRelease("a statement of 10 MB", scrub, HEADER + lines(statementRow, 10 * MEGABYTE), 5),
    besideRelease("a varied statement of 10 MB", scrub, VARIED_HEADER + lines(variedRow, 10 * MEGABYTE), 5),
  ];

  const hostile = Object.entries(HOSTILE).map(([name, unit]) => {
    const ofSize = (size: number): Run =>
      scanOf(`${size}-${name}`, unit.repeat((size * MEGABYTE) / unit.length) + last);
    return { name, ...compare({ small: ofSize(0.5), large: ofSize(2) }, 1) };
  });
  const [steepest] = hostile.toSorted((a, b) => b.large.seconds / b.small.seconds - a.large.seconds / a.small.seconds);
  const [largest] = hostile.toSorted((a, b) => b.large.megabytes - a.large.megabytes);
  if (!steepest || !largest) throw new Error("There is no hostile input.");
  return [
    ...speedUps,
    ...scaling("statement", "csv", HEADER, statementRow),
    ...scaling("log", "log", "", logLine),
    ratio(`steepest hostile input (${steepest.name}), 2 MB against 0.5 MB`, steepest.large, steepest.small, {
      atMost: 5,
    }),
    memory(`largest hostile input (${largest.name}), 2 MB`, largest.large, 300),
  ];
};

/** Both sizes get like lines: a longer number costs more to judge. The cycle is too long for the scanner to remember. */
function lines(line: (n: number) => string, bytes: number): string {
  const all: string[] = [];
  for (let length = 0; length < bytes; length += all.at(-1)?.length ?? 0) {
    all.push(line(1_000_000 + (all.length % 80_000)));
  }
  return all.join("");
}

function pad(value: number): string {
  return String(value).padStart(2, "0");
}
