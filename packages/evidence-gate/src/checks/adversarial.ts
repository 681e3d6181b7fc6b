import type { CheckTypeDefinition } from "./check-type.ts";

export const adversarial: CheckTypeDefinition = {
  flag: "adversarial",
  reads: "a report of adversarial-runner",
  content: "runner",
  usualReports: ["proof*.json"],
};
