import { join } from "node:path";
import { type Benchmark, cli, compare, type Measurement, node, type Run, ratio } from "./harness.ts";
import { type Setting, writeProject } from "./runner-project.ts";
import { lendStryker } from "./stryker.ts";

const ROUNDS = 3;
/** With time for every mutant, so that a slow machine cannot flatter the figure. */
const ALL_MUTANTS = "--mutant-budget=3600";
const PLAIN = ["--test", "--test-concurrency=1"];

/** The TAP runner is Stryker's way to run node:test. It learns which test files cover a mutant, and runs only those. */
const NODE_TEST: Setting = {
  framework: "node:test",
  script: `node ${PLAIN.join(" ")}`,
  stryker: { testRunner: "tap", plugins: ["@stryker-mutator/tap-runner"], tap: { testFiles: ["test/*.test.mjs"] } },
};
/** Here Stryker is at its best: it keeps Vitest running between mutants. */
const VITEST: Setting = {
  framework: "vitest",
  script: "vitest run",
  stryker: { testRunner: "vitest", plugins: ["@stryker-mutator/vitest-runner"] },
};

interface Commands {
  plain: Run;
  runner(...args: string[]): Run;
  stryker(...args: string[]): Run;
}

function commandsIn(cwd: string, setting: Setting): Commands {
  writeProject(cwd, setting);
  const stryker = lendStryker(cwd);
  // Started by `env`, they get no memory probe, which node:test would pass on to each file's process.
  const timed = ({ file, args }: Run): Run => ({ file: "env", args: [file, ...args], cwd });
  return {
    plain: timed(node(PLAIN)),
    runner: (...args) => timed(cli("adversarial-runner", [...args, "--base", "HEAD~"])),
    stryker: (...args) => timed(node([stryker, "run", ...args])),
  };
}

export const benchmark: Benchmark = (dir) => {
  const { plain, runner, stryker } = commandsIn(join(dir, "node"), NODE_TEST);
  const vitest = commandsIn(join(dir, "vitest"), VITEST);
  const times = compare(
    {
      plain,
      withoutMutants: runner("prove", "--require-proof", "--mutant-budget=0"),
      withMutants: runner("prove", "--require-proof", ALL_MUTANTS),
      mutate: runner("mutate", ALL_MUTANTS),
      stryker: stryker(),
      strykerWithoutMutants: stryker("--dryRunOnly"),
      mutateVitest: vitest.runner("mutate", ALL_MUTANTS),
      strykerVitest: vitest.stryker(),
    },
    ROUNDS,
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
    ratio("all of StrykerJS, against all of mutate", times.stryker, times.mutate, { atLeast: 2 }),
    ratio("all of StrykerJS, against all of prove", times.stryker, times.withMutants, { atLeast: 2 }),
    ratio("in Vitest, all of StrykerJS, against all of mutate", times.strykerVitest, times.mutateVitest, {
      atLeast: 2,
    }),
  ];
};
