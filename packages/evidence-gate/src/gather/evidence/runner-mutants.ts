import { asArray, asNumber, asObject, asString, isObject, type JsonObject } from "@gauntlet/cli";
import type { RunnerMutants } from "../../facts.ts";
import type { Cleaner } from "../clean.ts";

/** The mutants in a report of adversarial-runner. Undefined if it made none. */
export function mutantsIn({ mutation }: JsonObject, clean: Cleaner): RunnerMutants | undefined {
  if (!isObject(mutation)) return undefined;
  const text = (value: unknown): string => clean.line(asString(value) ?? "");
  const mutants = asArray(mutation.mutants).map(asObject);
  const having = (status: string): JsonObject[] => mutants.filter((each) => each.status === status);
  const placeOf = ({ file, line }: JsonObject): { file: string; line: number } => ({
    file: text(file),
    line: asNumber(line) ?? 0,
  });
  const mutated = new Set(mutants.map(({ file }) => file));
  return {
    killed: having("killed").map(placeOf),
    survivors: having("survived").map((each) => ({
      ...placeOf(each),
      edit: text(each.edit),
      source: text(each.source),
      mutated: text(each.mutated),
    })),
    untried: having("untried").length,
    barren: asArray(mutation.files).flatMap((file) => (mutated.has(file) ? [] : text(file))),
  };
}
