import { closest, oneLine, UsageError } from "@gauntlet/cli";
import { ConfigError } from "@gauntlet/config";
import { decode, detectDelimiter, fold, Grid } from "@gauntlet/statement";
import type { Policy, Segment } from "./policy.ts";

/** Only the columns that the policy uses are kept, so that no name or address can reach an output. */
export interface Customer {
  id: string;
  features: Set<string>;
  /** By a segment's column. Empty where the list does not say. */
  values: Map<string, string[]>;
  notify: boolean;
}

const MAX_MEGABYTES = 20;
/** Folding every cell of a long list would be slow, and no heading that is looked for is this long. */
const LONGEST_HEADING = 20;
const LIST_SEPARATOR = /[,;|\n]/;
const YES = /^(?:yes|y|true|1|)$/;
const NO = /^(?:no|n|false|0)$/;

export function parseCustomers(bytes: Uint8Array, policy: Policy): Customer[] {
  const file = policy.customers;
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) throw new UsageError(`${file} is larger than ${MAX_MEGABYTES} MB.`);
  const text = decode(bytes)?.text ?? "";
  const grid = new Grid(text, detectDelimiter(text) ?? ",");
  if (grid.openQuoteLine) throw new ConfigError(file, grid.openQuoteLine, "A quote opens here, and never closes.");
  const rows = Array.from({ length: grid.rowCount }, (_, row) => ({ line: grid.line(row), cells: grid.cells(row) }));
  const isHeader = ({ cells }: { cells: string[] }): boolean =>
    ["customer", "features"].every((name) =>
      cells.some((cell) => cell.length < LONGEST_HEADING && fold(cell) === name),
    );
  const header = rows.find(isHeader);
  if (!header)
    throw new ConfigError(file, 1, 'No row names the columns "customer" and "features".', "Begin the file with them.");

  const names = header.cells.map(fold);
  const segments = policy.features.flatMap((feature) => feature.segments);
  const columns = [...new Set(segments.map(({ column }) => column))];
  const absent = columns.find((column) => !names.includes(fold(column)));
  if (absent) throw new ConfigError(file, header.line, `The policy's segments need a column "${absent}".`);
  const indexes = new Map(
    ["customer", "features", "notify", ...columns].map((name) => [name, names.indexOf(fold(name))]),
  );
  const twice = [...indexes].find(([name, index]) => names.lastIndexOf(fold(name)) !== index)?.[0];
  if (twice) throw new ConfigError(file, header.line, `Two columns are called "${twice}".`);
  const features = new Map(policy.features.map(({ name }) => [fold(name), [name]])).set(
    "all",
    policy.features.map(({ name }) => name),
  );

  const lineById = new Map<string, number>();
  const records = rows.filter((row) => row.line > header.line && row.cells.some(Boolean) && !isHeader(row));
  if (records.length === 0) throw new ConfigError(file, header.line, "No customer follows the header.");
  return records.map(({ line, cells }): Customer => {
    const fail = (problem: string, remedy?: string): never => {
      throw new ConfigError(file, line, problem, remedy);
    };
    const cell = (name: string): string => cells[indexes.get(name) ?? -1] ?? "";
    const list = (name: string): string[] =>
      cell(name)
        .split(LIST_SEPARATOR)
        .map((item) => item.trim())
        .filter(Boolean);
    if (cells.slice(names.length).some(Boolean))
      fail("This row has more cells than the header.", "Put quotes around a list.");
    if (cells.length <= (indexes.get("features") ?? 0))
      fail("This row ends before its features.", "Complete it, or delete it.");
    const id = oneLine(cell("customer")) || fail("This row names no customer.");
    if (id.includes("@"))
      fail("This customer is an e-mail address, which the approval issue would show.", "Use an account's id.");
    if (lineById.has(id)) fail(`This customer is also on line ${lineById.get(id)}.`, "Give each customer one row.");
    lineById.set(id, line);
    const unknown = (name: string): never => {
      const known = policy.features.map((feature) => feature.name);
      const meant = closest(name, known);
      // A cell that is nothing like a feature may be a shifted column, and so someone's name.
      const problem = meant
        ? `There is no feature "${oneLine(name)}". Is it "${meant}"?`
        : "This row names an unknown feature.";
      return fail(problem, `The policy has: ${known.join(", ")}. Write "all" for all of them.`);
    };
    return {
      id,
      features: new Set(list("features").flatMap((name) => features.get(fold(name)) ?? unknown(name))),
      values: new Map(columns.map((column) => [column, list(column).map((value) => spelled(value, column, segments))])),
      notify: yesOrNo(fold(cell("notify"))) ?? fail('The column "notify" must say yes or no.'),
    };
  });
}

function yesOrNo(word: string): boolean | undefined {
  if (YES.test(word)) return true;
  return NO.test(word) ? false : undefined;
}

/** The policy's own spelling of a value: "france" is "FR" if that segment has the word. */
function spelled(value: string, column: string, segments: Segment[]): string {
  const folded = fold(value);
  const names = ({ words }: Segment): boolean => words.some((word) => fold(word) === folded);
  return segments.find((segment) => segment.column === column && names(segment))?.value ?? value;
}
