#!/usr/bin/env node
import {
  type Command,
  createProgram,
  examples,
  formatOption,
  InvalidArgumentError,
  Option,
  positiveInteger,
  runProgram,
} from "@gauntlet/cli";
import { presets } from "@gauntlet/project";
import manifest from "../package.json";
import { DEFAULT_RUN_REPEATS, DEFAULT_TIMEOUT_SECONDS, MUTANT_BUDGET } from "./options.ts";
import type { Report, Shard } from "./report.ts";

const program = createProgram(manifest).addHelpText(
  "after",
  examples({
    "Show what this branch's tests prove, and that it cheats on none": "adversarial-runner prove --base main",
    "Show only the faults in its lines that no test catches": "adversarial-runner mutate --base main",
    "Sort a second author's tests by what they show": "adversarial-runner run --base main --tests 'adversarial/**'",
    "Keep that author to those tests": "adversarial-runner scope --base main --allow 'adversarial/**' --author breaker",
  }),
);

function command(name: Report["kind"], description: string): Command {
  return program
    .command(name)
    .description(description)
    .requiredOption("--base <ref>", "the branch that the change will merge into")
    .option("--out <file>", "write the report here, for evidence-gate")
    .addOption(formatOption("text", "json"))
    .action(async (flags) => {
      const action = await import("./action.ts");
      await action.act<typeof flags>(action[name], flags);
    });
}

function withSuiteOptions(parent: Command): Command {
  return parent
    .option("--command <line>", "a shell line that runs the tests and writes JUnit XML to {report}")
    .addOption(
      new Option("--preset <name>", "the test runner (default: found from the project)").choices(
        presets().map(({ id }) => id),
      ),
    )
    .option("--setup <line>", "a shell line to run in each checkout before the tests, such as a build")
    .option("--install <line>", "a shell line that installs dependencies in each checkout (default: reuse yours)")
    .option(
      "--timeout <seconds>",
      `the limit for each command (default: at most ${DEFAULT_TIMEOUT_SECONDS})`,
      positiveInteger,
    )
    .option("--shard <i/n>", "do one part of the work (default: CI_NODE_INDEX/CI_NODE_TOTAL)", shard);
}

function withMutantOptions(parent: Command): Command {
  return withSuiteOptions(parent)
    .option("--tests <glob...>", "tests and their data, beyond the usual places; !glob says that a path is code")
    .option(
      "--mutant-budget <seconds>",
      `the time for mutants of the changed lines; 0 tries none (default: ${MUTANT_BUDGET.seconds}, or ${MUTANT_BUDGET.timesHead} times the tests' first run if that is more)`,
      seconds,
    )
    .option("--untracked", "judge the working tree with its untracked files, even if no tracked file is edited");
}

function repeatOption(repeats: number): Option {
  return new Option("--repeat <n>", "how often the change's tests run on each side")
    .argParser(positiveInteger)
    .default(repeats);
}

function seconds(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number of seconds.");
  return Number(value);
}

function shard(value: string): Shard {
  const [, index, total] = /^(\d+)\/(\d+)$/.exec(value) ?? [];
  if (!total) throw new InvalidArgumentError("Write it as 2/4.");
  return { index: Number(index), total: Number(total) };
}

withMutantOptions(command("prove", "Show what a change's tests prove, and stop a change that cheats on them"))
  .option("--require-proof", "block unless a new test fails on the base and passes on the change")
  .addOption(repeatOption(1))
  .addHelpText(
    "after",
    examples({
      "Any change": "adversarial-runner prove --base main",
      "A bug fix, with evidence for the gate": "adversarial-runner prove --base main --require-proof --out proof.json",
      "Five minutes for mutants": "adversarial-runner prove --base main --mutant-budget 300",
      "Any runner that writes JUnit XML":
        "adversarial-runner prove --base main --command 'phpunit --log-junit {report}'",
    }),
  );

withMutantOptions(command("mutate", "Show the faults in the changed lines that no test catches")).addHelpText(
  "after",
  examples({
    "While you write tests": "adversarial-runner mutate --base main --untracked",
    "For the gate's mutation check": "adversarial-runner mutate --base main --out mutants.json",
  }),
);

withSuiteOptions(command("run", "Run some tests on the base and on the change, and sort them by what they show"))
  .addOption(repeatOption(DEFAULT_RUN_REPEATS))
  .requiredOption("--tests <glob...>", "the tests to run, and their data")
  .addHelpText(
    "after",
    examples({ "Five times on each side": "adversarial-runner run --base main --tests 'adversarial/**' --repeat 5" }),
  );

command("scope", "Refuse a change that touches paths outside an allow-list")
  .requiredOption("--allow <glob...>", "the paths that may change; !glob takes some away")
  .option("--author <name or e-mail>", "judge only this author's commits")
  .addHelpText(
    "after",
    examples({
      "A change to the docs only": "adversarial-runner scope --base main --allow 'docs/**' '*.md'",
      "One author may add tests, and nothing else":
        "adversarial-runner scope --base main --allow 'adversarial/**' --author breaker@example.com",
    }),
  );

await runProgram(program);
