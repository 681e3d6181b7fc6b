import type { CheckTypeDefinition } from "./check-type.ts";

export const dependencies: CheckTypeDefinition = {
  flag: "dependencies",
  reads: "a dependency scan",
  content: "scan",
  formats: "findings",
  usualReports: ["gl-dependency-scanning-report*.json"],
  scan: {
    subjects: ["dependencies", "container"],
    byPackage: true,
    remedy: "Upgrade or replace the package or, if it is no risk, waive it.",
  },
};
