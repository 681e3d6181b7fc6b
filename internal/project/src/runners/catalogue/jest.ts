import { flagValue } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import type { Runner } from "../runner.ts";
import { fromTestScript, SCRIPT_EXTENSIONS, titleFlag, typedByHand } from "../test-script.ts";

const command = /(?<![^\s/])(?:jest(?:\.js)?|(?:react-scripts|craco) test)(?= |$)/;
const fallback = "jest";
// Jest writes JUnit only with a plug-in, so we read its own JSON.
const flags = "--watchAll=false --bail=0 --coverage=false --cacheDirectory={helpers}/jest --json --outputFile={report}";
const SELECTION = ["testMatch", "testRegex", "testPathIgnorePatterns", "testNamePattern", "roots", "passWithNoTests"];

/** It retries only through `jest.retryTimes`, which is a question of a file's syntax. */
export const jest: Runner = {
  id: "jest",
  language: ".js",
  name: "Jest",
  recognise: {
    command,
    markers: [{ files: "package.json", says: /"jest"/ }, { files: "jest.config.*" }],
    ownsTest: ({ imports }) => imports.includes("@jest/globals"),
  },
  config: {
    files: ["jest.{config,workspace,projects,setup}.*", "jest.*.config.*", `setupTests.${SCRIPT_EXTENSIONS}`],
    shared: { "package.json": ["jest", "jest-junit"] },
    loads: [
      "setupFiles",
      "setupFilesAfterEnv",
      "globalSetup",
      "globalTeardown",
      "reporters",
      "runner",
      "testRunner",
      "testEnvironment",
      "testResultsProcessor",
      "snapshotSerializers",
    ],
  },
  filter: {
    flags: [
      ...SELECTION.map((key) => `--${key}`),
      "-t",
      "--testPathPattern",
      "--testPathPatterns",
      "--onlyChanged",
      "--changedSince",
      "--selectProjects",
      "--ignoreProjects",
    ],
    keys: [...SELECTION, "modulePathIgnorePatterns"],
    byName: /\s-t\b|\btestNamePattern\b/,
  },
  report: {
    job: { needs: "Node.js", script: ["npm ci", "npx --no -- jest --ci"] },
    pathIn: (words) =>
      words.includes("--json") ? flagValue(words, "--outputFile") : flagValue(words, "JEST_JUNIT_OUTPUT_FILE"),
    command: (line, stem) => withFlags(line, command, `--json --outputFile=${stem}.json`),
    path: (stem) => `${stem}.json`,
  },
  run: (project) => ({
    command: fromTestScript(project, { command, fallback, flags: [...titleFlag(project), flags].join(" ") }),
  }),
  rerun: (project) => typedByHand(project, { command, fallback, flags: titleFlag(project).join() }),
  // By default jest-junit names no file, and leaves out one that cannot load.
  environment: () => ({
    JEST_WORKER_ID: undefined,
    JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: "true",
    JEST_JUNIT_ADD_FILE_ATTRIBUTE: "true",
  }),
};
