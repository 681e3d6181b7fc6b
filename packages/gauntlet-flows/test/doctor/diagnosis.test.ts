import { runCli, tempDir } from "@gauntlet/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { firstMatch, PATTERNS } from "../../src/doctor/log/signs/index.ts";
import { diagnoseLog } from "../../src/index.ts";
import { LOGS } from "./logs.ts";

const diagnose = (text) => diagnoseLog([Buffer.from(text)]);
const cases = Object.entries(LOGS).flatMap(([cause, logs]) =>
  logs.map((marked) => {
    const lines = marked.split("\n");
    const at = lines.findIndex((line) => line.startsWith("»"));
    const evidence = lines[at]?.slice(1).trim().replace(/\s+/g, " ") ?? null;
    return { log: marked.replace("»", ""), expected: { cause, evidence, line: at < 0 ? null : at + 1 } };
  }),
);

const STAMP = "2026-01-02T03:04:05.123456Z 01";
const DRESSES = {
  plain: (line) => line,
  "Windows line ends": (line) => `${line}\r`,
  "GitLab's timestamps and colours": (line) => `${STAMP}E \u001B[31;1m${line}\u001B[0;m`,
  "GitLab's sections": (line) =>
    `\u001B[0Ksection_end:1:a\r\u001B[0Ksection_start:2:b[collapsed=true]\r\u001B[0K${line}`,
  "another CI's timestamps": (line) => `2026-01-02T03:04:05.1234567Z ${line}`,
  "colours that lost their escape": (line) => `[0K[31;1m${line}[0;m`,
  "spaces copied from a page": (line) => line.replaceAll(" ", "\u00A0"),
  "an image build": (line) => `#8 1.204 ${line}`,
};

describe.each(Object.entries(DRESSES))("%s", (_, dress) => {
  test("each log has its cause, and its decisive line is quoted", async () => {
    for (const { log, expected } of cases) {
      expect.soft(await diagnose(log.split("\n").map(dress).join("\n")), log).toMatchObject(expected);
    }
  });
});

test("a line that the runner sent in parts is joined", async () => {
  const log = `${STAMP}O $ make\n${STAMP}O bash: cc: command no\n${STAMP}O+t found\n`;
  expect(await diagnose(log)).toMatchObject({ line: 2, evidence: "bash: cc: command not found" });
});

test("the result does not depend on how the bytes arrive", async () => {
  const property = fc.asyncProperty(fc.constantFrom(...cases), fc.integer({ min: 1, max: 40 }), async (each, size) => {
    const bytes = Buffer.from(each.log);
    const chunks = Array.from({ length: bytes.length / size + 1 }, (_, n) => bytes.subarray(n * size, (n + 1) * size));
    expect(await diagnoseLog(chunks)).toMatchObject(each.expected);
  });
  await fc.assert(property, { seed: 1 });
});

test("the sieve finds the sign that trying every pattern would", () => {
  const line = fc.constantFrom(...cases.flatMap(({ log }) => log.split("\n")));
  const property = fc.property(line, line, fc.nat(40), fc.boolean(), (start, end, cut, shout) => {
    const text = start.slice(0, cut) + (shout ? end.toUpperCase() : end);
    expect(firstMatch(text)).toBe(PATTERNS.find(({ pattern }) => pattern.test(text)));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("no other output makes a failed assertion into something that would be repaired", async () => {
  const lines = cases
    .flatMap(({ log }) => log.split("\n"))
    .filter((line) => !/^(\$|Job|Running after|ERROR: Job)/.test(line));
  const noise = fc.array(fc.constantFrom(...lines), { maxLength: 6 });
  const property = fc.asyncProperty(noise, async (printed) => {
    const log = ["= FAILURES =", "E   assert 1 == 2", ...printed, "FAILED bug.py::test_sum", "= 1 failed in 0.1s ="];
    expect((await diagnose(log.join("\n"))).class).toBe("real_bug");
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  "https://ci:hunter2hunter2@example.com/a.git",
  "https://hunter2hunter2hunter2@example.com/a.git",
  "https://example.com/a?X-Amz-Signature=hunter2hunter2",
  "docker login -u ci -p hunter2hunter2",
  "--password hunter2hunter2",
  `glpat-${"hunter2".repeat(3)}`,
  `${"word ".repeat(70)}glpat-${"hunter2".repeat(9)}`,
])("a secret in the decisive line is masked: %#", async (secret) => {
  const { evidence } = await diagnose(`Authentication failed for ${secret}`);
  expect(evidence).toContain("[masked]");
  expect(evidence).not.toContain("hunter2");
});

test("the command reads a file or standard input, and explains wrong usage", async () => {
  const cwd = tempDir({ "job.log": "ok\nbash: tea: command not found\n" });
  const doctor = (args, input?) => runCli("gauntlet-flows", ["doctor", ...args], { cwd, input });
  const [file, piped, absent, nothing] = await Promise.all([
    doctor(["--log", "job.log", "--format", "json"]),
    doctor(["--log", "-"], "1 failing"),
    doctor(["--log", "absent.log"]),
    doctor([]),
  ]);
  expect(file).toMatchObject({
    status: 0,
    json: { class: "config_error", line: 2, evidence: "bash: tea: command not found" },
  });
  expect(piped.stdout).toContain("Real bug: A test failed.\n  Line 1: 1 failing\n");
  expect(absent).toMatchObject({ status: 2, stderr: expect.stringContaining("Cannot read absent.log") });
  expect(nothing).toMatchObject({ status: 2, stderr: expect.stringContaining("Pass --log <file>") });
});
