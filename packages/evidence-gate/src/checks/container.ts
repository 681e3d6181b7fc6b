import type { CheckTypeDefinition } from "./check-type.ts";

export const container: CheckTypeDefinition = {
  flag: "container",
  reads: "a container scan",
  content: "scan",
  formats: "findings",
  usualReports: ["gl-container-scanning-report*.json"],
  scan: {
    subjects: ["container", "dependencies"],
    byPackage: true,
    remedy: "Upgrade the package or the base image or, if it is no risk, waive it.",
  },
};
