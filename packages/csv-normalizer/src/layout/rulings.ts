import type { Grid, Summary } from "@gauntlet/statement";
import { choice, Refusal } from "../refusal.ts";
import type { Choice, Options } from "../types.ts";

/** By row, what it is where its own words leave that open: by the user's answer, or as a first reading has shown. */
export type Rulings = Map<number, Summary | "transaction" | "by_option">;

export function rulingsBy({ keep, leaveOut }: Options, grid: Grid): Rulings {
  const byLine: Rulings = new Map();
  for (const line of keep?.split(",") ?? []) byLine.set(Number(line), "transaction");
  for (const line of leaveOut?.split(",") ?? []) {
    if (byLine.get(Number(line)) === "transaction") {
      throw new Refusal("header", "This line was chosen both to be kept and to be left out.", Number(line));
    }
    byLine.set(Number(line), "by_option");
  }
  const rulings: Rulings = new Map();
  for (let row = 0; row < grid.rowCount && byLine.size > 0; row++) {
    const ruling = byLine.get(grid.line(row));
    if (ruling) rulings.set(row, ruling);
    byLine.delete(grid.line(row));
  }
  const [absent] = byLine.keys();
  if (absent !== undefined) throw new Refusal("header", `Line ${absent} was chosen, and no row starts there.`);
  return rulings;
}

/** The two answers to a question about one row. Each repeats the lines that earlier answers named. */
export function rowChoices(options: Options, line: number, labels: Record<"keep" | "leaveOut", string>): Choice[] {
  return (["keep", "leaveOut"] as const).map((name) =>
    choice(name, options[name] ? `${options[name]},${line}` : String(line), labels[name]),
  );
}
