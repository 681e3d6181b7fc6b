import { asNumber, asObject, asString, isObject } from "@gauntlet/cli";
import type { Format, Report } from "../format.ts";
import type { Mutant } from "../model/mutation.ts";
import { UnusableReport } from "../unusable.ts";

const DETECTED = new Set(["killed", "timeout"]);
const UNDETECTED = new Set(["survived", "nocoverage"]);

export const stryker: Format<"mutation"> = {
  title: "Stryker's JSON",
  kind: "mutation",
  recognises: ({ json }) => isObject(json.files),
  read,
};

/** The valid mutants: those that did not compile, or were ignored, say nothing of the tests. */
function read({ json: { files, projectRoot } }: Report): Mutant[] {
  const roots = [asString(projectRoot) ?? []].flat();
  return Object.entries(asObject(files)).flatMap(([file, result]) => {
    const { mutants } = asObject(result);
    if (!Array.isArray(mutants))
      throw new UnusableReport("report_foreign", `is not ${stryker.title}: a file has no "mutants".`);
    return mutants.map(asObject).flatMap((mutant): Mutant[] => {
      const status = asString(mutant.status)?.toLowerCase();
      if (!status) throw new UnusableReport("report_malformed", "has a mutant with no status.");
      if (!DETECTED.has(status) && !UNDETECTED.has(status)) return [];
      const line = asNumber(asObject(asObject(mutant.location).start).line) ?? 0;
      return [
        { path: file, roots, line, mutator: asString(mutant.mutatorName) ?? "mutant", detected: DETECTED.has(status) },
      ];
    });
  });
}
