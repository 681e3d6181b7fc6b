import { oneLine, plural } from "@gauntlet/cli";
import type { Mutant, MutationFacts } from "../facts.ts";
import type { Report } from "../report.ts";
import { failuresIn, type Results } from "../results.ts";

const LONGEST_QUOTE = 60;
/** What stands for a statement that is taken out. */
const NO_STATEMENT = /^(?:;|pass)$|^if false \{/;

export function withStatus({ mutants }: MutationFacts, status: Mutant["status"]): Mutant[] {
  return mutants.filter((mutant) => mutant.status === status);
}

export function mutationReport({ files, mutants }: MutationFacts): Report["mutation"] {
  return {
    files,
    mutants: mutants.map((mutant) => {
      const { file, line, status, source } = mutant;
      return {
        file,
        line,
        status,
        ...(status === "survived" && { edit: editOf(mutant), source, mutated: lineWithEdit(mutant) }),
      };
    }),
  };
}

function lineWithEdit({ source, original, replacement, mutated }: Mutant): string {
  return NO_STATEMENT.test(replacement) && original.startsWith(source) ? "" : mutated;
}

/** A quote that is cut short could show the part of a secret that no mask knows, so a long one is left to the line. */
function editOf({ original, replacement }: Mutant): string {
  const fits = (code: string): boolean => code.length <= LONGEST_QUOTE && !code.includes("\n");
  if (NO_STATEMENT.test(replacement)) return fits(original) ? `\`${original}\` is removed` : "the statement is removed";
  const result = replacement.startsWith("false && (") ? "false" : replacement;
  return fits(result)
    ? `${fits(original) ? `\`${original}\`` : "the expression"} → \`${result}\``
    : "the expression is changed";
}

export function mutationSummary(mutation: MutationFacts | undefined): string[] {
  const [killed = 0, survived = 0] = mutation
    ? [withStatus(mutation, "killed").length, withStatus(mutation, "survived").length]
    : [];
  return killed + survived === 0 ? [] : [`${killed} of ${plural(killed + survived, "mutant")} killed`];
}

export function mutationNotes(mutation: MutationFacts | undefined): string[] {
  if (!mutation) return [];
  const { broken, budget, failing } = mutation;
  const untried = withStatus(mutation, "untried").length;
  const why = broken
    ? `with no mutant, and run again in the same checkout, "${oneLine(broken.command)}" ${faultOf(broken)}.`
    : `the ${Math.round(budget)} seconds for mutants ran out. See --mutant-budget.`;
  return [
    untried > 0 && `Left ${plural(untried, "mutant")} untried: ${why}`,
    failing[0] &&
      `${plural(failing.length, "test")} failed with no mutant, and could kill none, such as "${oneLine(failing[0])}".`,
  ].flatMap((note) => note || []);
}

function faultOf(run: Results): string {
  const [failed] = failuresIn(run);
  return run.unusable ?? (failed ? `fails in ${oneLine(failed.name)}` : "passes no test");
}
