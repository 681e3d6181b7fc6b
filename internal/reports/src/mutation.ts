import { asNumber, asObject, asString, isObject } from "@gauntlet/cli";
import { readJson } from "./json.ts";
import { UnusableReport } from "./unusable.ts";

export interface Mutant {
  /** As the tool wrote it. */
  path: string;
  roots: string[];
  line: number;
  mutator: string;
  detected: boolean;
}

const EXPECTED = "a report in Stryker's mutation schema";
const DETECTED = new Set(["killed", "timeout"]);
const UNDETECTED = new Set(["survived", "nocoverage"]);

/** The valid mutants: those that did not compile, or were ignored, say nothing of the tests. */
export function readMutants(path: string): Mutant[] {
  const { files, projectRoot } = readJson(path, EXPECTED);
  if (!isObject(files)) throw new UnusableReport("report_foreign", `is not ${EXPECTED}: it has no "files".`);
  const roots = [asString(projectRoot) ?? []].flat();
  return Object.entries(files).flatMap(([file, result]) => {
    const { mutants } = asObject(result);
    if (!Array.isArray(mutants))
      throw new UnusableReport("report_foreign", `is not ${EXPECTED}: a file has no "mutants".`);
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
