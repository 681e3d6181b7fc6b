import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Benchmark, cli, compare, type Measurement, node, type Run, ratio } from "./harness.ts";
import { lendStryker } from "./stryker.ts";

const FILES = 40;
const TESTS_PER_FILE = 12;
/** Each test waits, as one does for a database, so that the suite takes about ten seconds on any machine. */
const WAIT_MS = 16;
/** Beside the changed module's own tests, those of this many other modules reach it. */
const USERS = 4;

const OLD_CODE = "export const twice = (n) => n * 2;\n";
/** Thirty lines. */
const NEW_CODE = `export function shipping(parcel, customer) {
  if (parcel.kg <= 0) {
    throw new RangeError("A parcel must weigh something.");
  }
  const steps = Math.ceil(parcel.kg / 5);
  let cents = 400 + steps * 150;
  if (parcel.country !== customer.country) {
    cents += 900;
  }
  if (parcel.isFragile && parcel.kg > 2) {
    cents = Math.round(cents * 1.2);
  }
  const isFree = customer.spent >= 10000 && steps < 3;
  return isFree ? 0 : cents;
}
export function label(parcel) {
  const lines = [parcel.name.trim()];
  for (const part of parcel.address) {
    if (part.length > 0) {
      lines.push(part.toUpperCase());
    }
  }
  if (parcel.isFragile) {
    lines.unshift("FRAGILE");
  }
  return lines.join("|");
}
export function arrival(day, isExpress) {
  return (day + (isExpress ? 1 : 4)) % 7;
}
`;
/** As real tests do, they leave a few lines untested. */
const NEW_CHECKS = [
  "assert.equal(lib.shipping({ kg: 7 }, { spent: 0 }), 700)",
  'assert.equal(lib.shipping({ kg: 1, country: "FR" }, { spent: 0 }), 1450)',
  "assert.equal(lib.shipping({ kg: 7 }, { spent: 20000 }), 0)",
  "assert.throws(() => lib.shipping({ kg: 0 }, {}), RangeError)",
  'assert.equal(lib.label({ name: " Shop ", address: ["a", "", "b"], isFragile: true }), "FRAGILE|Shop|A|B")',
  "assert.equal(lib.arrival(6, true), 0)",
];

function testFile(module: number, more: string[] = []): string {
  const checks = Array.from({ length: TESTS_PER_FILE }, (_, n) => `assert.equal(lib.twice(${n}), ${2 * n})`);
  const tests = [...checks, ...more].map(
    (check, n) => `test("case ${n}", async () => {\n  await sleep(${WAIT_MS});\n  ${check};\n});\n`,
  );
  return `import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as lib from "../src/part${module}.mjs";
${tests.join("")}`;
}

export const benchmark: Benchmark = (dir) => {
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], { cwd: dir });
  const commit = (files: Record<string, string>): void => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    }
    git("add", "--all");
    git("commit", "--quiet", "--no-gpg-sign", "--message=Change");
  };
  const plain = ["--test", "--test-concurrency=1"];
  const modules = Array.from({ length: FILES }, (_, n) => [
    [`src/part${n}.mjs`, n > 0 && n <= USERS ? 'export { twice } from "./part0.mjs";\n' : OLD_CODE],
    [`test/part${n}.test.mjs`, testFile(n)],
  ]);
  // The TAP runner is Stryker's way to run node:test. It learns which test files cover a mutant, and runs only those.
  const strykerConfig = {
    testRunner: "tap",
    plugins: ["@stryker-mutator/tap-runner"],
    tap: { testFiles: ["test/*.test.mjs"] },
    mutate: [`src/part0.mjs:2-${NEW_CODE.split("\n").length}`],
    reporters: ["clear-text"],
  };
  git("init", "--quiet");
  commit({
    ".gitignore": "node_modules\n",
    "package.json": JSON.stringify({ scripts: { test: `node ${plain.join(" ")}` } }),
    "stryker.config.json": JSON.stringify(strykerConfig),
    ...Object.fromEntries(modules.flat()),
  });
  commit({ "src/part0.mjs": OLD_CODE + NEW_CODE, "test/part0.test.mjs": testFile(0, NEW_CHECKS) });

  // Started by `env`, they get no memory probe, which node:test would pass on to each file's process.
  const timed = ({ file, args }: Run): Run => ({ file: "env", args: [file, ...args], cwd: dir });
  const prove = (...flags: string[]): Run =>
    timed(cli("adversarial-runner", ["prove", "--base", "HEAD~", "--require-proof", ...flags]));
  const stryker = lendStryker(dir);
  const times = compare(
    {
      plain: timed(node(plain)),
      withoutMutants: prove("--mutant-budget=0"),
      // With time for every mutant, so that a slow machine cannot flatter the figure.
      withMutants: prove("--mutant-budget=3600"),
      stryker: timed(node([stryker, "run"])),
      strykerWithoutMutants: timed(node([stryker, "run", "--dryRunOnly"])),
    },
    3,
  );
  // Both tools first run the whole suite once, which neither can shorten.
  const less = (all: Measurement, first: Measurement): Measurement => ({
    ...all,
    seconds: all.seconds - first.seconds,
  });
  const [ours, theirs] = [
    less(times.withMutants, times.withoutMutants),
    less(times.stryker, times.strykerWithoutMutants),
  ];
  return [
    ratio("prove without mutants, against one plain run", times.withoutMutants, times.plain, { atMost: 1.5 }),
    ratio("prove with mutants, against one plain run", times.withMutants, times.plain, { atMost: 3 }),
    ratio("StrykerJS's mutants on the same lines, against prove's", theirs, ours, { atLeast: 2 }),
    ratio("all of StrykerJS, against all of prove", times.stryker, times.withMutants, { atLeast: 2 }),
  ];
};
