import type { CheckTypeDefinition } from "./check-type.ts";

export const smoke: CheckTypeDefinition = {
  flag: "smoke",
  reads: "the report of `evidence-gate smoke`",
  content: "smoke",
  usualReports: ["smoke.json"],
};
