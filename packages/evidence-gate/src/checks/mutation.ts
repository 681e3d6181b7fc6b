import type { CheckTypeDefinition } from "./check-type.ts";

export const mutation: CheckTypeDefinition = {
  flag: "mutation",
  reads: "mutation results",
  content: "measure",
  formats: "mutation",
  usualReports: ["reports/mutation/mutation.json"],
  measure: {
    unit: "mutant",
    verb: "detected",
    counts: ["detected", "valid", "changedDetected", "changedValid"],
    remedy: "Add assertions that the surviving mutants would fail.",
  },
};
