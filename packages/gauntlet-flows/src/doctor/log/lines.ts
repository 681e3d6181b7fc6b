/** Room for pip's list of every release of a package. The rest of a longer line is skipped. */
const LONGEST_LINE = 65_536;

/** GitLab's runner stamps a line with the time and its stream. A closing `+` means that it goes on from the line before. */
const RUNNER_STAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z [\da-f]{2}[OE][ +]/;
const HAS_CONTROLS = /[^\t -~\u00A0-\uFEFE]|\[[\d;]{1,12}[mK]/;
/** A log that was copied from a page has lost the escape character of its colour codes. */
const COLOUR_REMAINS = /(?:\^\[)?\[(?:[\d;]{1,12}m|0K)(?![a-z]?\])/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: removing them is the point
const CONTROLS = /\u001B\[[\d;?]{0,40}[A-Za-z]|[\0-\b\v\f\u000E-\u001F\u007F\uFEFF\uFFFD]/g;
/** What runners and build tools put before another program's output. */
const PREFIXES = new RegExp(
  `^(?:\\s*(?:${[
    /\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.,]*Z?\]?(?= |$)/,
    /\[?\d\d?:\d\d:\d\d[\d.]*(?: [AP]M:)?\]?(?= )/,
    /[IWE]\d{4} [\d:.]{8,15}\](?= )|\[(?:exec|junit|javac)\](?= )/, // Prow, Ant
    /#\d+ \d+\.\d+(?= )|\d{1,3}\.\d{2,3}(?= )/, // BuildKit
    /│(?= )/, // Terraform
    /[\w.-]{1,60}[_-]\d+ +\|(?= )/, // Compose
    /[@\w/.-]{1,60}[: ](?:build|test|lint|typecheck):(?= )/, // Turborepo, pnpm
  ]
    .map(({ source }) => source)
    .join("|")})){1,3}`,
);

export type Log = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Calls `onLine` with each line as a person would see it, and its number in the file. Holds one line at a time. */
export async function readLines(log: Log, onLine: (text: string, line: number) => void): Promise<void> {
  let number = 0;
  let held = { text: "", line: 0 };

  const release = (): void => {
    const plain = HAS_CONTROLS.test(held.text)
      ? held.text.replace(CONTROLS, "").replace(COLOUR_REMAINS, "")
      : held.text;
    // Section markers and progress bars end in a bare carriage return.
    for (const part of plain.includes("\r") ? plain.split("\r") : [plain]) {
      const text = part.replaceAll("\u00A0", " ").replace(PREFIXES, "").trim();
      if (text) onLine(text, held.line);
    }
  };
  const take = (raw: string): void => {
    number++;
    const stamp = RUNNER_STAMP.exec(raw)?.[0] ?? "";
    const text = raw.slice(stamp.length, LONGEST_LINE);
    if (stamp.endsWith("+") && held.text.length < LONGEST_LINE) {
      held.text += text;
    } else {
      release();
      held = { text, line: number };
    }
  };

  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of log) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
    for (const raw of lines) take(raw);
  }
  take(rest);
  release();
}
