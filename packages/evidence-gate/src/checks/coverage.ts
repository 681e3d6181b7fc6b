import type { CheckTypeDefinition } from "./check-type.ts";

export const coverage: CheckTypeDefinition = {
  flag: "coverage",
  reads: "coverage",
  content: "measure",
  formats: "coverage",
  usualReports: [
    "{coverage.xml,lcov.info}",
    "coverage/{lcov.info,cobertura-coverage.xml}",
    "**/target/site/jacoco/jacoco.xml",
  ],
  measure: {
    unit: "line",
    verb: "covered",
    counts: ["linesCovered", "linesTotal", "changedCovered", "changedTotal"],
    remedy: "Add tests that run the lines.",
  },
};
