// Reports of any size for the gate's benchmarks.
import { appendFileSync, writeFileSync } from "node:fs";

const TESTS_PER_SUITE = 100;
const FAILS_EVERY = 50;

/** About 200 bytes a test. Every fiftieth fails, with a stack trace. */
export function writeJunit(path: string, tests: number): void {
  writeFileSync(path, '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n');
  for (let first = 0; first < tests; first += TESTS_PER_SUITE) {
    const file = `src/orders/part${first % 89}/checkout${first}.test.ts`;
    const count = Math.min(TESTS_PER_SUITE, tests - first);
    const cases = Array.from({ length: count }, (_, offset) => testCase(file, first + offset));
    appendFileSync(path, `  <testsuite name="${file}" tests="${count}">\n${cases.join("")}  </testsuite>\n`);
  }
  appendFileSync(path, "</testsuites>\n");
}

function testCase(file: string, index: number): string {
  const name = `Checkout &gt; prices basket number ${index} with its discounts, tax and shipping`;
  const open = `    <testcase classname="${file}" name="${name}" time="0.${index % 997}"`;
  if ((index + 1) % FAILS_EVERY !== 0) return `${open}/>\n`;
  const trace = Array.from({ length: 12 }, (_, frame) => `\n    at Object.&lt;anonymous&gt; (${file}:${frame + 1}:7)`);
  return `${open}><failure message="expected ${index} to be 0">AssertionError${trace.join("")}</failure></testcase>\n`;
}

/** A GitLab SAST report, with the fields that its analyzers write, of each line that calls `eval`. */
export function writeScan(path: string, sources: Map<string, string[]>): void {
  const vulnerabilities = [...sources].flatMap(([file, lines]) =>
    lines.flatMap((text, index) =>
      Array.from(text.matchAll(/eval\([^)]*\);/g), ([call]) => vulnerability(file, index + 1, call)),
    ),
  );
  const scan = { status: "success", type: "sast", scanner: { id: "semgrep" } };
  writeFileSync(path, JSON.stringify({ version: "15.0.7", vulnerabilities, scan }));
}

function vulnerability(file: string, line: number, text: string): object {
  const rule = `javascript.eval-with-expression-${text.trim().length % 7}`;
  return {
    id: `${file}:${line}`.padEnd(64, "0"),
    category: "sast",
    name: "Improper neutralization of directives in dynamically evaluated code",
    description:
      "The application calls eval with a value that is not a literal. If a user controls that value, they can run " +
      "any code with the application's rights. Parse the value, or look it up in a table of allowed operations.",
    severity: "High",
    scanner: { id: "semgrep", name: "Semgrep" },
    location: { file, start_line: line },
    identifiers: [
      { type: "semgrep_id", name: rule, value: rule },
      { type: "cwe", name: "CWE-95", value: "95" },
      { type: "owasp", name: "A03:2021 - Injection", value: "A03:2021" },
    ],
  };
}
