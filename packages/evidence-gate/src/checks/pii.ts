import type { CheckTypeDefinition } from "./check-type.ts";

export const pii: CheckTypeDefinition = {
  flag: "pii",
  reads: "the scan of pii-check",
  content: "scan",
  formats: "findings",
  usualReports: ["pii.sarif"],
  scan: {
    subjects: ["code", "secrets"],
    private: "personal data",
    remedy: "Replace it with made-up data (pii-check scrub), in every commit of the branch.",
  },
};
