import { join } from "node:path";
import { type Files, runProcess, tempRepository, writeFiles } from "@gauntlet/testing";
import { expect } from "vitest";

interface MainJob {
  /** Committed on `main`. */
  files: Files;
  /** Committed on a branch from there. */
  change?: Files;
  /** As a job leaves them: not in git. */
  reports?: Files;
  args: string[];
  status: number;
  prints: object;
}

const testOf = (expected: number) =>
  `require("node:test")("adds", () => require("node:assert").equal(require("./sum.js")(2, 2), ${expected}));\n`;

/** For each published package, a small run of what it is for. */
const MAIN_JOBS: Record<string, MainJob> = {
  "evidence-gate": {
    files: { "sum.js": "" },
    reports: { "unit.xml": '<testsuite><testcase name="a"/><testcase name="b"><failure/></testcase></testsuite>' },
    args: ["--junit", "unit.xml"],
    status: 1,
    prints: { verdict: "blocked", checks: [{ counts: { passed: 1, failed: 1 } }] },
  },
  "adversarial-runner": {
    files: { "sum.js": "module.exports = (a, b) => a - b;\n" },
    change: { "sum.js": "module.exports = (a, b) => a + b;\n", "sum.test.js": testOf(4) },
    args: [
      ...["prove", "--base", "main", "--tests", "*.test.js", "--require-proof"],
      ...["--command", "node --test --test-reporter=junit --test-reporter-destination={report}"],
    ],
    status: 0,
    prints: { verdict: "ready" },
  },
  "csv-normalizer": {
    files: { "bank.csv": "Datum;Verwendungszweck;Betrag\n31.01.2024;Miete;-1.200,50\n" },
    args: ["bank.csv"],
    status: 0,
    prints: { transactions: [{ date: "2024-01-31", description: "Miete", amount: "-1200.50" }] },
  },
  "pii-check": {
    // pii-check:allow made up, for the scan to find
    files: { "orders.csv": "id,contact\n1,made.up.person@made-up-company.de\n" },
    args: ["orders.csv"],
    status: 1,
    prints: { findings: [{ line: 2, type: "email" }] },
  },
  "gauntlet-flows": {
    files: {
      "job.log": "$ npm ci\nnpm ERR! code ETARGET\nnpm ERR! notarget No matching version found for left-pad@9.9.9.\n",
    },
    args: ["doctor", "--log", "job.log"],
    status: 0,
    prints: { class: "broken_dependency" },
  },
};

export async function expectMainJob(name: string, installedIn: string): Promise<void> {
  expect(Object.keys(MAIN_JOBS), "Add the package's main job to test/main-jobs.ts").toContain(name);
  const { files, change, reports = {}, args, status, prints } = MAIN_JOBS[name];
  const repository = tempRepository(files);
  repository.git("checkout", "--quiet", "-b", "change");
  repository.commit(change);
  writeFiles(repository.dir, reports);
  const bin = join(installedIn, "node_modules/.bin", name);
  const result = await runProcess(bin, [...args, "--format", "json"], { cwd: repository.dir });
  expect({ status: result.status, json: result.json }).toMatchObject({ status, json: prints });
}
