#!/usr/bin/env node
import { collect, createProgram, examples, formatOption, runProgram } from "@gauntlet/cli";
import manifest from "../package.json";
import type { ScanFlags } from "./commands/scan.ts";
import type { ScrubFlags } from "./commands/scrub.ts";

const SCAN_EXAMPLES = {
  "Scan every CSV file": 'pii-check "**/*.csv"',
  "Before a commit": "pii-check --staged",
  "Every commit of a branch, as evidence for the gate": "pii-check --base origin/main --format sarif --out pii.sarif",
};
const SCRUB_EXAMPLES = {
  "Make a copy of a statement that is safe to commit": "pii-check scrub statement.csv --out fixtures/bank.csv",
  "Keep a column of sign words that we do not know": "pii-check scrub statement.csv --keep Richtung --out copy.csv",
};

const program = createProgram(manifest).addHelpText("after", examples({ ...SCAN_EXAMPLES, ...SCRUB_EXAMPLES }));

program
  .command("scan", { isDefault: true })
  .description("Find personal data in files, staged files or commits (the default command)")
  .argument("[paths...]", "files, folders or globs; - is standard input")
  .option("--staged", "scan what the next commit would add; paths narrow it")
  .option("--base <ref>", "scan every version of a file in the commits since this ref; paths narrow it")
  .option("--all-files", "with --base: also scan the committed files that the change leaves alone")
  .addOption(formatOption("text", "json", "sarif"))
  .option("--out <file>", "write the report here, in that format")
  .addHelpText("after", examples(SCAN_EXAMPLES))
  .action(async (paths: string[], flags: ScanFlags) => (await import("./commands/scan.ts")).scanAction(paths, flags));

program
  .command("scrub")
  .description("Copy a bank statement without its personal data, and with its faults")
  .argument("<file>", "the statement; - is standard input")
  .option("--out <file>", "write the copy here (default: standard output)")
  .option(
    "--keep <column>",
    'leave a column as it is, by its heading or its number from 1, or "header" (repeatable)',
    collect,
  )
  .option("--encoding <name>", "the file's encoding (default: detected)")
  .addOption(formatOption("text", "json"))
  .addHelpText("after", examples(SCRUB_EXAMPLES))
  .action(async (file: string, flags: ScrubFlags) => (await import("./commands/scrub.ts")).scrubAction(file, flags));

await runProgram(program);
