// A suite of 40 files and ten seconds, and a change of 30 lines to one of its modules.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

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

function testFile(framework: string, module: number, more: string[] = []): string {
  const checks = Array.from({ length: TESTS_PER_FILE }, (_, n) => `assert.equal(lib.twice(${n}), ${2 * n})`);
  const tests = [...checks, ...more].map(
    (check, n) => `test("case ${n}", async () => {\n  await sleep(${WAIT_MS});\n  ${check};\n});\n`,
  );
  return `import assert from "node:assert/strict";
import { test } from "${framework}";
import { setTimeout as sleep } from "node:timers/promises";
import * as lib from "../src/part${module}.mjs";
${tests.join("")}`;
}

export interface Setting {
  /** Where the tests import `test` from. */
  framework: string;
  script: string;
  /** What StrykerJS must be told to run that framework. */
  stryker: object;
}

/** The change is the last commit. */
export function writeProject(dir: string, { framework, script, stryker }: Setting): void {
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
  const modules = Array.from({ length: FILES }, (_, n) => [
    [`src/part${n}.mjs`, n > 0 && n <= USERS ? 'export { twice } from "./part0.mjs";\n' : OLD_CODE],
    [`test/part${n}.test.mjs`, testFile(framework, n)],
  ]);
  const mutate = [`src/part0.mjs:2-${NEW_CODE.split("\n").length}`];
  mkdirSync(dir);
  git("init", "--quiet");
  commit({
    ".gitignore": "node_modules\n",
    "package.json": JSON.stringify({ scripts: { test: script } }),
    "stryker.config.json": JSON.stringify({ ...stryker, mutate, reporters: ["clear-text"] }),
    ...Object.fromEntries(modules.flat()),
  });
  commit({ "src/part0.mjs": OLD_CODE + NEW_CODE, "test/part0.test.mjs": testFile(framework, 0, NEW_CHECKS) });
}
