import { flagValue, flagValues } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import type { Runner } from "../runner.ts";
import { fromTestScript, SCRIPT_EXTENSIONS, titleFlag, typedByHand, withoutFlags } from "../test-script.ts";

const command = /(?<![^\s/])vitest(?:\.mjs)?(?: run| watch| dev)?(?= |$)/;
/** No flag turns watching off after these. */
const WATCHES = /(?<=\bvitest(?:\.mjs)?) (?:watch|dev)(?= |$)| -w(?= |$)/g;
const fallback = "vitest run";
const REPORTERS = "--reporter=default --reporter=junit --outputFile.junit=";

export const vitest: Runner = {
  id: "vitest",
  language: ".js",
  name: "Vitest",
  recognise: {
    command,
    markers: [{ files: "package.json", says: /"vitest"/ }, { files: "vitest.config.*" }],
    ownsTest: ({ imports }) => imports.includes("vitest"),
  },
  config: {
    files: [
      "vitest.{config,workspace,projects,shared,setup}.*",
      "vite{,st}.*.config.*",
      "vite.config.*",
      `{test-setup,test.setup,setup-tests}.${SCRIPT_EXTENSIONS}`,
    ],
    shared: { "package.json": ["vitest"] },
    loads: ["setupFiles", "globalSetup", "reporters", "runner", "environment", "snapshotSerializers"],
  },
  filter: {
    flags: ["-t", "--testNamePattern", "--exclude", "--dir", "--project", "--changed", "--passWithNoTests"],
    keys: [
      "test.include",
      "test.exclude",
      "test.dir",
      "test.includeSource",
      "testNamePattern",
      "passWithNoTests",
      "allowOnly",
    ],
    byName: /\s-t\b|\btestNamePattern\b/,
  },
  retry: { flags: ["--retry", "--retry.count"], keys: ["retry"] },
  report: {
    job: { needs: "Node.js", script: ["npm ci", "npx --no -- vitest run"] },
    pathIn: (words) =>
      flagValues(words, "--reporter").includes("junit")
        ? flagValue(words, "--outputFile", "--outputFile.junit")
        : undefined,
    command: (line, stem) => withFlags(line, command, `${REPORTERS}${stem}.xml`),
  },
  run: (project) => {
    const bail = project.stopsAtFailure ? 1 : 0;
    const flags = [`--watch=false --bail=${bail} --coverage.enabled=false ${REPORTERS}{report}`, ...titleFlag(project)];
    const once = withoutFlags(project, WATCHES, command);
    return { command: fromTestScript(once, { command, fallback, flags: flags.join(" ") }) };
  },
  rerun: (project) =>
    typedByHand(project, { command, fallback, flags: titleFlag(project).join() }).replace(command, fallback),
  // When a worker is killed, the tests that it never ran are reported as passed.
  crash: /Vitest caught \d+ unhandled error/,
  environment: () => ({
    VITEST: undefined,
    VITEST_MODE: undefined,
    VITEST_POOL_ID: undefined,
    VITEST_WORKER_ID: undefined,
  }),
};
