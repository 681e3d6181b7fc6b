import { asArray, asObject, asString, type JsonObject } from "@gauntlet/cli";

/** What `evidence-gate smoke` found at one address. */
export interface SmokeResults {
  url: string;
  /** The commit whose build should have answered. */
  commit: string | undefined;
  /** The build id that did answer. */
  build: string | undefined;
  probes: { name: string; passed: boolean; message: string }[];
}

/** Undefined for any other JSON, and for a report that has no probes or does not say of each whether it passed. */
export function smokeResultsIn(report: JsonObject): SmokeResults | undefined {
  const probes = asArray(report.probes).map(asObject);
  const isComplete = probes.length > 0 && probes.every(({ passed }) => typeof passed === "boolean");
  if (report.schemaVersion !== 1 || report.kind !== "smoke" || !isComplete) return undefined;
  return {
    url: asString(report.url) ?? "",
    commit: asString(report.commit),
    build: asString(report.build),
    probes: probes.map(({ name, passed, message }) => ({
      name: asString(name) ?? "",
      passed: passed === true,
      message: asString(message) ?? "",
    })),
  };
}
