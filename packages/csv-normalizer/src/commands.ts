import { type Command, examples, formatOption, InvalidArgumentError, Option, positiveInteger } from "@gauntlet/cli";
import { type ConvertFlags, convertAction } from "./convert.ts";
import { CHOICES, expectationFor } from "./options.ts";
import type { ServeFlags } from "./server/action.ts";
import type { Options } from "./types.ts";

const LAST_PORT = 65_535;

export function addConvertCommand(program: Command): void {
  program
    .argument("<file>", "the bank's export as CSV or xlsx, or - for stdin")
    .addOption(formatOption("csv", "json"))
    .option("--out <file>", "write the result here")
    .option("--explain", "say on stderr what was detected and checked")
    .option("--quiet", "print no progress and no summary")
    .option("--expect-total <n>", "refuse unless the amounts add up to this", valid("expectTotal"))
    .optionsGroup("Where a file can be read in two ways:")
    .addOption(new Option("--date-order <order>", "the order of day, month and year").choices(CHOICES.dateOrder))
    .addOption(new Option("--sign <sign>", "invert, if spending is positive").choices(CHOICES.sign))
    .addOption(new Option("--decimal <mark>", "the decimal mark").choices(CHOICES.decimal))
    .option("--date-column <n>", "the column of the date, counted from 1", positiveInteger)
    .option("--amount-column <n>", "the column of the amount, counted from 1", positiveInteger)
    .addOption(new Option("--fees <fees>", "whether the amounts include the fee column").choices(CHOICES.fees))
    .addOption(new Option("--unit <unit>", "cents, if 1250 is 12.50").choices(CHOICES.unit))
    .option("--sheet <n>", "the sheet of a workbook, counted from 1", positiveInteger)
    .option("--keep <lines>", "these rows are booked, as are all with their unknown status", valid("keep"))
    .option("--leave-out <lines>", "these rows are not, nor any with their unknown status", valid("leaveOut"))
    .option("--encoding <name>", "such as utf-8 or windows-1252", valid("encoding"))
    .option("--delimiter <character>", 'one character, or "tab"', valid("delimiter"))
    .option("--ignore-balances", "neither check nor print the file's balances and totals")
    .addHelpText(
      "after",
      examples({
        "Convert a statement": "csv-normalizer statement.csv --out clean.csv",
        "See how it was read": "csv-normalizer statement.csv --explain",
        "A card statement, from stdin": "csv-normalizer - --sign invert --format json < card.csv",
        "Open the upload page on this machine": "csv-normalizer serve",
      }),
    )
    .action((file: string, flags: ConvertFlags) => convertAction(file, flags));
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("Serve the upload page and its API. Nothing that is uploaded is stored")
    .option("--host <address>", "where to listen; 0.0.0.0 lets other machines in", "127.0.0.1")
    .addOption(new Option("--port <n>", "0 takes any free one").env("PORT").default(8080).argParser(port))
    .option("--max-size <megabytes>", "the largest upload", positiveInteger, 10)
    .addOption(new Option("--build <id>", "the build id for /version.json").env("BUILD_ID"))
    .addHelpText(
      "after",
      examples({
        "Open http://127.0.0.1:8080 afterwards": "csv-normalizer serve",
        "Convert through the API": 'curl --data-binary @statement.csv "http://127.0.0.1:8080/api/normalize?format=csv"',
      }),
    )
    .action(async (flags: ServeFlags) => (await import("./server/action.ts")).serveAction(flags));
}

function port(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > LAST_PORT)
    throw new InvalidArgumentError(`Give a port, up to ${LAST_PORT}.`);
  return Number(value);
}

function valid(name: keyof Options): (value: string) => string {
  return (value) => {
    const expected = expectationFor(name, value);
    if (expected) throw new InvalidArgumentError(`Give ${expected}.`);
    return value;
  };
}
