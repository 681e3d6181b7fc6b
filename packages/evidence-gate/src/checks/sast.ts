import type { CheckTypeDefinition } from "./check-type.ts";

export const sast: CheckTypeDefinition = {
  flag: "sast",
  reads: "a code scan",
  content: "scan",
  formats: "findings",
  usualReports: ["gl-sast-report*.json"],
  requiredByDefault: true,
  scan: { subjects: ["code"], remedy: "Fix it or, if it is no risk, waive it." },
};
